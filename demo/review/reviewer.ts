import type { Direction } from '../../packages/core/src/index.js';
import type { Review, ReviewedMove } from '../../packages/solver/src/index.js';

export type Request =
  | { readonly record: string; readonly count: number }
  | { readonly cells: readonly number[]; readonly played: Direction };

export type Reply = { readonly percent: number } | { readonly result: Review | ReviewedMove };

/** Asks the solver, in a worker. After `close` nothing more is answered. */
export class Reviewer {
  onProgress?: (percent: number) => void;
  onError?: () => void;

  readonly #url: URL;
  #worker?: Worker;
  /** Unanswered, oldest first. */
  readonly #waiting: ((result: Review | ReviewedMove) => void)[] = [];

  constructor(url: URL) {
    this.#url = url;
  }

  /** Reviews the last `count` moves of a record. */
  review(record: string, count: number): Promise<Review> {
    return this.#ask({ record, count }) as Promise<Review>;
  }

  judge(cells: readonly number[], played: Direction): Promise<ReviewedMove> {
    return this.#ask({ cells, played }) as Promise<ReviewedMove>;
  }

  close(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
  }

  #ask(request: Request): Promise<Review | ReviewedMove> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      // A browser refuses a worker either by a throw or by an error event.
      try {
        this.#worker ??= this.#start();
        this.#worker.postMessage(request);
      } catch {
        this.onError?.();
      }
    });
  }

  #start(): Worker {
    const worker = new Worker(this.#url, { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('percent' in data) this.onProgress?.(data.percent);
      else this.#waiting.shift()?.(data.result);
    };
    worker.onerror = () => this.onError?.();
    return worker;
  }
}
