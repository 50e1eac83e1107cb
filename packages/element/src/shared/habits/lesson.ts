// What a review teaches from one game. It rates boards, so it runs in the worker.
import { movesOf, undo, type Direction, type Game } from '../../../../core/src/index.js';
import { habitsIn } from '../../../../solver/src/habits/advice.js';
import { slipsOf, type Advice, type Habit, type Slip } from '../../../../solver/src/index.js';
import { judgeMoves } from './judge-moves.js';
import { breaks } from './ranking.js';

/** What was wrong with a move, and the move that a hint would have given. */
export interface Fault {
  readonly answer: Direction;
  readonly slip?: Slip;
}

export interface Lesson {
  /** The habit to work on first, and on how many of the moves where it mattered it was kept. */
  readonly advice?: { readonly habit: Habit; readonly kept: number; readonly outOf: number };
  /** The clearest moves that broke that habit, each as the number of moves before it. */
  readonly examples: readonly number[];
  /**
   * The moves in `blamed`, and those that broke a habit that needs work, by the moves before them.
   */
  readonly faults: ReadonlyMap<number, Fault>;
}

export interface LessonPlan {
  /** The inaccuracies, mistakes and blunders, each as the count of moves before it. */
  readonly blamed: readonly number[];
  /** Habits are counted only in a game that was reviewed from its start. */
  readonly isWhole: boolean;
  /** A habit to put first, which the player's other games may have shown to need work. */
  readonly habit?: Habit;
}

function habitsToTeach(game: Game, { blamed, habit }: LessonPlan): Advice[] {
  const habits = habitsIn([game]);
  const chosen = habits.filter(({ advice }) => advice.habit === habit && advice.slips.length);
  // One game is often too little to judge a habit by, but advice on the last cell never does harm.
  const fatal = habits.filter(
    ({ advice }) =>
      advice.habit === 'last-cell' && advice.slips.some(({ move }) => blamed.includes(move)),
  );
  const inOrder = new Set([...chosen, ...habits.filter(({ needsWork }) => needsWork), ...fatal]);
  return [...inOrder].map(({ advice }) => advice);
}

/** Yields its progress. */
export function* lessonSteps(
  game: Game,
  plan: LessonPlan,
): Generator<{ done: number; total: number }, Lesson, void> {
  const { blamed, isWhole } = plan;
  const needsWork = isWhole ? habitsToTeach(game, plan) : [];
  const directions = movesOf(game);
  const suspects = new Set([
    ...blamed,
    ...needsWork.flatMap(({ slips }) => slips.map(({ move }) => move)),
  ]);
  const faults = new Map<number, Fault>();
  for (const [done, move] of [...suspects].entries()) {
    const position = undo(game, game.moves - move);
    const [hint] = judgeMoves(position);
    // Where the hint breaks a habit too, breaking it was right.
    const slips = slipsOf(position.cells, directions[move]).filter(
      ({ habit }) => !breaks(hint.slips, habit),
    );
    const [taught] = needsWork.flatMap(({ habit }) => slips.filter((each) => each.habit === habit));
    // A mistake is explained by its most pressing slip, whichever habit is being taught.
    if (blamed.includes(move)) faults.set(move, { answer: hint.direction, slip: slips[0] });
    else if (taught) faults.set(move, { answer: hint.direction, slip: taught });
    yield { done, total: suspects.size };
  }
  if (!needsWork.length) return { examples: [], faults };
  const [{ habit, kept, outOf, examples: clearest }] = needsWork;
  const examples = clearest
    .map(({ move }) => move)
    .filter((move) => faults.get(move)?.slip?.habit === habit)
    .sort((a, b) => a - b);
  return { advice: { habit, kept, outOf }, examples, faults };
}
