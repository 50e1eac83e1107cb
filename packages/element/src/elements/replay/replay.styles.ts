import { css } from 'lit';

export const replayStyles = css`
  .spacer {
    grid-template-columns: minmax(0, max(30em, var(--tm-board-size, 0px)));
    --_height: calc(min(100%, var(--tm-board-size, 100%)) + 8.75em);
  }

  .layout {
    --_below: calc(4.75em + var(--_slots));
  }

  .top {
    display: flex;
    gap: var(--_space-s);
  }

  .count {
    flex: 1.25;
  }

  .chip > b {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--_space-xs);
  }

  .chip svg {
    width: 0.9em;
    stroke-width: 3;
  }

  .total {
    opacity: 0.8;
    font-weight: 500;
  }

  /* The slider reaches into the gap above. */
  .panel {
    overflow: visible;
  }

  .panel > * {
    flex: none;
  }

  /* It balances the speed's place, so that Play is in the middle. */
  .buttons::before,
  .buttons > .speed {
    content: '';
    flex: 0 1 var(--_button);
  }

  @container frame (aspect-ratio > 1.1) {
    .top {
      flex-wrap: wrap;
    }

    .chip {
      min-width: 4.5em;
    }

    .count {
      flex-basis: 100%;
      order: -1;
    }

    slot {
      margin-top: auto;
    }

    .buttons > button {
      min-width: 0;
    }
  }

  /* Beside a large board the figures stand out, as the game's do. */
  @container frame (aspect-ratio > 1.1) and (height >= 30em) {
    .chip {
      --_figure: var(--_text-xl);
      height: 5em;
    }

    .top {
      margin-top: max(0px, var(--_board) / 2 - 12em);
    }

    .panel {
      gap: var(--_space-l);
      padding-top: var(--_space-m);
    }

    slot {
      margin-top: 0;
    }
  }
`;
