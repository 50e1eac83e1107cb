import type { Ranks } from './search.js';

// A good board has its tiles falling away from the top left corner, each beside one like it.
// Only + - * / are used, because engines round Math.pow and Math.exp differently.

/** Tiles up to 2^53 are told apart; no game gets near it. */
export const MAX_RANK = 53;

/** With room for 64 such tiles to merge into one. */
const RANKS = MAX_RANK + 7;
const WALL = RANKS;

/** How much a tile of each rank matters. */
export const WORTH = [0, 2];
for (let rank = 1; rank < RANKS - 1; rank++) WORTH.push(WORTH[rank] * (1.7 + 1.55 / rank));

/** What a line earns or pays, as multiples of the worth of its tiles. */
interface Weights {
  /** For every tile. */
  readonly tile: number;
  /** For a tile behind an equal one, behind its double, and behind any larger one. */
  readonly equal: number;
  readonly half: number;
  readonly smaller: number;
  /** For a tile behind a smaller one, by the difference, and for one behind an empty cell. */
  readonly larger: number;
  readonly afterGap: number;
}

const EMPTY_SCORE = 2;

function scoreBehind(near: number, far: number, weights: Weights): number {
  const worth = WORTH[far];
  if (!far) return EMPTY_SCORE;
  if (near === WALL) return worth * weights.tile;
  if (!near) return worth * (weights.tile - weights.afterGap);
  if (far > near) return worth * weights.tile - (worth - WORTH[near]) * weights.larger;
  const order = far === near ? weights.equal : far === near - 1 ? weights.half : weights.smaller;
  return worth * (weights.tile + order);
}

/** The score of a cell, at `near * RANKS + far`. A line's first cell has `WALL` for its `near`. */
function cellScores(weights: Weights): Float64Array {
  return new Float64Array((WALL + 1) * RANKS).map((_, index) =>
    scoreBehind(Math.floor(index / RANKS), index % RANKS, weights),
  );
}

/** For the top row and the left column. */
export const EDGE = cellScores({
  tile: 4,
  equal: 5.5,
  half: 1.75,
  smaller: 1.5,
  larger: 10,
  afterGap: 5,
});
/** For every other line. */
export const INNER = cellScores({
  tile: 0.5,
  equal: 5.75,
  half: 1.85,
  smaller: 1.25,
  larger: 12,
  afterGap: 4,
});

/** How much each line counts, from the corner outwards. Lines beyond the fourth count once. */
export const ROW_WEIGHTS = new Float64Array([1, 1.2, 0.9, 1, 1, 1, 1, 1]);
export const COLUMN_WEIGHTS = new Float64Array([0.55, 1.05, 2.3, 0.9, 1, 1, 1, 1]);

/** The score of the line of `size` cells, `step` apart, that begins at `start`. */
export function scoreLine(
  scores: Float64Array,
  board: Ranks,
  start: number,
  step: number,
  size: number,
): number {
  let score = 0;
  for (let place = 0, near = WALL; place < size; place++) {
    const far = board[start + place * step];
    score += scores[near * RANKS + far];
    near = far;
  }
  return score;
}

export function evaluate(board: Ranks, size: number): number {
  let score = 0;
  for (let line = 0; line < size; line++) {
    const scores = line ? INNER : EDGE;
    score += ROW_WEIGHTS[line] * scoreLine(scores, board, line * size, 1, size);
    score += COLUMN_WEIGHTS[line] * scoreLine(scores, board, line, size, size);
  }
  return score;
}
