export { bestMove, type BestMoveOptions } from './best-move.js';
export { rateMoves, type RatedMove } from './rate-moves.js';
export {
  reviewGame,
  type Grade,
  type Review,
  type ReviewedMove,
  type ReviewOptions,
} from './review.js';
