// What the review says about the board on show.

import { isOver, legalMoves, type Direction, type Game } from '../../../../core/src/index.js';
import { horizonOf } from '../../../../solver/src/horizon.js';
import type { Grade, ReviewedMove } from '../../../../solver/src/index.js';
import { nameOf, type ShownFaces } from '../../shared/text/faces.js';
import type { Localizer, Values } from '../../shared/text/localizer.js';
import type { MessageKey } from '../../shared/text/messages.js';
import { factAbout, type Fact } from './facts.js';
import type { ReviewKey } from './messages.js';
import { isBlamed } from './report.js';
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
  readonly badge?: { readonly key: ReviewKey; readonly grade?: Grade };
  readonly title: Phrase;
  readonly sentences: readonly Phrase[];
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
  !isBlamed(grade) && bestChance < LITTLE_HOPE;

function badgeOf(rating: ReviewedMove): Comment['badge'] {
  const { grade } = rating;
  return isNearlyLost(rating) ? { key: 'reviewNearlyLost' } : { key: GRADE_KEYS[grade], grade };
}

function chanceSentence({ localizer }: Texts, size: number, rating: ReviewedMove): Phrase {
  const { grade, chance, bestChance } = rating;
  const moves = horizonOf(size);
  if (isNearlyLost(rating)) {
    return ['reviewLittleHope', { moves, chance: percent(localizer, LITTLE_HOPE) }];
  }
  if (!isBlamed(grade)) return ['reviewStanding', { moves, chance: percent(localizer, chance) }];
  // A small loss of a slim chance would round to "from 3% to 3%".
  const decimals = percent(localizer, chance) === percent(localizer, bestChance) ? 1 : 0;
  const [before, after] = [bestChance, chance].map((each) => percent(localizer, each, decimals));
  return ['reviewCost', { moves, before, after }];
}

function factSentence(texts: Texts, { cells }: Game, fact: Fact): Phrase {
  const [tile, other] = fact.tiles.map((cell) => nameOf(cells[cell], texts));
  const [fewer, more] = fact.room ?? [0, 0];
  const chance = percent(texts.localizer, fact.chance ?? 0);
  return [`review${fact.name}`, { tile, other, chance, fewer, more }];
}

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
  isRevealed: boolean,
): Comment {
  const { played, best, grade } = rating;
  const title = moveTitle(texts.localizer, game.moves, played);
  const chance = chanceSentence(texts, game.setup.size, rating);
  if (!isBlamed(grade)) {
    const isForced = legalMoves(game.cells).length === 1;
    const badge: Comment['badge'] = isForced ? { key: 'reviewOnlyMove' } : badgeOf(rating);
    return { badge, title, sentences: [chance], arrow: isNearlyLost(rating) ? undefined : played };
  }
  const fact = factAbout(game.cells, played, best);
  return {
    badge: badgeOf(rating),
    title,
    sentences: present(
      chance,
      fact && factSentence(texts, game, fact),
      isRevealed && betterSentence(texts, best),
    ),
    arrow: isRevealed ? best : undefined,
    wrongArrow: played,
    highlight: fact?.tiles,
  };
}

/** On a retry of the move that `mistake` rates, with the board as it is after the latest try. */
function commentOnRetry(
  texts: Texts,
  { game, latest, movesPlayed }: Retry,
  mistake: ReviewedMove,
  isRevealed: boolean,
): Comment {
  const { localizer } = texts;
  if (!latest) {
    const task: Phrase = ['reviewFindBetter', { direction: localizer.text(mistake.played) }];
    return {
      title: ['reviewYourTurn'],
      sentences: [isRevealed ? betterSentence(texts, mistake.best) : task, ['reviewHowToMove']],
      arrow: isRevealed ? mistake.best : undefined,
      wrongArrow: mistake.played,
    };
  }
  const { direction, rating, isFound } = latest;
  const title = moveTitle(localizer, game.moves - 1, direction);
  if (!rating) return { title, sentences: [] };
  const { grade, best } = rating;
  return {
    badge: badgeOf(rating),
    title,
    sentences: present(
      isFound && ['reviewFound'],
      chanceSentence(texts, game.setup.size, rating),
      isBlamed(grade) && (movesPlayed > 1 || isRevealed) && betterSentence(texts, best),
      isOver(game) ? ['reviewNoMoveLeft'] : isFound && ['reviewPlayOn'],
    ),
  };
}

function noteOn({ timeline, report, hasFailed }: Scene): Phrase | undefined {
  if (hasFailed) return ['reviewFailed'];
  if (!report) return ['reviewWorking'];
  if (!timeline?.end.moves) return ['reviewNoMoves'];
  return report.mistakes.length ? undefined : ['reviewFlawless'];
}

export function commentOn(scene: Scene, texts: Texts): Comment {
  const { timeline, move, retry, isRevealed } = scene;
  if (!timeline) return { title: ['reviewName'], sentences: [] };
  if (scene.comparison) return { title: ['reviewOutcomes'], sentences: [['reviewOutcomesHelp']] };
  const rating = scene.report?.at(move);
  if (rating && retry) return commentOnRetry(texts, retry, rating, isRevealed);

  const notes = present(noteOn(scene));
  if (rating) {
    const comment = commentOnMove(texts, timeline.at(move), rating, isRevealed);
    return { ...comment, sentences: [...comment.sentences, ...notes] };
  }
  const played = timeline.playedAt(move);
  const ending = isOver(timeline.end) ? 'over' : 'reviewEnd';
  return { title: played ? moveTitle(texts.localizer, move, played) : [ending], sentences: notes };
}
