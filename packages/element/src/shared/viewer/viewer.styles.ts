import { css } from 'lit';

/** The box, the controls and the notice of `<tm-replay>` and `<tm-review>`. */
export const viewerStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    min-height: 0;
    contain: layout !important;
  }

  .unbroken {
    display: contents;
  }

  /* Gives the host its natural size. The frame lies over it, so a layout never changes its own box. */
  .spacer {
    --_actions: 0em;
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
    padding-top: min(var(--_height) + var(--_actions), max(100svh - 16px, 19em));
  }

  .with-actions {
    --_actions: 3.25em;
  }

  .spacer,
  .frame {
    font-size: clamp(1em, 1rem, 2em);
  }

  .frame {
    --_gap: 0.5em;
    --_button: max(44px, 2.75em);
    position: absolute;
    inset: 0;
    container: frame / size;
    line-height: 1.25;
  }

  p {
    margin: 0;
  }

  .layout {
    display: grid;
    gap: var(--_gap);
    place-content: center;
    height: 100%;
  }

  .stage {
    container-type: size;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
  }

  .stage > * {
    grid-area: 1 / 1;
  }

  tm-board {
    width: 100cqmin;
  }

  [part='notice'] {
    z-index: 1;
    display: grid;
    gap: 0.25em;
    max-width: 90cqmin;
    padding: 0.75em 1em;
    border: 2px solid var(--_accent);
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: min(0.9375em, 7cqmin);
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
    gap: 6px;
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
    gap: 6px;
  }

  ::slotted(*) {
    flex: auto;
  }

  ::slotted(:is(button, a)) {
    box-sizing: border-box;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: var(--_button);
    min-height: var(--_button);
    padding: 0.25em 0.6em 0.4em;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: inset 0 -3px #0003;
    color: inherit;
    font: inherit;
    font-size: 0.9375em;
    font-weight: 700;
    text-decoration: none;
    cursor: pointer;
  }

  ::slotted([hidden]) {
    display: none;
  }

  /* Firefox prints container units as shares of the sheet. */
  @supports (-moz-appearance: none) {
    @media print {
      .stage {
        flex-basis: 50%;
      }

      tm-board {
        width: auto;
        max-width: 100%;
        height: 100%;
      }
    }
  }
`;
