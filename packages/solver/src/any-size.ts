import { budget } from './budget.js';
import { evaluate } from './evaluation.js';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO, type Ranks, type Search } from './search.js';

/** Slides `from` into `to`, by direction code. Returns whether anything moved. */
function slideRanks(from: Ranks, to: number[], size: number, code: number): boolean {
  const along = code & 1 ? 1 : size;
  const across = code & 1 ? size : 1;
  const step = code & 2 ? -along : along;
  let moved = false;
  for (let line = 0; line < size; line++) {
    let cell = line * across + (code & 2 ? (size - 1) * along : 0);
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

/** Plain expectimax, for any size and any tiles. */
export const searchAnySize: Search = (boards, depth, lost) => {
  const size = Math.sqrt(boards[0].length);
  const scratch = Array.from({ length: depth }, () => [...boards[0]]);

  function beforeMove(board: Ranks, slid: number[], depth: number): number {
    budget.left -= board.length;
    let best = lost;
    for (let code = 0; code < 4; code++) {
      if (!slideRanks(board, slid, size, code)) continue;
      best = Math.max(best, depth > 0 ? beforeSpawn(slid, depth) : evaluate(slid, size));
    }
    return best;
  }

  function beforeSpawn(board: number[], depth: number): number {
    let sum = 0;
    let empty = 0;
    for (let cell = 0; cell < board.length && budget.left >= 0; cell++) {
      if (board[cell]) continue;
      empty++;
      board[cell] = 1;
      sum += CHANCE_OF_TWO * beforeMove(board, scratch[depth - 1], depth - 1);
      board[cell] = 2;
      sum += CHANCE_OF_FOUR * beforeMove(board, scratch[depth - 1], depth - 2);
      board[cell] = 0;
    }
    return sum / empty;
  }

  return boards.map((board) => beforeSpawn([...board], depth));
};
