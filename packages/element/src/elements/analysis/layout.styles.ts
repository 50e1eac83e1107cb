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
    --_below: 11em;
    position: relative;
    height: 100cqh;
  }

  .stage .square {
    align-self: center;
    width: 100cqmin;
  }

  .panel {
    container: panel / size;
  }

  .foot {
    display: grid;
    grid-template-columns: 100%;
    gap: inherit;
  }

  /* The moves' buttons and their heading stay whole. The lesson under them scrolls. */
  .panes {
    container-type: size;
    flex: 1 0 calc(var(--_button) + 1.5em);
    grid-template-rows: 100%;
  }

  .panes > .stack {
    grid-template-rows: 100%;
    min-height: 0;
  }

  tm-position-editor {
    display: grid;
    grid-template: 100% / 100%;
  }

  #keys {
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

  @container frame (height < 40em) {
    .panel,
    .tools {
      gap: var(--_space-xs);
    }
  }

  /* In a narrow panel the new tile's words shrink, and then its label goes. */
  @container panel (width < 17em) {
    #new-tile,
    .new-tile .word {
      font-size: var(--_text-xs);
    }
  }

  @container panel (width < 14.5em) {
    #new-tile {
      display: none;
    }
  }

  /* In a low panel, the new tile's choices take the place of the list of moves. */
  @container panel (height < 13em) and (width >= 288px) and (width >= 14em) {
    .foot {
      display: flex;
      flex-direction: row-reverse;
      column-gap: var(--_space-s);
    }

    .foot > :first-child {
      flex: 1;
    }

    .foot [part='line'] {
      gap: var(--_space-xs);
    }

    .stops {
      order: 1;
    }

    .new-tile ~ * .stops {
      display: none;
    }

    #new-tile {
      font-size: var(--_text-xs);
      line-height: 1.1;
      text-align: end;
    }

    @container panel (width < 20em) {
      .new-tile {
        justify-content: end;
      }

      #new-tile {
        display: none;
      }
    }
  }

  /* With room to spare, each move is a row with a long bar. */
  @container (height >= 16.5em) {
    .panes .ways {
      grid-template: repeat(4, minmax(0, clamp(var(--_button), (100cqh - 9.5em) / 4, 6em))) / 100%;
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
      font-size: 1em;
    }

    .panes .name,
    .panes .move small > * {
      position: static;
      opacity: 1;
    }

    .panes .move small {
      grid-area: 1 / 2;
      height: auto;
      font-size: var(--_text-xs);
      text-align: end;
    }

    /* The slips' names say as much. */
    .slip > :first-child {
      display: none;
    }

    .panes .move b {
      grid-area: 1 / 3;
    }

    .panes .move i {
      grid-column: 1 / -1;
      margin: 0;
    }
  }

  @container (height < 25em) {
    .covered {
      visibility: hidden;
    }
  }

  @container (height >= 25em) {
    [part='prompt'] {
      align-self: end;
      min-height: 4em;
    }
  }

  /* A low panel names every slip, and has room for the sentence of the first. */
  @container (height < 13em) or (16.5em <= height < 21em) {
    .lesson p {
      display: inline;
    }

    .lesson p + p > span {
      display: none;
    }
  }

  @container (13em <= height < 16.5em) or (height >= 21em) {
    [part='moves'] {
      gap: var(--_space-s);
    }

    .panes .lesson {
      font-size: var(--_text-s);
    }

    .lesson p + p {
      margin-top: var(--_space-xs);
    }
  }

  @container panel (height >= 30em) {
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
      .frame,
      .panel {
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
