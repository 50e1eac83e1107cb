import { HABIT_ENGLISH } from '../../shared/habits/messages.js';
import { ENGLISH } from '../../shared/text/messages.js';

export const PUZZLE_ENGLISH = {
  ...ENGLISH,
  ...HABIT_ENGLISH,
  puzzleFind: 'Find the best move.',
  puzzleMakeNow: 'Make {tile} in one move.',
  puzzleMake: 'Make {tile} within {moves} moves.',
  puzzleLastOne: 'Play one move, and still have a move left.',
  puzzleLast: 'Play {moves} moves, and still have a move left.',
  puzzleRight: 'Good so far.',
  puzzleSolved: 'Solved!',
  puzzleFailed: 'Not solved.',
  puzzleWrong: '{direction} is not the move.',
  puzzleNotMade: '{direction} does not make {tile}.',
  puzzleNoWay: 'After {direction}, no sure way to the goal is left.',
  puzzleSpoilt: 'After {direction}, the ringed new tile leaves no sure way to the goal.',
  puzzleEnded: 'After {direction}, the ringed new tile ends the game.',
  puzzlePairs: 'Another move merges or lines up the ringed tiles, and so leaves more room.',
  puzzleShow: 'Show solution',
  puzzleSolution: 'Solution: {direction}.',
  puzzleNext: 'Play this move',
  puzzleShown: 'That was the solution. Now try it yourself.',
  puzzleBad: 'This puzzle cannot be shown.',
};

export type PuzzleKey = keyof typeof PUZZLE_ENGLISH;

/** Every text of `<tm-puzzle>`, shown or spoken. It shares some with the game and the review. */
export type PuzzleMessages = { readonly [Key in PuzzleKey]: string };
