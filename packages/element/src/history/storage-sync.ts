import { changesAsPlayed, type Erasure } from './changes.js';
import { Database, PAGE_SIZE, type Page } from './database.js';
import type { GameStore } from './store.js';
import { dealIdOf, NOTHING_CARRIED } from './stored-game.js';
import { findUnsaved, isUnsavedKey, leaveUnsaved } from './unsaved.js';

/** A transaction that takes longer counts as stalled, as when another tab holds the lock. */
const PATIENCE_MS = 3000;
/** The end of that wait has its own timer, which gives a tab that was frozen time to catch up. */
const GRACE_MS = 500;

function openChannel(reader: string, onMessage: () => void): BroadcastChannel | undefined {
  try {
    return Object.assign(new BroadcastChannel(`tile-merge-history:2:${reader}`), {
      onmessage: onMessage,
    });
  } catch {
    // A browser that blocks storage may refuse this too.
    return undefined;
  }
}

export interface SyncListener {
  /**
   * The stored games have been read, or reading has failed. It is called again if a retry works.
   */
  onRead(): void;
  onFailingChange(): void;
  /** The page may be about to close, so all that was played must be in the store now. */
  onLeaving(): void;
}

/** Keeps a store in sync with the database, and so with other tabs. */
export class StorageSync {
  isFailing = false;

  readonly #reader: string;
  readonly #store: GameStore;
  readonly #listener: SyncListener;
  readonly #database: Database;
  readonly #channel?: BroadcastChannel;
  readonly #connection = new AbortController();
  #hasRead = false;
  #isPageHidden = false;
  #isRunning = false;
  #isStalled = false;
  /** The callers of `sync()` that wait for the next run. */
  #waiting: (() => void)[] = [];
  #served: (() => void)[] = [];

