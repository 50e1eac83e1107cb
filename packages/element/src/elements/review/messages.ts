import { HABIT_ENGLISH } from '../../shared/habits/messages.js';
import type { Localizer } from '../../shared/text/localizer.js';
import { VIEWER_ENGLISH } from '../../shared/viewer/messages.js';

export const REVIEW_ENGLISH = {
  ...VIEWER_ENGLISH,
  ...HABIT_ENGLISH,
  over: 'Game over',

  /** The spoken name of the element. It is also the heading while there is no record. */
  reviewName: 'Game review',
  reviewWorking: 'Reviewing the game…',
  reviewFailed: 'The review could not run.',
  reviewNoMoves: 'This game has no moves to review yet.',
  /** The format of every percentage. */
  reviewPercent: '{number}%',
  /** Shown for a game of more than 20,000 moves. */
  reviewPartial: 'Only the last {moves} moves are reviewed.',
  /** The caption of the chart. */
  reviewChart: 'Chance to last {moves} moves',
  /** This and the next two label the counts above the list of mistakes. */
  reviewInaccuracies: 'Inaccuracies',
  reviewMistakes: 'Mistakes',
  reviewBlunders: 'Blunders',
  reviewFlawless: 'No mistakes were found.',
  /** A tooltip. */
  reviewPrevious: 'Previous mistake',
  /** A tooltip. */
  reviewNext: 'Next mistake',

  /** The heading of the summary, and the tooltip of the button that returns to it. */
  reviewWorkOn: 'What to work on',
  /** Follows the habit in the summary. */
  reviewKept: 'Kept on {kept} of {count} moves where it mattered.',
  reviewNoHabit: 'No habit stands out in this game.',
  /** Introduces the examples when no habit stands out. */
  reviewCostliest: 'You can learn most from these moves.',
  /** The button that opens an example. */
  reviewExample: 'Move {move}',
  /** The badge of a retried move that keeps the habit. */
  reviewHabitKept: 'Habit kept',

  /** The heading of a move's comment. */
  reviewMove: 'Move {move}: {direction}',
  /** The heading at the end of a game that is not over. */
  reviewEnd: 'Last position',
  /** This and the next six are the badges that grade a move. */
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

  /** The button that lets the player retry a move, or runs a failed review again. */
  reviewRetry: 'Try again',
  reviewShowAnswer: 'Show answer',
  /** The heading of a retry. */
  reviewYourTurn: 'Your turn',
  reviewFindBetter: 'Find a better move than {direction}.',
  reviewHowToMove: 'Swipe the board, or use the arrows.',
  reviewFound: 'You found it!',
  reviewPlayOn: 'Play on to have each move rated.',
  reviewNoMoveLeft: 'No move is left.',
  /** The tooltip of the button that closes a retry or a comparison. */
  reviewBackToGame: 'Back to the game',

  /** The button that plays the game's move and the better one side by side. */
  reviewCompare: 'Compare',
  /** The heading of that comparison. */
  reviewOutcomes: 'Two outcomes',
  reviewOutcomesHelp:
    'The solver plays on from the better move. Other new tiles would lead elsewhere.',
  /** The caption of the comparison's first board. */
  reviewPlayedLine: 'Played: {direction}',
  /** The caption of its second board. */
  reviewBetterLine: 'Better: {direction}',
};

export type ReviewKey = keyof typeof REVIEW_ENGLISH;

export type ReviewLocalizer = Localizer<ReviewKey>;

/** Every text of `<tm-review>`, shown or spoken. It shares some with the game and `<tm-replay>`. */
export type ReviewMessages = { readonly [Key in ReviewKey]: string };
