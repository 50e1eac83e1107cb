import type { Direction, Game } from '../../core/src/index.js';
import { DIRECTIONS, invalidValue, NOTHING_MOVED, slideInPlace } from '../../core/src/internal.js';
import { searchAnySize } from './any-size.js';
import { clearCache } from './cache.js';
import { enoughWork, MOST_WORK } from './effort.js';
import { evaluate, MAX_RANK, WORTH } from './evaluation.js';
import { searchFourByFour } from './four-by-four.js';
import { MAX_PACKED_RANK } from './row-tables.js';
import { MAX_DEPTH, searchState, type Ranks, type Search } from './search.js';

export interface BestMoveOptions {
  /** How much work to spend, as a multiple of the default: above 0 and at most 1000. */
  readonly effort?: number;
}

const MAX_EFFORT = 1000;

/** What losing costs, as a multiple of the worth of the largest tile. */
const LOSS = 25;

function rankOf(value: number): number {
  let rank = 0;
  for (; value > 1 && rank < MAX_RANK; value /= 2) rank++;
  return rank;
}

/** One of the eight rotations and reflections of a board, by its number. */
function applySymmetry(ranks: Ranks, size: number, symmetry: number): Ranks {
  return ranks.map((_, cell) => {
    let row = Math.floor(cell / size);
    let column = cell % size;
    if (symmetry & 1) row = size - 1 - row;
    if (symmetry & 2) column = size - 1 - column;
    return ranks[symmetry & 4 ? column * size + row : row * size + column];
  });
}

function indexOfBest(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}

/** Scores the boards at the greatest depth that the work allows. */
function deepen(search: Search, boards: Ranks[], enough: number, most: number): number[] {
  let scores: number[] = [];
  for (let depth = 1, spent = 0; depth <= MAX_DEPTH && spent <= enough; depth++) {
    // The first depth is always finished, so that there is an answer at any effort.
    searchState.workLeft = depth > 1 ? most - spent : MOST_WORK;
    const allowed = searchState.workLeft;
    // Nothing is kept from an earlier search, so that the answer depends on the board alone.
    clearCache();
    const deeper = boards.map((board) => search(board, depth));
    if (searchState.workLeft < 0) break;
    scores = deeper;
    spent += allowed - searchState.workLeft;
  }
  return scores;
}

/**
 * The move that the search likes best, or `undefined` when no move changes the board. It reads
 * only `game.cells`, and gives the same answer for the same cells and effort on every engine.
 */
export function bestMove(
  { cells }: Pick<Game, 'cells'>,
  { effort = 1 }: BestMoveOptions = {},
): Direction | undefined {
  if (typeof effort !== 'number' || !(effort > 0 && effort <= MAX_EFFORT)) {
    throw invalidValue('effort', `a number above 0 and at most ${MAX_EFFORT}`, effort);
  }
  const size = Math.sqrt(cells?.length);
  if (!(size >= 3 && size <= 8) || size % 1) {
    throw invalidValue('cells', 'a square number of values from 9 to 64', cells?.length);
  }

  // The evaluation favours one corner, so search the board in the symmetry that scores best.
  const board = Uint8Array.from(cells, rankOf);
  const staticScores = Array.from({ length: 8 }, (_, symmetry) =>
    evaluate(applySymmetry(board, size, symmetry), size),
  );
  const symmetry = indexOfBest(staticScores);

  const directions: Direction[] = [];
  const outcomes: Ranks[] = [];
  DIRECTIONS.forEach((direction, code) => {
    const slid = [...cells];
    if (slideInPlace(slid, size, code) === NOTHING_MOVED) return;
    directions.push(direction);
    outcomes.push(applySymmetry(Uint8Array.from(slid, rankOf), size, symmetry));
  });
  if (directions.length < 2) return directions[0];

  const top = Math.max(...board);
  const search = size === 4 && top < MAX_PACKED_RANK ? searchFourByFour : searchAnySize;
  searchState.lossScore = staticScores[symmetry] - LOSS * WORTH[top];
  const scores = deepen(search, outcomes, effort * enoughWork(board, size), effort * MOST_WORK);
  return directions[indexOfBest(scores)];
}
