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

/** Runs of days, none begun after its date. The current one lasts until today ends. */
export function streaksOf(days: Days): { current: number; longest: number } {
  const onTime = [...days].filter(([, { day }]) => !day?.late).map(([date]) => numberOf(date));
  const runs = new Map<number, number>();
  let longest = 0;
  for (const day of onTime.sort((a, b) => a - b)) {
    const run = (runs.get(day - 1) ?? 0) + 1;
    runs.set(day, run);
    longest = Math.max(longest, run);
  }
  // After a flight west, or a friend's link, the last day played may be tomorrow.
  const nearby = [-1, 0, 1].map((offset) => runs.get(numberOf(today()) + offset) ?? 0);
  return { current: Math.max(...nearby), longest };
}

/** Counts to the local midnight that begins the next day without a finished attempt. */
export function minutesToNextDeal(days: Days): number {
  let date = addDays(today(), 1);
  while (days.get(date)?.over) date = addDays(date, 1);
  return Math.ceil((Date.parse(`${date}T00:00`) - Date.now()) / 60_000);
}
