/** Work by name. A long job is a generator, which yields its progress and can be paused there. */
export type Jobs = Record<string, (...args: never[]) => unknown>;

export type Request =
  | { readonly id: number; readonly name: string; readonly args: readonly unknown[] }
  | { readonly id: number; readonly cancel: true };

export type Reply = { readonly id: number } & (
  { readonly progress: unknown } | { readonly result: unknown } | { readonly error: unknown }
);

interface Task {
  readonly id: number;
  readonly steps: Iterator<unknown>;
  readonly reply: (reply: Reply) => void;
}

function* stepsOf(job: Jobs[string], args: readonly unknown[]): Generator<unknown> {
  const result = job(...(args as never[]));
  const isGenerator = typeof (result as Partial<Generator> | undefined)?.next === 'function';
  return isGenerator ? yield* result as Generator : result;
}

/**
 * Runs jobs a slice at a time, in turns. A new job goes first, so that a quick question waits for
 * one slice and not for a long job.
 */
export class JobQueue<Offered extends Jobs> {
  /**
   * How long to work before yielding the thread. It is short enough for a page to keep its frame
   * rate.
   */
  sliceMs = 8;

  readonly jobs: Offered;
  #tasks: Task[] = [];
  #isScheduled = false;

  constructor(jobs: Offered) {
    this.jobs = jobs;
  }

  receive(request: Request, reply: (reply: Reply) => void): void {
    const { id } = request;
    if ('cancel' in request) return this.#drop(id);
    this.#tasks.unshift({ id, reply, steps: stepsOf(this.jobs[request.name], request.args) });
    this.#schedule();
  }

  #drop(id: number): void {
    this.#tasks = this.#tasks.filter((task) => task.id !== id);
  }

  #schedule(): void {
    if (this.#isScheduled || !this.#tasks.length) return;
    this.#isScheduled = true;
    setTimeout(() => {
      this.#isScheduled = false;
      const task = this.#tasks.shift();
      if (!task) return;
      const reply = this.#runSlice(task);
      if ('progress' in reply) this.#tasks.push(task);
      this.#schedule();
      task.reply(reply);
    });
  }

  #runSlice({ id, steps }: Task): Reply {
    const end = performance.now() + this.sliceMs;
    try {
      let step = steps.next();
      while (!step.done && performance.now() < end) step = steps.next();
      return step.done ? { id, result: step.value } : { id, progress: step.value };
    } catch (error) {
      return { id, error };
    }
  }
}
