// On a good board, tiles get smaller away from the top left corner, and neighbours are close in
// value. Only + - * / are used, because engines round Math.pow and Math.exp differently.

/** A board as the exponents of its tiles in reading order: 1 for a 2, 11 for 2048, 0 for empty. */
export type Ranks = Uint8Array;

/** Tiles up to 2^53 are told apart; no game gets near it. */
export const MAX_RANK = 53;

/** With room for 64 such tiles to merge into one. */
const RANKS = MAX_RANK + 7;
const WALL = RANKS;

/** What a cell earns or pays, as a multiple of its tile's worth. "Behind" is seen from the corner. */
export interface LineWeights {
  /** For every tile. */
  readonly tile: number;
  /** For a tile behind an equal one, its double, its fourfold, and any larger one. */
  readonly equal: number;
  readonly half: number;
  readonly quarter: number;
  readonly smaller: number;
  /** For a tile behind a smaller one, by the difference, and for one behind an empty cell. */
  readonly larger: number;
  readonly afterGap: number;
  /** The score of an empty cell. */
  readonly empty: number;
}

export interface Weights {
  /** The tile after one of rank `r` is worth `growth + earlyGrowth / r` times as much. */
  readonly growth: number;
  readonly earlyGrowth: number;
  readonly topRow: LineWeights;
  readonly otherRows: LineWeights;
  readonly leftColumn: LineWeights;
  readonly otherColumns: LineWeights;
  /** How much each line counts, from the corner outwards. Lines beyond the last count once. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

function scoreCell(near: number, far: number, worths: number[], weights: LineWeights): number {
  const worth = worths[far];
  if (!far) return weights.empty;
  if (near === WALL) return worth * weights.tile;
  if (!near) return worth * (weights.tile - weights.afterGap);
  if (far > near) return worth * weights.tile - (worth - worths[near]) * weights.larger;
  const order = [weights.equal, weights.half, weights.quarter][near - far] ?? weights.smaller;
  return worth * (weights.tile + order);
}

/** The score of a cell, at `near * RANKS + far`. A line's first cell has `WALL` for its `near`. */
function cellScores(worths: number[], weights: LineWeights): Float64Array {
  return new Float64Array((WALL + 1) * RANKS).map((_, index) =>
    scoreCell(Math.floor(index / RANKS), index % RANKS, worths, weights),
  );
}

/** The score of the line of `size` cells, `step` apart, that begins at `start`. */
function scoreLine(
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

/** The static score of a board: how good it looks, with no search. */
export class Evaluation {
  /** How much a tile of each rank matters. */
  readonly worths = [0, 2];
  private readonly rowWeights = new Float64Array(8).fill(1);
  private readonly columnWeights = new Float64Array(8).fill(1);
  private readonly topRow: Float64Array;
  private readonly otherRows: Float64Array;
  private readonly leftColumn: Float64Array;
  private readonly otherColumns: Float64Array;

  constructor(weights: Weights) {
    const { worths } = this;
    for (let rank = 1; rank < RANKS - 1; rank++) {
      worths.push(worths[rank] * (weights.growth + weights.earlyGrowth / rank));
    }
    this.rowWeights.set(weights.rows);
    this.columnWeights.set(weights.columns);
    this.topRow = cellScores(worths, weights.topRow);
    this.otherRows = cellScores(worths, weights.otherRows);
    this.leftColumn = cellScores(worths, weights.leftColumn);
    this.otherColumns = cellScores(worths, weights.otherColumns);
  }

  score(board: Ranks, size: number): number {
    let score = 0;
    for (let line = 0; line < size; line++) {
      const row = line ? this.otherRows : this.topRow;
      const column = line ? this.otherColumns : this.leftColumn;
      score += this.rowWeights[line] * scoreLine(row, board, line * size, 1, size);
      score += this.columnWeights[line] * scoreLine(column, board, line, size, size);
    }
    return score;
  }

  /**
   * Writes the score of every packed line of `size` cells: a table for each row of the board, then
   * one for each column.
   */
  fillLineTables(tables: Float32Array, size: number): void {
    const lines = 1 << (4 * size);
    const fill = (table: number, scores: Float64Array, weight: number): void => {
      for (let line = 0; line < lines; line++) {
        let score = 0;
        for (let shift = 0, near = WALL; shift < 4 * size; shift += 4) {
          const far = (line >> shift) & 15;
          score += scores[near * RANKS + far];
          near = far;
        }
        tables[table * lines + line] = weight * score;
      }
    };
    for (let line = 0; line < size; line++) {
      fill(line, line ? this.otherRows : this.topRow, this.rowWeights[line]);
      fill(size + line, line ? this.otherColumns : this.leftColumn, this.columnWeights[line]);
    }
  }
}
