import { css } from 'lit';

/** Where the parts stand. The board gives way to the host's height, and to the window's. */
export const layoutStyles = css`
  :host {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 60em;
  }

  .frame,
  .layout,
  .practice {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;
  }

  /* The height comes from the width alone, so that a placeholder can keep its room. */
  .frame {
    height: min(max(100cqi + 18em, 126cqi + 12em), 100svh - 24px);
  }

  .layout,
  .practice {
    position: relative;
    gap: 0.625em;
    max-height: calc(100svh - 16px);
  }

  /* The padding leaves room for focus rings, which a box that scrolls would cut. */
  .layout {
    margin: -4px;
    padding: 4px;
    overflow: hidden auto;
  }

  .stage {
    container-type: size;
    display: grid;
    flex: 0 1 100cqi;
    place-content: center;
    min-height: 12em;
  }

  .stage .square {
    width: 100cqmin;
  }

  [part='panel'] {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.5em;
  }

  .panes,
  .tools > .stack {
    flex: auto;
  }

  tm-position-editor {
    display: grid;
    grid-template-columns: 100%;
  }

  #keys {
    display: none;
  }

  .practice {
    align-items: center;
  }

  tile-merge-game {
    width: 100%;
    max-width: 30em;
    min-height: 0;
  }

  @container (width >= 29em) {
    .frame {
      container-type: size;
      flex: 0 1 auto;
      height: max(20em, 56cqi);
      max-height: calc(100svh - 16px);
    }

    .layout {
      flex-direction: row;
      justify-content: center;
      gap: clamp(0.625em, 2cqi, 1.25em);
      max-height: none;
      overflow: visible;
    }

    .stage {
      flex-basis: 100cqb;
    }

    [part='panel'] {
      flex: 1 0 17.5em;
      min-width: 0;
      max-width: 27em;
      margin: -4px;
      padding: 4px;
      overflow: hidden auto;
    }

    tile-merge-game {
      flex: 1;
      max-width: none;
    }
  }

  /* With room to spare, each move is a row with a long bar. */
  @container (height >= 25em) {
    .ways {
      grid-template-columns: 100%;
      direction: inherit;
    }

    .move {
      grid-template-columns: 1fr auto 3.6em;
      align-items: center;
      gap: 0.3em 0.5em;
      padding-inline: 0.8em;
    }

    .way {
      justify-content: start;
    }

    .way span {
      position: static;
      opacity: 1;
    }

    .move small {
      grid-area: 1 / 2;
      font-size: 0.85em;
    }

    .move b {
      grid-area: 1 / 3;
      text-align: end;
    }

    .move i {
      grid-column: 1 / -1;
      margin: 0;
    }

    ::part(fields) {
      display: grid;
      grid-template: 1fr auto / 1fr 1fr;
    }

    ::part(text) {
      grid-column: 1 / -1;
      font-size: 1em;
    }
  }

  @container (height >= 30em) {
    ::part(palette) {
      grid-template-columns: repeat(5, 1fr);
    }
  }

  @media not (pointer: coarse) {
    @container (height >= 30em) {
      #keys {
        display: block;
      }
    }
  }

  /* Firefox prints container units as shares of the sheet. */
  @supports (-moz-appearance: none) {
    @media print {
      :host,
      .frame,
      .layout {
        container-type: normal;
        height: auto;
        max-height: none;
        overflow: visible;
      }

      .stage {
        flex: none;
        min-width: 17em;
        height: 17em;
      }

      .stage .square {
        width: 17em;
      }
    }
  }
`;
