// How a game that `remove()` erased is recognised on a server and on other devices. Each game lists
// its edits, and a removal lists those that were erased. No clock is compared with another.

import { checksumOf } from '../../../core/src/internal.js';
import { idOf } from '../shared/identity.js';
import type { Edits, StoredGame } from './stored-game.js';

/**
 * The key under which one editor counts its edits of one game. It has two checksums, since games
 * are deleted by it. With one, a game in a long history could have the key of another.
 */
export function editKeyOf(game: StoredGame, editor: string | number): string {
  const text = `${editor}${idOf(game)}`;
  return checksumOf(text) + checksumOf([...text].reverse().join(''));
}

/** Stands in for the edits of a game from a backup or an earlier release, alike on every device. */
export const impliedEditsOf = (game: StoredGame): Edits => ({
  [editKeyOf(game, game.began)]: game.played,
});

export const editsOf = (game: StoredGame): Edits => game.edits ?? impliedEditsOf(game);

/** Whether every edit of this copy was removed. A copy that has been changed since is kept whole. */
export const isRemoved = (removed: Edits, game: StoredGame): boolean =>
  Object.entries(editsOf(game)).every(([key, count]) => count <= (removed[key] ?? -1));
