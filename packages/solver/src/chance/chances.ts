import { searchState, type Ranks } from '../search.js';
import { countRisk, LARGE_HORIZON } from './large-boards.js';

/** For how many more moves a `chance` is the chance of lasting, on a board with this many rows. */
export function horizonOf(size: number): number {
  return size > 0 ? LARGE_HORIZON : 0;
}

const MOST_WORK = 100_000;

/** The chance of lasting for each of the boards that one position's moves leave. */
export function chancesOf(boards: readonly Ranks[], effort: number): number[] {
  searchState.workLeft = Infinity;
  let risks = boards.map((board) => countRisk(board, 1));
  searchState.workLeft = effort * MOST_WORK;
  for (let depth = 2; depth <= LARGE_HORIZON; depth++) {
    const deeper = boards.map((board) => countRisk(board, depth));
    if (searchState.workLeft < 0) break;
    risks = deeper;
  }
  return risks.map((risk) => 1 - risk);
}