  constructor(reader: string, store: GameStore, listener: SyncListener) {
    if (typeof document === 'undefined' || typeof addEventListener === 'undefined')
      throw new Error(
        'A stored history needs a page. On a server, use new GameHistory({ storage: false })',
      );
    this.#reader = reader;
    this.#store = store;
    this.#listener = listener;
    const sync = (): void => void this.sync();
    this.#database = new Database(reader, sync);
    this.#channel = openChannel(reader, sync);

    const { signal } = this.#connection;
    addEventListener('storage', ({ key }) => isUnsavedKey(reader, key) && sync(), { signal });
    document.addEventListener('visibilitychange', () => this.#onVisibility(), { signal });
    addEventListener('pagehide', () => this.#onPageHide(), { signal });
    // A page in the back/forward cache misses the other tabs' messages.
    addEventListener('pageshow', () => ((this.#isPageHidden = false), sync()), { signal });
  }

  /** Writes the store's changes and reads other tabs'. It resolves even if that fails or stalls. */
  sync(): Promise<void> {
    const done = new Promise<void>((resolve) => this.#waiting.push(resolve));
    if (!this.#isRunning) void this.#runWhileWanted();
    return this.#isStalled || this.#isPageHidden ? Promise.resolve() : done;
  }

  /**
   * Erases games from the database, or rejects and erases none. It is never tried again, because by
   * then it would also take the moves that other tabs have made.
   */
  async erase(erasure: Erasure): Promise<void> {
    try {
      if (this.#isStalled || this.#isPageHidden) throw new Error('The database cannot be reached');
      await this.#eraseInTime(erasure);
    } catch (cause) {
      // A failure aborts this tab's other transactions too.
      void this.sync();
      throw new Error('No game was erased: storage is blocked, or busy in another tab', { cause });
    }
    this.#channel?.postMessage('erased');
  }

  /**
   * Copies unsaved changes to localStorage, in case the page closes. Returns whether all are safe.
   */
  leave(): boolean {
    const store = this.#store;
    if (store.unsaved.size === 0) return true;
    store.addChanges(findUnsaved(this.#reader).changes);
    return leaveUnsaved(this.#reader, [...store.unsaved.values()]);
  }

  async close(): Promise<void> {
    await this.sync();
    this.leave();
    this.#connection.abort();
    this.#channel?.close();
    this.#database.close();
  }

  #onVisibility(): void {
    if (document.hidden) this.#leaveEverything();
    else void this.sync();
  }

  /** WebKit keeps a transaction's lock in the back/forward cache, where every other page waits for it. */
  #onPageHide(): void {
    this.#isPageHidden = true;
    if (this.#leaveEverything()) this.#database.abort();
    this.#database.close();
    // The page gets no further task, and may want this one to send its last moves to a server.
    this.#releaseCallers();
  }

  #releaseCallers(): void {
    for (const resolve of [...this.#served, ...this.#waiting]) resolve();
  }

  #leaveEverything(): boolean {
    this.#listener.onLeaving();
    return this.leave();
  }

  async #runWhileWanted(): Promise<void> {
    this.#isRunning = true;
    while (this.#waiting.length > 0) {
      // Wait a microtask, so that the moves of one task are written together.
      await Promise.resolve();
      this.#served = this.#waiting.splice(0);
      try {
        await this.#run();
        this.#setFailing(false);
      } catch {
        // A page that is being left has given its transaction up on purpose.
        if (!this.#isPageHidden) this.#setFailing(true);
      }
      for (const resolve of this.#served) resolve();
    }
    this.#isRunning = false;
  }

  async #run(): Promise<void> {
    const store = this.#store;
    const left = findUnsaved(this.#reader);
    try {
      // They must not merge with a game in memory that another tab has erased meanwhile.
      if (left.changes.length > 0 && this.#hasRead) await this.#read();
    } finally {
      store.addChanges(left.changes);
    }
    await this.#writeRemovals();
    if (!this.#hasRead) await this.#readFirst();
    try {
      await this.#write();
      left.remove();
    } finally {
      await this.#read();
    }
  }

  async #readFirst(): Promise<void> {
    await this.#read();
    let after: IDBValidKey | undefined;
    do {
      const { games, last } = await this.#attempt(() => this.#database.readOld(after));
      const changes = changesAsPlayed({ games, carried: NOTHING_CARRIED });
      this.#store.addChanges(
        changes.map((change) => ({ ...change, oldKey: change.game && dealIdOf(change.game) })),
      );
      after = last;
    } while (after !== undefined);
    this.#hasRead = true;
    this.#listener.onRead();
  }

  async #read(): Promise<void> {
    let pages: Page[] = [];
    for (let isCurrent = false; !isCurrent;) {
      const since = pages.at(-1) ?? this.#store.position;
      const page = await this.#attempt(() => this.#database.read(since));
      const isSameEpoch = page.epoch === since.epoch;
      pages = isSameEpoch ? [...pages, page] : [page];
      // Read once more after an erasure. A tab that was frozen gets an outdated page, and would
      // delete the save of a deal that has been begun again.
      isCurrent = page.isLast && (isSameEpoch || !since.epoch);
    }
    this.#store.takeIn(pages, () => findUnsaved(this.#reader).changes);
  }

  /** Only the wait for the lock is timed, since a long history may take longer to erase. */
  #eraseInTime(erasure: Erasure): Promise<void> {
    return new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new Error('Another tab holds the database'));
      }, PATIENCE_MS);
      const isWanted = (): boolean => {
        clearTimeout(timer);
        return !isLate;
      };
      this.#database.erase(erasure, isWanted).then(resolve, reject);
    });
  }

  async #writeRemovals(): Promise<void> {
    const { removals } = this.#store;
    while (removals.length > 0) {
      await this.#attempt(() => this.#database.erase(removals[0]));
      removals.shift();
      this.#channel?.postMessage('erased');
    }
  }

  async #write(): Promise<void> {
    const { unsaved } = this.#store;
    const waiting = [...unsaved];
    for (let at = 0; at < waiting.length; at += PAGE_SIZE) {
      const page = waiting.slice(at, at + PAGE_SIZE);
      await this.#attempt(() => this.#database.write(page.map(([, change]) => change)));
      // A game that has changed meanwhile waits for the next write.
      for (const [id, change] of page) if (unsaved.get(id) === change) unsaved.delete(id);
    }
    if (waiting.length > 0) this.#channel?.postMessage('written');
  }

  /**
   * Runs a transaction. If it stalls, it goes on waiting, but the callers of `sync()` are released.
   */
  async #attempt<Result>(transact: () => Promise<Result>): Promise<Result> {
    if (this.#isPageHidden || this.#connection.signal.aborted)
      throw new Error('The history is closed');
    const stall = (): void => {
      this.#isStalled = true;
      this.#setFailing(true);
      this.#releaseCallers();
    };
    let timer = setTimeout(() => (timer = setTimeout(stall, GRACE_MS)), PATIENCE_MS - GRACE_MS);
    try {
      return await transact();
    } finally {
      clearTimeout(timer);
      this.#isStalled = false;
    }
  }

  #setFailing(isFailing: boolean): void {
    if (isFailing === this.isFailing) return;
    this.isFailing = isFailing;
    if (!this.#hasRead) this.#listener.onRead();
    this.#listener.onFailingChange();
  }
}
