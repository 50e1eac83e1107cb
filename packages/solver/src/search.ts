/** A board as the exponents of its tiles in reading order: 1 for a 2, 11 for 2048, 0 for empty. */
export type Ranks = readonly number[];

/**
 * The expected value of each board, given just after a move and before its spawn.
 *
 * `depth` is counted in spawned 2s, and a 4 counts twice. That cuts unlikely lines short, and since
 * moves keep the sum of the tiles, a board is met at one depth only, whatever the way to it.
 * `lost` is the value of a board with no move.
 */
export type Search = (boards: readonly Ranks[], depth: number, lost: number) => number[];

export const CHANCE_OF_TWO = 0.9;
export const CHANCE_OF_FOUR = 0.1;
