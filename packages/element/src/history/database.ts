import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { idOf } from '../shared/identity.js';
import {
  isErased,
  NOTHING_ERASED,
  withErasure,
  type Change,
  type Erased,
  type Erasure,
} from './changes.js';
import { isCarried, isStoredGame } from './checks.js';
import { areAlike, mergeCarried, mergeGame } from './merge.js';
import { isOldGame, migrateGame } from './migration.js';
import { isRemoved } from './removals.js';
import { NOTHING_CARRIED, type Carried, type StoredGame } from './stored-game.js';

/**
 * Games are read and written in pages of this many, so that no transaction blocks others for long.
 */
export const PAGE_SIZE = 500;
/** `games` is the store of version 1. Its rows are moved to `lines`. */
const STORES = ['lines', 'facts', 'games'];

/** A point in the database's changes. Each change to a game takes the next revision. */
export interface Position {
  /** A random id that changes after an erasure, and when the database is deleted and made again. */
  readonly epoch: string;
  readonly revision: number;
}

interface State extends Position {
  readonly erased: Erased;
  /** The revision at which the carried totals last changed. */
  readonly carriedRevision: number;
}

export interface Row {
  readonly revision: number;
  readonly game: StoredGame;
}

export interface Page extends State {
  readonly rows: readonly Row[];
  readonly carried: Carried;
  readonly isLast: boolean;
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

const EMPTY: State = { epoch: '', revision: 0, erased: NOTHING_ERASED, carriedRevision: 0 };

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

async function factsIn(
  transaction: Transaction<'readonly' | 'readwrite'>,
): Promise<[State, Carried]> {
  const facts = transaction.objectStore('facts');
  const [state = EMPTY, carried] = await Promise.all([facts.get('state'), facts.get('carried')]);
  return [state, isCarried(carried) ? carried : NOTHING_CARRIED];
}

/** One history in IndexedDB. Its methods reject when storage fails, and may be tried again. */
export class Database {
  readonly #name: string;
  readonly #onLost: () => void;
  #connection?: Promise<IDBPDatabase>;
  readonly #running = new Set<Pick<IDBTransaction, 'abort'>>();

  /** `onLost` is called when the database has been deleted or upgraded under this page. */
  constructor(reader: string, onLost: () => void) {
    this.#name = `tile-merge-history${reader && `:${reader}`}`;
    this.#onLost = onLost;
  }

  /**
   * The next page of games that changed after `since`. If the epoch differs, it starts from the
   * first.
   */
  read(since: Position): Promise<Page> {
    return this.#use('readonly', async (transaction) => {
      const [state, carried] = await factsIn(transaction);
      const range = IDBKeyRange.lowerBound(state.epoch === since.epoch ? since.revision : 0, true);
      const found: Row[] = await transaction
        .objectStore('lines')
        .index('revision')
        .getAll(range, PAGE_SIZE);
      const isLast = found.length < PAGE_SIZE;
      const { revision } = isLast ? state : found[PAGE_SIZE - 1];
      return {
        ...state,
        revision,
        carried,
        isLast,
        rows: found.filter(({ game }) => isStoredGame(game)),
      };
    });
  }

  /** The games that version 1 stored after a key, in today's form, and the key of the last. */
  readOld(after?: IDBValidKey): Promise<{ games: StoredGame[]; last?: IDBValidKey }> {
    return this.#use('readonly', async (transaction) => {
      const store = transaction.objectStore('games');
      const range = after === undefined ? undefined : IDBKeyRange.lowerBound(after, true);
      const [keys, rows] = await Promise.all([
        store.getAllKeys(range, PAGE_SIZE),
        store.getAll(range, PAGE_SIZE),
      ]);
      return { games: rows.filter(isOldGame).map(migrateGame), last: keys[PAGE_SIZE - 1] };
    });
  }

  /** Merges changes with what is stored, all or none, so that no tab writes over another. */
  write(changes: readonly Change[]): Promise<void> {
    return this.#use('readwrite', async (transaction) => {
      const [lines, facts, old] = STORES.map((name) => transaction.objectStore(name));
      const [state, storedCarried] = await factsIn(transaction);
      let { revision, carriedRevision } = state;

      const writeOne = async ({ game, carried }: Change): Promise<void> => {
        if (carried) {
          carriedRevision = ++revision;
          await facts.put(mergeCarried(storedCarried, carried), 'carried');
        }
        if (!game) return;
        const stored: unknown = (await lines.get(idOf(game)))?.game;
        const merged = mergeGame(isStoredGame(stored) ? [stored, game] : [game]);
        if (!areAlike(merged, stored))
          await lines.put({ revision: ++revision, game: merged }, idOf(game));
      };
      await Promise.all(changes.filter((change) => !isErased(state.erased, change)).map(writeOne));
      await Promise.all(changes.map(({ oldKey }) => oldKey && old.delete(oldKey)));
      await facts.put(
        { ...state, epoch: state.epoch || randomId(), revision, carriedRevision },
        'state',
      );
    });
  }

  /** `isWanted` is asked once no other transaction is in the way. */
  erase(erasure: Erasure, isWanted = (): boolean => true): Promise<void> {
    return this.#use('readwrite', async (transaction) => {
      const stores = STORES.map((name) => transaction.objectStore(name));
      const [lines, facts, old] = stores;
      const [state] = await factsIn(transaction);
      if (!isWanted()) return;
      const { dealId, ids, removed = {} } = erasure;
      if (ids) {
        const deleteIfRemoved = async (id: string): Promise<void> => {
          const stored: unknown = (await lines.get(id))?.game;
          if (isStoredGame(stored) && isRemoved(removed, stored)) await lines.delete(id);
        };
        await Promise.all(ids.map(deleteIfRemoved));
      } else if (dealId) {
        const isOfDeal = (id: IDBValidKey): boolean =>
          JSON.stringify(JSON.parse(`${id}`).slice(1, 5)) === dealId;
        const ofDeal = (await lines.getAllKeys()).filter(isOfDeal);
        await Promise.all([old.delete(dealId), ...ofDeal.map((id) => lines.delete(id))]);
      } else {
        await Promise.all(stores.map((store) => store.clear()));
      }
      await facts.put(
        { ...state, epoch: randomId(), erased: withErasure(state.erased, erasure) },
        'state',
      );
    });
  }

  /** Aborts the running transactions, which releases their locks. */
  abort(): void {
    for (const transaction of this.#running) {
      try {
        transaction.abort();
      } catch {
        // It has just ended by itself.
      }
    }
  }

  close(): void {
    this.#connection?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.#connection = undefined;
  }

  async #use<Mode extends 'readonly' | 'readwrite', Result>(
    mode: Mode,
    action: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    const lose = (): void => {
      this.close();
      this.#onLost();
    };
    let transaction: Transaction<Mode> | undefined;
    try {
      const connection = (this.#connection ??= openDB(this.#name, 2, {
        upgrade(database, oldVersion) {
          if (oldVersion < 1)
            for (const name of ['games', 'facts']) database.createObjectStore(name);
          database.createObjectStore('lines').createIndex('revision', 'revision');
        },
        blocking: lose,
        terminated: lose,
      }));
      transaction = (await connection).transaction(STORES, mode);
      this.#running.add(transaction);
      const [result] = await Promise.all([action(transaction), transaction.done]);
      return result;
    } catch (error) {
      this.abort();
      // Safari drops the connections of a page in the background, so the next try opens another.
      this.close();
      throw error;
    } finally {
      if (transaction) this.#running.delete(transaction);
    }
  }
}
