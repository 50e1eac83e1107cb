// The format is laid down in docs/saves.md. Saves must open in every later release.

import { parseRecord, toRecord, type Game, type Setup } from '../../../core/src/index.js';
import type { Warn } from '../warn.js';
import { replayJournal, writeJournal } from './journal.js';
import type { Store } from './storage.js';

type Entry = 'game' | 'journal' | 'best';

const MAX_JOURNAL_STEPS = 200;

/** One setup's saved game and best score. No method throws, whatever the store does or holds. */
export class Save {
  readonly #store: Store;
  readonly #name: string;
  readonly #setup: Partial<Setup>;
  readonly #warn: Warn;

  /** What the store held when this save last read or wrote it. */
  #record: string | null = null;
  #journal: string | null = null;
  /** The game that `#record` holds, when it is readable. */
  #recorded?: Game;
  /** The journal's steps, while they are known to lead from `#record` to the player's game. */
  #steps?: string;
  /** Whether the store holds something that was not opened, and so must not be written over. */
  #unopened = false;
  #hasLooked = false;

  /** Whether the last write failed. */
  behind = false;

  constructor(store: Store, name: string, setup: Partial<Setup>, warn: Warn) {
    this.#store = store;
    this.#name = name;
    this.#setup = setup;
    this.#warn = warn;
  }

  /** The stored game, if someone else has written it since this save last looked. */
  read(): Game | undefined {
    return this.#attempt(() => {
      const record = this.#get('game');
      const journal = this.#get('journal');
      const isFirstLook = !this.#hasLooked;
      this.#hasLooked = true;
      if (record === this.#record && journal === this.#journal) return undefined;

      if (record !== this.#record) this.#recorded = record ? this.#parse(record) : undefined;
      this.#record = record;
      this.#journal = journal;
      this.#steps = undefined;

      const recorded = this.#recorded;
      const game =
        record && journal && recorded ? replayJournal(journal, record, recorded) : recorded;
      const unreadable = !game && Boolean(record || journal);
      if (unreadable) this.#warn('found a save that it cannot read, and will keep a copy');
      // A game that was stored before this one could first look is older than its unsaved moves.
      const isOlder = isFirstLook && this.behind;
      this.#unopened = unreadable || isOlder;
      // A record without its journal is better than nothing, but not than the game on screen.
      const opened = isFirstLook ? (game ?? recorded) : game;
      if (isOlder || !opened) return undefined;
      this.behind = false;
      return opened;
    });
  }

  /** Stores `game`. `step` is the journal letter that led to it from the last game written. */
  write(game: Game, step?: string): void {
    const earlier = this.#steps;
    this.#steps = undefined;
    this.behind = true;
    this.#attempt(() => {
      if (this.#unopened) {
        this.#setAside('game');
        this.#setAside('journal');
        this.#unopened = false;
      }
      let record = this.#record;
      let steps = '';
      if (record && step && earlier !== undefined && earlier.length < MAX_JOURNAL_STEPS) {
        steps = earlier + step;
      } else {
        record = toRecord(game);
        // Every write wakes the page's other games, so a retry must not repeat one that worked.
        if (record !== this.#record) this.#record = this.#set('game', record);
        this.#recorded = game;
      }
      this.#journal = this.#set('journal', writeJournal(record, steps));
      this.#steps = steps;
      this.behind = false;
    });
  }

  /** The stored best score, or 0. */
  readBest(): number {
    return this.#attempt(() => parseScore(this.#get('best'))) || 0;
  }

  /** Stores `best`, unless the store has as good. */
  writeBest(best: number): void {
    this.#attempt(() => {
      const stored = parseScore(this.#get('best'));
      if (best <= (stored || 0)) return;
      if (Number.isNaN(stored)) this.#setAside('best');
      this.#set('best', `${best}`);
    });
  }

  #parse(record: string): Game | undefined {
    const result = parseRecord(record, { maxMoves: Infinity });
    const fields = Object.keys(this.#setup) as (keyof Setup)[];
    return result.ok && fields.every((field) => result.game.setup[field] === this.#setup[field])
      ? result.game
      : undefined;
  }

  /** Copies an entry to the first free numbered key beside it. */
  #setAside(entry: Entry): void {
    const text = this.#get(entry);
    for (let copy = 1; text; copy++) {
      const aside = `${entry}-kept-${copy}`;
      if ((this.#get(aside) ?? this.#set(aside, text)) === text) return;
    }
  }

  #keyOf(entry: string): string {
    return `tile-merge:1:${entry}:${this.#name}`;
  }

  #get(entry: string): string | null {
    return this.#store.getItem(this.#keyOf(entry));
  }

  #set(entry: string, text: string): string {
    this.#store.setItem(this.#keyOf(entry), text);
    return text;
  }

  #attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch {
      this.#warn('cannot save: storage is full or blocked');
      return undefined;
    }
  }
}

function parseScore(text: string | null): number {
  return /^\d{0,16}$/.test(text ?? '') ? Number(text) : NaN;
}
