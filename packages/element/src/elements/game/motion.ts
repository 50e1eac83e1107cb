import type { LitElement, ReactiveController } from 'lit';
import type { Direction, Path } from '../../../../core/src/index.js';
import {
  animateNow,
  LENGTH,
  readDuration,
  stopAnimating,
  type Motion,
} from '../../shared/motion.js';
import { FramePacer } from './frame-pacer.js';
import type { Change } from './state/change.js';

/**
 * With more changes than this in one frame, nobody could follow the tiles, so they do not animate.
 */
const MOST_CHANGES_SHOWN = 4;
const FLOAT = [
  { opacity: 1 },
  { opacity: 1, transform: 'translateY(-70%)', offset: 0.7 },
  { opacity: 0, transform: 'translateY(-90%)' },
];

const FLASH = [0.2, 0.7].map((offset) => ({
  scale: 1.08,
  background: 'var(--_accent)',
  color: 'var(--_on-accent)',
  offset,
}));
const FLASH_SLIDES = 12;

/** A win's or a game over's panel fades in only after the last move's animations have ended. */
const ARRIVE_SLIDES = LENGTH + 2;
const ARRIVE = [0, LENGTH / ARRIVE_SLIDES].map((offset) => ({ opacity: 0, offset }));

/** The element that each effect plays on. */
const TARGETS = { gain: '.gain', flash: '[part=best]', arrive: '.ending .panel' };

/** Where two changes in a row took each tile. A tile that an undo removes has no path. */
function joinPaths(first: readonly Path[], second: readonly Path[]): Path[] {
  return first.flatMap(({ from, to: via }) =>
    second.filter((path) => path.from === via).map(({ to }) => ({ from, to })),
  );
}

/**
 * Joins the changes between two renders into one motion, and plays the effects outside the board.
 */
export class MotionController implements Motion, ReactiveController {
  paths?: readonly Path[];
  duration = 0;
  blocked?: Direction;
  /** The points of the last move that scored. */
  gain = 0;

  readonly #host: LitElement;
  #box?: string;
  #changeCount = 0;
  #styledDuration = 0;
  /** When the tiles come to rest, by `performance.now()`. */
  #stillAt = 0;
  /** What to play after the next render: by selector, keyframes and a length in slides. */
  readonly #effects = new Map<string, [Keyframe[], number]>();

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  add({ before, after, cause, direction, paths, beatsBest, wins, ending }: Change): void {
    if (!cause) {
      this.blocked = direction;
      return;
    }
    const isFirst = this.#changeCount === 0;
    this.#changeCount++;
    if (isFirst) this.paths = paths;
    else if (this.#changeCount > MOST_CHANGES_SHOWN) this.paths = undefined;
    else this.paths &&= paths && joinPaths(this.paths, paths);

    if (cause !== 'move' || after.score > before.score) {
      this.gain = cause === 'move' ? after.score - before.score : 0;
      this.#effects.set(TARGETS.gain, [FLOAT, this.gain && LENGTH]);
    }
    if (beatsBest) this.#effects.set(TARGETS.flash, [FLASH, FLASH_SLIDES]);
    if (wins || ending) this.#effects.set(TARGETS.arrive, [ARRIVE, ARRIVE_SLIDES]);
  }

  /**
   * Turns on the board's transition to and from an overlay, once the first render is painted.
   * Earlier, the board would glide in from a place where it was never seen.
   */
  async allowGlidesOncePainted(): Promise<void> {
    const pacer = new FramePacer(this.#host);
    await pacer.nextFrame();
    await pacer.nextFrame();
    this.#host.renderRoot.querySelector('.room')?.classList.add('painted');
  }

  /**
   * Call it after placing the board. The board should glide on a change of phase, not on a resize.
   */
  endGlideIfResized(board: HTMLElement): void {
    const box = `${this.#host.offsetWidth} ${this.#host.offsetHeight}`;
    if (box !== this.#box) for (const glide of board.getAnimations?.() ?? []) glide.finish();
    this.#box = box;
  }

  hostDisconnected(): void {
    for (const element of this.#host.renderRoot.querySelectorAll(`${Object.values(TARGETS)}`)) {
      stopAnimating(element);
    }
  }

  hostUpdate(): void {
    if (!this.#changeCount && !this.blocked) return;
    const now = performance.now();
    // Reading a style while tiles move forces a recalculation, so read it only when they are still.
    if (now >= this.#stillAt) this.#styledDuration = readDuration(this.#host);
    this.#stillAt = now + LENGTH * this.#styledDuration;
    this.duration = this.#changeCount > MOST_CHANGES_SHOWN ? 0 : this.#styledDuration;
    if (!this.duration) this.paths = undefined;
  }

  hostUpdated(): void {
    const { duration } = this;
    for (const [selector, [keyframes, slides]] of this.#effects) {
      const element = this.#host.renderRoot.querySelector(selector);
      // The player may have left the overlay before it was drawn.
      if (!element) continue;
      if (duration && slides) animateNow(element, keyframes, slides * duration);
      else stopAnimating(element);
    }
    this.#effects.clear();
    this.#changeCount = 0;
    this.blocked = undefined;
  }
}
