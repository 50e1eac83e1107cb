// What the review says about the board on show.

import { isOver, legalMoves, type Direction, type Game } from '../../../../core/src/index.js';
import { isFault } from '../../../../solver/src/grade.js';
import { horizonOf } from '../../../../solver/src/horizon.js';
import type { Grade, Habit, ReviewedMove } from '../../../../solver/src/index.js';
import type { Fault } from '../../shared/habits/lesson.js';
import { HABIT_KEYS } from '../../shared/habits/messages.js';
import { isSafe } from '../../shared/habits/ranking.js';
import { pictureOf, type SlipPicture } from '../../shared/habits/slip-picture.js';
import type { Values } from '../../shared/text/localizer.js';
import type { ReviewKey, ReviewLocalizer } from './messages.js';
import type { Report } from './report.js';
import type { Retry } from './retry.js';
import type { Scene } from './scene.js';

export type Phrase = readonly [key: ReviewKey, values?: Values];

/** What is drawn on the board. The picture of a slip may also replace the tiles. */
export interface Marks extends Partial<SlipPicture> {
  readonly arrow?: Direction;
  readonly wrongArrow?: Direction;
}

/** The words beside the board, and the marks on it that go with them. */
export interface Comment extends Marks {
  readonly badge?: { readonly key: ReviewKey; readonly tone?: Grade | 'slip' };
  readonly title: Phrase;
  readonly sentences: readonly Phrase[];
  /** The habit that a retry is to keep. */
  readonly habit?: Habit;
}

export const GRADE_KEYS = {
  best: 'reviewBest',
  good: 'reviewGood',
  inaccuracy: 'reviewInaccuracy',
  mistake: 'reviewMistake',
  blunder: 'reviewBlunder',
} as const;

export function percent(localizer: ReviewLocalizer, share: number, decimals = 0): string {
  return localizer.text('reviewPercent', { number: Number((100 * share).toFixed(decimals)) });
}

export function moveTitle(
  localizer: ReviewLocalizer,
  movesBefore: number,
  direction: Direction,
): Phrase {
  const move = localizer.grouped(movesBefore + 1);
  return ['reviewMove', { move, direction: localizer.text(direction) }];
}

/**
 * With a lower chance than this, even a move that ends the game may not be graded a fault. Such a
 * move must not be praised.
 */
const LITTLE_HOPE = 0.05;

const isNearlyLost = ({ grade, bestChance }: ReviewedMove): boolean =>
  !isFault(grade) && bestChance < LITTLE_HOPE;

/** A move after which the game is in no danger is neither praised nor given a figure. */
const isQuiet = ({ grade, chance }: ReviewedMove): boolean => !isFault(grade) && isSafe(chance);

/** Whether all there is to say of a move is how the game stands after it. */
const isStanding = (rating: ReviewedMove): boolean =>
  !isFault(rating.grade) && !isQuiet(rating) && !isNearlyLost(rating);

/** Whether the comment on a move of the game gives its `deepChance`. */
export function quotesChance(report: Report, move: number): boolean {
  const rating = report.at(move);
  return !!rating && !report.lesson.faults.has(move) && isStanding(rating);
}

function badgeOf(rating: ReviewedMove, isSlip?: boolean): Comment['badge'] {
  const { grade } = rating;
  if (isSlip && !isFault(grade)) return { key: 'habitSlip', tone: 'slip' };
  if (isNearlyLost(rating)) return { key: 'reviewNearlyLost' };
  return isQuiet(rating) ? undefined : { key: GRADE_KEYS[grade], tone: grade };
}

/** A placeholder for a figure that is still being worked out, so that no shown figure changes. */
const TO_COME = '…';

export const isComplete = ([, values]: Phrase): boolean => values?.chance !== TO_COME;

const standingSentence = (localizer: ReviewLocalizer, size: number, chance?: number): Phrase => [
  'reviewStanding',
  { moves: horizonOf(size), chance: chance === undefined ? TO_COME : percent(localizer, chance) },
];

function chanceSentence(localizer: ReviewLocalizer, size: number, rating: ReviewedMove): Phrase {
  const { grade, chance, bestChance } = rating;
  const moves = horizonOf(size);
  if (isNearlyLost(rating)) {
    return ['reviewLittleHope', { moves, chance: percent(localizer, LITTLE_HOPE) }];
  }
  if (isQuiet(rating)) return ['reviewQuiet'];
  if (!isFault(grade)) return standingSentence(localizer, size, chance);
  // A small loss would round to "from 3% to 3%", or "from 100% to 99%".
  const decimals = bestChance - chance < 0.02 ? 1 : 0;
  const [before, after] = [bestChance, chance].map((each) => percent(localizer, each, decimals));
  return ['reviewCost', { moves, before, after }];
}

const slipSentence = (habit: Habit): Phrase => [`${HABIT_KEYS[habit]}Slip`];

const betterSentence = (localizer: ReviewLocalizer, best: Direction): Phrase => [
  'reviewBetter',
  { direction: localizer.text(best) },
];

