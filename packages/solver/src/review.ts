import { move, movesOf, undo, type Direction, type Game } from '../../core/src/index.js';
import { invalidValue } from '../../core/src/internal.js';
import { Analysis } from './analysis.js';
import { effortOf, type EffortOptions } from './effort.js';

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface ReviewedMove {
  played: Direction;
  /** The same as `played` when no move was better. */
  best: Direction;
  grade: Grade;
}

export interface Review {
  /** From 0 to 100. */
  accuracy: number;
  moves: ReviewedMove[];
  /** Indices into `moves`, in order: up to five of the costliest mistakes, ten or more apart. */
  moments: number[];
}

export interface ReviewOptions extends EffortOptions {
  /** Called after each move. An error thrown here ends the review. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface JudgedMove extends ReviewedMove {
  readonly rating: number;
  readonly cost: number;
  /** Whether any other move changed the board. */
  readonly hadChoice: boolean;
}

const MOST_MOMENTS = 5;
const MOVES_BETWEEN_MOMENTS = 10;

/** The lowest rating that earns each grade. Anything lower is a blunder. */
const GRADES: readonly (readonly [Grade, number])[] = [
  ['best', 1],
  ['good', 0.98],
  ['inaccuracy', 0.95],
  ['mistake', 0.8],
];

/** Until a tile is this large, any slip is soon mended, so none is worse than an inaccuracy. */
const FIRST_TILE_AT_STAKE = 32;

/** A move that rates this far below 1 counts as half accurate. */
const HALF_ACCURATE = 0.02;

export const isMistake = (grade: Grade): boolean => grade === 'mistake' || grade === 'blunder';

function gradeOf(rating: number, cells: readonly number[]): Grade {
  const grade = GRADES.find(([, lowest]) => rating >= lowest)?.[0] ?? 'blunder';
  const isOpening = rating > 0 && Math.max(...cells) < FIRST_TILE_AT_STAKE;
  return isOpening && isMistake(grade) ? 'inaccuracy' : grade;
}

/** Judges a move by the board alone, so that no spawn, lucky or not, has any say. */
export function judgeMove(cells: readonly number[], played: Direction, effort = 1): JudgedMove {
  const analysis = new Analysis(cells, effort);
  const { best, candidates } = analysis;
  const candidate = candidates.find(({ direction }) => direction === played);
  if (!best || !candidate) throw invalidValue('played', 'a move that changes the board', played);
  const { rating, cost } = analysis.judge(candidate);
  return {
    played,
    best: rating < 1 ? best.direction : played,
    grade: gradeOf(rating, cells),
    rating,
    cost,
    hadChoice: candidates.length > 1,
  };
}

/**
 * From the moves where there was a choice. Even a random move is the best one time in three, so
 * the mean is squared, which spreads real players over more of the scale.
 */
function accuracyOf(moves: readonly JudgedMove[]): number {
  const choices = moves.filter(({ hadChoice }) => hadChoice);
  let sum = 0;
  for (const { rating } of choices) sum += (rating * HALF_ACCURATE) / (HALF_ACCURATE + 1 - rating);
  const mean = choices.length ? sum / choices.length : 1;
  return Math.round(1000 * mean * mean) / 10;
}

/** By cost and not by rating: the lowest rating is nearly always the last move, when all is lost. */
function momentsOf(moves: readonly JudgedMove[]): number[] {
  const mistakes = [...moves.keys()].filter((index) => isMistake(moves[index].grade));
  const moments: number[] = [];
  for (const index of mistakes.sort((a, b) => moves[b].cost - moves[a].cost)) {
    if (moments.length === MOST_MOMENTS) break;
    const isApart = moments.every((moment) => Math.abs(moment - index) >= MOVES_BETWEEN_MOMENTS);
    if (isApart) moments.push(index);
  }
  return moments.sort((a, b) => a - b);
}

/** Reviews a game's last `count` moves. Indices count from the first of them. */
export function reviewLastMoves(game: Game, count: number, options: ReviewOptions): Review {
  const effort = effortOf(options);
  const { onProgress } = options;
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw invalidValue('onProgress', 'a function', onProgress);
  }
  const allMoves = movesOf(game);
  let position = undo(game, count);
  const judged = allMoves.slice(position.moves).map((played, index, { length }) => {
    const judgedMove = judgeMove(position.cells, played, effort);
    position = move(position, played);
    onProgress?.(index + 1, length);
    return judgedMove;
  });
  return {
    accuracy: accuracyOf(judged),
    moves: judged.map(({ played, best, grade }) => ({ played, best, grade })),
    moments: momentsOf(judged),
  };
}

/** Grades every move of a game, and finds the mistakes that cost most. */
export function reviewGame(game: Game, options: ReviewOptions = {}): Review {
  return reviewLastMoves(game, game.moves, options);
}
