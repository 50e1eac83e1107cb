import type { ReactiveControllerHost } from 'lit';

/** Long enough to see the arrow, and for someone who is stepping quickly to have moved on. */
export const DELAY_MS = 800;

/** Shows the board before a faulty move for a moment, so that the player sees the move happen. */
export class SlideDelay {
  isOver = false;

  readonly #host: ReactiveControllerHost;
  #move?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Restarts the delay when the move changes. With no move, it cancels the delay. */
  follow(move: number | undefined): void {
    if (move === this.#move) return;
    this.#move = move;
    this.isOver = false;
    clearTimeout(this.#timer);
    if (move === undefined) return;
    this.#timer = setTimeout(() => {
      this.isOver = true;
      this.#host.requestUpdate();
    }, DELAY_MS);
  }
}
