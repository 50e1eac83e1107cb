import { css } from 'lit';

/** The scores and buttons around the board. Their heights are those that the layout counts on. */
export const gameStyles = css`
  .game {
    /* 44px, in the ems of a button's own text. */
    --_game-button: 2.93334em;
    --_button: var(--_game-button);
    outline: 0;
  }

  .row,
  .bar,
  .scores,
  .footer {
    display: flex;
    gap: 0.5em;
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
    flex: 999 0 7.5em;
  }

  .game button {
    min-width: min(44px, var(--_button));
    line-height: 1;
  }

  .bar .primary {
    padding-inline: 0.7em;
    overflow-wrap: normal;
    word-break: keep-all;
  }

  .chip,
  [part='help'] {
    container-type: size;
    display: grid;
    align-content: center;
    border: 1px solid #0000;
    border-radius: var(--_radius);
  }

  .chip {
    contain: strict;
    flex: 1;
    height: 3em;
    background: var(--_surface);
    white-space: nowrap;
  }

  .chip span {
    opacity: 0.8;
    font-size: min(0.6875em, 18cqi);
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .chip b {
    font-size: min(1.375em, 140cqi / var(--_length));
    font-weight: 800;
    line-height: 1.1;
  }

  .gain,
  .badge,
  [part='notice'] {
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.875em;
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
    padding: 0.1em 0.9em;
    border-radius: 0 0 0.8em 0.8em;
    font-size: 0.6875em;
    font-weight: 700;
  }

  /* Its height is fixed, so that nothing in it can move the board. */
  .status {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: 1em;
    height: 2em;
    margin: -0.25em 0 0.375em;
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

  /* Where its words have no room, the way back is an icon. */
  .back {
    container: back / size;
    flex: 0 9 4.9em;
    box-shadow: inset 0 0 0 2px var(--_accent);
  }

  .back span {
    display: block;
    padding: 0 0.3em;
    font-size: min(0.8em, 15cqi);
    line-height: 1.1;
  }

  @container back (width < 4.2em) {
    .back span {
      display: none;
    }
  }

  @container back (width >= 4.2em) {
    .back svg {
      display: none;
    }
  }

  [part='help'] {
    flex: 999 0;
    height: 2.75em;
    background: var(--tm-surface, var(--_paper));
  }

  [part='help'] > * {
    padding: 0 0.3em;
    font-size: min(0.8125em, 12cqi);
    line-height: 1.1;
    text-wrap: balance;
  }

  [part='controls'] {
    display: flex;
    flex: 1 12.125em;
    gap: 0.375em;
    direction: ltr;
  }

  [part='controls'] > * {
    flex: 1;
  }
`;
