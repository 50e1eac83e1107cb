import { HABIT_ENGLISH } from '../../shared/habits/messages.js';
import { ENGLISH } from '../../shared/text/messages.js';

export const PUZZLE_ENGLISH = {
  ...ENGLISH,
  ...HABIT_ENGLISH,
  /** The question of a puzzle with `answer`. */
  puzzleFind: 'Find the best move.',
  /** The question of a puzzle with `make` and one move. */
  puzzleMakeNow: 'Make {tile} in one move.',
  /** The question of a puzzle with `make` and several moves. */
  puzzleMake: 'Make {tile} within {moves} moves.',
  /** The question of a puzzle with only `moves="1"`. */
  puzzleLastOne: 'Play one move, and still have a move left.',
  /** The question of a puzzle with only `moves`. */
  puzzleLast: 'Play {moves} moves, and still have a move left.',
  /** Shown after a right move, if more are needed. */
  puzzleRight: 'Good so far.',
  puzzleSolved: 'Solved!',
  puzzleFailed: 'Not solved.',
  /** This and the next five say why a try failed. */
  puzzleWrong: '{direction} is not the move.',
  puzzleNotMade: '{direction} does not make {tile}.',
  puzzleNoWay: 'After {direction}, no sure way to the goal is left.',
  puzzleSpoilt: 'After {direction}, the ringed new tile leaves no sure way to the goal.',
  puzzleEnded: 'After {direction}, the ringed new tile ends the game.',
  puzzlePairs: 'Another move merges or lines up the ringed tiles, and so leaves more room.',
  puzzleShow: 'Show solution',
  /** Shown at each step of the solution. */
  puzzleSolution: 'Solution: {direction}.',
  /** The button that plays the next step of the solution. */
  puzzleNext: 'Play this move',
  puzzleShown: 'That was the solution. Now try it yourself.',
  /** Shown when the attributes are not valid, or the task is impossible. */
  puzzleBad: 'This puzzle cannot be shown.',
};

export type PuzzleKey = keyof typeof PUZZLE_ENGLISH;

/** Every text of `<tm-puzzle>`, shown or spoken. It shares some with the game and the review. */
export type PuzzleMessages = { readonly [Key in PuzzleKey]: string };
