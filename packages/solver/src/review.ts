import { move, movesOf, undo, type Direction, type Game } from '../../core/src/index.js';
import { invalidValue } from '../../core/src/internal.js';
import { Accuracy } from './accuracy.js';
import { effortOf, type EffortOptions } from './effort.js';
import { isFault, isMistake, type Grade } from './grade.js';
import { bestFirst, gradeMoves } from './rate-moves.js';

export interface ReviewedMove {
  played: Direction;
  /** The same as `played` when no move was better. */
  best: Direction;
  grade: Grade;
  /** The chance of lasting after the played move, as in `rateMoves`. */
  chance: number;
  /** The same for the best move, which is how the game stood before the player chose. */
  bestChance: number;
}

export interface Review {
  /**
   * From 0, for the worst move every time, to 100. A move counts by how much was at stake, so a few
   * moves decide it: compare players by its mean over many games, not by one.
   */
  accuracy: number;
  moves: ReviewedMove[];
  /** Indices into `moves`, in order: up to five of the costliest mistakes, ten or more apart. */
  moments: number[];
}

export interface ReviewStepsOptions extends EffortOptions {
  /** How many of the game's first moves to leave out. Indices count from the next. */
  readonly from?: number;
}

export interface ReviewOptions extends ReviewStepsOptions {
  /** Called after each move. An error thrown here ends the review. */
  readonly onProgress?: (done: number, total: number) => void;
}

const MOST_MOMENTS = 5;
const MOVES_BETWEEN_MOMENTS = 10;

const costOf = ({ chance, bestChance }: ReviewedMove): number => bestChance - chance;

function momentsOf(moves: readonly ReviewedMove[]): number[] {
  const mistakes = [...moves.keys()].filter((index) => isMistake(moves[index].grade));
  const moments: number[] = [];
  for (const index of mistakes.sort((a, b) => costOf(moves[b]) - costOf(moves[a]))) {
    if (moments.length === MOST_MOMENTS) break;
    const isApart = moments.every((moment) => Math.abs(moment - index) >= MOVES_BETWEEN_MOMENTS);
    if (isApart) moments.push(index);
  }
  return moments.sort((a, b) => a - b);
}

/**
 * `reviewGame` a move at a time: it yields its progress after each move, and returns the review. To
 * cancel it, stop asking.
 */
export function* reviewSteps(
  game: Game,
  options: ReviewStepsOptions = {},
): Generator<{ done: number; total: number }, Review, void> {
  const effort = effortOf(options);
  const { from = 0 } = options;
  const directions = movesOf(game);
  if (!Number.isInteger(from) || from < 0 || from > game.moves) {
    throw invalidValue('from', `a whole number from 0 to ${game.moves}`, from);
  }
  const moves: ReviewedMove[] = [];
  let position = undo(game, game.moves - from);
  const accuracy = new Accuracy();
  for (const played of directions.slice(from)) {
    // Only the board before the move is judged, so that a lucky or unlucky new tile changes no
    // grade.
    const { cells } = position;
    const rated = gradeMoves(
      cells,
      effort,
      (each) => each.direction === played && isFault(each.grade),
    );
    const [{ chance, grade }] = rated.filter(({ direction }) => direction === played);
    const chances = rated.map((each) => each.chance);
    const bestChance = Math.max(...chances);
    const best = grade === 'best' ? played : bestFirst(rated, cells, effort)[0].direction;
    accuracy.add(bestChance - chance, bestChance - Math.min(...chances));
    moves.push({ played, best, grade, chance, bestChance });
    position = move(position, played);
    yield { done: moves.length, total: game.moves - from };
  }
  return { accuracy: accuracy.percent, moves, moments: momentsOf(moves) };
}

/** Grades every move of a game, and finds the mistakes that cost most. */
export function reviewGame(game: Game, options: ReviewOptions = {}): Review {
  const { onProgress } = options;
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw invalidValue('onProgress', 'a function', onProgress);
  }
  const steps = reviewSteps(game, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value.done, step.value.total);
  }
}
