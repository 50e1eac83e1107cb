export { bestMove, type BestMoveOptions } from './best-move.js';
