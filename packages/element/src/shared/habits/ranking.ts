import type { Direction } from '../../../../core/src/index.js';
import { isFault } from '../../../../solver/src/grade.js';
import { slipsOf } from '../../../../solver/src/habits/slips.js';
import type { Habit, RatedMove, Slip } from '../../../../solver/src/index.js';
import { HABIT_KEYS } from './messages.js';

export interface JudgedMove extends RatedMove {
  readonly slips: readonly Slip[];
}

/** Two chances cannot be told apart within this share of the risk, or within `LEAST_NOISE`. */
const NOISE = 0.25;
const LEAST_NOISE = 0.005;

/** Whether a chance of lasting is too high to be worth a figure. */
export const isSafe = (chance: number): boolean => chance >= 0.99;

export const breaks = (slips: readonly Slip[], habit: Habit | undefined): boolean =>
  slips.some((slip) => slip.habit === habit);

const HABITS = Object.keys(HABIT_KEYS);

/**
 * Weighs a move's slips (the habits that it breaks). Each outweighs all less pressing ones
 * together.
 */
const weightOf = ({ slips }: JudgedMove): number =>
  slips.reduce((sum, { habit }) => sum + 2 ** -HABITS.indexOf(habit), 0);

/**
 * Adds each move's slips. Moves that are as safe as the best are ordered by their slips. In a tie,
 * the one that was `advised` before stays first, so that advice changes only for a reason.
 */
export function rankMoves(
  cells: readonly number[],
  ratings: readonly RatedMove[],
  advised?: Direction,
): JudgedMove[] {
  const moves = ratings.map((rated) => ({ ...rated, slips: slipsOf(cells, rated.direction) }));
  const best = ratings[0]?.chance;
  const noise = Math.max(LEAST_NOISE, NOISE * (1 - best));
  const isAsSafe = ({ chance, grade }: RatedMove): boolean =>
    isSafe(chance) || (best - chance < noise && !isFault(grade));
  const placeOf = ({ direction }: RatedMove): number => (direction === advised ? 0 : 1);
  return [
    ...moves.filter(isAsSafe).sort((a, b) => weightOf(a) - weightOf(b) || placeOf(a) - placeOf(b)),
    ...moves.filter((move) => !isAsSafe(move)),
  ];
}
