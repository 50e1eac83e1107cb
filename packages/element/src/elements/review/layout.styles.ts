import { css } from 'lit';

/** Where the parts stand. The board and its comment come first, and the rest scrolls if it must. */
export const layoutStyles = css`
  .spacer {
    grid-template-columns: minmax(0, 56em);
    --_height: min(100% + 22.75em, 46em);
  }

  @container (width >= 42em) {
    .spacer ::before {
      --_height: 33em;
    }
  }

  .layout {
    --_chart: 4.75em;
    display: flex;
    flex-direction: column;
    justify-content: start;
    overflow: hidden auto;

    /* Room for the rings of focus, which a scrolling box would cut off. */
    height: calc(100% + 8px);
    margin: -4px;
    padding: 4px;
  }

  .layout > * {
    flex: none;
  }

  .layout > .stage {
    flex: 0 1 100cqw;
    min-height: min(100cqw, 42cqh);
  }

  .layout > .track {
    height: var(--_chart);
    margin: 0;
  }

  .card {
    min-height: 10.25em;
  }

  .list {
    display: none;
  }

  @container frame (height < 36em) {
    .layout {
      --_gap: 0.375em;
      --_chart: 3.25em;
    }
  }

  /* A small phone, upright: the summary gives its room to the board. */
  @container frame (height < 32em) and (aspect-ratio <= 1.1) {
    .summary {
      order: 1;
    }

    .layout > .stage {
      min-height: min(100cqw, max(42cqh, 100cqh - 18.5em));
    }
  }

  @container frame (aspect-ratio > 1.1) {
    .layout {
      --_board: min(100cqh, 100cqw - 18.5em, 60cqw);
      --_between: min(1.5em, 2cqw);
      --_margin: max(0px, (100cqw - var(--_board) - var(--_between) - 30em) / 2);
      padding-inline: calc(4px + var(--_margin) + var(--_board) + var(--_between))
        calc(4px + var(--_margin));
    }

    /* It is placed in the frame, so that it stays while the column scrolls. */
    .layout > .stage {
      position: absolute;
      inset-block: 0;
      inset-inline-start: var(--_margin);
      width: var(--_board);
      min-height: 0;
    }

    .layout > .card {
      flex: auto;
    }

    .buttons > button {
      min-width: 0;
    }
  }

  @container frame (aspect-ratio > 1.1) and (height < 20em) {
    .summary {
      order: 1;
    }
  }

  @container frame (aspect-ratio > 1.1) and (height >= 30em) {
    .layout {
      --_board: min(100cqh, 100cqw - min(23.5em, 50cqw));
      --_chart: clamp(4.75em, 18cqh, 9em);
    }

    .layout > .card {
      flex: none;
      min-height: 11.25em;
    }

    .sentences {
      font-size: 1em;
    }

    .layout > .list {
      display: flex;
      flex: 1 0 0;
      flex-direction: column;
      gap: var(--_gap);
      min-height: 4em;
    }
  }
`;
