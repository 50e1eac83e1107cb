export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The least share of the best move's chance that a move of each grade gives away. */
const GRADES: readonly (readonly [Grade, number])[] = [
  ['blunder', 0.25],
  ['mistake', 0.1],
  ['inaccuracy', 0.04],
];

/** A loss is never measured against less than this, so a game that is all but lost draws no blame. */
const SLIM_CHANCE = 0.2;

export function gradeOf(chance: number, bestChance: number): Grade {
  if (chance === bestChance) return 'best';
  const loss = (bestChance - chance) / Math.max(bestChance, SLIM_CHANCE);
  return GRADES.find(([, least]) => loss >= least)?.[0] ?? 'good';
}

export const isMistake = (grade: Grade): boolean => grade === 'mistake' || grade === 'blunder';
