export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** A loss is never measured against less than this, so a game that is all but lost draws no blame. */
const SLIM_CHANCE = 0.2;

/** A risk that triples is no mistake unless it grows by this much. */
const LEAST_COST = 0.02;

export function gradeOf(chance: number, bestChance: number): Grade {
  const cost = bestChance - chance;
  const share = cost / Math.max(bestChance, SLIM_CHANCE);
  // The chance is that of good play, which mends much. What it barely feels can ruin a lesser player.
  const triplesRisk = cost >= LEAST_COST && 1 - chance >= 3 * (1 - bestChance);
  if (share >= 0.25) return 'blunder';
  if (share >= 0.1 || triplesRisk) return 'mistake';
  if (share >= 0.04) return 'inaccuracy';
  return cost > 0 ? 'good' : 'best';
}

export const isMistake = (grade: Grade): boolean => grade === 'mistake' || grade === 'blunder';

/** Whether a grade says that the move was clearly worse than another. */
export const isFault = (grade: Grade): boolean => grade !== 'best' && grade !== 'good';
