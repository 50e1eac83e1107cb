// What the history knows of a game element, and can ask of it. None of it is public.

import type { Game } from '../../../core/src/index.js';
import type { Identity } from './identity.js';

export type IsErased = (identity: Identity, game: Game) => boolean;

/** The player's own game, also while a guest's is on the board. */
export interface OwnGame extends Identity {
  readonly game: Game;
  readonly isOver: boolean;
  /** The name of the save that it is in. */
  readonly saveName: string;
  readonly best: number;
  /** False under `no-storage`. */
  readonly isStored: boolean;
}

/** The detail of the `own-game` event, which fires before the public events of the same change. */
export interface OwnGameChange extends OwnGame {
  /** `played` is a move or an ending. A game is `found` if it came to the board in any other way. */
  readonly cause: 'played' | 'undone' | 'found';
  readonly before: Game;
}

export type OwnGameEvent = CustomEvent<OwnGameChange>;

/** What the history gives an element: a game to put on the board, and a score to raise Best to. */
export interface Offer {
  readonly game?: Game;
  readonly isOver?: boolean;
  readonly best?: number;
}

export interface OwnGameAccess {
  readonly own: OwnGame;
  /**
   * Reads the newest save, and applies what `choose` returns for it. It does nothing in a guest
   * game.
   */
  offer(choose: (own: OwnGame) => Offer): void;
  /** Drops erased games, and a best score that was erased with them. */
  dropErased(isErased: IsErased, isErasedBest: (best: number) => boolean): void;
}
