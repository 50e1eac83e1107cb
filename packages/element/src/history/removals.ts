// How a game that `remove()` erased is recognised on a server and on other devices. Each game lists
// its edits, and a removal lists those that were erased. No clock is compared with another.

import { checksumOf } from '../../../core/src/internal.js';
import { idOf } from '../shared/identity.js';
import { checksumIn } from '../shared/journal.js';
import type { Edits, StoredGame } from './stored-game.js';

/**
 * The key under which one editor counts its edits of one game. It has two checksums, since games
 * are deleted by it. With one, a game in a long history could have the key of another.
 */
export function editKeyOf(game: StoredGame, editor: string): string {
  const text = `${editor}${idOf(game)}`;
  return checksumOf(text) + checksumOf([...text].reverse().join(''));
}

/** A game from a backup or an earlier release lists no edits, so its lines stand in for one. */
export function impliedEditsOf(game: StoredGame): Edits {
  const lines = game.lines.map(({ record, score }) => (record ? checksumIn(record) : score));
  return { [editKeyOf(game, `${lines}`)]: 0 };
}

export const editsOf = (game: StoredGame): Edits => game.edits ?? impliedEditsOf(game);

/** Whether every edit of this copy was removed. A copy that has been changed since is kept whole. */
export const isRemoved = (removed: Edits, game: StoredGame): boolean =>
  Object.entries(editsOf(game)).every(([key, count]) => count <= (removed[key] ?? -1));
