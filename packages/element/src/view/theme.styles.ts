import { css } from 'lit';

/** The colours and the buttons, which `<tm-hint>` shares. Names that begin `--_` are private. */
export const themeStyles = css`
  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  * {
    box-sizing: border-box;
  }

  .themed {
    --_accent: var(--tm-accent, #4b2fc9);
    --_on-accent: var(--tm-on-accent, #fff);
    --_surface: var(--tm-surface, #ece8fb);
    --_paper: #fffe;
    --_earth: #fff3dc;
    --_tray: #c3b8ef;
    --_cell: #d8d1f7;
    --_dark-ink: #261447;
    --_light-ink: #fff;
    --_radius: min(var(--tm-radius, 0.75em), 1.375em);
    --_button: calc(44px * var(--_scale, 1));
    color: var(--tm-text, #261447);
  }

  @supports (color: light-dark(#fff, #fff)) {
    .themed {
      --_accent: var(--tm-accent, light-dark(#4b2fc9, #ffb347));
      --_on-accent: var(--tm-on-accent, light-dark(#fff, #261447));
      --_surface: var(--tm-surface, light-dark(#ece8fb, #2b2552));
      --_paper: light-dark(#fffe, #130f2bee);
      --_earth: light-dark(#fff3dc, #1d173d);
      --_tray: light-dark(#c3b8ef, #1d173d);
      --_cell: light-dark(#d8d1f7, #2e2759);

      /* Dark Reader does not change a colour that is given for each scheme. */
      --_dark-ink: light-dark(#261447, #1d173d);
      --_light-ink: light-dark(#fff, #fffdfd);
      color: var(--tm-text, light-dark(#261447, #f6f0ff));
    }
  }

  button {
    min-width: var(--_button);
    min-height: var(--_button);
    padding: 0.25em 0.9em 0.4em;
    border: 0;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: inset 0 -3px #0003;
    color: inherit;
    font: inherit;
    font-size: 0.9375em;
    font-weight: 700;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
  }

  .primary {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  @media (hover: hover) {
    button:hover {
      filter: brightness(1.06) saturate(1.2);
    }
  }

  button:active {
    translate: 0 1px;
    box-shadow: none;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }

  svg {
    width: 1.3em;
    vertical-align: middle;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .right svg {
    rotate: 90deg;
  }

  .down svg {
    rotate: 180deg;
  }

  .left svg {
    rotate: 270deg;
  }

  @media (forced-colors: active) {
    button {
      border: 1px solid;
    }
  }

  .spoken {
    position: absolute;
    inset: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
    user-select: none;
    -webkit-user-select: none;
  }
`;
