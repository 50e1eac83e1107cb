import type { TileMergeGame } from '../elements/game/index.js';
import { watchSight, type Sight } from '../shared/sight.js';

/** Counts the time for which an element's own game is under way and in sight. */
export class PlayClock {
  readonly #element: TileMergeGame;
  #isInSight: boolean;
  #isPaused = false;
  #counted = 0;
  /** When it last started, if it is running. */
  #since?: number;

  constructor(element: TileMergeGame, signal: AbortSignal) {
    this.#element = element;
    this.#isInSight = !element.ownerDocument.hidden;
    const onSight = ({ isInSight }: Sight): void => {
      this.#isInSight = isInSight;
      this.update();
    };
    watchSight(element, onSight, signal);
    signal.addEventListener('abort', () => (this.paused = true));
    for (const type of ['game-change', 'phase-change', 'game-settings-change']) {
      element.addEventListener(type, () => this.update(), { signal });
    }
    this.update();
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

  /** Starts or stops the clock to match the game's state. */
  update(): void {
    const { game, phase, paused, guest } = this.#element;
    const isUnderWay = phase === 'playing' && game.moves > 0 && !paused && !guest;
    const now = performance.now();
    this.#counted += now - (this.#since ?? now);
    this.#since = isUnderWay && this.#isInSight && !this.#isPaused ? now : undefined;
  }
}
