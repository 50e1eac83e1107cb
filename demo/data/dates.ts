// A date is a day of the player's own calendar, written 2027-01-31. Such texts sort by time.
// Arithmetic is done in UTC, where every day has 24 hours.

import type { Setup } from '../../packages/core/src/index.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Never change this or `DAILY_SIZE`: every release must deal the same daily game. */
const SEED_START = 'daily-';
export const DAILY_SIZE = 4;

export const FIRST_DATE = '2020-01-01';

const utcDateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && utcDateAt(time) === text;
}

export function dateAt(time: number): string {
  return utcDateAt(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function today(): string {
  return dateAt(Date.now());
}

export function addDays(date: string, days: number): string {
  return utcDateAt(Date.parse(date) + days * DAY_MS);
}

/** Whether the date has begun anywhere. A friend's link may come from as far east as UTC+14. */
export function hasBegunSomewhere(date: string): boolean {
  return date <= utcDateAt(Date.now() + 14 * HOUR_MS);
}

/** Counts to local midnight, which is 23 or 25 hours after the last on a day when clocks change. */
export function minutesToNextDay(): number {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

export function seedOf(date: string): string {
  return SEED_START + date;
}

/** The date whose daily game this is, if it is one. */
export function dailyDateOf({ size, seed, start }: Partial<Setup>): string | undefined {
  if (size !== DAILY_SIZE || start || !seed?.startsWith(SEED_START)) return undefined;
  const date = seed.slice(SEED_START.length);
  return isDate(date) ? date : undefined;
}
