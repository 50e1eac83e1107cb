// The one source of advice on a board, for hint, analysis and review. It runs in the worker.
import type { Direction, Game } from '../../../../core/src/index.js';
import { bestFirst, gradeMoves } from '../../../../solver/src/rate-moves.js';
import { isSafe, rankMoves, type JudgedMove } from './ranking.js';

interface Look {
  readonly effort?: number;
  /** The move that an earlier, shallower search advised. */
  readonly advised?: Direction;
}

/** Every legal move, the one to advise first. It searches deeper unless every move is safe. */
export function judgeMoves(
  { cells }: Pick<Game, 'cells'>,
  { effort = 1, advised }: Look = {},
): JudgedMove[] {
  const rated = gradeMoves(cells, effort, ({ chance }) => !isSafe(chance));
  return rankMoves(cells, bestFirst(rated, cells, effort), advised);
}
