import { slipsOf } from '../../../../solver/src/habits/slips.js';
import type { Habit, RatedMove, Slip } from '../../../../solver/src/index.js';

export interface JudgedMove extends RatedMove {
  readonly slips: readonly Slip[];
}

/** Chances that are closer than this cannot be told apart. */
const NOISE = 0.005;

/** Whether a chance of lasting is too high to be worth a figure. */
export const isSafe = (chance: number): boolean => chance >= 0.99;

export const breaks = (slips: readonly Slip[], habit: Habit | undefined): boolean =>
  slips.some((slip) => slip.habit === habit);

/** Adds each move's slips. Of the moves that are as safe as the best, that with the fewest is first. */
export function rankMoves(cells: readonly number[], ratings: readonly RatedMove[]): JudgedMove[] {
  const moves = ratings.map((rated) => ({ ...rated, slips: slipsOf(cells, rated.direction) }));
  const isAsSafe = ({ chance }: RatedMove): boolean =>
    isSafe(chance) || ratings[0].chance - chance < NOISE;
  return [
    ...moves.filter(isAsSafe).sort((a, b) => a.slips.length - b.slips.length),
    ...moves.filter((move) => !isAsSafe(move)),
  ];
}
