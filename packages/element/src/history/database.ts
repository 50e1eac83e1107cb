import { openDB, type IDBPDatabase } from 'idb';
import { isCarried, isStoredGame, isText } from './checks.js';
import { idOf, NOTHING_CARRIED, type StoredGame, type Games } from './stored-game.js';
import { mergeCarried, mergeEntries } from './merge.js';

const DATABASE_NAME = 'tile-merge-history';
/** Games are read so many at a time, so that a move never waits long behind them. */
const PAGE_SIZE = 1000;
/** Opening can wait for ever, as behind another tab that is deleting the database. */
const OPEN_TIMEOUT_MS = 10_000;

/** The history in IndexedDB. Its methods reject when storage fails, and may be tried again. */
export class Database {
  #connection?: Promise<IDBPDatabase>;

  /** Every game, and the fingerprint of the old storage that they include. */
  read(): Promise<{ games: Games; migrated?: string }> {
    return this.#use(async (database) => {
      const entries = new Map<string, StoredGame>();
      let range: IDBKeyRange | undefined;
      for (;;) {
        const { store } = database.transaction('games');
        const [keys, values] = await Promise.all([
          store.getAllKeys(range, PAGE_SIZE),
          store.getAll(range, PAGE_SIZE),
        ]);
        for (const entry of values.filter(isStoredGame)) entries.set(idOf(entry.setup), entry);
        if (keys.length < PAGE_SIZE) break;
        range = IDBKeyRange.lowerBound(keys.at(-1), true);
      }
      const carried: unknown = await database.get('facts', 'carried');
      const migrated: unknown = await database.get('facts', 'migrated');
      return {
        games: { entries, carried: isCarried(carried) ? carried : NOTHING_CARRIED },
        migrated: isText(migrated) ? migrated : undefined,
      };
    });
  }

  /** Merges games with the stored ones, all or none, so that no tab writes over another. */
  write({ entries, carried }: Games, migrated?: string): Promise<void> {
    return this.#use(async (database) => {
      const transaction = database.transaction(['games', 'facts'], 'readwrite');
      const [games, facts] = [transaction.objectStore('games'), transaction.objectStore('facts')];
      const writeEntry = async ([id, entry]: [string, StoredGame]): Promise<void> => {
        const stored: unknown = await games.get(id);
        await games.put(isStoredGame(stored) ? mergeEntries(stored, entry) : entry, id);
      };
      const writeFacts = async (): Promise<void> => {
        const stored: unknown = await facts.get('carried');
        await facts.put(isCarried(stored) ? mergeCarried(stored, carried) : carried, 'carried');
      };
      await Promise.all([transaction.done, ...[...entries].map(writeEntry), writeFacts()]);
      // This comes after the games, so a migration that is cut off runs again.
      if (migrated) await database.put('facts', migrated, 'migrated');
    });
  }

  close(): void {
    this.#connection?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.#connection = undefined;
  }

  async #use<Result>(action: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      this.#connection ??= openDB(DATABASE_NAME, 1, {
        upgrade(database) {
          database.createObjectStore('games');
          database.createObjectStore('facts');
        },
        blocking: () => this.close(),
        terminated: () => this.close(),
      });
      const timeout = new Promise<never>((_, reject) => {
        timer = setTimeout(reject, OPEN_TIMEOUT_MS);
      });
      return await action(await Promise.race([this.#connection, timeout]));
    } catch (error) {
      // Safari drops the connections of a page in the background, so the next try opens another.
      this.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
