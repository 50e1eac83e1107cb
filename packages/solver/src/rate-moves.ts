import { legalMoves, slide, type Direction, type Game } from '../../core/src/index.js';
import { bestMove } from './best-move.js';
import { ranksOf, sizeOf } from './board.js';
import { chancesOf, roundChance } from './chance/chances.js';
import { effortOf, type EffortOptions } from './effort.js';
import { gradeOf, type Grade } from './grade.js';

export interface RatedMove {
  direction: Direction;
  /** From 0 to 1: the chance that good play lasts `horizonOf(size)` more moves after this one. */
  chance: number;
  /** The share of the best move's chance that this keeps: 1 for the best, and any as good. */
  rating: number;
  /** What a review would call it. */
  grade: Grade;
}

/**
 * The network and `bestMove` judge in unrelated ways, so a loss that only the network sees may be
 * its own error. The move that `bestMove` advises is forgiven a small one, and half of a larger.
 */
function withSecondOpinion(chance: number, bestChance: number): number {
  const isSmall = gradeOf(chance, bestChance) === 'good';
  return isSmall ? bestChance : roundChance((chance + bestChance) / 2);
}

/** Every move that changes the board, best first. Of equally good moves, `bestMove`'s is first. */
export function rateMoves(
  { cells }: Pick<Game, 'cells'>,
  options: EffortOptions = {},
): RatedMove[] {
  const advised = bestMove({ cells }, options);
  if (!advised) return [];
  const size = sizeOf(cells);
  const directions = [advised, ...legalMoves(cells).filter((direction) => direction !== advised)];
  const boards = directions.map((direction) => ranksOf(slide(cells, direction).cells));
  const chances = chancesOf(boards, size, effortOf(options));
  const bestChance = Math.max(...chances);
  // Larger boards have no network: their risks are counted.
  if (size <= 4 && chances[0] > 0) chances[0] = withSecondOpinion(chances[0], bestChance);
  // The sort is stable, so the advised move stays ahead of its equals.
  return chances
    .map((chance, index) => ({
      direction: directions[index],
      chance,
      rating: chance < bestChance ? chance / bestChance : 1,
      grade: gradeOf(chance, bestChance),
    }))
    .sort((a, b) => b.chance - a.chance);
}
