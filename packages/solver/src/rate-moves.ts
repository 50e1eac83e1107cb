import type { Direction, Game } from '../../core/src/index.js';
import { Analysis } from './analysis.js';
import { effortOf, type EffortOptions } from './effort.js';

export interface RatedMove {
  direction: Direction;
  /** 1 for the best move and any as good, down to 0 for one that loses the game outright. */
  rating: number;
}

/** Every move that changes the board, best first. The first is what `bestMove` advises. */
export function rateMoves(
  { cells }: Pick<Game, 'cells'>,
  options: EffortOptions = {},
): RatedMove[] {
  const analysis = new Analysis(cells, effortOf(options));
  const { best, candidates } = analysis;
  if (!best) return [];
  // The sort is stable, so the best stays ahead of its equals.
  return [best, ...candidates.filter((move) => move !== best)]
    .map((move) => ({ direction: move.direction, rating: analysis.judge(move).rating }))
    .sort((a, b) => b.rating - a.rating);
}
