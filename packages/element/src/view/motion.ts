import type { LitElement, ReactiveController } from 'lit';
import type { Change } from '../state/play-state.js';
import { animateNow } from './animate.js';
import { LENGTH } from './timeline.js';

/** More changes than this in one frame are past following, so the tiles are just put in place. */
const MOST_CHANGES_SHOWN = 4;
const FLOAT = [
  { opacity: 1 },
  { opacity: 1, transform: 'translateY(-70%)' },
  { opacity: 0, transform: 'translateY(-90%)' },
];

/** Collects what the next render has to animate, and floats the +N. */
export class Motion implements ReactiveController {
  /** The changes since the last render. */
  changes: readonly Change[] = [];
  /** The length of a slide in milliseconds, or 0 when nothing should move. */
  duration = 0;
  /** The points of the last move that scored. */
  gain = 0;

  readonly #host: LitElement;
  #isGainNew = false;
  #float?: Animation;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  add(change: Change): void {
    const { before, after, cause } = change;
    if (!cause) return;
    if (this.changes.length <= MOST_CHANGES_SHOWN) this.changes = [...this.changes, change];
    if (cause !== 'move' || after.score > before.score) {
      this.gain = cause === 'move' ? after.score - before.score : 0;
      this.#isGainNew = true;
    }
  }

  hostDisconnected(): void {
    this.#float?.cancel();
  }

  hostUpdate(): void {
    // The styles resolve --tm-duration and reduced motion to seconds. Read before the render
    // has changed anything, they cost no recalculation.
    const game = this.#host.isConnected && this.#host.renderRoot.querySelector('.game');
    const isFollowable = game && this.changes.length <= MOST_CHANGES_SHOWN;
    this.duration =
      (isFollowable && parseFloat(getComputedStyle(game).transitionDuration) * 1000) || 0;
  }

  hostUpdated(): void {
    this.changes = [];
    if (!this.#isGainNew) return;
    this.#isGainNew = false;
    this.#float?.cancel();
    if (!this.gain || !this.duration) return;
    const gain = this.#host.renderRoot.querySelector('.gain') as Element;
    this.#float = animateNow(gain, FLOAT, LENGTH * this.duration);
  }
}
