// Keeps a history in sync with its account. Both sides merge their games, so a request may be lost,
// repeated or late, and there is never a conflict to resolve.
import type { GameHistory } from 'tile-merge-game/history';

export interface Answer {
  /** The account's id. It changes if the server has lost the account's games. */
  readonly id: string;
  readonly revision: string;
  /** Every game, unless the account has nothing that this page has not seen. */
  readonly backup?: string;
}

/** Sends any changes, with the revision that this page has seen. It rejects if no answer comes. */
export type Send = (file: Blob | undefined, seen: string) => Promise<Answer>;

/** How much of the history has reached which account. Losing it costs only a longer request. */
export interface Sent {
  readonly id: string;
  readonly cursor: string;
}

const NOTHING_SENT: Sent = { id: '', cursor: '' };

export class Sync {
  readonly #history: GameHistory;
  readonly #send: Send;
  #seen = '';
  #isStopped = false;
  #last: Promise<unknown> = Promise.resolve();
  #next?: Promise<void>;

  constructor(
    history: GameHistory,
    send: Send,
    public sent = NOTHING_SENT,
  ) {
    this.#history = history;
    this.#send = send;
  }

  /** Resolves once the account has all that was played before the call, and this page has the account's. */
  run(): Promise<void> {
    // One request is under way at a time, and all who ask meanwhile share the next.
    this.#next ??= this.#last.then(() => {
      this.#next = undefined;
      return this.#exchange();
    });
    this.#last = this.#next.catch(() => undefined);
    return this.#next;
  }

  /** For a page that may be closing, and cannot wait for its turn or for an answer. */
  async sendNow(): Promise<void> {
    const { file } = await this.#history.exportChanges(this.sent.cursor);
    if (file && !this.#isStopped) await this.#send(file, this.#seen);
  }

  /** No answer that comes after this is imported. */
  stop(): void {
    this.#isStopped = true;
  }

  async #exchange(): Promise<void> {
    const before = this.sent;
    const { file, cursor } = await this.#history.exportChanges(before.cursor);
    if (this.#isStopped) return;
    const { id, revision, backup } = await this.#send(file, this.#seen);
    if (this.#isStopped) return;
    if (backup) {
      const imported = await this.#history.import(new Blob([backup]));
      if (!imported.ok) throw new Error(imported.error.message);
    }
    this.#seen = revision;
    const wasLost = before.id !== '' && before.id !== id;
    this.sent = wasLost ? NOTHING_SENT : { id, cursor };
    if (wasLost) await this.#exchange();
  }
}
