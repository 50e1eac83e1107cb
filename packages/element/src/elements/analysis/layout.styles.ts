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

  /* The height comes from the width alone, so that a placeholder can keep its room. */
  .frame {
    container: frame / size;
    flex: auto;
    height: min(max(100cqi + 18em, 126cqi + 12em), 100svh - 24px);
    min-height: 0;
    outline: none;
  }

  @container (width >= 29em) {
    .frame {
      height: min(max(20em, 56cqi), 100svh - 16px);
    }
  }

  /* WebKit takes a percentage of the height that the frame had before it shrank. */
  .layout {
    --_below: 13em;
    position: relative;
    height: 100cqh;
  }

  .stage .square {
    align-self: center;
    width: 100cqmin;
  }

  .panes {
    container-type: size;
    flex: 1 0 8em;
    grid-template-rows: 100%;
  }

  .tools > .stack {
    flex: 1;
    grid-template-rows: 100%;
    min-height: 0;
  }

  tm-position-editor {
    display: grid;
    grid-template: 100% / 100%;
  }

  #keys,
  .lesson {
    display: none;
  }

  .practice {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--_space-s);
    height: 100cqh;
  }

  tile-merge-game {
    flex: 1;
    width: 100%;
    min-height: 0;
  }

  @container frame (height < 36em) {
    .panel,
    .tools {
      gap: var(--_space-xs);
    }
  }

  /* With room to spare, each move is a row with a long bar. */
  @container (height >= 17em) {
    .panes .ways {
      grid-template: repeat(4, minmax(0, clamp(3.5em, 60cqh / 4 - 1em, 6em))) / 100%;
      direction: inherit;
    }

    .panes .move {
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-items: center;
      gap: var(--_space-xs) var(--_space-s);
      padding-inline: var(--_space-m);
    }

    .panes .way {
      display: contents;
    }

    .panes .name,
    .panes .move small > * {
      position: static;
      opacity: 1;
    }

    .panes .move small {
      grid-area: 1 / 2;
      height: auto;
      text-align: end;
    }

    .panes .move b {
      grid-area: 1 / 3;
    }

    .panes .move i {
      grid-column: 1 / -1;
      margin: 0;
    }
  }

  @container (height < 30em) {
    .covered {
      visibility: hidden;
    }
  }

  @container (height >= 30em) {
    [part='prompt'] {
      align-self: end;
      min-height: 4em;
    }
  }

  @container (height >= 26em) {
    [part='moves'] {
      grid-template-rows: auto auto minmax(0, 1fr);
      gap: var(--_space-s);
    }

    .lesson {
      display: block;
      overflow: hidden auto;
    }

    @media not (pointer: coarse) {
      #keys {
        display: block;
      }
    }
  }

  /* Firefox prints container units as shares of the sheet. */
  @supports (-moz-appearance: none) {
    @media print {
      :host,
      .frame {
        container-type: normal;
        height: auto;
      }

      .layout {
        --_board: 17em;
        height: auto;
      }

      .stage .square {
        width: 17em;
      }
    }
  }
`;
