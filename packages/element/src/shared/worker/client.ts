import type { Jobs, Reply } from './job-queue.js';
import { Runner } from './runner.js';
import type { WorkerModule } from './start-worker.js';

type ResultOf<Returned> = Returned extends Generator<unknown, infer Result> ? Result : Returned;
type ProgressOf<Returned> = Returned extends Generator<infer Progress> ? Progress : never;

export interface RunOptions<Progress> {
  /** Cancels the job. Its promise then never settles. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

let lastId = 0;
let failedImports = 0;

/**
 * Firefox caches a failed import until the page is closed, so retry the address in its error with a
 * new query. The query changes only after a failure, so that all clients share one module and
 * worker.
 */
async function importAgain(error: unknown): Promise<{ default: WorkerModule<Jobs> }> {
  const [address] = (error instanceof TypeError && /https?:\S+/.exec(error.message)) || [];
  if (!address) throw error;
  try {
    return await import(
      /* @vite-ignore */ /* webpackIgnore: true */ `${address.split('?')[0]}?try=${failedImports}`
    );
  } catch (again) {
    failedImports++;
    throw again;
  }
}

/** One element's jobs, in the worker that all clients of a module share. */
export class WorkerClient<Offered extends Jobs> {
  readonly #load: () => Promise<{ default: WorkerModule<Offered> }>;
  /** For each job that has not ended, a controller that aborts when it does, in any way. */
  readonly #lives = new Map<number, AbortController>();
  #runner?: Runner;

  /** `load` is first called when there is a job. If it fails, so does the job. */
  constructor(load: () => Promise<{ default: WorkerModule<Offered> }>) {
    this.#load = load;
  }

  run<Name extends keyof Offered & string>(
    name: Name,
    args: Parameters<Offered[Name]>,
    { signal, onProgress }: RunOptions<ProgressOf<ReturnType<Offered[Name]>>> = {},
  ): Promise<ResultOf<ReturnType<Offered[Name]>>> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      const id = ++lastId;
      const life = new AbortController();
      this.#lives.set(id, life);
      signal?.addEventListener('abort', () => this.#end(id), { signal: life.signal });
      void this.#start(id, name, args, (reply) => {
        if (life.signal.aborted) return;
        if ('progress' in reply) return onProgress?.(reply.progress as never);
        this.#end(id);
        if ('error' in reply) reject(reply.error);
        else resolve(reply.result as never);
      });
    });
  }

  /** Cancels this client's jobs, and frees the worker if no other uses it. It can run again. */
  close(): void {
    for (const id of this.#lives.keys()) this.#end(id);
    this.#runner?.leave(this);
    this.#runner = undefined;
  }

  #end(id: number): void {
    this.#lives.get(id)?.abort();
    this.#lives.delete(id);
    this.#runner?.cancel(id);
  }

  async #start(
    id: number,
    name: string,
    args: readonly unknown[],
    onReply: (reply: Reply) => void,
  ): Promise<void> {
    try {
      if (!this.#runner) {
        const { default: module } = await this.#load().catch(importAgain);
        if (!this.#lives.has(id)) return;
        this.#runner ??= Runner.join(module, this);
      }
      this.#runner.start({ id, name, args }, onReply);
    } catch (error) {
      onReply({ id, error });
    }
  }
}
