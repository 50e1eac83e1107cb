export { bestMove, type BestMoveOptions } from './best-move.js';
export { horizonOf } from './horizon.js';
export type { Grade } from './grade.js';
export { rateMoves, type RatedMove } from './rate-moves.js';
export {
  reviewGame,
  reviewSteps,
  type Review,
  type ReviewedMove,
  type ReviewOptions,
  type ReviewStepsOptions,
} from './review.js';
export { adviceFor, type Advice } from './habits/advice.js';
export type { Habit } from './habits/habits.js';
export { slipsOf, soundMoves, type Slip } from './habits/slips.js';
export { solvePuzzle, type Puzzle } from './puzzle.js';
