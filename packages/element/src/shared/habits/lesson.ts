// What a review teaches from one game. It rates boards, so it runs in the worker.
import { undo, type Direction, type Game } from '../../../../core/src/index.js';
import { isFault } from '../../../../solver/src/grade.js';
import { adviceFor, rateMoves, type Habit, type Slip } from '../../../../solver/src/index.js';
import { breaks, rankMoves } from './ranking.js';

/** What was wrong with a move, and a move that is not. */
export interface Fault {
  readonly answer: Direction;
  readonly slip?: Slip;
}

export interface Lesson {
  /** The habit to work on first, and on how many of the moves where it mattered it was kept. */
  readonly habit: Habit;
  readonly kept: number;
  readonly outOf: number;
  /** Its clearest slips, each as the count of moves before it. */
  readonly examples: readonly number[];
  /** The slips against it and the other habits that need work, by that count. */
  readonly faults: ReadonlyMap<number, Fault>;
}

/** Yields its progress. A game that shows no bad habit has no lesson. */
export function* lessonSteps(
  game: Game,
): Generator<{ done: number; total: number }, Lesson | undefined, void> {
  const advice = adviceFor([game]);
  if (!advice.length) return undefined;
  const slips = advice.flatMap(({ habit, slips }) => slips.map((slip) => ({ habit, ...slip })));
  const faults = new Map<number, Fault>();
  for (const [done, { habit, move, cells }] of slips.entries()) {
    if (faults.has(move)) continue;
    const position = undo(game, game.moves - move);
    const sound = rankMoves(position.cells, rateMoves(position)).find(
      ({ grade, slips }) => !isFault(grade) && !breaks(slips, habit),
    );
    // Where keeping the habit would have been a mistake, breaking it was right.
    if (sound) faults.set(move, { answer: sound.direction, slip: { habit, cells } });
    yield { done, total: slips.length };
  }
  const [{ habit, kept, outOf, examples: clearest }] = advice;
  const examples = clearest
    .map(({ move }) => move)
    .filter((move) => faults.has(move))
    .sort((a, b) => a - b);
  return { habit, kept, outOf, examples, faults };
}
