// Turns what happened on a board into an account of its game: a `StoredGame` with just that news,
// which is then merged with the stored one.

import { hasWon, toRecord, type Game } from '../../../core/src/index.js';
import { dateAt } from '../shared/dates.js';
import { dayOf, type Identity } from '../shared/identity.js';
import { checksumIn } from '../shared/journal.js';
import type { OwnGameChange } from '../shared/own-game.js';
import { isPractice } from './attempts.js';
import { LATEST_TIME } from './checks.js';
import { boardOf, follows, isFinished, peakOf, type StoredGame } from './stored-game.js';

/** A run of moves, a run of undos, or a game that came to the board without being played. */
export interface Activity {
  readonly identity: Identity;
  readonly cause: OwnGameChange['cause'];
  /** The game as it then stood. */
  readonly game: Game;
  readonly isOver: boolean;
  /** The positions that were undone. */
  readonly undone?: readonly Game[];
  readonly at: number;
  /** A time later than any line that the history had then. It is missing if that was not read yet. */
  readonly order?: number;
  readonly time?: number;
  readonly winTime?: number;
}

/** The time of the game's last played line, or -1. */
export const latestIn = (game?: StoredGame): number =>
  game?.lines.reduce((most, line) => Math.max(most, line.played), -1) ?? -1;

/**
 * Returns `undefined` for what is not kept: a game with no moves, daily practice, and an outdated
 * copy. `sameDay` has the games of a daily's date and size, under any rules.
 */
export function accountOf(
  activity: Activity,
  known?: StoredGame,
  sameDay = known ? [known] : [],
): StoredGame | undefined {
  const { identity, cause, game, isOver, at, order, time, undone } = activity;
  const lines = known?.lines ?? [];
  const board = boardOf(game);
  const day = dayOf(identity);
  if (game.moves === 0 && !(cause === 'undone' && known)) return undefined;
  if (day && isPractice(board, known, sameDay)) return undefined;

  // New play must count as later than the lines before it, even if the device's clock was set back.
  const next = latestIn(known) + 1;
  let played = Math.min(order ?? Math.max(at, next), LATEST_TIME);
  if (known && cause === 'found') {
    const same = lines.find(
      (line) => line.record === board.record && (isFinished(line) || !isOver),
    );
    if (same) return { ...known, lines: [{ ...same, time }] };
    // The player has since moved on from this board, or undone it, so it is an outdated copy.
    const wasLeft =
      lines.some((line) => follows(line, board)) || known.undone?.[checksumIn(board.record)];
    if (wasLeft && !isOver) return undefined;
    // Another tab may have played it. Use the earliest time, so that that tab's account is later.
    played = Math.min(played, next);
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
