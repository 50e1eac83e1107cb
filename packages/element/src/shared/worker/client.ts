import type { JobQueue, Jobs, Reply, Request } from './job-queue.js';
import { startWorker, type WorkerModule } from './start-worker.js';

type ResultOf<Returned> = Returned extends Generator<unknown, infer Result> ? Result : Returned;
type ProgressOf<Returned> = Returned extends Generator<infer Progress> ? Progress : never;

export interface RunOptions<Progress> {
  /** Cancels the job. Its promise then never settles. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

interface Run {
  readonly request: Request;
  readonly onReply: (reply: Reply) => void;
  /** Aborts when the run ends, in any way. */
  readonly life: AbortController;
}

/** Firefox remembers a failed import for as long as the page is open, but names its address. */
function importAgain(error: unknown): Promise<{ default: WorkerModule<Jobs> }> {
  const [address] = (error instanceof TypeError && /https?:\S+/.exec(error.message)) || [];
  if (!address) throw error;
  return import(
    /* @vite-ignore */ /* webpackIgnore: true */ `${address.split('?')[0]}?try=${++lastId}`
  );
}

/** All clients of a module share its main-thread queue, so that the solver builds its tables once. */
const mainThreadQueues = new WeakMap<WorkerModule<Jobs>, JobQueue<Jobs>>();
let lastId = 0;

/** Runs a worker module's jobs: in a worker, or on the main thread where a page forbids one. */
export class WorkerClient<Offered extends Jobs> {
  readonly #load: () => Promise<{ default: WorkerModule<Offered> }>;
  readonly #runs = new Map<number, Run>();
  #worker?: Worker;
  /** Set once a worker has been refused. */
  #queue?: JobQueue<Jobs>;

  /** `load` is first called when there is a job. If it fails, so do the jobs that were waiting. */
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
      const onReply = (reply: Reply): void => {
        if ('progress' in reply) return onProgress?.(reply.progress as never);
        this.#forget(id);
        if ('error' in reply) reject(reply.error);
        else resolve(reply.result as never);
      };
      const run = { request: { id, name, args }, onReply, life: new AbortController() };
      this.#runs.set(id, run);
      signal?.addEventListener('abort', () => this.#cancel(id), { signal: run.life.signal });
      this.#send(run.request);
    });
  }

  /** Cancels every job and frees the worker. A later job starts another. */
  close(): void {
    for (const id of this.#runs.keys()) this.#cancel(id);
    this.#stopWorker();
  }

  #cancel(id: number): void {
    this.#forget(id);
    this.#send({ id, cancel: true });
  }

  #forget(id: number): void {
    this.#runs.get(id)?.life.abort();
    this.#runs.delete(id);
  }

  #deliver(reply: Reply): void {
    this.#runs.get(reply.id)?.onReply(reply);
  }

  #send(request: Request): void {
    if (this.#worker) this.#worker.postMessage(request);
    else if (this.#queue) this.#queue.receive(request, (reply) => this.#deliver(reply));
    else if (!('cancel' in request)) void this.#start();
  }

  async #start(): Promise<void> {
    try {
      const { default: module } = await this.#load().catch(importAgain);
      if (this.#runs.size && !this.#worker && !this.#queue) this.#startWorker(module);
    } catch (error) {
      for (const id of this.#runs.keys()) this.#deliver({ id, error });
    }
  }

  #startWorker(module: WorkerModule<Jobs>): void {
    // A policy refuses a worker either by a throw or by an error event.
    try {
      this.#worker = startWorker(module);
    } catch {
      return this.#fallBack(module);
    }
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fallBack(module);
    };
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      // A site's bundler may have put helpers outside the module, where the worker has none.
      if ('error' in data && data.error instanceof ReferenceError) this.#fallBack(module);
      else this.#deliver(data);
    };
    this.#sendAll();
  }

  #stopWorker(): void {
    // A worker takes a while to end, and its handlers would hold the element until then.
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #fallBack(module: WorkerModule<Jobs>): void {
    this.#stopWorker();
    this.#queue = mainThreadQueues.get(module) ?? module();
    mainThreadQueues.set(module, this.#queue);
    this.#sendAll();
  }

  #sendAll(): void {
    for (const { request } of this.#runs.values()) this.#send(request);
  }
}
