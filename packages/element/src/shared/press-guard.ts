import { closestIn, pathOf } from './event-path.js';

/** For this long after a win or a game over, a swipe or a tap counts as a late move. */
const PLAY_GUARD_MS = 1000;
const KEY_GUARD_MS = 500;
/** Presses that are closer in time and place than these are a double click, or repeated tapping. */
const REPEAT_MS = 500;
const REPEAT_PX = 24;

/** A thumb goes quickly from one of these to the next, so together they count as one control. */
const DIRECTION_BUTTONS = '[part=controls]';
/** Controls that a double click must press once, since they put something else in their place. */
const ACTS_ONCE = 'a,[aria-haspopup],[data-once]';

interface Click {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  /** The control that it pressed, or else the element that it hit. */
  readonly target: Element;
  readonly actsOnce: boolean;
}

/**
 * Blocks a press that was aimed at something that has just been replaced, as by the game over
 * screen. Guards can be nested, since all have the same rules.
 */
export class PressGuard {
  #endedAt = -Infinity;
  /** The time of the last input that was meant as a move. */
  #playedAt = -Infinity;
  /** The last click that was let through. */
  #last?: Click;

  constructor(root: EventTarget) {
    for (const type of ['pointerdown', 'mousedown', 'click']) {
      root.addEventListener(type, (event) => this.#onPress(event as MouseEvent), true);
    }
  }

  get hasJustEnded(): boolean {
    return performance.now() - this.#endedAt < PLAY_GUARD_MS;
  }

  get ignoresKeys(): boolean {
    return performance.now() - this.#endedAt < KEY_GUARD_MS;
  }

  /** Whether an input now still counts as a late move. Each one extends the wait, until a pause. */
  continuesPlay(): boolean {
    const now = performance.now();
    const continues = now - this.#playedAt < PLAY_GUARD_MS;
    if (continues) this.#playedAt = now;
    return continues;
  }

  noteEnding(): void {
    this.#endedAt = this.#playedAt = performance.now();
  }

  #onPress(event: MouseEvent): void {
    const isMisplaced =
      event.type === 'click'
        ? this.#judgeClick(event)
        : this.#last?.actsOnce && this.#repeats(event);
    if (!isMisplaced) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Returns whether the click is misplaced, and remembers one that is not. */
  #judgeClick(click: MouseEvent): boolean {
    // A click from a key or a script has a `detail` of 0.
    if (!click.detail) return false;
    const { timeStamp: at, x, y } = click;
    const last = this.#last;
    const control = closestIn(click, DIRECTION_BUTTONS) ?? closestIn(click, 'a,button');
    const isOnNewControl = control && !this.#isUnchanged(control, click);
    if ((last?.actsOnce || isOnNewControl) && this.#repeats(click)) return true;

    const target = control ?? pathOf(click)[0];
    this.#last = target && { at, x, y, target, actsOnce: target.matches(ACTS_ONCE) };
    return false;
  }

  /** Whether what the last click pressed is still in its place, so that this one was well aimed. */
  #isUnchanged(control: Element, click: MouseEvent): boolean {
    const last = this.#last;
    if (!last || this.#since(click) >= PLAY_GUARD_MS) return false;
    const { target, x, y } = last;
    const root = target.getRootNode() as Partial<DocumentOrShadowRoot>;
    return control === target || target.contains(root.elementFromPoint?.(x, y) ?? null);
  }

  #since({ timeStamp }: MouseEvent): number {
    return timeStamp - (this.#last?.at ?? -Infinity);
  }

  #repeats(press: MouseEvent): boolean {
    const last = this.#last;
    const isNear = last && Math.hypot(press.x - last.x, press.y - last.y) < REPEAT_PX;
    // `detail` also counts a first click outside the root, on something that has since been
    // removed.
    return press.detail > 1 || Boolean(isNear && this.#since(press) < REPEAT_MS);
  }
}

/**
 * Keeps the second half of a double click, anywhere in `root`, off whatever the first has brought
 * up. A control with `data-once` is not pressed twice either.
 */
export function guardPresses(root: EventTarget): void {
  new PressGuard(root);
}
