import type { JobQueue, Jobs, Reply, Request } from './job-queue.js';
import { startWorker, type WorkerModule } from './start-worker.js';

interface Run {
  readonly request: Request;
  readonly onReply: (reply: Reply) => void;
}

const runners = new WeakMap<WorkerModule<Jobs>, Runner>();

/**
 * Runs a module's jobs for the whole page: in one worker, or on the main thread if that is refused.
 */
export class Runner {
  readonly #module: WorkerModule<Jobs>;
  readonly #users = new Set<object>();
  readonly #runs = new Map<number, Run>();
  #worker?: Worker;
  #isRefused = false;
  /** Outlasts its users, so that the solver builds its tables on the main thread only once. */
  #queue?: JobQueue<Jobs>;

  private constructor(module: WorkerModule<Jobs>) {
    this.#module = module;
  }

  /** The module's one runner, which keeps its worker until every `user` has left. */
  static join(module: WorkerModule<Jobs>, user: object): Runner {
    const runner = runners.get(module) ?? new Runner(module);
    runners.set(module, runner);
    runner.#users.add(user);
    return runner;
  }

  leave(user: object): void {
    this.#users.delete(user);
    if (this.#users.size) return;
    this.#stopWorker();
    this.#isRefused = false;
  }

  start(request: Request, onReply: Run['onReply']): void {
    if (!this.#worker && !this.#isRefused) this.#startWorker();
    this.#runs.set(request.id, { request, onReply });
    this.#send(request);
  }

  cancel(id: number): void {
    if (this.#runs.delete(id)) this.#send({ id, cancel: true });
  }

  readonly #deliver = (reply: Reply): void => {
    const run = this.#runs.get(reply.id);
    if (!('progress' in reply)) this.#runs.delete(reply.id);
    run?.onReply(reply);
  };

  #send(request: Request): void {
    try {
      if (this.#worker) this.#worker.postMessage(request);
      else (this.#queue ??= this.#module()).receive(request, this.#deliver);
    } catch (error) {
      this.#deliver({ id: request.id, error });
    }
  }

  #startWorker(): void {
    // A Content Security Policy refuses a worker either by throwing or with an error event.
    try {
      this.#worker = startWorker(this.#module);
    } catch {
      return this.#fallBack();
    }
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fallBack();
    };
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      // A site's bundler may have put helpers outside the module, where the worker has none.
      if ('error' in data && data.error instanceof ReferenceError) this.#fallBack();
      else this.#deliver(data);
    };
  }

  #stopWorker(): void {
    // A worker takes a while to end, and its last events must not disturb the next one.
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #fallBack(): void {
    this.#stopWorker();
    this.#isRefused = true;
    for (const { request } of this.#runs.values()) this.#send(request);
  }
}
