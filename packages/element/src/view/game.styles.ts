import { css } from 'lit';

export const gameStyles = css`
  .unset + .game {
    font-family: ui-rounded, system-ui, sans-serif;
  }

  .game {
    outline: 0;
    transition: none var(--tm-duration, 0.1s);

    /* Follows a page that enlarges its text, but not one that shrinks the rem for arithmetic. */
    font-size: calc(clamp(1em, 1rem, 2em) * var(--_scale, 1));
    font-style: normal;
    font-variant: tabular-nums;
    font-weight: 500;
    line-height: 1.2;
    letter-spacing: normal;
    word-spacing: normal;
    word-break: normal;
    overflow-wrap: anywhere;
    text-align: center;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    writing-mode: horizontal-tb;
    -webkit-text-fill-color: currentColor;
    -webkit-tap-highlight-color: #0000;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .row > .row,
  .row > .row > .primary,
  [part='controls'] > * {
    flex: auto;
  }

  .scores {
    position: relative;
    display: flex;
    flex: 999 9.5em;
    gap: 8px;
  }

  .chip,
  [part='help'] {
    display: grid;
    align-content: center;
    border: 1px solid #0000;
    border-radius: var(--_radius);
  }

  .scores > :not(.gain) {
    container-type: size;
    contain: strict;
    flex: 1;
    height: 3em;
    white-space: nowrap;
  }

  .chip {
    background: var(--_surface);
  }

  /* Where there is no help to lie over, the way back takes the place of the best score. */
  .scores .back {
    height: 3.2em;
    padding: 0;
    white-space: normal;
  }

  .scores .back span {
    font-size: min(0.8em, 17cqi);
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
  }

  [part='notice'] {
    position: absolute;
    inset: -1em 0 auto;
    z-index: 1;
    width: fit-content;
    margin: auto;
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
    margin: -4px 0 6px;
    contain: strict;
    white-space: nowrap;
  }

  .undo,
  [part='controls'] > * {
    padding-inline: 0;
  }

  .hint {
    display: grid;
    flex: 999 7.5em;
  }

  .hint > * {
    grid-area: 1/1;
    min-height: var(--_button);
    padding: 0 0.6em;
    font-size: 0.8125em;
  }

  [part='help'] {
    background: var(--tm-surface, var(--_paper));
    text-wrap: balance;
  }

  /* The way back lies over the help and takes its size, so that the game keeps its height. */
  .hint .back {
    container-type: size;
    line-height: 1;
  }

  .hint .back span {
    font-size: min(1em, 17cqi);
  }

  [part='help']:not(:last-child) {
    visibility: hidden;
  }

  .back {
    box-shadow: inset 0 0 0 2px var(--_accent);
  }

  [part='controls'] {
    display: flex;
    flex: auto;
    gap: 6px;
    direction: ltr;
  }

  .touch {
    display: none;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }

    .touch {
      display: inline;
    }
  }

  @media (prefers-reduced-motion) {
    .game {
      --tm-duration: 0s;
    }
  }
`;
