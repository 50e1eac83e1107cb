import type { TileMergeGame } from '../tile-merge-game.js';

/** Counts the time for which an element's own game is under way and in sight. */
export class PlayClock {
  readonly #element: TileMergeGame;
  #isOnScreen = true;
  #isPaused = false;
  #counted = 0;
  /** When it last started, if it is running. */
  #since?: number;

  constructor(element: TileMergeGame, signal: AbortSignal) {
    this.#element = element;
    // Simulated DOMs, in which embedders run their own tests, have no such observer.
    const observer =
      globalThis.IntersectionObserver &&
      new IntersectionObserver((changes) => {
        this.#isOnScreen = changes[changes.length - 1].isIntersecting;
        this.update();
      });
    observer?.observe(element);
    signal.addEventListener('abort', () => {
      observer?.disconnect();
      this.paused = true;
    });
    const update = (): void => this.update();
    document.addEventListener('visibilitychange', update, { signal });
    element.addEventListener('game-settings-change', update, { signal });
  }

  /** In whole milliseconds. It only ever rises. */
  get elapsed(): number {
    const running = this.#since === undefined ? 0 : performance.now() - this.#since;
    return Math.round(this.#counted + running);
  }

  get paused(): boolean {
    return this.#isPaused;
  }

  set paused(isPaused: boolean) {
    this.#isPaused = isPaused;
    this.update();
  }

  /** Starts or stops, as the game now requires. */
  update(): void {
    const { game, phase, paused, guest } = this.#element;
    const isUnderWay = phase === 'playing' && game.moves > 0 && !paused && !guest;
    const isInSight = this.#isOnScreen && !document.hidden && !this.#isPaused;
    const now = performance.now();
    this.#counted += now - (this.#since ?? now);
    this.#since = isUnderWay && isInSight ? now : undefined;
  }
}