const present = (...phrases: (Phrase | false | undefined)[]): Phrase[] =>
  phrases.filter((phrase): phrase is Phrase => Boolean(phrase));

/** Draws the faulty move as an arrow first, and after the delay the board that it led to. */
function marksOf({ cells }: Game, played: Direction, { answer, slip }: Fault, scene: Scene): Marks {
  const picture = slip && pictureOf(cells, played, slip, answer);
  if (picture?.after && scene.hasSlid) return picture;
  return {
    arrow: scene.isRevealed ? answer : undefined,
    wrongArrow: played,
    highlight: picture?.after ? undefined : picture?.highlight,
  };
}

/** The comment on a move of the game. */
function commentOnMove(
  localizer: ReviewLocalizer,
  game: Game,
  rating: ReviewedMove,
  scene: Scene,
): Comment {
  const { fault, isRevealed } = scene;
  const { played, grade } = rating;
  const title = moveTitle(localizer, game.moves, played);
  const { size } = game.setup;
  const chance = isStanding(rating)
    ? standingSentence(localizer, size, scene.deepChance)
    : chanceSentence(localizer, size, rating);
  if (!fault) {
    const isForced = legalMoves(game.cells).length === 1;
    const badge: Comment['badge'] = isForced ? { key: 'reviewOnlyMove' } : badgeOf(rating);
    return { badge, title, sentences: [chance], arrow: isNearlyLost(rating) ? undefined : played };
  }
  const { slip, answer } = fault;
  return {
    badge: badgeOf(rating, Boolean(slip)),
    title,
    sentences: present(
      slip && slipSentence(slip.habit),
      isFault(grade) && chance,
      isRevealed && betterSentence(localizer, answer),
    ),
    ...marksOf(game, played, fault, scene),
  };
}

/** The comment on a retry before its first move. `played` is what the game did there. */
function commentOnTask(
  localizer: ReviewLocalizer,
  played: Direction,
  { answer, slip }: Fault,
  isRevealed: boolean,
): Comment {
  const task: Phrase = ['reviewFindBetter', { direction: localizer.text(played) }];
  return {
    title: ['reviewYourTurn'],
    sentences: present(
      isRevealed ? betterSentence(localizer, answer) : task,
      !slip && ['reviewHowToMove'],
    ),
    habit: slip?.habit,
  };
}

/** The comment on the latest move of a retry, with the board as it is after it. */
function commentOnTry(
  localizer: ReviewLocalizer,
  { game, habit, movesPlayed }: Retry,
  { direction, rating, isSlip, rings, isFound }: NonNullable<Retry['latest']>,
  shownAnswer: Direction | undefined,
): Comment {
  const title = moveTitle(localizer, game.moves - 1, direction);
  if (!rating) return { title, sentences: [] };
  const isCostly = isFault(rating.grade);
  const isKept = habit && movesPlayed === 1 && !isSlip && !isCostly;
  const better = movesPlayed > 1 ? isCostly && rating.best : (isCostly || isSlip) && shownAnswer;
  return {
    badge: isKept ? { key: 'reviewHabitKept', tone: 'good' } : badgeOf(rating, isSlip),
    title,
    sentences: present(
      isFound && ['reviewFound'],
      isSlip && habit && slipSentence(habit),
      (isCostly || !(isSlip || isKept)) && chanceSentence(localizer, game.setup.size, rating),
      better && betterSentence(localizer, better),
      isOver(game) ? ['reviewNoMoveLeft'] : (isFound || isKept) && ['reviewPlayOn'],
    ),
    highlight: rings,
  };
}

function noteOn({ timeline, report, hasFailed }: Scene): Phrase | undefined {
  if (hasFailed) return ['reviewFailed'];
  if (!report) return ['reviewWorking'];
  return timeline?.end.moves ? undefined : ['reviewNoMoves'];
}

export function commentOn(scene: Scene, localizer: ReviewLocalizer): Comment {
  const { timeline, move, retry, fault, isRevealed } = scene;
  if (!timeline) return { title: ['reviewName'], sentences: [] };
  if (scene.comparison) return { title: ['reviewOutcomes'], sentences: [['reviewOutcomesHelp']] };
  const rating = scene.report?.at(move);
  if (retry?.latest) {
    return commentOnTry(localizer, retry, retry.latest, isRevealed ? fault?.answer : undefined);
  }
  if (rating && retry && fault) {
    const marks = marksOf(retry.start, rating.played, fault, scene);
    return { ...commentOnTask(localizer, rating.played, fault, isRevealed), ...marks };
  }
  if (rating) return commentOnMove(localizer, timeline.at(move), rating, scene);

  const notes = present(noteOn(scene));
  const played = timeline.playedAt(move);
  const ending = isOver(timeline.end) ? 'over' : 'reviewEnd';
  return { title: played ? moveTitle(localizer, move, played) : [ending], sentences: notes };
}
