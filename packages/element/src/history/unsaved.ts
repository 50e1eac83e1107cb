// A page that closes cannot wait for IndexedDB. It leaves what is not stored yet in localStorage,
// where the next page finds it.

import { withStorage } from '../shared/storage.js';
import { isCarried, isStoredGame, listOf, parseJson, shape } from './checks.js';
import { NO_GAMES, type Carried, type StoredGame, type Games } from './stored-game.js';
import { gamesOf, merge } from './merge.js';

const KEY = 'tile-merge-history:1:unsaved';
/** The element's saves share localStorage, so a large import must not fill it. */
const MAX_LENGTH = 500_000;

const isLeft = shape<{ games: StoredGame[]; carried: Carried }>({
  games: listOf(isStoredGame),
  carried: isCarried,
});

const readText = (): string | undefined =>
  withStorage((storage) => storage.getItem(KEY)) ?? undefined;

/** What pages have left. Call `remove` once it is stored. */
export function findUnsaved(): { games: Games; remove(): void } | undefined {
  const text = readText();
  const left = parseJson(text, isLeft);
  const remove = (): void => {
    if (readText() === text) withStorage((storage) => storage.removeItem(KEY));
  };
  return left && { games: gamesOf(left.games, left.carried), remove };
}

export function leaveUnsaved(games: Games): void {
  const { entries, carried } = merge(findUnsaved()?.games ?? NO_GAMES, games);
  const text = JSON.stringify({ games: [...entries.values()], carried });
  if (text.length <= MAX_LENGTH) withStorage((storage) => storage.setItem(KEY, text));
}
