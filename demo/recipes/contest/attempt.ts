// One attempt at the contest: what the server knows of it, and the moves that it still lacks.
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

/** Why the newest moves do not count. Only `late` is final. */
export type Problem = 'offline' | 'late' | 'unknown' | 'refused';

const PROBLEMS: Record<number, Problem | undefined> = { 404: 'unknown', 410: 'late' };
const CONFLICT = 409;

export class Attempt {
  problem?: Problem;
  /** The server's words, for the problem `refused`. */
  reason = '';
  /**
   * Called when the server's moves differ from the board's. The board must then show the server's.
   */
  onOverruled = (): void => {};

  #played = { record: '', moves: 0 };
  #timesOverruled = 0;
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

  /** Whether the server lacks moves that it may still take. */
  get hasUnsentMoves(): boolean {
    return this.#played.moves > this.status.moves && this.problem !== 'late' && !this.status.rank;
  }

  /** Each record holds all the moves before it, so the next request makes up for one that fails. */
  notePlayed(record: string, moves: number): void {
    this.#played = { record, moves };
  }

  refresh(): Promise<void> {
    return this.#ask('GET', 'attempt');
  }

  /** Sends any unsent moves. It never throws, but sets `problem`. */
  async sendMoves(): Promise<void> {
    try {
      if (this.hasUnsentMoves) await this.#put();
      if (this.problem !== 'late') this.problem = undefined;
    } catch (error) {
      // A later request may have got through meanwhile.
      if (!this.hasUnsentMoves) return;
      this.problem = error instanceof Refusal ? (PROBLEMS[error.status] ?? 'refused') : 'offline';
      this.reason = (error as Error).message;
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

  async #put(): Promise<void> {
    const timesOverruled = this.#timesOverruled;
    try {
      await this.#ask('PUT', 'attempt', { record: this.#played.record });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== CONFLICT) throw error;
      // Another tab has played other moves, or has entered the attempt.
      await this.refresh();
      // Requests that were already under way are refused too, and must not overrule newer moves.
      if (timesOverruled !== this.#timesOverruled) return;
      this.#timesOverruled++;
      this.#played = this.status;
      this.onOverruled();
    }
  }

  async #ask(method: string, path: string, body?: object): Promise<void> {
    const status = await request<Status>(method, `${path}?id=${this.status.id}`, body);
    // Answers can arrive out of order.
    const isStale = status.moves < this.status.moves || (this.status.rank && !status.rank);
    if (!isStale) this.status = status;
  }
}
