// What the review says about the board on show.

import { isOver, legalMoves, type Direction, type Game } from '../../../../core/src/index.js';
import { isFault } from '../../../../solver/src/grade.js';
import { horizonOf } from '../../../../solver/src/horizon.js';
import type { Grade, Habit, ReviewedMove } from '../../../../solver/src/index.js';
import type { Fault } from '../../shared/habits/lesson.js';
import { HABIT_KEYS } from '../../shared/habits/messages.js';
import { isSafe } from '../../shared/habits/ranking.js';
import { nameOf, type ShownFaces } from '../../shared/text/faces.js';
import type { Localizer, Values } from '../../shared/text/localizer.js';
import type { MessageKey } from '../../shared/text/messages.js';
import { factAbout, type Fact } from './facts.js';
import type { ReviewKey } from './messages.js';
import type { Retry } from './retry.js';
import type { Scene } from './scene.js';

export interface Texts {
  readonly localizer: Localizer<MessageKey | ReviewKey>;
  readonly faces: ShownFaces;
}

export type Phrase = readonly [key: ReviewKey, values?: Values];

export interface Marks {
  readonly arrow?: Direction;
  readonly wrongArrow?: Direction;
  readonly highlight?: readonly number[];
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

export function percent(localizer: Localizer<ReviewKey>, share: number, decimals = 0): string {
  return localizer.text('reviewPercent', { number: Number((100 * share).toFixed(decimals)) });
}

export function moveTitle(
  localizer: Localizer<ReviewKey>,
  movesBefore: number,
  direction: Direction,
): Phrase {
  const move = localizer.grouped(movesBefore + 1);
  return ['reviewMove', { move, direction: localizer.text(direction) }];
}

/** With less than this at stake, even a move that ends the game may go unblamed. It is no cause for praise. */
const LITTLE_HOPE = 0.05;

const isNearlyLost = ({ grade, bestChance }: ReviewedMove): boolean =>
  !isFault(grade) && bestChance < LITTLE_HOPE;

/** A move after which the game is in no danger is neither praised nor given a figure. */
const isQuiet = ({ grade, chance }: ReviewedMove): boolean => !isFault(grade) && isSafe(chance);

function badgeOf(rating: ReviewedMove, isSlip?: boolean): Comment['badge'] {
  const { grade } = rating;
  if (isSlip && !isFault(grade)) return { key: 'reviewSlip', tone: 'slip' };
  if (isNearlyLost(rating)) return { key: 'reviewNearlyLost' };
  return isQuiet(rating) ? undefined : { key: GRADE_KEYS[grade], tone: grade };
}

function chanceSentence({ localizer }: Texts, size: number, rating: ReviewedMove): Phrase {
  const { grade, chance, bestChance } = rating;
  const moves = horizonOf(size);
  if (isNearlyLost(rating)) {
    return ['reviewLittleHope', { moves, chance: percent(localizer, LITTLE_HOPE) }];
  }
  if (isQuiet(rating)) return ['reviewQuiet'];
  if (!isFault(grade)) return ['reviewStanding', { moves, chance: percent(localizer, chance) }];
  // A small loss of a slim chance would round to "from 3% to 3%".
  const decimals = percent(localizer, chance) === percent(localizer, bestChance) ? 1 : 0;
  const [before, after] = [bestChance, chance].map((each) => percent(localizer, each, decimals));
  return ['reviewCost', { moves, before, after }];
}

function factSentence(texts: Texts, { cells }: Game, fact: Fact): Phrase {
  const tile = nameOf(cells[fact.tiles[0]], texts);
  const [fewer, more] = fact.room ?? [0, 0];
  return [`review${fact.name}`, { tile, fewer, more }];
}

const slipSentence = (habit: Habit): Phrase => [`${HABIT_KEYS[habit]}Slip`];

const betterSentence = ({ localizer }: Texts, best: Direction): Phrase => [
  'reviewBetter',
  { direction: localizer.text(best) },
];

const present = (...phrases: (Phrase | false | undefined)[]): Phrase[] =>
  phrases.filter((phrase): phrase is Phrase => Boolean(phrase));

/** On a move of the game, with the board as it was before it. */
function commentOnMove(
  texts: Texts,
  game: Game,
  rating: ReviewedMove,
  { fault, isRevealed }: Scene,
): Comment {
  const { played, grade } = rating;
  const title = moveTitle(texts.localizer, game.moves, played);
  const chance = chanceSentence(texts, game.setup.size, rating);
  if (!fault) {
    const isForced = legalMoves(game.cells).length === 1;
    const badge: Comment['badge'] = isForced ? { key: 'reviewOnlyMove' } : badgeOf(rating);
    return { badge, title, sentences: [chance], arrow: isNearlyLost(rating) ? undefined : played };
  }
  const { slip, answer } = fault;
  const fact = slip ? undefined : factAbout(game.cells, played, answer);
  return {
    badge: badgeOf(rating, Boolean(slip)),
    title,
    sentences: present(
      slip && slipSentence(slip.habit),
      isFault(grade) && chance,
      fact && factSentence(texts, game, fact),
      isRevealed && betterSentence(texts, answer),
    ),
    arrow: isRevealed ? answer : undefined,
    wrongArrow: played,
    highlight: slip?.cells ?? fact?.tiles,
  };
}

/** On a retry before its first move. `played` is what the game did there. */
function commentOnTask(
  texts: Texts,
  played: Direction,
  { answer, slip }: Fault,
  isRevealed: boolean,
): Comment {
  const task: Phrase = ['reviewFindBetter', { direction: texts.localizer.text(played) }];
  return {
    title: ['reviewYourTurn'],
    sentences: present(
      isRevealed ? betterSentence(texts, answer) : task,
      !slip && ['reviewHowToMove'],
    ),
    habit: slip?.habit,
    arrow: isRevealed ? answer : undefined,
    wrongArrow: played,
    highlight: slip?.cells,
  };
}

/** On the latest move of a retry, with the board as it is after it. */
function commentOnTry(
  texts: Texts,
  { game, habit, movesPlayed }: Retry,
  { direction, rating, isSlip, isFound }: NonNullable<Retry['latest']>,
  shownAnswer: Direction | undefined,
): Comment {
  const title = moveTitle(texts.localizer, game.moves - 1, direction);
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
      (isCostly || !(isSlip || isKept)) && chanceSentence(texts, game.setup.size, rating),
      better && betterSentence(texts, better),
      isOver(game) ? ['reviewNoMoveLeft'] : (isFound || isKept) && ['reviewPlayOn'],
    ),
  };
}

function noteOn({ timeline, report, hasFailed }: Scene): Phrase | undefined {
  if (hasFailed) return ['reviewFailed'];
  if (!report) return ['reviewWorking'];
  return timeline?.end.moves ? undefined : ['reviewNoMoves'];
}

export function commentOn(scene: Scene, texts: Texts): Comment {
  const { timeline, move, retry, fault, isRevealed } = scene;
  if (!timeline) return { title: ['reviewName'], sentences: [] };
  if (scene.comparison) return { title: ['reviewOutcomes'], sentences: [['reviewOutcomesHelp']] };
  const rating = scene.report?.at(move);
  if (retry?.latest) {
    return commentOnTry(texts, retry, retry.latest, isRevealed ? fault?.answer : undefined);
  }
  if (rating && retry && fault) return commentOnTask(texts, rating.played, fault, isRevealed);
  if (rating) return commentOnMove(texts, timeline.at(move), rating, scene);

  const notes = present(noteOn(scene));
  const played = timeline.playedAt(move);
  const ending = isOver(timeline.end) ? 'over' : 'reviewEnd';
  return { title: played ? moveTitle(texts.localizer, move, played) : [ending], sentences: notes };
}
