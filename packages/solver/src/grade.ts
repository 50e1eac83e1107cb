export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The least loss that earns each grade. */
const GRADES: readonly (readonly [Grade, number])[] = [
  ['blunder', 0.2],
  ['mistake', 0.07],
  ['inaccuracy', 0.03],
];

/** A smaller chance than this is not worth keeping, so losing part of it counts for less. */
const SLIM_CHANCE = 0.2;

/** The share of the best move's chance that a move gives away. */
export function lossOf(chance: number, bestChance: number): number {
  return (bestChance - chance) / Math.max(bestChance, SLIM_CHANCE);
}

export function gradeOf(chance: number, bestChance: number): Grade {
  if (chance === bestChance) return 'best';
  const loss = lossOf(chance, bestChance);
  return GRADES.find(([, least]) => loss >= least)?.[0] ?? 'good';
}

export const isMistake = (grade: Grade): boolean => grade === 'mistake' || grade === 'blunder';
