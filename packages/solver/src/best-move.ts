import { DIRECTIONS, type Direction } from '../../core/src/direction.js';
import type { Game } from '../../core/src/game.js';
import { refusal } from '../../core/src/refusal.js';
import { NOTHING_MOVED, slideInPlace } from '../../core/src/slide.js';
import { searchAnySize } from './any-size.js';
import { budget } from './budget.js';
import { evaluate, WORTH } from './evaluation.js';
import { searchFourByFour } from './four-by-four.js';
import { MAX_PACKED_RANK } from './row-tables.js';
import type { Ranks } from './search.js';

export interface BestMoveOptions {
  /** How much work to spend, as a multiple of the default: above 0 and at most 1000. */
  readonly effort?: number;
}

const MAX_EFFORT = 1000;
const USUAL_WORK = 20_000;
const MOST_WORK = 100_000;
const MAX_DEPTH = 12;

function rankOf(value: number): number {
  let rank = 0;
  for (; value > 1; value /= 2) rank++;
  return rank;
}

/** One of the eight ways to turn or mirror a board, by its number. */
function turn(ranks: Ranks, size: number, way: number): Ranks {
  return ranks.map((_, cell) => {
    let row = Math.floor(cell / size);
    let column = cell % size;
    if (way & 1) row = size - 1 - row;
    if (way & 2) column = size - 1 - column;
    return ranks[way & 4 ? column * size + row : row * size + column];
  });
}

function indexOfBest(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}

/** The move that the search likes best, or `undefined` when no move changes the board. */
export function bestMove(
  { cells }: Pick<Game, 'cells'>,
  { effort = 1 }: BestMoveOptions = {},
): Direction | undefined {
  if (typeof effort !== 'number' || !(effort > 0 && effort <= MAX_EFFORT)) {
    throw refusal('effort', `a number above 0 and at most ${MAX_EFFORT}`, effort);
  }
  const size = Math.sqrt(cells.length);
  const ranks = cells.map(rankOf);
  const scores = Array.from({ length: 8 }, (_, way) => evaluate(turn(ranks, size, way), size));
  const way = indexOfBest(scores);

  const boards: Ranks[] = [];
  const directions = DIRECTIONS.filter((_, code) => {
    const slid = [...cells];
    if (slideInPlace(slid, size, code) === NOTHING_MOVED) return false;
    return boards.push(turn(slid.map(rankOf), size, way));
  });
  if (directions.length < 2) return directions[0];

  const top = Math.max(...ranks);
  const search = size === 4 && top < MAX_PACKED_RANK ? searchFourByFour : searchAnySize;
  const lost = scores[way] - 200 * WORTH[top];
  const growth = 2 + ranks.filter((rank) => !rank).length;
  let values = boards.map((board) => evaluate(board, size));
  budget.left = effort * MOST_WORK;
  for (let depth = 1; depth <= MAX_DEPTH; depth++) {
    const deeper = search(boards, depth, lost);
    if (budget.left < 0) break;
    values = deeper;
    if ((effort * MOST_WORK - budget.left) * growth > effort * USUAL_WORK) break;
  }
  return directions[indexOfBest(values)];
}
