// Chooses how the game stands in a box that is too short for its natural layout. How high the
// scores and buttons are depends on the language, the font and the slots, so each choice is tried.

export interface Layout {
  /** Whether the scores and buttons stand beside the board, and not above and below it. */
  readonly isWide?: boolean;
  /** How many of the help and the direction buttons are left out, in that order. */
  readonly dropped: number;
  /** What the size of text and buttons is multiplied by. */
  readonly scale: number;
  /** The width of the scores and buttons. This and `board` are in pixels. */
  readonly rows: number;
  readonly board: number;
}

const GAP = 10;
/** The least share of the box's shorter side that the board takes. */
const LEAST_SHARE = 0.6;
/** By `dropped`: what a board counts for, so that a part goes only for a clearly larger one. */
const WORTH = [1, 0.9, 0.75];
/** The widths to try for the column beside the board, in em. */
const COLUMNS = [6, 9.5, 12.5, 15];
const MOST_COLUMN = 17;
/** By `dropped`: what the direction buttons need as a cross, then as a row, and what the rest does. */
const LEAST_COLUMN = [9.5, 12.5, 6];
/** Beside a board that is larger than this, text grows with it, up to twice its size. */
const LARGE_BOARD = 620;
/** Text shrinks only where nothing else makes the game fit. */
const SCALES = [1, 0.8, 0.6, 0.45];

/** `heightOf` applies a layout and measures it. `em` is the unscaled size of text. */
export function chooseLayout(
  width: number,
  height: number,
  em: number,
  heightOf: (layout: Layout) => number,
): Layout {
  const side = Math.min(width, height);

  function stacked(dropped: number, scale: number): Layout {
    const rows = { dropped, scale, rows: width, board: 0 };
    return { ...rows, board: Math.min(width, height - heightOf(rows)) };
  }

  function wide(dropped: number, shrink: number): Layout {
    const scale = shrink * Math.min(2, Math.max(1, side / LARGE_BOARD));
    const spare = Math.min(width - height - GAP, MOST_COLUMN * em * scale);
    // A wider column costs the board, but wraps less and so is lower.
    const columns = COLUMNS.filter((column) => column >= LEAST_COLUMN[dropped]).map((column) => {
      const rows = Math.max(spare, column * em * scale);
      return { isWide: true, dropped, scale, rows, board: Math.min(height, width - rows - GAP) };
    });
    const fitting = columns.find((layout) => heightOf(layout) <= height + 0.5);
    return fitting ?? { ...columns[0], board: 0 };
  }

  const isLargeEnough = ({ board }: Layout): boolean => board >= LEAST_SHARE * side;
  const worthOf = (layout: Layout): number =>
    layout.board * WORTH[layout.dropped] + (isLargeEnough(layout) ? side : 0);

  let best = stacked(0, 1);
  for (const scale of SCALES) {
    for (const dropped of WORTH.keys()) {
      for (const layout of [stacked(dropped, scale), wide(dropped, scale)]) {
        if (worthOf(layout) > worthOf(best)) best = layout;
      }
    }
    if (isLargeEnough(best)) break;
  }
  // Rows look best as wide as the board, as long as they do not wrap.
  for (const rows of best.isWide ? [] : [best.board, (best.board + width) / 2]) {
    if (heightOf({ ...best, rows }) <= height + 1) return { ...best, rows };
  }
  return best;
}
