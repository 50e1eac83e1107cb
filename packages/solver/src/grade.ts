export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** A loss is never measured against less than this, so a game that is all but lost draws no blame. */
const SLIM_CHANCE = 0.2;

/** A risk that triples is no mistake unless it grows by over a point, so a safe move is never one. */
const LEAST_COST = 0.0105;

/**
 * By what factor a much deeper search changes the odds of one move against another's: mostly by less
 * than the first, and seldom by more than the second.
 */
const USUAL_ERROR = 1.2;
const LARGE_ERROR = 2;

/** The error is in the odds, so a certain loss stays one. */
const withOddsTimes = (chance: number, factor: number): number =>
  (factor * chance) / (factor * chance + 1 - chance);

const shareLost = (chance: number, bestChance: number): number =>
  (bestChance - chance) / Math.max(bestChance, SLIM_CHANCE);

/** Whether a move is a mistake even if the search has underrated it by this error. */
function isCostly(chance: number, bestChance: number, error: number): boolean {
  const atBest = withOddsTimes(chance, error);
  // The chance is that of good play, which mends much. What it barely feels can ruin a lesser player.
  const triplesRisk = bestChance - chance >= LEAST_COST && 1 - atBest >= 3 * (1 - bestChance);
  return triplesRisk || shareLost(atBest, bestChance) >= 0.1;
}

export function gradeOf(chance: number, bestChance: number): Grade {
  const share = shareLost(chance, bestChance);
  if (isCostly(chance, bestChance, USUAL_ERROR)) return share >= 0.25 ? 'blunder' : 'mistake';
  if (share >= 0.04) return 'inaccuracy';
  return share > 0 ? 'good' : 'best';
}

export const isMistake = (grade: Grade): boolean => grade === 'mistake' || grade === 'blunder';

/** Whether a grade says that the move was clearly worse than another. */
export const isFault = (grade: Grade): boolean => grade !== 'best' && grade !== 'good';

/** Whether a move is graded a mistake or an inaccuracy that a deeper search may well clear. */
export function isNarrowFault(chance: number, bestChance: number): boolean {
  const grade = gradeOf(chance, bestChance);
  return isFault(grade) && !isCostly(chance, bestChance, LARGE_ERROR);
}
