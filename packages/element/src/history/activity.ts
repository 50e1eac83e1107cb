// Turns what happened on a board into an account of its game, ready to be merged.

import { hasWon, toRecord, type Game } from '../../../core/src/index.js';
import { dateAt } from '../shared/dates.js';
import { dayOf, type Identity } from '../shared/identity.js';
import { checksumIn } from '../shared/journal.js';
import type { OwnGameChange } from '../shared/own-game.js';
import { isPractice } from './attempts.js';
import { LATEST_TIME } from './checks.js';
import { boardOf, follows, isFinished, peakOf, type StoredGame } from './stored-game.js';

/** Some moves, some undos, or a game that was merely found on the board. */
export interface Activity {
  readonly identity: Identity;
  readonly cause: OwnGameChange['cause'];
  /** The game as it then stood. */
  readonly game: Game;
  readonly isOver: boolean;
  /** The boards that the undos left. */
  readonly undone?: readonly Game[];
  readonly at: number;
  readonly time?: number;
  readonly winTime?: number;
}

/**
 * Gives `undefined` for what is not kept: an untouched deal, daily practice, and a stale copy.
 * `sameDay` has the games of a daily's date and size, under any rules.
 */
export function accountOf(
  activity: Activity,
  known?: StoredGame,
  sameDay = known ? [known] : [],
): StoredGame | undefined {
  const { identity, cause, game, isOver, at, time, undone } = activity;
  const lines = known?.lines ?? [];
  const board = boardOf(game);
  const day = dayOf(identity);
  if (game.moves === 0 && !(cause === 'undone' && known)) return undefined;
  if (day && isPractice(board, known, sameDay)) return undefined;

  // A clock that was set back must not make a later choice lose to an earlier one.
  const latest = lines.reduce((most, line) => Math.max(most, line.played), -1);
  const next = Math.min(latest + 1, LATEST_TIME);
  let played = Math.max(at, next);
  if (known && cause === 'found') {
    const same = lines.find(
      (line) => line.record === board.record && (isFinished(line) || !isOver),
    );
    if (same) return { ...known, lines: [{ ...same, time }] };
    // A board that has been left, by a move or an undo, is an old copy and no wish of the player's.
    const wasLeft =
      lines.some((line) => follows(line, board)) || known.undone?.[checksumIn(board.record)];
    if (wasLeft && !isOver) return undefined;
    // It may have been played in another tab, whose own account must still come after it.
    played = next;
  }

  return {
    ...identity,
    began: at,
    played: at,
    peak: peakOf(game),
    lines: [{ ...board, played, ended: isOver ? at : undefined, time }],
    undone:
      undone && Object.fromEntries(undone.map((left) => [checksumIn(toRecord(left)), played])),
    winTime: hasWon(game) ? activity.winTime : undefined,
    day: known?.day ?? (day && (day.date < dateAt(at) ? 'late' : 'on-time')),
  };
}
