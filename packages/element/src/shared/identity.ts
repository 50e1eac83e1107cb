// What identifies a game. The saves, the history and the daily all use this.

import type { Setup } from '../../../core/src/index.js';
import { parseSeed } from './dates.js';

/** A deal, the limit that it is played under, and the storage key of the element that plays it. */
export interface Identity<Deal extends Partial<Setup> = Setup> {
  readonly storageKey: string;
  readonly setup: Deal;
  readonly maxMoves?: number;
}

/**
 * A game's id in the history, and the name of its save. An element that deals at random has one save
 * for all its games, named without a seed. Stored data has these names, so they must never change.
 */
export function idOf({ storageKey, setup, maxMoves }: Identity<Partial<Setup>>): string {
  const { size, target, seed, start } = setup;
  return JSON.stringify([storageKey, size, target, seed, start, ...(maxMoves ? [maxMoves] : [])]);
}

/** The names of the two saves that can hold a game: one for its seed, and one for random deals. */
export const saveNamesOf = (identity: Identity): string[] => [
  idOf(identity),
  idOf({ ...identity, setup: { ...identity.setup, seed: undefined } }),
];

/** The storage key of a daily game. Each reader of a browser has saves of their own. */
export const dailyKeyOf = (series: string, reader = ''): string =>
  `tm-daily:${series}${reader && `@${reader}`}`;

/** The series and the date, if this is a daily game as a history knows it. */
export function dayOf({ storageKey, setup }: Identity): ReturnType<typeof parseSeed> {
  const day = parseSeed(setup.seed);
  return day && storageKey === dailyKeyOf(day.series) ? day : undefined;
}

/**
 * Whether the saves under a storage key are this reader's: the key is the reader's name, or begins
 * with the name and a colon. The default history has no name, and takes any key.
 */
export const isKeyOf = (reader: string, storageKey: string): boolean =>
  !reader || `${storageKey}:`.startsWith(`${reader}:`);

/**
 * A game's identity in a reader's history. The reader is removed from a daily's key, so that the
 * day is the same in any history that imports it. Another reader's game gives `undefined`.
 */
export function identityFor(reader: string, game: Identity): Identity | undefined {
  const { storageKey, setup, maxMoves } = game;
  const series = parseSeed(setup.seed)?.series;
  if (!series || !storageKey.startsWith(dailyKeyOf(series)))
    return isKeyOf(reader, storageKey) ? { storageKey, setup, maxMoves } : undefined;
  if (storageKey !== dailyKeyOf(series, reader)) return undefined;
  return { storageKey: dailyKeyOf(series), setup, maxMoves };
}
