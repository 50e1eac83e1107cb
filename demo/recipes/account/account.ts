// A signed-in reader's history, and when it is sent and fetched.
import { openHistory, type GameHistory } from 'tile-merge-game/history';
import { withStorage } from 'tile-merge-game/page';
import { longHash } from '../../page/hashes.js';
import { NoServer, Refusal, request, TIMEOUT_MS } from '../api.js';
import { Sync, type Answer, type Sent } from './sync.js';

const POLL_MS = 3000;
const LONGEST_WAIT_MS = 60_000;

export type SyncState = 'saved' | 'saving' | 'offline' | 'refused' | 'no-server';

/**
 * The name of a reader's history and saves, on every device. It stays after sign-out, as the name
 * of an empty database, so it must not say who they are. A real site uses the account's id.
 */
export const storageKeyOf = (player: string): string => `account:${longHash(player.toLowerCase())}`;

export class Account {
  readonly history: GameHistory;

  readonly #sync: Sync;
  readonly #sentKey: string;
  readonly #onState: (state: SyncState, reason?: string) => void;
  readonly #connection = new AbortController();
  /** Counts the runs, since only the answer to the newest says that all is saved. */
  #runs = 0;
  /** Each failure in a row lengthens the next timeout, for a long history on a slow connection. */
  #failures = 0;
  #timer?: number;

  constructor(player: string, onState: (state: SyncState, reason?: string) => void) {
    const name = storageKeyOf(player);
    this.history = openHistory(name);
    this.#onState = onState;
    this.#sentKey = `tile-merge-example:sent:${name}`;
    const send = (file: Blob | undefined, seen: string): Promise<Answer> =>
      request(
        file ? 'POST' : 'GET',
        `games?${new URLSearchParams({ player, seen })}`,
        file,
        Math.min(TIMEOUT_MS * (1 + this.#failures), LONGEST_WAIT_MS),
      );
    const sent = withStorage((storage): Sent => JSON.parse(storage.getItem(this.#sentKey) ?? ''));
    this.#sync = new Sync(this.history, send, sent);

    const { signal } = this.#connection;
    addEventListener('game-change', () => this.#onPlay(), { signal });
    addEventListener('online', () => this.run(), { signal });
    document.addEventListener('visibilitychange', () => this.#onVisibility(), { signal });
  }

  /** Exchanges changes now, and then polls while the page is in view. Gives whether that worked. */
  async run(): Promise<boolean> {
    const run = ++this.#runs;
    clearTimeout(this.#timer);
    const failure = await this.#sync.run().then(
      () => undefined,
      (error: Error) => error,
    );
    if (this.#connection.signal.aborted) return false;
    if (!failure)
      withStorage((storage) => storage.setItem(this.#sentKey, JSON.stringify(this.#sync.sent)));
    if (run === this.#runs || failure) this.#report(failure);
    return !failure;
  }

  /** Runs until nothing is left to send, since another tab may play while a request is under way. */
  async sendAll(): Promise<boolean> {
    while (await this.run()) {
      const { file } = await this.history.exportChanges(this.#sync.sent.cursor);
      if (!file) return true;
    }
    return false;
  }

  /** Stops, and leaves nothing of the reader in this browser. */
  async erase(): Promise<void> {
    this.#connection.abort();
    this.#sync.stop();
    clearTimeout(this.#timer);
    withStorage((storage) => storage.removeItem(this.#sentKey));
    await this.history.clear();
  }

  #report(failure?: Error): void {
    this.#failures = failure ? this.#failures + 1 : 0;
    if (failure instanceof Refusal) this.#onState('refused', failure.message);
    else if (failure instanceof NoServer) this.#onState('no-server');
    else this.#onState(failure ? 'offline' : 'saved');
    // A host with no back end, or one that refuses, is asked less and less often.
    const isLasting = failure instanceof NoServer || failure instanceof Refusal;
    const waitMs = Math.min(POLL_MS * (isLasting ? this.#failures : 1), LONGEST_WAIT_MS);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => document.hidden || this.run(), waitMs);
  }

  /** Syncs after a move. After a failure, only the timer retries. */
  #onPlay(): void {
    if (this.#failures > 0) return;
    this.#onState('saving');
    void this.run();
  }

  /** Moves that miss this last chance are in the history, and go with the next visit. */
  #onVisibility(): void {
    if (document.hidden) this.#sync.sendNow().catch(() => undefined);
    else void this.run();
  }
}
