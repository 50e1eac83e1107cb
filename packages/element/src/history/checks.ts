// Checks for what comes from storage or from a file.

import { parseRecord, type Game, type Setup } from '../../../core/src/index.js';
import type { Carried, Counts, Edits, StoredGame, PlayedLine, Peak, Table } from './stored-game.js';

export const LATEST_TIME = Date.UTC(9000, 0);

type Check<Value> = (value: unknown) => value is Value;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

/** Whether the value is milliseconds since 1970, in a year that every zone writes with four digits. */
export const isTime = (value: unknown): value is number => isCount(value) && value <= LATEST_TIME;

export const isFlag = (value: unknown): value is boolean => typeof value === 'boolean';
export const isText = (value: unknown): value is string => typeof value === 'string';
export const isSize = (value: unknown): value is number =>
  isCount(value) && value >= 3 && value <= 8;

export const optional =
  <Value>(check: Check<Value>): Check<Value | undefined> =>
  (value): value is Value | undefined =>
    value === undefined || check(value);

export const listOf =
  <Value>(check: Check<Value>): Check<Value[]> =>
  (value): value is Value[] =>
    Array.isArray(value) && value.every(check);

export const tableOf =
  <Value>(isKey: (key: string) => boolean, check: Check<Value>): Check<Table<Value>> =>
  (value): value is Table<Value> =>
    isObject(value) && Object.entries(value).every(([key, item]) => isKey(key) && check(item));

export function shape<Value>(checks: { [Key in keyof Value]-?: Check<Value[Key]> }): Check<Value> {
  const fields = Object.entries<Check<unknown>>(checks);
  return (value): value is Value =>
    isObject(value) && fields.every(([name, check]) => check(value[name]));
}

const isSizeKey = (key: string): boolean => /^[3-8]$/.test(key);
export const isBrowserId = (key: string): boolean => /^[a-z\d]{1,20}$/.test(key);

export const isSettings = tableOf(() => true, isText);

export const isEdits = tableOf((key) => /^[a-z\d]{14}$/.test(key), isCount);

export const isCountsBySize = tableOf(
  isSizeKey,
  shape<Counts>({ games: isCount, wins: isCount, bestScore: isCount, bestTile: isCount }),
);

export const isCarried = shape<Carried>({
  totals: tableOf(isBrowserId, isCountsBySize),
  bests: tableOf(isSizeKey, isCount),
});

export const isSetup = shape<Setup>({
  size: isSize,
  target: isCount,
  seed: isText,
  start: optional(isText),
});
export const isPeak = shape<Peak>({ score: isCount, tile: isCount, won: isFlag });
export const isDay = optional((value) => value === 'on-time' || value === 'late');
export const isCells = optional(listOf(isCount));
export const isBrowserLists = optional(listOf(isText));

const isLine = shape<PlayedLine>({
  score: isCount,
  moves: optional(isCount),
  cells: isCells,
  record: optional(isText),
  played: isTime,
  ended: optional(isTime),
  time: optional(isCount),
});

export const isStoredGame = shape<StoredGame>({
  storageKey: isText,
  setup: isSetup,
  maxMoves: optional(isCount),
  began: isTime,
  played: isTime,
  // A game with an empty list of edits would count as removed.
  edits: optional((value): value is Edits => isEdits(value) && Object.keys(value).length > 0),
  peak: isPeak,
  lines: listOf(isLine),
  undone: optional(tableOf((key) => /^[a-z\d]{7}$/.test(key), isCount)),
  winTime: optional(isCount),
  day: isDay,
  countedBy: isBrowserLists,
  winCountedBy: isBrowserLists,
});

/** The value of JSON text, or `undefined` if there is none or it fails the check. */
export function parseJson<Value>(text: string | undefined, check: Check<Value>): Value | undefined {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return check(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The game in a record of the player's own, which may be of any length. */
export function parseOwnRecord(record = ''): Game | undefined {
  const parsed = parseRecord(record, { maxMoves: Infinity });
  return parsed.ok ? parsed.game : undefined;
}
