import { css } from 'lit';

/**
 * Where the parts stand. An empty `.sizer` gives the host its natural size, and the game lies over
 * whatever box the page makes of that, so no choice below changes the box that it depends on.
 * Plain numbers count ems of the game's text.
 */
export const layoutStyles = css`
  /* A height that is not auto keeps a flex or grid parent from stretching the game. */
  :host {
    display: block;
    width: fit-content;
    height: fit-content;
    min-height: 0;
    contain: layout !important;
  }

  /* --_slots is what filled slots are expected to add to the rows, and --_extra what was measured. */
  .frame {
    --_slots: calc(3.25 * (var(--_actions, 0) + var(--_footer, 0)) + 2.125 * var(--_status, 0));
    --_extra: var(--_slots);
    --_least-column: calc(6.5 + 3 * min(1, var(--_slots)));

    /* Where the page sets the board's size, text grows past this only while the rows need not wrap.
       It must not go by the box's height, which follows from the rows. */
    --_free-text: max(16px, 32px - var(--tm-board-size, 0px));
    display: contents;
    padding: inherit;
    font-size: medium;
    text-align: center;
  }

  .has-actions {
    --_actions: 1;
  }

  .has-footer {
    --_footer: 1;
  }

  .has-status {
    --_status: 1;
  }

  /* Follows a page that enlarges its text, but not one that shrinks the rem for arithmetic. */
  .sizer,
  .box {
    font-size: clamp(1em, var(--_rem), 2em);
  }

  /* In padding, 100% is the width. A length that is multiplied and clamped is a switch. */
  .sizer {
    --_em: min(1em, 100% / 11, max(100% / 18.51, var(--_free-text)));
    --_rows: calc(
      (7 + var(--_extra)) * var(--_em) +
        clamp(0px, (18.5 * var(--_em) - 100%) * 999, 6.5 * var(--_em))
    );
    --_natural: calc(min(100%, var(--tm-board-size, 100%)) + var(--_rows));

    /* A game that would be cut leaves room for the page's margins. In a frame that takes its
       content's height it does not, or each would shrink the other. */
    --_over: calc(var(--_natural) - 100svh);
    --_margins: clamp(
      0px,
      max(var(--_over) - 1px, min(var(--_over) + 8px, -1px - var(--_over))) * 99,
      16px
    );

    /* A board of 220px, with the rows above and below it unless they fit beside it. */
    --_least: calc(220px + clamp(0px, (220px + 10.125em - 100%) * 999, var(--_rows)));
    display: grid;
    grid-template-columns: minmax(220px, 480px);
    padding-top: min(var(--_natural), max(100svh - var(--_margins), var(--_least)));

    /* What the page's own height leaves over must not count as overflow. */
    scale: 0;
    transform-origin: 0 0;
  }

  .uncapped {
    padding-top: var(--_natural);
  }

  .box,
  .game {
    position: absolute;
    inset: 0;
  }

  .box {
    container-type: size;
    padding: inherit;
  }

  /* Only the board grows. Text shrinks, but only to leave the board over 60% of the shorter side:
     with rows above and below it, with those rows wrapped, or with a column beside it. */
  .scaled {
    --_spare: calc(100cqh - 63cqmin);
    container: box / size;
    height: 100%;
    font-size: min(
      1em,
      max(100cqw / 18.51, var(--_free-text)),
      max(
        min(var(--_spare) / (7 + var(--_slots)), 100cqw / 18.51),
        min(var(--_spare) / (13.5 + var(--_slots)), 100cqw / 11),
        min((100cqw - 60cqmin) / (var(--_least-column) + 0.625), 100cqh / (10 + 2 * var(--_slots)))
      )
    );
  }

  /* Its content box is as high as a board between rows could be, and as wide as one beside a
     column. So it is wider than high just when the column makes the larger board. The rows are not
     padding too, because Firefox overlooks a container whose padding alone has changed. */
  .room {
    --_wrapped: 0;
    --_column: clamp(var(--_least-column) * 1em, 100% - 13.625em, 9.5em);
    --_rows: calc((7 + var(--_extra) + var(--_wrapped)) * 1em);
    position: relative;
    container: room / size;
    height: calc(100% - var(--_rows));
    padding-right: calc(max(var(--_column), var(--_wide-column, 0px)) + 0.625em);
  }

  /* In a low column, a slot's row would take the direction buttons' place. A board that can spare
     the width gives it, so that Undo, the way back and New game share a row. */
  @container box (height < 21em) {
    :is(.has-actions, .has-footer) .room {
      --_wide-column: min(12.5em, 100% - 15.625em);
    }
  }

  /* Rows look best as wide as the board, as long as they are not cramped. What text gives up by
     shrinking goes to an empty last row, so that the board stays at the top. */
  .game {
    --_board: min(100cqh, var(--tm-board-size, 100cqh));
    bottom: calc(0px - var(--_rows));
    display: grid;
    grid-template: repeat(5, auto) minmax(0, calc(999 * (var(--_rem) - 1em))) / min(
        100%,
        max(24em, var(--_board))
      );
    place-content: center;
  }

  [part='header'] {
    grid-area: 1/-2;
    margin-bottom: var(--_space-s);
  }

  .status {
    grid-area: 2/-2;
  }

  .stage,
  tm-overlay,
  [part='notice'] {
    grid-area: 3/1;
  }

  .stage {
    position: relative;
    z-index: 1;
    place-self: center;
    width: min(100%, var(--_board));
    aspect-ratio: 1;
  }

  [name='footer'] {
    display: block;
    grid-area: 4/-2;
    margin-top: var(--_space-s);
  }

  .footer {
    position: relative;
    grid-area: 5/-2;
    margin-top: var(--_space-m);
  }

  /* Under the board, an ending also takes the place of the controls, which have no use in it. */
  .ending tm-overlay {
    grid-row-end: 6;
  }

  @container box (width < 18.5em) and (aspect-ratio < 1) {
    .room {
      --_wrapped: 6.5;
    }

    .bar,
    .footer {
      flex-wrap: wrap;
    }

    .scores,
    [part='help'] {
      flex-basis: 100%;
    }

    .bar .primary {
      flex: 9 4em;
      max-width: none;
    }

    .bar .way-back {
      display: grid;
      flex: 9 0;
    }
  }

  @container room (aspect-ratio <= 1) {
    /* It lies in the gap above the board, and so covers no tile. */
    .playing [part='notice'] {
      margin-top: calc(-1 * var(--_space-s));
      border-radius: 1em;
    }

    .covered .ending :is([name='footer'], .footer) {
      visibility: hidden;
    }
  }

  @container room (aspect-ratio > 1) {
    .game {
      --_board: min(100cqw, 100cqh + var(--_rows), var(--tm-board-size, 100cqw));
      grid-template: auto auto auto minmax(0, 1fr) / var(--_board) minmax(0, var(--_side-panel));
      column-gap: var(--_gutter);
      height: max(var(--_board), min(100cqh + var(--_rows), (19 + 2 * var(--_slots)) * 1em));
      margin: auto;
    }

    .game :is(.stage, tm-overlay, [part='notice']) {
      grid-area: 1/1/-1;
    }

    .stage {
      width: 100%;
    }

    .bar,
    .scores,
    .status {
      flex-wrap: wrap;
    }

    .scores {
      flex-basis: 100%;
    }

    .chip {
      flex-basis: 4em;
    }

    /* The way back has its place before it comes, so that no button moves. */
    .bar .way-back {
      display: grid;
      flex: 999 0 0;
    }

    .bar .primary {
      flex: 1 1 max(50% - var(--_space-xs), 6em);
      max-width: none;
    }

    [part='header'] {
      container: header / inline-size;
    }

    /* In a wider column it takes its room from the scores, and leaves no hole. */
    @container header (width >= 14.5em) {
      .bar {
        row-gap: var(--_space-xs);
      }

      /* It ends the first line. */
      .bar::before {
        content: '';
        flex-basis: 100%;
      }

      .bar .scores {
        flex: 999 0 0;
        flex-wrap: nowrap;
        order: -1;
      }

      .bar .way-back {
        flex: 0 0 5.25em;
        align-self: center;
        height: 3em;
        order: -1;
      }

      .bar .way-back:empty {
        display: none;
      }
    }

    [name='footer'] {
      grid-row: 3;
      margin: 0 0 var(--_space-xs);
    }

    .status {
      align-content: center;
      gap: 0 var(--_space-l);
      height: 2.6em;
    }

    .footer {
      container: footer / size;
      flex-flow: column;
      justify-content: end;
      grid-row: 4;
      margin: 0;
    }

    .footer > [part] {
      flex: none;
      min-height: 0;
    }
  }

  /* A slim column has no footer to leave room for. */
  @container room (aspect-ratio > 1) and (width < 13.1em) {
    .game {
      height: max(var(--_board), min(100cqh + var(--_rows), (13 + 3 * var(--_slots)) * 1em));
    }
  }

  /* The footer has the height that the header leaves. The help goes first, then the cross of
     direction buttons becomes a row, and then that goes too. */
  @container footer (height >= 5.875em) {
    [part='controls'] {
      display: grid;
      grid-template: 1fr 1fr / 1fr 1fr 1fr;
      height: clamp(5.875em, 100cqh - 3.5em, min(66cqw, 10em));
    }

    /* With a mouse there are keys, so the buttons are only a reminder of them. */
    @media not (pointer: coarse) {
      [part='controls'] {
        align-self: center;
        width: 8.75em;
        height: 5.75em;
      }
    }

    [part='controls'] > * {
      grid-row: 2;
    }

    [part='controls'] > .up {
      grid-area: 1/2;
    }
  }

  @container footer (height < 8.4em) or (width < 9em) {
    [part='help'] {
      display: none;
    }
  }

  @container footer (height < 2.75em) or (width < 9em) or ((height < 5.875em) and (width < 12em)) {
    [part='controls'] {
      display: none;
    }
  }

  /* Beside a large board, the scores have the room to stand out. */
  @container room (aspect-ratio > 1) and (width >= 26em) and (height >= 21em) {
    .chip {
      --_figure: var(--_text-xl);
      height: 5em;
    }

    /* The column stays together, in the middle of a higher board. */
    [part='header'],
    .footer {
      --_spare: max(0px, var(--_board) / 2 - (10.5 + var(--_slots) * 0.75) * 1em);
    }

    [part='header'] {
      margin-top: var(--_spare);
    }

    .footer {
      margin-bottom: var(--_spare);
    }
  }

  /* Around a very small board, an overlay needs the room of the header too. */
  @container room ((aspect-ratio <= 1) and (height < 15em)) or (width < 8em) or ((aspect-ratio > 1) and (width < 13.1em)) {
    .room .game tm-overlay,
    .covered .game [part='notice'] {
      grid-area: 1/1/-1/-1;
    }

    .covered :is([part='header'], .status, [name='footer'], .footer) {
      visibility: hidden;
    }

    .room .from-header {
      display: contents;
    }
  }

  /* Firefox prints container units as shares of the sheet. */
  @supports (-moz-appearance: none) {
    @media print {
      .scaled {
        font-size: 1em;
      }

      .game {
        inset: 0;
      }

      .room {
        height: 100%;
      }
    }
  }
`;
