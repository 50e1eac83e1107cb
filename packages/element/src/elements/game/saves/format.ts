// The format is laid down in docs/formats.md. Saves must open in every later release.

import { parseRecord, toRecord, type Game, type Setup } from '../../../../../core/src/index.js';
import { keyOf, parseKey } from '../../../shared/save-keys.js';
import type { LastGame } from '../state/game-slot.js';
import { mismatchOf } from '../state/rules.js';

/** Whether the save of this name is under this storage key. */
export const isUnder = (storageKey: string, name = ''): boolean =>
  name.startsWith(`[${JSON.stringify(storageKey)},`);

/** The keys that belong to any save under this storage key, records first. */
export function keysUnder(storageKey: string, keys: readonly string[]): string[] {
  const own = keys.filter((key) => isUnder(storageKey, parseKey(key)?.name));
  // Another tab that saw a record without its journal would go back to that record.
  return [...own.filter((key) => key.startsWith(keyOf('game', ''))), ...own];
}

/** The game in a record, if the record is undamaged and has this setup. */
export function parseGame(record: string, setup: Partial<Setup>): Game | undefined {
  const result = parseRecord(record, { maxMoves: Infinity });
  return result.ok && !mismatchOf(result.game, setup) ? result.game : undefined;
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
