import { css } from 'lit';

/**
 * Puts a `.stage` for the board where the game has its own: under a `.top` row and over a `.panel`,
 * or beside both. `.layout` holds the three, and fills a size container named `frame`. `--_below` is
 * the room that the panel would like under the board.
 */
export const boardLayoutStyles = css`
  .layout {
    /* Enlarged text stops where the game's does, which keeps its scores and buttons in one row. */
    --_top-text: min(1em, max(16px, 100cqw / 18.51));
    --_board: min(
      100cqw,
      100cqh - 7em,
      var(--tm-board-size, max(42cqh, 100cqh - 4em - var(--_below)))
    );
    display: grid;
    grid-template:
      'top' calc(3 * var(--_top-text))
      'stage' var(--_board)
      'panel' minmax(0, 1fr)
      / min(100%, max(24em, var(--_board)));
    justify-content: center;
    gap: calc(var(--_top-text) / 2);
    height: 100%;
  }

  .top {
    grid-area: top;
    font-size: var(--_top-text);
  }

  .stage {
    container-type: size;
    display: grid;
    grid-area: stage;
    grid-template: 100% / 100%;
    place-items: center;
  }

  .stage > * {
    grid-area: 1 / 1;
  }

  /* The padding leaves room for the rings of focus, which a box that scrolls would cut. */
  .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: var(--_space-s);
    margin: -4px;
    padding: 4px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  @container frame (aspect-ratio > 1.1) {
    .layout {
      --_top-text: 1em;
      --_board: min(
        100cqh,
        100cqw - min(13em, 56cqw),
        var(--tm-board-size, max(100cqw - 23em, 48cqw))
      );
      grid-template:
        'stage top' minmax(3em, auto)
        'stage panel' minmax(0, 1fr)
        / var(--_board) minmax(0, var(--_side-panel));
      column-gap: var(--_gutter);
    }
  }
`;
