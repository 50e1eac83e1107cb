import { slipsOf } from '../../../../solver/src/habits/slips.js';
import type { Habit, RatedMove, Slip } from '../../../../solver/src/index.js';
import { HABIT_KEYS } from './messages.js';

export interface JudgedMove extends RatedMove {
  readonly slips: readonly Slip[];
}

/** Chances that are closer than this cannot be told apart. */
const NOISE = 0.005;

/** Whether a chance of lasting is too high to be worth a figure. */
export const isSafe = (chance: number): boolean => chance >= 0.99;

export const breaks = (slips: readonly Slip[], habit: Habit | undefined): boolean =>
  slips.some((slip) => slip.habit === habit);

const HABITS = Object.keys(HABIT_KEYS);

/** A slip outweighs all the less pressing ones together. */
const weightOf = ({ slips }: JudgedMove): number =>
  slips.reduce((sum, { habit }) => sum + 2 ** -HABITS.indexOf(habit), 0);

/** Adds each move's slips, and orders by them the moves that are as safe as the best. */
export function rankMoves(cells: readonly number[], ratings: readonly RatedMove[]): JudgedMove[] {
  const moves = ratings.map((rated) => ({ ...rated, slips: slipsOf(cells, rated.direction) }));
  const isAsSafe = ({ chance }: RatedMove): boolean =>
    isSafe(chance) || ratings[0].chance - chance < NOISE;
  return [
    ...moves.filter(isAsSafe).sort((a, b) => weightOf(a) - weightOf(b)),
    ...moves.filter((move) => !isAsSafe(move)),
  ];
}
