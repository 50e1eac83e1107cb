import type { Evaluation, Ranks } from './evaluation.js';

/**
 * The expected score of a board that has just been slid and awaits its spawn.
 *
 * `depth` is counted in spawned 2s, and a 4 counts twice. That cuts unlikely lines short, and since
 * a move keeps the sum of the tiles, a board is met at one depth only, whatever the path to it.
 */
export type Search = (board: Ranks, depth: number, evaluation: Evaluation) => number;

export const MAX_DEPTH = 32;
export const CHANCE_OF_TWO = 0.9;
export const CHANCE_OF_FOUR = 0.1;

/** The largest rank that fits in the four bits of a packed cell: the tile 32768. */
export const MAX_PACKED_RANK = 15;

/** However bad a board looks, it scores this much above a loss while it has a move. */
export const SURVIVAL_BONUS = 1;

/** What the searches of one board share. */
export const searchState = {
  /** In 4x4 positions. Below zero a search unwinds at once, and its result means nothing. */
  workLeft: 0,
  /** The score of a board that has no move. */
  lossScore: 0,
  /** On a packed board, a move whose static score is this far below the best is not searched. */
  pruningMargin: 0,
};
