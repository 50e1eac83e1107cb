import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { legalMoves } from '../../../../core/src/index.js';
import { DEEPEST_EFFORT } from '../../../../solver/src/effort.js';
import type { Cells } from '../../shared/editing/cells.js';
import type { JudgedMove } from '../../shared/habits/ranking.js';
import { watchSight } from '../../shared/sight.js';
import type { Warn } from '../../shared/warn.js';
import { WorkerClient } from '../../shared/worker/client.js';

/** A board is rated with each in turn. A job cannot be interrupted, so none may take long. */
export const EFFORTS = [1, 20, DEEPEST_EFFORT];

export interface Ratings {
  /** Best first. They are missing until the solver's first answer, and if it has failed. */
  readonly moves?: readonly JudgedMove[];
  /** How many of `EFFORTS` are done. */
  readonly depth: number;
  readonly hasFailed?: boolean;
}

/**
 * Has the solver rate the shown board, and rate it again more deeply while the element is in sight.
 */
export class RatingsController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #warn: Warn;
  readonly #solver = new WorkerClient(() => import('../../shared/worker/solver.worker.js'));
  readonly #known = new WeakMap<Cells, Ratings>();
  #asked?: { readonly cells: Cells; readonly question: AbortController };
  #watching?: AbortController;
  #isInSight = false;

  constructor(host: ReactiveControllerHost & Element, warn: Warn) {
    this.#host = host;
    this.#warn = warn;
    host.addController(this);
  }

  /** Returns the ratings so far, and asks for deeper ones. The host is updated when they arrive. */
  of(cells: Cells): Ratings {
    if (!legalMoves(cells).length) return { moves: [], depth: EFFORTS.length };
    const known = this.#known.get(cells) ?? { depth: 0 };
    const isWanted = known.depth < (this.#isInSight ? EFFORTS.length : 1) && !known.hasFailed;
    if (isWanted && this.#asked?.cells !== cells && this.#host.isConnected) {
      void this.#ask(cells, known);
    }
    return known;
  }

  hostConnected(): void {
    this.#watching = new AbortController();
    const onSight = ({ isInSight }: { isInSight: boolean }): void => {
      this.#isInSight = isInSight;
      this.#host.requestUpdate();
    };
    watchSight(this.#host, onSight, this.#watching.signal);
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#isInSight = false;
    this.#asked = undefined;
    this.#solver.close();
  }

  async #ask(cells: Cells, known: Ratings): Promise<void> {
    this.#asked?.question.abort();
    this.#asked = { cells, question: new AbortController() };
    const { signal } = this.#asked.question;
    const look = { effort: EFFORTS[known.depth], advised: known.moves?.[0].direction };
    try {
      const moves = await this.#solver.run('judgeMoves', [{ cells }, look], { signal });
      this.#known.set(cells, { moves, depth: known.depth + 1 });
    } catch (error) {
      this.#known.set(cells, { ...known, hasFailed: true });
      this.#warn(`cannot rate the position: ${error}`);
    }
    this.#asked = undefined;
    this.#host.requestUpdate();
  }
}
