// Changes that wait to be written to the database, and the erasures that cancel them.

import { checksumOf } from '../../../core/src/internal.js';
import { isRemoved, mergeRemovals, removedAt, type Removals } from './removals.js';
import { dealIdOf, type Carried, type Games, type StoredGame, type Table } from './stored-game.js';

/** A game or the carried totals, to be stored unless they were erased at or after the time `at`. */
export interface Change {
  readonly at: number;
  readonly game?: StoredGame;
  readonly carried?: Carried;
  /** The game's key in version 1 of the database. That row is deleted when the game is written. */
  readonly oldKey?: string;
}

/**
 * Dates each game by its last move, and not by now, so that a later erasure still applies to it.
 */
export const changesAsPlayed = ({ games, carried }: Games): Change[] => [
  ...games.map((game) => ({ at: Math.min(game.played, Date.now()), game })),
  { at: 0, carried },
];

/** When everything was last erased, and when single deals were, by a checksum of their id. */
export interface Erased {
  readonly all: number;
  readonly deals: Table<number>;
  /** The deals that `remove()` erased. */
  readonly removed?: Removals;
}

export const NOTHING_ERASED: Erased = { all: -1, deals: {} };

/** An erasure of one deal or, without `dealId`, of everything. */
export interface Erasure extends Erased {
  readonly dealId?: string;
}

export const withErasure = (erased: Erased, { all, deals, removed }: Erasure): Erased => ({
  all: Math.max(erased.all, all),
  deals: { ...erased.deals, ...deals },
  removed: mergeRemovals(erased.removed, removed),
});

export const dealKeyOf = (game: Pick<StoredGame, 'setup'>): string => checksumOf(dealIdOf(game));

/** When a game was last erased, or -1. */
export function erasedAt(
  { all, deals, removed = {} }: Erased,
  game?: Pick<StoredGame, 'setup'>,
): number {
  return game ? Math.max(all, deals[dealKeyOf(game)] ?? -1, removedAt(removed, game)) : all;
}

export const isErased = (erased: Erased, { at, game }: Change): boolean =>
  at <= erasedAt(erased, game) || Boolean(game && isRemoved(erased.removed ?? {}, game));
