// Turns what happened on a board into an entry, ready to be merged.

import type { Game } from '../../../core/src/index.js';
import { dateAt, parseSeed } from '../shared/dates.js';
import { follows, isAttempt, lineOf, peakOf, shownLineOf, type StoredGame } from './stored-game.js';
import { compareLines } from './merge.js';

/** Some moves, some undos, or a game that was merely found on the board. */
export interface Activity {
  readonly kind: 'moves' | 'undos' | 'found';
  readonly from: Game;
  readonly to: Game;
  readonly over: boolean;
  readonly at: number;
  /** Whether the board stands in a `<tm-daily>`. */
  readonly isDaily: boolean;
  readonly time?: number;
  readonly winTime?: number;
}

/** Gives `undefined` for what is not kept: an untouched deal, and practice at a daily game. */
export function entryFor(
  activity: Activity,
  known: StoredGame | undefined,
): StoredGame | undefined {
  const { kind, from, to, at } = activity;
  if (to.moves === 0 && (kind !== 'undos' || !known)) return undefined;
  const date = activity.isDaily ? parseSeed(to.setup.seed)?.date : undefined;
  if (known && (known.day ?? date) && !isAttempt(to, known.best)) return undefined;

  const line = lineOf(to, activity.over, activity.time);
  const entry: StoredGame = {
    setup: to.setup,
    began: at,
    played: known && kind === 'found' ? known.played : at,
    peak: peakOf(to),
    best: line,
    winTime: activity.winTime,
    day:
      known?.day ?? (date ? (date < dateAt(known?.began ?? at) ? 'late' : 'on-time') : undefined),
  };
  if (!known || compareLines(line, known.best) > 0) return entry;

  // A worse line is shown only if the player went there from the one that was shown. A game that
  // is merely found may be a stale copy, and says nothing of what the player wants.
  const shown = shownLineOf(known);
  const isChosen = kind === 'found' ? line.record === shown?.record : follows(from, shown);
  if (!isChosen || (!known.undone && line.record === known.best?.record)) return entry;
  const undoneAt = known.undone?.at ?? 0;
  // A clock that was set back must not make a later choice lose to an earlier one.
  const choiceAt = kind === 'found' ? undoneAt : Math.max(at, undoneAt + 1);
  return { ...entry, best: known.best, undone: { line, at: choiceAt } };
}
