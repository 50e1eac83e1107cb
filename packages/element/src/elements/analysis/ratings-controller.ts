import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { legalMoves } from '../../../../core/src/index.js';
import type { RatedMove } from '../../../../solver/src/index.js';
import type { Cells } from '../../shared/editing/cells.js';
import type { Warn } from '../../shared/warn.js';
import { WorkerClient } from '../../shared/worker/client.js';

/** Best first. `undefined` while the solver is at work. */
export type Ratings = readonly RatedMove[] | 'failed' | undefined;

/** Has the solver rate the board that is shown, and no board that has been left. */
export class RatingsController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Node;
  readonly #warn: Warn;
  readonly #solver = new WorkerClient(() => import('../../shared/worker/review.worker.js'));
  readonly #known = new WeakMap<Cells, Ratings>();
  #asked?: { readonly cells: Cells; readonly question: AbortController };

  constructor(host: ReactiveControllerHost & Node, warn: Warn) {
    this.#host = host;
    this.#warn = warn;
    host.addController(this);
  }

  /** Asks for ratings that it does not have yet, and updates the host when they come. */
  of(cells: Cells): Ratings {
    if (!legalMoves(cells).length) return [];
    const isNew = !this.#known.has(cells) && this.#asked?.cells !== cells;
    if (isNew && this.#host.isConnected) void this.#ask(cells);
    return this.#known.get(cells);
  }

  hostDisconnected(): void {
    this.#asked = undefined;
    this.#solver.close();
  }

  async #ask(cells: Cells): Promise<void> {
    this.#asked?.question.abort();
    this.#asked = { cells, question: new AbortController() };
    const { signal } = this.#asked.question;
    try {
      this.#known.set(cells, await this.#solver.run('rateMoves', [{ cells }], { signal }));
    } catch (error) {
      this.#known.set(cells, 'failed');
      this.#warn(`cannot rate the position: ${error}`);
    }
    this.#host.requestUpdate();
  }
}
