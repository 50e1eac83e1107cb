// What `remove()` leaves of a deal: a key and a time. Unlike `clear()`, a removal is sent to the
// server, and holds against the server's answers.

import { checksumOf } from '../../../core/src/internal.js';
import { mergeTables } from './merge.js';
import { dealIdOf, type StoredGame, type Table } from './stored-game.js';

/** When each deal was last removed, by its `removalKeyOf`. */
export type Removals = Table<number>;

/**
 * Two checksums, since a server deletes by this key. With one, a deal in a long history could have
 * the key of another.
 */
export const removalKeyOf = (dealId: string): string =>
  checksumOf(dealId) + checksumOf([...dealId].reverse().join(''));

/** When a game's deal was last removed, or -1. */
export const removedAt = (removed: Removals, game: Pick<StoredGame, 'setup'>): number =>
  removed[removalKeyOf(dealIdOf(game))] ?? -1;

/** When the player last played a game, or brought it back. */
export const wantedAt = ({ played, restored = 0 }: StoredGame): number =>
  Math.max(played, restored);

export const isRemoved = (removed: Removals, game: StoredGame): boolean =>
  wantedAt(game) <= removedAt(removed, game);

export const mergeRemovals = (a: Removals = {}, b: Removals = {}): Removals =>
  mergeTables(a, b, Math.max);
