import { slideRanks } from '../any-size.js';
import { cachedScore, cacheScore, clearCache, isCached, slotOf } from '../cache.js';
import type { Ranks } from '../evaluation.js';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO, searchState } from '../search.js';

// A large board is in danger only when it is nearly full, so its risk is counted, not estimated.

/** With this many empty cells after a move, the risk of the next few is too small to count. */
const ROOMY = 5;

function emptyCells(board: Ranks): number {
  let empty = 0;
  for (let cell = 0; cell < board.length; cell++) if (!board[cell]) empty++;
  return empty;
}

/** For each slid board, the risk that it allows fewer than `depth` more moves under the best play. */
export function countRisks(boards: readonly Ranks[], size: number, depth: number): number[] {
  const scratch = Array.from({ length: depth }, () => new Uint8Array(size * size));

  function beforeMove(board: Ranks, depth: number): number {
    const next = scratch[depth];
    let least = 1;
    for (let direction = 0; direction < 4 && least > 0; direction++) {
      searchState.workLeft -= size;
      if (!slideRanks(board, next, size, direction)) continue;
      least = Math.min(least, beforeSpawn(next, depth, least));
    }
    return least;
  }

  /** Gives up on a move as soon as its risk reaches `limit`, that of a better move. */
  function beforeSpawn(board: Ranks, depth: number, limit: number): number {
    const empty = emptyCells(board);
    if (empty > depth || empty >= ROOMY || searchState.workLeft < 0) return 0;
    // The board and the depth do not fit in the key, so two hashes of them stand in.
    let first = depth;
    let second = depth;
    for (let cell = 0; cell < board.length; cell++) {
      first = Math.imul(first, 0x01000193) ^ board[cell];
      second = (Math.imul(second, 0x2c1b3c6d) + board[cell]) | 0;
    }
    const slot = slotOf(first, second);
    if (isCached(slot, first, second)) return cachedScore(slot);

    let sum = 0;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell]) continue;
      if (sum >= limit * empty) return limit;
      board[cell] = 1;
      sum += CHANCE_OF_TWO * beforeMove(board, depth - 1);
      board[cell] = 2;
      sum += CHANCE_OF_FOUR * beforeMove(board, depth - 1);
      board[cell] = 0;
    }
    return cacheScore(slot, first, second, sum / empty);
  }

  clearCache();
  return boards.map((board) => beforeSpawn(board, depth, 1));
}
