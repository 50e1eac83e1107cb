import { idOf } from '../../../shared/identity.js';
import type { IsErased } from '../../../shared/own-game.js';
import type { Change } from '../state/change.js';
import { GameSlot } from '../state/game-slot.js';
import type { PlayState } from '../state/play-state.js';
import type { Rules } from '../state/rules.js';
import type { Warn } from '../../../shared/warn.js';
import { isUnder, keysUnder } from './format.js';
import { SaveFile } from './save-file.js';
import { SaveSync } from './save-sync.js';
import type { SaveStorage, Write } from './storage.js';

/**
 * Gives a play state the slot for its rules, and saves its changes. Slots stay in memory, so a
 * change of rules loses nothing even where nothing can be stored.
 */
export class Saves {
  readonly #state: PlayState;
  readonly #storage: SaveStorage;
  readonly #warn: Warn;
  readonly #syncsByName = new Map<string, SaveSync>();
  #open?: SaveSync;
  #isOn = false;

  constructor(state: PlayState, storage: SaveStorage, warn: Warn) {
    this.#state = state;
    this.#storage = storage;
    this.#warn = warn;
  }

  /** Whether a game, of any rules, should be saved and is not. */
  get isFailing(): boolean {
    return this.#active.some((sync) => sync.isFailing);
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  get storageKey(): string {
    return this.#open?.storageKey ?? '';
  }

  /** The open save, and any others whose last write failed. It is empty while storage is off. */
  get #active(): SaveSync[] {
    return [...this.#syncsByName.values()].filter(
      (sync) => this.#isOn && (sync === this.#open || sync.isFailing),
    );
  }

  /** Opens the save for these rules. It only reads: anything to write waits for the next `push`. */
  open(rules: Rules, storageKey: string, noStorage: boolean): void {
    const name = idOf({ storageKey, ...rules });
    // Read first, to learn whether the save was deleted while another one was open.
    if (!noStorage) this.#syncsByName.get(name)?.pull();
    this.#forgetOthers(({ current, best, status }) =>
      status === 'deleted' ? !noStorage : !current && !best,
    );
    const sync =
      this.#syncsByName.get(name) ??
      new SaveSync(
        storageKey,
        new GameSlot(rules),
        new SaveFile(this.#storage, name, rules.setup, this.#warn),
        this.#warn,
      );
    if (!this.#isOn && !noStorage) sync.open();
    this.#syncsByName.set(name, sync);
    this.#open = sync;
    this.#isOn = !noStorage;

    this.#state.open(sync.slot);
    this.pull();
    this.#state.reportRestore();
  }

  /**
   * Reads what other tabs and elements have saved. It runs before each action, so that none acts on
   * an outdated game.
   */
  pull(write?: Write): void {
    if (this.#active.filter((sync) => sync.pull(write)).length) this.#state.reportRestore();
  }

  /** Saves a change, if there is one, and retries the writes that failed. */
  push(change?: Change): void {
    for (const sync of this.#active) sync.push(change);
  }

  /** Deletes every save under the storage key, and forgets all but the game on the board. */
  clear(): void {
    this.#forgetOthers((_, name) => isUnder(this.storageKey, name));
    this.#open?.forget();
    try {
      for (const key of keysUnder(this.storageKey, this.#storage.keys())) {
        this.#storage.removeItem(key);
      }
    } catch {
      this.#warn('cannot delete its saves: storage is blocked');
    }
    this.#state.reportRestore();
  }

  /** Drops games that have been erased, so that no later move saves them again. */
  dropErased(isErased: IsErased, isErasedBest: (best: number) => boolean): void {
    for (const sync of this.#syncsByName.values()) {
      if (this.#isOn) sync.pull();
      const { storageKey, slot } = sync;
      const { maxMoves } = slot.rules;
      sync.drop(
        ({ game }) => isErased({ storageKey, setup: game.setup, maxMoves }, game),
        isErasedBest,
      );
    }
    this.#state.reportRestore();
  }

  #forgetOthers(isUnwanted: (slot: GameSlot, name: string) => boolean): void {
    for (const [name, sync] of this.#syncsByName) {
      if (sync !== this.#open && isUnwanted(sync.slot, name)) this.#syncsByName.delete(name);
    }
  }
}
