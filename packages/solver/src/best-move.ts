import type { Direction, Game } from '../../core/src/index.js';
import { Analysis } from './analysis.js';
import { effortOf, type EffortOptions } from './effort.js';

export type BestMoveOptions = EffortOptions;

/**
 * The move that the search likes best, or `undefined` when no move changes the board. It reads
 * only `game.cells`, and gives the same answer for the same cells and effort on every engine.
 */
export function bestMove(
  { cells }: Pick<Game, 'cells'>,
  options: BestMoveOptions = {},
): Direction | undefined {
  return new Analysis(cells, effortOf(options)).best?.direction;
}
