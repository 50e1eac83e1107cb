// One attempt at the contest, as the server knows it.
import { Refusal, request } from '../api.js';

interface Status {
  readonly id: string;
  readonly seed: string;
  readonly msLeft: number;
  /** The game as far as it reached the server in time. */
  readonly record: string;
  readonly moves: number;
  readonly score: number;
  /** Its place on the leaderboard, once it is entered. */
  readonly rank?: number;
}

export class Attempt {
  /** Whether the server has said that it takes no more moves. */
  isClosed = false;
  readonly #endsAt: number;

  private constructor(public status: Status) {
    // The server gives the time that is left, so this device's clock need not be right.
    this.#endsAt = Date.now() + status.msLeft;
  }

  static async start(): Promise<Attempt> {
    return new Attempt(await request('POST', 'attempt', {}));
  }

  static async resume(id: string): Promise<Attempt> {
    return new Attempt(await request('GET', `attempt?id=${encodeURIComponent(id)}`));
  }

  get msLeft(): number {
    return Math.max(0, this.#endsAt - Date.now());
  }

  refresh(): Promise<void> {
    return this.#ask('GET', 'attempt');
  }

  /** Throws only when the server cannot be reached. */
  async sendMoves(record: string): Promise<void> {
    try {
      await this.#ask('PUT', 'attempt', { record });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.isClosed = true;
    }
  }

  async enter(name: string): Promise<void> {
    try {
      await this.#ask('POST', 'entry', { name });
    } catch (error) {
      // Another tab may have entered it, or this one did and the answer was lost.
      await this.refresh();
      if (!this.status.rank) throw error;
    }
  }

  async #ask(method: string, path: string, body?: object): Promise<void> {
    const status = await request<Status>(method, `${path}?id=${this.status.id}`, body);
    // Answers can arrive out of order.
    const isStale = status.moves < this.status.moves || (this.status.rank && !status.rank);
    if (!isStale) this.status = status;
  }
}
