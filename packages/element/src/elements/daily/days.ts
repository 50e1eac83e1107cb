// Which days can be played, and what the days that were played add up to.

import { addDays, isDate, today, utcDateAt } from '../../shared/dates.js';
import type { PlayedGame } from '../../history/index.js';

export const FIRST_DATE = '2020-01-01';
const HOUR_MS = 3_600_000;

/** The attempts that count, by date. */
export type Days = ReadonlyMap<string, PlayedGame>;

/** Why a date cannot be opened, if it cannot. A friend's link may come from as far east as UTC+14. */
export function problemWith(date: string): 'dailyBadDate' | 'dailyEarly' | undefined {
  if (!isDate(date) || date < FIRST_DATE) return 'dailyBadDate';
  return date > utcDateAt(Date.now() + 14 * HOUR_MS) ? 'dailyEarly' : undefined;
}

const numberOf = (date: string): number => Date.parse(date) / (24 * HOUR_MS);

/** The length of the streak at each day that was begun on time, by the day's number. */
function runsOf(days: Days): Map<number, number> {
  const onTime = [...days].filter(([, { day }]) => !day?.late).map(([date]) => numberOf(date));
  const runs = new Map<number, number>();
  for (const day of onTime.sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  return runs;
}

/** The streak as it stood on a day. A day that was missed or played late has none. */
export const streakOn = (days: Days, date: string): number => runsOf(days).get(numberOf(date)) ?? 0;

/** Yesterday's streak lasts until today ends. */
export function currentStreak(days: Days): number {
  const runs = runsOf(days);
  // After a flight west, or a friend's link, the last day played may be tomorrow.
  return Math.max(...[-1, 0, 1].map((offset) => runs.get(numberOf(today()) + offset) ?? 0));
}

export const longestStreak = (days: Days): number =>
  [...runsOf(days).values()].reduce((most, run) => Math.max(most, run), 0);

/** The best day's score. An attempt that is under way on `date` is left out, as it is on the board. */
export function bestScore(days: Days, date: string): number {
  let best = 0;
  for (const [each, { score, over }] of days)
    if (over || each !== date) best = Math.max(best, score);
  return best;
}

/** On how many days each tile was the largest, the highest tile first. */
export function largestTiles(days: Days): { tile: number; count: number }[] {
  const counts = new Map<number, number>();
  for (const { tile } of days.values()) if (tile) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  return [...counts].map(([tile, count]) => ({ tile, count })).sort((a, b) => b.tile - a.tile);
}

/** The minutes until the local midnight that begins the next day with no finished attempt. */
export function minutesToNextDeal(days: Days): number {
  let date = addDays(today(), 1);
  while (days.get(date)?.over) date = addDays(date, 1);
  return Math.ceil((Date.parse(`${date}T00:00`) - Date.now()) / 60_000);
}
