export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/**
 * A move's cost is measured against at least this chance, so a nearly lost game gets no mistakes.
 */
const SLIM_CHANCE = 0.2;

/**
 * Tripling the risk is a mistake only if it costs over a percentage point, so a safe move is never
 * one.
 */
const LEAST_COST = 0.0105;

/**
 * By what factor a much deeper search changes the odds of one move against another's: mostly by less
 * than the first, and seldom by more than the second.
 */
const USUAL_ERROR = 1.2;
const LARGE_ERROR = 2;

/** Scales the odds and not the chance, so that a certain loss stays certain. */
const withOddsTimes = (chance: number, factor: number): number =>
  (factor * chance) / (factor * chance + 1 - chance);

const shareLost = (chance: number, bestChance: number): number =>
  (bestChance - chance) / Math.max(bestChance, SLIM_CHANCE);

/** Whether a move is a mistake even if the search has underrated it by this error. */
function isCostly(chance: number, bestChance: number, error: number): boolean {
  const atBest = withOddsTimes(chance, error);
  // The chance assumes good play, which recovers from a lot. A drop that is small for it can lose
  // the game for a weaker player, so tripling the risk counts too.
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
