import { css } from 'lit';

/** The scores and buttons around the board. Their heights are those that the layout counts on. */
export const gameStyles = css`
  .game {
    /* 44px, in the ems of a button's own text. */
    --_game-button: 3.14286em;
    --_button: var(--_game-button);
    outline: 0;
  }

  .row,
  .bar,
  .scores,
  .footer {
    display: flex;
    gap: var(--_space-s);
  }

  .row {
    flex-wrap: wrap;
  }

  .bar {
    flex: 999 17em;
    min-width: 0;
  }

  .scores {
    position: relative;
    flex: 999 1 7.5em;
    min-width: 0;
  }

  .game button {
    min-width: min(44px, var(--_button));
    line-height: 1;
  }

  .bar .primary {
    flex: none;
    max-width: 34%;
    padding-inline: var(--_space-s);
    overflow-wrap: break-word;
    word-break: keep-all;
  }

  .gain,
  .badge,
  [part='notice'] {
    padding: 0.1em var(--_space-s);
    border-radius: 1em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: var(--_text-s);
    unicode-bidi: plaintext;
    pointer-events: none;
  }

  .gain {
    position: absolute;
    inset-inline-start: 39%;
    top: 0.9em;
    opacity: 0;
    will-change: transform;
  }

  /* A tab that hangs from the top of the board. */
  [part='notice'] {
    z-index: 1;
    place-self: start center;
    max-width: 90%;
    padding: 0 var(--_space-l);
    border-radius: 0 0 0.8em 0.8em;
    font-size: var(--_text-xs);
    font-weight: 700;
  }

  /* Its height is fixed, so that nothing in it can move the board. */
  .status {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: var(--_space-l);
    height: 2em;
    margin: -0.125em 0 var(--_space-xs);
    contain: strict;
    white-space: nowrap;
  }

  .undo,
  .back,
  [part='controls'] > * {
    padding-inline: 0;
  }

  .undo {
    flex: 0 0 var(--_button);
  }

  /* Between rows it takes its room from the scores, so that no other button moves. */
  .way-back {
    display: grid;
    flex: 0 999 5.25em;
    min-width: min(44px, 2.75em);
  }

  .way-back:empty {
    display: none;
  }

  /* Where its words have no room, the way back is an icon. */
  .game .back {
    container: back / size;
    box-shadow: inset 0 0 0 2px var(--_accent);
  }

  .back span {
    display: block;
    padding: 0 0.4em;
    font-size: min(12em / 14, 14.5cqi);
    line-height: 1.1;
  }

  @container back (width < 4.5em) {
    .back span {
      display: none;
    }
  }

  @container back (width >= 4.5em) {
    .back svg {
      display: none;
    }
  }

  [part='help'] {
    container-type: size;
    display: grid;
    flex: 999 0;
    align-content: center;
    height: 2.75em;
    border-radius: var(--_radius);
    background: var(--tm-surface, var(--_paper));
  }

  [part='help'] > * {
    padding: 0 var(--_space-xs);
    font-size: min(var(--_text-xs), 12cqi);
    line-height: 1.1;
    text-wrap: balance;
  }

  [part='controls'] {
    display: flex;
    flex: 1 11.75em;
    gap: var(--_space-xs);
    direction: ltr;
  }

  [part='controls'] > * {
    flex: 1;
  }
`;
