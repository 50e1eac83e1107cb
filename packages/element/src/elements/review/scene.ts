import type { Fault } from '../../shared/habits/lesson.js';
import type { Timeline } from '../../shared/viewer/timeline.js';
import type { Comparison } from './comparison.js';
import type { Report } from './report.js';
import type { Retry } from './retry.js';

/** All that a review's words and buttons depend on. */
export interface Scene {
  readonly timeline?: Timeline;
  readonly move: number;
  /** It is missing while the work goes on, and if that has failed. */
  readonly report?: Report;
  readonly hasFailed: boolean;
  /** What was wrong with the game's own move here. */
  readonly fault?: Fault;
  /** The chance after that move as an analysis gives it, once the worker has found it. */
  readonly deepChance?: number;
  /** Whether "What to work on" comes before the comment on the move. */
  readonly isOpening: boolean;
  /** Whether the better move has been found or asked for since the player came to this move. */
  readonly isRevealed: boolean;
  /** Whether `SlideDelay` has run out, so that the board may show the position after the move. */
  readonly hasSlid: boolean;
  readonly retry?: Retry;
  readonly comparison?: Comparison;
}

/** What the review's buttons do. */
export interface Commands {
  /** Goes to a move of the game itself. */
  open(move: number): void;
  /** Goes back to "What to work on". */
  begin(): void;
  retry(): void;
  reveal(): void;
  compare(): void;
  reviewAgain(): void;
}
