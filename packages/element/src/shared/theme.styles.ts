import { css } from 'lit';
import { buttonStyles } from './button.styles.js';

const baseStyles = css`
  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  :host {
    break-inside: avoid;
  }

  * {
    box-sizing: border-box;
  }

  /* Of all that the page can hand down, only these reach an element. */
  .themed {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: inherit;
    font-family: inherit;
    font-size: inherit;
    -webkit-locale: inherit;

    display: block;
    box-sizing: border-box;
    font-variant: tabular-nums;
    font-weight: 500;
    line-height: 1.2;
    overflow-wrap: anywhere;
    -webkit-tap-highlight-color: #0000;

    /* Printers leave backgrounds out, and the tiles are nothing else. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;

    /* It lets a script read the duration in seconds. */
    transition: none var(--tm-duration, 0.1s);

    /* The scales of type and space. The demo's styles/base.css has the same in rem. */
    --_text-xs: 0.75em;
    --_text-s: 0.875em;
    --_text-l: 1.25em;
    --_text-xl: 2em;
    --_space-xs: 0.25em;
    --_space-s: 0.5em;
    --_space-m: 0.75em;
    --_space-l: 1em;

    /* The widest that a panel beside the board gets, and the gap between the two. */
    --_side-panel: 26em;
    --_gutter: clamp(var(--_space-s), 100cqh / 30, var(--_space-l));

    --_accent: var(--tm-accent, #4b2fc9);
    --_on-accent: var(--tm-on-accent, #fff);
    --_surface: var(--tm-surface, #ece8fb);
    --_paper: #fffe;
    --_panel: var(--tm-surface, #fff3dc);
    --_tray: #c3b8ef;
    --_cell: #d8d1f7;
    --_dark-ink: #261447;
    --_light-ink: #fff;
    --_radius: min(var(--tm-radius, 0.75em), 1.375em);

    /* Enlarged text stops where the window would be under 16em across, to leave the board some room. */
    --_rem: min(1rem, max(16px, 6.25svmin));

    /* A finger needs no more room when text is enlarged, so a button grows only to hold its label. */
    --_button: var(--_game-button, max(44px, 2 * var(--_rem)));
    color: var(--tm-text, #261447);
  }

  @supports (color: light-dark(#fff, #fff)) {
    .themed {
      --_accent: var(--tm-accent, light-dark(#4b2fc9, #ffb347));
      --_on-accent: var(--tm-on-accent, light-dark(#fff, #261447));
      --_surface: var(--tm-surface, light-dark(#ece8fb, #2b2552));
      --_paper: light-dark(#fffe, #130f2bee);
      --_panel: var(--tm-surface, light-dark(#fff3dc, #1d173d));
      --_tray: light-dark(#c3b8ef, #1d173d);
      --_cell: light-dark(#d8d1f7, #2e2759);

      /* Dark Reader does not change a colour that is given for each scheme. */
      --_dark-ink: light-dark(#261447, #1d173d);
      --_light-ink: light-dark(#fff, #fffdfd);
      color: var(--tm-text, light-dark(#261447, #f6f0ff));
    }
  }

  /* Black or white, whichever reads better on --tm-accent. Without that, --_ink is invalid. */
  @supports (color: lab(from light-dark(#fff, #fff) l 0 0)) {
    .themed {
      --_ink: lab(from var(--tm-accent) clamp(0, (49.5 - l) * 1000, 100) 0 0 / 1);
      --_on-accent: var(--tm-on-accent, var(--_ink, light-dark(#fff, #261447)));
    }
  }

  /* A dark page's own background is not printed. */
  @media print {
    .themed {
      color-scheme: light;
    }
  }

  /* Chromium prints the whole page blank if a size container is positioned absolutely in a box that
     could break across pages. An inline block cannot, so each such container stands in one. */
  @media print {
    div.unbroken {
      position: relative;
      display: inline-block;
      width: 100%;
      height: 100%;
      max-height: inherit;
      padding: 0;
      vertical-align: top;
    }
  }

  @media (prefers-reduced-motion) {
    .themed {
      --tm-duration: 0s;
    }
  }

  /* Its colour tells whether the browser darkens the page. */
  .page-probe {
    position: absolute;
    top: 0;
    height: 0;
    overflow: hidden;
    visibility: hidden;
    color: Canvas;
    font-size: 8px;
  }

  .page-probe::after {
    content: 'Tile 2048';
  }

  .page-probe i {
    font-family: no-such-font;
  }

  .page-probe i::before {
    font-family: initial;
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

  .right svg,
  svg.right {
    rotate: 90deg;
  }

  .down svg,
  svg.down {
    rotate: 180deg;
  }

  .left svg,
  svg.left {
    rotate: 270deg;
  }

  /* Texts for a keyboard, and for a touch screen. */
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

/** The text, colours and buttons that every element shares. Names that begin `--_` are private. */
export const themeStyles = [baseStyles, buttonStyles];
