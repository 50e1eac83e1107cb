import { HABIT_ENGLISH } from '../../shared/habits/messages.js';
import type { Localizer } from '../../shared/text/localizer.js';
import { VIEWER_ENGLISH } from '../../shared/viewer/messages.js';

export const REVIEW_ENGLISH = {
  ...VIEWER_ENGLISH,
  ...HABIT_ENGLISH,
  over: 'Game over',

  reviewName: 'Game review',
  reviewWorking: 'Reviewing the game…',
  reviewFailed: 'The review could not run.',
  reviewNoMoves: 'This game has no moves to review yet.',
  reviewPercent: '{number}%',
  reviewPartial: 'Only the last {moves} moves are reviewed.',
  reviewChart: 'Chance to last {moves} moves',
  reviewInaccuracies: 'Inaccuracies',
  reviewMistakes: 'Mistakes',
  reviewBlunders: 'Blunders',
  reviewFlawless: 'No mistakes were found.',
  reviewPrevious: 'Previous mistake',
  reviewNext: 'Next mistake',

  reviewWorkOn: 'What to work on',
  reviewKept: 'Kept on {kept} of {count} moves where it mattered.',
  reviewNoHabit: 'No habit stands out in this game.',
  reviewCostliest: 'You can learn most from these moves.',
  reviewExample: 'Move {move}',
  reviewHabitKept: 'Habit kept',

  reviewMove: 'Move {move}: {direction}',
  reviewEnd: 'Last position',
  reviewOnlyMove: 'Only move',
  reviewNearlyLost: 'Nearly lost',
  reviewBest: 'Best move',
  reviewGood: 'Good move',
  reviewInaccuracy: 'Inaccuracy',
  reviewMistake: 'Mistake',
  reviewBlunder: 'Blunder',
  reviewQuiet: 'A quiet move. The game is in no danger.',
  reviewStanding: 'After it, the chance that good play lasts {moves} more moves is {chance}.',
  reviewLittleHope:
    'After any move here, the chance of lasting {moves} more moves is under {chance}.',
  reviewCost: 'It cut the chance of lasting {moves} more moves from {before} to {after}.',
  reviewBetter: '{direction} was better.',

  reviewRetry: 'Try again',
  reviewShowAnswer: 'Show answer',
  reviewYourTurn: 'Your turn',
  reviewFindBetter: 'Find a better move than {direction}.',
  reviewHowToMove: 'Swipe the board, or use the arrows.',
  reviewFound: 'You found it!',
  reviewPlayOn: 'Play on to have each move rated.',
  reviewNoMoveLeft: 'No move is left.',
  reviewBackToGame: 'Back to the game',

  reviewCompare: 'Compare',
  reviewOutcomes: 'Two outcomes',
  reviewOutcomesHelp:
    'The solver plays on from the better move. Other new tiles would lead elsewhere.',
  reviewPlayedLine: 'Played: {direction}',
  reviewBetterLine: 'Better: {direction}',
};

export type ReviewKey = keyof typeof REVIEW_ENGLISH;

export type ReviewLocalizer = Localizer<ReviewKey>;

/** Every text of `<tm-review>`, shown or spoken. It shares some with the game and `<tm-replay>`. */
export type ReviewMessages = { readonly [Key in ReviewKey]: string };
