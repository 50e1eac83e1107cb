import type { ReactiveController, ReactiveElement } from 'lit';
import { watchSight, type Sight } from '../sight.js';

/** Positions in a row, which the controls step through. */
export interface Steps {
  readonly first: number;
  readonly last: number;
  readonly at: number;
  go(to: number): void;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

const MS_PER_MOVE = 480;

/** Steps forward on a timer, while the host is in sight. When paused it holds no timer or observer. */
export class Playback implements ReactiveController {
  speed = 1;
  isPlaying = false;

  readonly #host: ReactiveElement;
  readonly #steps: () => Steps;
  #watching?: AbortController;
  #isInSight = false;
  #timer?: ReturnType<typeof setInterval>;

  constructor(host: ReactiveElement, steps: () => Steps) {
    this.#host = host;
    this.#steps = steps;
    host.addController(this);
  }

  /** At the end, it starts again. */
  play(): void {
    const { first, last, at, go } = this.#steps();
    if (this.isPlaying || first === last) return;
    if (at === last) go(first);
    this.isPlaying = true;
    if (this.#host.isConnected) this.#watch();
    this.#host.requestUpdate();
  }

  /** Plays unless the user prefers reduced motion. */
  playUnasked(): void {
    // Simulated DOMs have no media queries.
    if (!globalThis.matchMedia?.('(prefers-reduced-motion)').matches) this.play();
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.isPlaying = false;
    this.#stopWatching();
    this.#host.requestUpdate();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#setTimer();
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    if (this.isPlaying) this.#watch();
  }

  hostDisconnected(): void {
    this.#stopWatching();
  }

  #watch(): void {
    this.#stopWatching();
    this.#watching = new AbortController();
    const onSight = ({ isInSight }: Sight): void => {
      if (isInSight === this.#isInSight) return;
      this.#isInSight = isInSight;
      this.#setTimer();
    };
    watchSight(this.#host, onSight, this.#watching.signal);
  }

  #stopWatching(): void {
    this.#watching?.abort();
    this.#isInSight = false;
    this.#setTimer();
  }

  #setTimer(): void {
    clearInterval(this.#timer);
    if (!this.#isInSight) return;
    this.#timer = setInterval(() => this.#step(), MS_PER_MOVE / this.speed);
  }

  #step(): void {
    const { last, at, go } = this.#steps();
    if (at + 1 >= last) this.pause();
    if (at < last) go(at + 1);
  }
}
