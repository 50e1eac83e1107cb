import type { ReactiveControllerHost } from 'lit';

/** Long enough to take in the arrow, and for someone who is stepping through to have gone on. */
export const DELAY_MS = 800;

/** Holds a slip's board still for a moment, so that the player sees the move that leads to its rings. */
export class SlideDelay {
  isOver = false;

  readonly #host: ReactiveControllerHost;
  #move?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Starts again for each other move. Without one it waits for nothing. */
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
