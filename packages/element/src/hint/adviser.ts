import type { Direction } from '../../../core/src/index.js';
import { bestMove } from '../../../solver/src/index.js';
import workerSource from './worker-source.js';

type Answer = (direction: Direction | undefined) => void;

interface Question {
  readonly cells: readonly number[];
  readonly answer: Answer;
}

interface Policy {
  createScriptURL(url: string): string;
}

let policy: Policy | undefined;

/** Under Trusted Types a worker needs its address from a policy. This one sees only our own blob. */
function trusted(url: string): string {
  const { trustedTypes } = globalThis as {
    trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  };
  const unchanged: Policy = { createScriptURL: (text) => text };
  try {
    policy ??= trustedTypes?.createPolicy('tm-hint', unchanged);
  } catch {
    // A page that refuses the policy may still allow the worker.
    policy = unchanged;
  }
  return policy?.createScriptURL(url) ?? url;
}

/** Asks the solver, in a worker where the page's policy allows one. */
export class Adviser {
  #worker?: Worker;
  #workerUrl?: string;
  #isForbidden = false;
  #timer?: ReturnType<typeof setTimeout>;
  /** Unanswered, oldest first. */
  #questions: Question[] = [];

  ask(cells: readonly number[], answer: Answer): void {
    this.#questions.push({ cells, answer });
    if (!this.#worker && !this.#isForbidden) this.#startWorker();
    if (this.#worker) this.#worker.postMessage(cells);
    else this.#answerHere();
  }

  /** Drops all questions and frees the worker. A later question starts another. */
  close(): void {
    this.#questions = [];
    clearTimeout(this.#timer);
    this.#stopWorker();
  }

  #startWorker(): void {
    // A policy refuses a worker either by a throw or by an error event.
    try {
      this.#workerUrl = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
      this.#worker = new Worker(trusted(this.#workerUrl));
      this.#worker.onmessage = ({ data }) => this.#questions.shift()?.answer(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#fallBack();
      };
    } catch {
      this.#fallBack();
    }
  }

  #stopWorker(): void {
    // A worker takes a while to end, and its handlers would hold the game until then.
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    if (this.#workerUrl) URL.revokeObjectURL(this.#workerUrl);
  }

  #fallBack(): void {
    this.#isForbidden = true;
    this.#stopWorker();
    this.#answerHere();
  }

  /** One search a task: each is bounded, so the page keeps its frames. */
  #answerHere(): void {
    clearTimeout(this.#timer);
    if (!this.#questions.length) return;
    this.#timer = setTimeout(() => {
      const question = this.#questions.shift();
      this.#answerHere();
      question?.answer(bestMove(question));
    });
  }
}
