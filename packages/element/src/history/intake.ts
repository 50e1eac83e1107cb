import type { Game } from '../../../core/src/index.js';
import { dayOf, idOf, type Identity } from '../shared/identity.js';
import { accountOf, type Activity } from './activity.js';
import { includes } from './merge.js';
import { isOfSignedInReader } from './readers.js';
import type { StorageSync } from './storage-sync.js';
import type { GameStore } from './store.js';
import type { StoredGame } from './stored-game.js';

/** Adds what happens on boards to a reader's games, without bringing an erased game back. */
export class Intake {
  /** Pending while a line that came to a board without being played waits to be added. */
  waiting?: Promise<void>;

  readonly #reader: string;
  readonly #store: GameStore;
  readonly #storage?: StorageSync;

  constructor(reader: string, store: GameStore, storage?: StorageSync) {
    this.#reader = reader;
    this.#store = store;
    this.#storage = storage;
  }

  /** An erased deal is kept again only if it is played from its start, or imported. */
  admit(identity: Identity, first: Game, at?: number): number | undefined {
    const store = this.#store;
    const isCopy = first.moves > 0 && !store.games.has(idOf(identity)) && store.hasErased(identity);
    return isCopy ? undefined : store.timeFor(identity, at);
  }

  /** An erasure after `since` cancels the activity. */
  add(activity: Activity, since: number, isUrgent = false): void {
    const store = this.#store;
    const account = this.#accountOf(activity);
    if (!account || !store.addChanges([{ at: since, game: store.asEdit(account) }]).length) return;
    if (isUrgent) this.#storage?.leave();
    void this.#storage?.sync();
  }

  /**
   * Like `add`, but it reads storage before it adds a line that was not played on this board. Another
   * tab may have erased the game and begun it again, and merging the two would undo that erasure.
   */
  addFromBoard(activity: Activity, since: number, isUrgent: boolean): void {
    const store = this.#store;
    const known = store.games.get(idOf(activity.identity));
    const found = known && activity.cause === 'found' && this.#accountOf(activity);
    if (!found || includes(known, found) || !this.#storage)
      return this.add(activity, since, isUrgent);
    const at = store.timeWith(known, since);
    this.waiting = this.#storage.sync().then(() => {
      if (!store.hasErasedCopy(known, at)) this.add(activity, since);
    });
  }

  #accountOf(activity: Activity): StoredGame | undefined {
    const { games } = this.#store;
    const { identity } = activity;
    if (!this.#reader && isOfSignedInReader(identity)) return undefined;
    const isSameDay = ({ setup, day }: StoredGame): boolean =>
      setup.seed === identity.setup.seed && setup.size === identity.setup.size && Boolean(day);
    const sameDay = dayOf(identity) && [...games.values()].filter(isSameDay);
    return accountOf(activity, games.get(idOf(identity)), sameDay);
  }
}
