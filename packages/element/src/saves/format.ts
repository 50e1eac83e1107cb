// The format is laid down in docs/formats.md. Saves must open in every later release.

import {
  move,
  parseRecord,
  toRecord,
  undo,
  type Direction,
  type Game,
  type Setup,
} from '../../../core/src/index.js';
import { CHECKSUM_LENGTH, checksumOf, DIRECTIONS } from '../../../core/src/internal.js';
import type { LastGame } from '../state/game-slot.js';
import { mismatchOf, type Rules } from '../state/rules.js';

export const keyOf = (entry: string, name: string): string => `tile-merge:1:${entry}:${name}`;

/** The name of the save for these rules. A limit of moves is named only where there is one. */
export function saveNameOf(storageKey: string, { setup, maxMoves }: Rules): string {
  const { size, target, seed, start } = setup;
  return JSON.stringify([storageKey, size, target, seed, start, ...(maxMoves ? [maxMoves] : [])]);
}

/** Whether the save of this name is under this storage key. */
export const isUnder = (storageKey: string, name = ''): boolean =>
  name.startsWith(`[${JSON.stringify(storageKey)},`);

/** The keys that belong to any save under this storage key, records first. */
export function keysUnder(storageKey: string, keys: readonly string[]): string[] {
  const own = keys.filter((key) => isUnder(storageKey, /^tile-merge:1:[^:]+:(.*)/s.exec(key)?.[1]));
  // Another tab that saw a record outlive its journal would go back to that record.
  return [...own.filter((key) => key.startsWith(keyOf('game', ''))), ...own];
}

/** The game of a record, if that is whole and of this setup. */
export function parseGame(record: string, setup: Partial<Setup>): Game | undefined {
  const result = parseRecord(record, { maxMoves: Infinity });
  return result.ok && !mismatchOf(result.game, setup) ? result.game : undefined;
}

/** What the journal and the `ended` entry name a record by. */
export const checksumIn = (record: string): string => record.slice(-CHECKSUM_LENGTH);

/** A step in the journal: a direction's first letter, or `z` for an undo. */
export const journalLetterOf = (direction?: Direction): string => direction?.[0] ?? 'z';

/** The journal lists the steps since the record, so saving a move never costs the whole game. */
export function formatJournal(record: string, steps: string): string {
  const body = checksumIn(record) + steps;
  return body + checksumOf(body);
}

/** The game after the journal's steps, or `undefined` when the journal is damaged. */
export function replayJournal(journal: string, record: string, game: Game): Game | undefined {
  const body = journal.slice(0, -CHECKSUM_LENGTH);
  if (!/^\w+$/.test(body) || body + checksumOf(body) !== journal) return undefined;
  // A record is written first, so one that the journal does not name is the newer of the two.
  if (!body.startsWith(checksumIn(record))) return game;

  for (const letter of body.slice(CHECKSUM_LENGTH)) {
    const direction = DIRECTIONS.find((each) => journalLetterOf(each) === letter);
    game = direction ? move(game, direction) : undo(game);
  }
  return game;
}

export function formatLastGame({ game, since, isEnded }: LastGame): string {
  return `${toRecord(game)} ${since}${isEnded ? ' ended' : ''}`;
}

export function parseLastGame(text: string, setup: Partial<Setup>): LastGame | undefined {
  const [record, since, ended] = text.split(' ');
  const game = parseGame(record, setup);
  return game && { game, isEnded: Boolean(ended), since: Number(since) || 0 };
}

/** Whether this is an undamaged `best` entry, or none. */
export const isScore = (text: string): boolean => /^\d{0,16}$/.test(text);
