// A page that closes cannot wait for IndexedDB. It leaves what is not stored yet in localStorage,
// where the next page finds it.

import { withStorage } from '../shared/storage.js';
import { changesAsPlayed, type Change } from './changes.js';
import {
  isCarried,
  isCount,
  isStoredGame,
  isText,
  listOf,
  optional,
  parseJson,
  shape,
} from './checks.js';
import { isOldGame, migrateGame, type OldGame } from './migration.js';
import type { Carried } from './stored-game.js';

/** The element's saves share localStorage, so a large import must not fill it. */
const MAX_LENGTH = 500_000;
/** The key under which pages with version 1 of the database leave their games. */
const OLD_KEY = 'tile-merge-history:1:unsaved';

const keyFor = (reader: string): string => `tile-merge-history:2:unsaved:${reader}`;
const keysFor = (reader: string): string[] => (reader ? [keyFor(reader)] : [keyFor(''), OLD_KEY]);

const isChanges = listOf(
  shape<Change>({
    at: isCount,
    game: optional(isStoredGame),
    carried: optional(isCarried),
    oldKey: optional(isText),
  }),
);
const isOldGames = shape<{ games: OldGame[]; carried: Carried }>({
  games: listOf(isOldGame),
  carried: isCarried,
});

const readText = (key: string): string | undefined =>
  withStorage((storage) => storage.getItem(key)) ?? undefined;

function parse(key: string, text?: string): Change[] {
  if (key !== OLD_KEY) return parseJson(text, isChanges) ?? [];
  const old = parseJson(text, isOldGames);
  return old ? changesAsPlayed({ games: old.games.map(migrateGame), carried: old.carried }) : [];
}

export const isUnsavedKey = (reader: string, key: string | null): boolean =>
  keysFor(reader).includes(key ?? '');

/**
 * The changes that pages have left in localStorage. Call `remove` once they are in the database.
 */
export function findUnsaved(reader: string): { changes: Change[]; remove(): void } {
  const texts = keysFor(reader).map((key) => ({ key, text: readText(key) }));
  return {
    changes: texts.flatMap(({ key, text }) => parse(key, text)),
    remove() {
      for (const { key, text } of texts) {
        if (text && readText(key) === text) withStorage((storage) => storage.removeItem(key));
      }
    },
  };
}

/**
 * This overwrites the key, so include what `findUnsaved` gives. Returns whether the write worked.
 */
export function leaveUnsaved(reader: string, changes: readonly Change[]): boolean {
  const text = JSON.stringify(changes);
  if (text.length > MAX_LENGTH) return false;
  return withStorage((storage) => (storage.setItem(keyFor(reader), text), true)) ?? false;
}
