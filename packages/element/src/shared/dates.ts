// A date is a day of the player's own calendar, written 2027-01-31. Such texts sort by time.
// Arithmetic is done in UTC, where every day has 24 hours.

const DAY_MS = 86_400_000;

/** Never change this or `seedOf`: every release must deal the same daily game. */
export const DEFAULT_SERIES = 'daily';

export const seedOf = (series: string, date: string): string => `${series}-${date}`;

export const utcDateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && utcDateAt(time) === text;
}

/** The day of the player's own calendar at that time. */
export const dateAt = (time: number): string =>
  utcDateAt(time - new Date(time).getTimezoneOffset() * 60_000);

export const today = (): string => dateAt(Date.now());

export const addDays = (date: string, days: number): string =>
  utcDateAt(Date.parse(date) + days * DAY_MS);

/** A date in words. `long` and `short` give the day, the month so spelt, and any year but this one. */
export function formatDate(
  date: string,
  locales: string | string[],
  options: Intl.DateTimeFormatOptions | 'long' | 'short' = 'long',
): string {
  const year = date.startsWith(`${new Date().getFullYear()}`) ? undefined : 'numeric';
  return new Date(date).toLocaleDateString(locales, {
    ...(typeof options === 'string' ? { day: 'numeric', month: options, year } : options),
    calendar: 'gregory',
    timeZone: 'UTC',
  });
}

/** The series and the date that a seed names, if it has the form of a daily game's. */
export function parseSeed(seed: string): { series: string; date: string } | undefined {
  const [, series, date = ''] = /^(.+)-(.{10})$/s.exec(seed) ?? [];
  return isDate(date) ? { series, date } : undefined;
}
