// Turns what happened on a board into an account of its game, ready to be merged.

import { hasWon, toRecord, type Game } from '../../../core/src/index.js';
import { dateAt } from '../shared/dates.js';
import { dayOf, type Identity } from '../shared/identity.js';
import { checksumIn } from '../shared/journal.js';
import type { OwnGameChange } from '../shared/own-game.js';
import {
  boardOf,
  follows,
  isFinished,
  peakOf,
  type PlayedLine,
  type StoredGame,
} from './stored-game.js';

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

/** Whether a daily game's board goes on from an attempt that is under way. Any other is practice. */
export function isAttempt(
  board: Pick<PlayedLine, 'record'>,
  lines: readonly PlayedLine[],
): boolean {
  if (lines.length === 0) return true;
  return !lines.some(isFinished) && lines.some((line) => follows(board, line));
}

/** Gives `undefined` for what is not kept: an untouched deal, daily practice, and a stale copy. */
export function accountOf(activity: Activity, known?: StoredGame): StoredGame | undefined {
  const { identity, cause, game, isOver, at, time, undone } = activity;
  const lines = known?.lines ?? [];
  const board = boardOf(game);
  const day = dayOf(identity);
  if (game.moves === 0 && !(cause === 'undone' && known)) return undefined;
  if (day && !isAttempt(board, lines)) return undefined;

  // A clock that was set back must not make a later choice lose to an earlier one.
  const next = lines.reduce((most, line) => Math.max(most, line.played + 1), 0);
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
