import { withStorage } from '../shared/storage.js';
import { Database } from './database.js';
import { NO_GAMES, NOTHING_CARRIED, type StoredGame, type Games } from './stored-game.js';
import { merge, mergeCarried, mergeInto } from './merge.js';
import { isOldKey, migrateStorage } from './migration.js';
import { findUnsaved, leaveUnsaved } from './unsaved.js';

function openChannel(onMessage: (games: Games) => void): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel('tile-merge-history:1');
    channel.onmessage = ({ data }: MessageEvent<Games>) => onMessage(data);
    return channel;
  } catch {
    // A browser that blocks storage may refuse this too.
    return undefined;
  }
}

/** The games in memory, kept alike with the database and with other tabs. It never throws. */
export class GameStore implements Games {
  readonly entries = new Map<string, StoredGame>();
  carried = NOTHING_CARRIED;
  readonly ready: Promise<void>;
  isReady = false;
  isFailing = false;

  readonly #onChange: () => void;
  readonly #database?: Database;
  readonly #channel?: BroadcastChannel;
  readonly #connection = new AbortController();
  #hasRead = false;
  /** What the database lacks. */
  #unsaved = NO_GAMES;
  /** The fingerprint of the old storage that is merged in, and whether the database has it too. */
  #migration: { fingerprint?: string; isStored: boolean } = { isStored: true };
  #lastSync = Promise.resolve();
  #isSyncWaiting = false;

  constructor(
    readonly isPersistent: boolean,
    onChange: () => void,
  ) {
    this.#onChange = onChange;
    if (isPersistent) {
      const { signal } = this.#connection;
      this.#database = new Database();
      this.#channel = openChannel((games) => this.#show(games));
      const onStorage = ({ key }: StorageEvent): void => {
        if (this.isReady && isOldKey(key)) this.#migrate();
      };
      addEventListener('storage', onStorage, { signal });
    }
    this.ready = this.#load();
  }

  /** Merges games in, here at once and then in other tabs and the database. */
  add(games: Games): void {
    this.#show(games);
    if (!this.#database || this.#connection.signal.aborted) return;
    this.#unsaved = merge(this.#unsaved, games);
    this.#channel?.postMessage(games);
    void this.sync();
  }

  /** Resolves once all that was added has been stored, or has failed to be. */
  sync(): Promise<void> {
    if (!this.#isSyncWaiting) this.#lastSync = this.#lastSync.then(() => this.#syncNow());
    this.#isSyncWaiting = true;
    return this.#lastSync;
  }

  /** For a page that may be about to close. */
  leave(): void {
    if (this.#unsaved !== NO_GAMES) leaveUnsaved(this.#unsaved);
  }

  async close(): Promise<void> {
    await this.ready;
    await this.sync();
    this.#connection.abort();
    this.#channel?.close();
    this.#database?.close();
  }

  async #load(): Promise<void> {
    await this.sync();
    if (this.isPersistent) this.#migrate();
    this.isReady = true;
    this.#onChange();
  }

  #migrate(): void {
    const found = withStorage((storage) => migrateStorage(storage, this.#migration.fingerprint));
    if (!found) return;
    this.#migration = { fingerprint: found.fingerprint, isStored: false };
    this.add(found.games);
  }

  #show({ entries, carried }: Games): void {
    mergeInto(this.entries, entries);
    this.carried = mergeCarried(this.carried, carried);
    this.#onChange();
  }

  async #syncNow(): Promise<void> {
    this.#isSyncWaiting = false;
    const database = this.#database;
    if (!database || this.#connection.signal.aborted) return;
    const wasFailing = this.isFailing;
    const left = findUnsaved();
    if (left) {
      this.#show(left.games);
      this.#unsaved = merge(this.#unsaved, left.games);
    }
    try {
      if (!this.#hasRead) await this.#read(database);
      await this.#write(database);
      left?.remove();
      this.isFailing = false;
    } catch {
      this.isFailing = true;
    }
    if (this.isFailing !== wasFailing) this.#onChange();
  }

  async #read(database: Database): Promise<void> {
    const { games, migrated } = await database.read();
    this.#hasRead = true;
    this.#migration.fingerprint ??= migrated;
    this.#show(games);
  }

  async #write(database: Database): Promise<void> {
    const [games, migration] = [this.#unsaved, this.#migration];
    if (games === NO_GAMES) return;
    await database.write(games, migration.isStored ? undefined : migration.fingerprint);
    migration.isStored = true;
    // A merge leaves the entries that it does not touch as they are, so these have not changed since.
    const rest = [...this.#unsaved.entries].filter(
      ([id, entry]) => entry !== games.entries.get(id),
    );
    this.#unsaved =
      this.#unsaved === games ? NO_GAMES : { ...this.#unsaved, entries: new Map(rest) };
  }
}
