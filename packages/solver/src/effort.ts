import type { Ranks } from './search.js';

// Work is counted in 4x4 positions, and stated here for an effort of 1.

/** No call does more: a search that reaches this is given up for the one before it. */
export const MOST_WORK = 70_000;

const LEAST_WORK = 400;
const GROWTH_PER_LARGE_TILE = 1.7;
const MOST_LARGE_TILES = 7;

/**
 * The work after which a search goes no deeper. Games are lost when many different large tiles
 * crowd the board, just before they merge into one, so that is where the work goes.
 */
export function enoughWork(board: Ranks, size: number): number {
  // From 8 on 3x3, from 32 on 4x4, from 128 on 5x5.
  const large = new Set(board.filter((rank) => rank > 2 * size - 4)).size;
  let work = LEAST_WORK;
  for (let tile = 0; tile < Math.min(large, MOST_LARGE_TILES); tile++) {
    work *= GROWTH_PER_LARGE_TILE;
  }
  // The next depth costs more with every empty cell, and is wasted unless it can be finished.
  const empty = board.filter((rank) => !rank).length;
  return Math.min(work, MOST_WORK / (2 + empty));
}
