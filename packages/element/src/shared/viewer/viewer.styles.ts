import { css } from 'lit';
import { boardLayoutStyles } from '../board-layout.styles.js';

const frameStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    min-height: 0;
    contain: layout !important;
  }

  .unbroken {
    --_slots: 0em;
    display: contents;
  }

  /* Gives the host its natural size. The frame lies over it, so a layout never changes its own box. */
  .spacer {
    display: grid;

    /* What a smaller box leaves over must not count as overflow. */
    scale: 0;
    transform-origin: 0 0;
  }

  .spacer > div {
    container-type: inline-size;
  }

  .spacer ::before {
    content: '';
    display: block;

    /* It fits the window, with room for the page's margins. */
    padding-top: min(var(--_height) + var(--_slots), max(100svh - 16px, 19em));
  }

  .with-actions,
  .with-actions + .frame {
    --_slots: 3.25em;
  }

  .spacer,
  .frame {
    font-size: clamp(min(1em, 16px), var(--_rem), 2em);
  }

  .frame {
    --_gap: var(--_space-s);
    position: absolute;
    inset: 0;
    container: frame / size;
    line-height: 1.25;
  }

  p {
    margin: 0;
  }

  tm-board {
    width: 100cqmin;
  }

  [part='notice'] {
    z-index: 1;
    display: grid;
    gap: var(--_space-xs);
    max-width: 90cqmin;
    padding: var(--_space-m) var(--_space-l);
    border: 2px solid var(--_accent);
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: min(var(--_text-s), 7cqmin);
    text-align: center;
    overflow-wrap: anywhere;
  }

  /* Time runs from left to right in every language, as in a media player. */
  .rail,
  input,
  .buttons {
    direction: ltr;
  }

  .buttons {
    display: flex;
    gap: var(--_space-s);
  }

  .buttons > * {
    flex: 1 0;
    padding-inline: 0;
  }

  .play path {
    fill: currentColor;
  }

  slot {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_space-s);
  }

  ::slotted(*) {
    flex: auto;
  }

  ::slotted(:is(button, a)) {
    box-sizing: border-box;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--_space-s);
    text-align: center;
    text-decoration: none;
  }

  ::slotted([hidden]) {
    display: none;
  }

  /* Firefox prints container units as shares of the sheet. */
  @supports (-moz-appearance: none) {
    @media print {
      .layout {
        --_board: 50%;
      }

      tm-board {
        width: auto;
        max-width: 100%;
        height: 100%;
      }
    }
  }
`;

/** The box, the controls and the notice of `<tm-replay>` and `<tm-review>`. */
export const viewerStyles = [boardLayoutStyles, frameStyles];
