import type { Ranks } from './search.js';

// A good board has its tiles falling away from the top left corner, each next to one like it.
// Only + - * / are used: engines round Math.pow and Math.exp differently.

/** The ranks that can be scored: 2^36, with room for every merge that a search can foresee. */
const RANKS = 48;

/** How much a tile of each rank matters. It grows faster than the tile, so that merging pays. */
export const WORTH = [0, 2];
for (let rank = 1; rank < RANKS - 1; rank++) WORTH.push(WORTH[rank] * (1.8 + 1.5 / rank));

/** The score of two neighbours, of which `near` is the closer to the corner. */
export function scorePair(near: number, far: number): number {
  const worth = WORTH[far];
  if (far > near) return 10 * (WORTH[near] - worth);
  return worth * (far === near ? 2 : far === near - 1 ? 1.3 : 1);
}

export function scoreTile(rank: number): number {
  return rank ? WORTH[rank] : 2;
}

/** The score of a board of any size. */
export function evaluate(ranks: Ranks, size: number): number {
  let score = 0;
  for (let row = 0, cell = 0; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      const rank = ranks[cell];
      score += 2 * scoreTile(rank);
      if (column) score += scorePair(ranks[cell - 1], rank);
      if (row) score += scorePair(ranks[cell - size], rank);
    }
  }
  return score;
}
