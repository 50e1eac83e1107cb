// Changes that wait to be written to the database, and the erasures that cancel them.

import { checksumOf } from '../../../core/src/internal.js';
import { mergeHighest } from './merge.js';
import { editsOf, impliedEditsOf, isRemoved } from './removals.js';
import {
  dealIdOf,
  type Carried,
  type Edits,
  type Games,
  type StoredGame,
  type Table,
} from './stored-game.js';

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

/** What has been erased. The times stop this browser's tabs and saves from bringing a game back. */
export interface Erased {
  /** When everything was last erased, or -1. */
  readonly all: number;
  /** When single deals were, by a checksum of their id. */
  readonly deals: Table<number>;
  /** The edits that any device has removed. */
  readonly removed?: Edits;
  /**
   * When the deals that another device removed were last played. In `deals`, such a time would also
   * cancel new moves that a tab has yet to store.
   */
  readonly elsewhere?: Table<number>;
}

export const NOTHING_ERASED: Erased = { all: -1, deals: {} };

/** An erasure of everything if it has a time in `all`, or else of a deal or of some games. */
export interface Erasure extends Erased {
  readonly dealId?: string;
  /** The games that another device has removed. One that a tab has changed meanwhile stays. */
  readonly ids?: readonly string[];
}

export const withErasure = (
  erased: Erased,
  { all, deals, removed, elsewhere }: Erasure,
): Erased => ({
  all: Math.max(erased.all, all),
  deals: mergeHighest([erased.deals, deals]),
  // After `clear()`, the next account to sync in this browser may be another reader's.
  removed: all < 0 ? mergeHighest([erased.removed, removed]) : {},
  elsewhere: mergeHighest([erased.elsewhere, elsewhere]),
});

/** The edits that removing these games erases. The implied ones cover their copies in backups. */
export const removalOf = (games: readonly StoredGame[]): Edits =>
  mergeHighest(games.flatMap((game) => [editsOf(game), impliedEditsOf(game)]));

export const dealKeyOf = (game: Pick<StoredGame, 'setup'>): string => checksumOf(dealIdOf(game));

/** When a game was last erased in this browser, or -1. */
export function erasedAt({ all, deals }: Erased, game?: Pick<StoredGame, 'setup'>): number {
  return game ? Math.max(all, deals[dealKeyOf(game)] ?? -1) : all;
}

export const isErased = (erased: Erased, { at, game }: Change): boolean =>
  at <= erasedAt(erased, game) || Boolean(game && isRemoved(erased.removed ?? {}, game));
