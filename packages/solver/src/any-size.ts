import { cachedScore, isCached, slotOf, cacheScore } from './cache.js';
import type { Evaluation, Ranks } from './evaluation.js';
import {
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  MAX_DEPTH,
  SURVIVAL_BONUS,
  searchState,
  type Search,
} from './search.js';

const MAX_CELLS = 64;

/** A board for each depth, so that a search allocates nothing. */
const SCRATCH = Array.from({ length: MAX_DEPTH }, () => new Uint8Array(MAX_CELLS));

let size = 0;
let evaluation: Evaluation;

/** Slides `from` into `to`, in one of four directions. Returns whether anything moved. */
export function slideRanks(from: Ranks, to: Ranks, size: number, direction: number): boolean {
  const along = direction & 1 ? 1 : size;
  const across = direction & 1 ? size : 1;
  const step = direction & 2 ? -along : along;
  let moved = false;
  for (let line = 0; line < size; line++) {
    let cell = line * across + (direction & 2 ? (size - 1) * along : 0);
    let last = cell - step;
    let mergeable = 0;
    for (let place = 0; place < size; place++, cell += step) {
      const rank = from[cell];
      to[cell] = 0;
      if (!rank) continue;
      if (rank === mergeable) {
        to[last]++;
        mergeable = 0;
      } else {
        to[(last += step)] = mergeable = rank;
      }
      if (last !== cell) moved = true;
    }
  }
  return moved;
}

function beforeMove(board: Ranks, slid: Ranks, depth: number): number {
  // Work is counted in packed 4x4 positions, and each cell here costs about half of one.
  searchState.workLeft -= (size * size) >> 1;
  let best = -Infinity;
  for (let direction = 0; direction < 4; direction++) {
    if (!slideRanks(board, slid, size, direction)) continue;
    const score = depth > 0 ? beforeSpawn(slid, depth) : evaluation.score(slid, size);
    if (score > best) best = score;
  }
  if (best === -Infinity) return searchState.lossScore;
  return depth > 0 ? best : Math.max(best, searchState.lossScore + SURVIVAL_BONUS);
}

function beforeSpawn(board: Ranks, depth: number): number {
  // The board does not fit in the key, so two hashes of it stand in.
  let first = 1;
  let second = 1;
  for (let cell = 0; cell < size * size; cell++) {
    first = Math.imul(first, 0x01000193) ^ board[cell];
    second = (Math.imul(second, 0x2c1b3c6d) + board[cell]) | 0;
  }
  const slot = slotOf(first, second);
  if (isCached(slot, first, second)) return cachedScore(slot);

  let sum = 0;
  let empty = 0;
  for (let cell = 0; cell < size * size; cell++) {
    if (board[cell]) continue;
    if (searchState.workLeft < 0) return 0;
    empty++;
    board[cell] = 1;
    sum += CHANCE_OF_TWO * beforeMove(board, SCRATCH[depth - 1], depth - 1);
    board[cell] = 2;
    sum += CHANCE_OF_FOUR * beforeMove(board, SCRATCH[depth - 1], depth - 2);
    board[cell] = 0;
  }
  return cacheScore(slot, first, second, sum / empty);
}

/** Plain expectimax, for any size and any tiles. */
export const searchAnySize: Search = (board, depth, given) => {
  evaluation = given;
  size = Math.sqrt(board.length);
  return beforeSpawn(board, depth);
};
