// The rule of the daily game: the day's result is the attempt that ended first, and nothing changes it.

import { dayOf } from '../shared/identity.js';
import { follows, isFinished, type PlayedLine, type StoredGame } from './stored-game.js';

/** The tie-breaks make every device choose the same attempt, even if two ended at the same time. */
const attemptFirst = (a: PlayedLine, b: PlayedLine): number =>
  (a.ended ?? Number.MAX_VALUE) - (b.ended ?? Number.MAX_VALUE) ||
  b.score - a.score ||
  ((a.record ?? '') < (b.record ?? '') ? -1 : 1);

/** Of a day's lines, the one that ended first or, while none has, the one that got furthest. */
export const attemptAmong = (lines: readonly PlayedLine[]): PlayedLine | undefined =>
  [...lines].sort(attemptFirst)[0];

/** A day is late only if it was begun after its date on every device. */
export const isLate = (games: readonly StoredGame[]): boolean =>
  games.every(({ day }) => day === 'late');

/**
 * Whether a daily game's board is practice, which is not kept. `known` is the game that it would
 * join, and `day` has the games of that day under any rules.
 */
export function isPractice(
  board: Pick<PlayedLine, 'record'>,
  known: StoredGame | undefined,
  day: readonly StoredGame[],
): boolean {
  if (day.some(({ lines }) => lines.some(isFinished))) return true;
  return Boolean(known?.lines.length && !known.lines.some((line) => follows(board, line)));
}

/** The daily games of a series, and of one size or all, by date. */
export function gamesByDate(
  games: Iterable<StoredGame>,
  series: string,
  size?: number,
): Map<string, StoredGame[]> {
  const byDate = new Map<string, StoredGame[]>();
  for (const game of games) {
    if (!game.day || (size ?? game.setup.size) !== game.setup.size) continue;
    const day = dayOf(game);
    if (day?.series === series) byDate.set(day.date, [...(byDate.get(day.date) ?? []), game]);
  }
  return byDate;
}
