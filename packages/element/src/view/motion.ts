import type { LitElement, ReactiveController } from 'lit';
import type { Path } from '../../../core/src/index.js';
import type { Change } from '../state/change.js';
import { animateNow, LENGTH } from './timeline.js';

/** More changes than this in one frame are past following, so the tiles are just put in place. */
const MOST_CHANGES_SHOWN = 4;
const FLOAT = [
  { opacity: 1 },
  { opacity: 1, transform: 'translateY(-70%)' },
  { opacity: 0, transform: 'translateY(-90%)' },
];

/** Where two changes in a row took each tile. A tile that an undo removes has no path. */
function joinPaths(first: readonly Path[], second: readonly Path[]): Path[] {
  return first.flatMap(({ from, to: via }) =>
    second.filter((path) => path.from === via).map(({ to }) => ({ from, to })),
  );
}

/** What the next render has to animate. */
export interface Motion {
  /** Where each tile has gone since the last render, unless another game has come. */
  paths?: readonly Path[];
  /** The length of a slide in milliseconds, or 0 when nothing should move. */
  duration: number;
  /** The points of the last move that scored. */
  gain: number;
}

/** Collects the changes between two renders into one motion, and floats the +N. */
export class MotionController implements Motion, ReactiveController {
  paths?: readonly Path[];
  duration = 0;
  gain = 0;

  readonly #host: LitElement;
  #changeCount = 0;
  #styledDuration = 0;
  /** When the tiles come to rest, by `performance.now()`. */
  #stillAt = 0;
  #isGainNew = false;
  #float?: Animation;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  add({ before, after, cause, paths }: Change): void {
    if (!cause) return;
    const isFirst = this.#changeCount === 0;
    this.#changeCount++;
    if (isFirst) this.paths = paths;
    else if (this.#changeCount > MOST_CHANGES_SHOWN) this.paths = undefined;
    else this.paths &&= paths && joinPaths(this.paths, paths);

    if (cause !== 'move' || after.score > before.score) {
      this.gain = cause === 'move' ? after.score - before.score : 0;
      this.#isGainNew = true;
    }
  }

  hostDisconnected(): void {
    this.#float?.cancel();
  }

  hostUpdate(): void {
    if (!this.#changeCount) return;
    const now = performance.now();
    // Reading a style forces a recalculation while tiles move, so it is read only from rest.
    if (now >= this.#stillAt) this.#styledDuration = this.#readDuration();
    this.#stillAt = now + LENGTH * this.#styledDuration;
    this.duration = this.#changeCount > MOST_CHANGES_SHOWN ? 0 : this.#styledDuration;
    if (!this.duration) this.paths = undefined;
  }

  hostUpdated(): void {
    this.#changeCount = 0;
    if (!this.#isGainNew) return;
    this.#isGainNew = false;
    this.#float?.cancel();
    if (!this.gain || !this.duration) return;
    const gain = this.#host.renderRoot.querySelector('.gain') as Element;
    this.#float = animateNow(gain, FLOAT, LENGTH * this.duration);
  }

  /** The styles resolve `--tm-duration` and `prefers-reduced-motion` to seconds. */
  #readDuration(): number {
    const game = this.#host.isConnected && this.#host.renderRoot.querySelector('.game');
    return (game && parseFloat(getComputedStyle(game).transitionDuration) * 1000) || 0;
  }
}
