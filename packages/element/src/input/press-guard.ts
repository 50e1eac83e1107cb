import { closestIn } from './event-path.js';

/** For so long after an ending or a direction button, a swipe or a tap is still meant for the play. */
const PLAY_GUARD_MS = 1000;
const KEY_GUARD_MS = 500;
/** Presses that are closer together than these are a double click, or a thumb that is tapping on. */
const REPEAT_MS = 500;
const REPEAT_PX = 24;

const DIRECTION_BUTTONS = '[part=controls]';

/** Keeps a press that was aimed at what was there a moment ago off a control that has taken its place. */
export class PressGuard {
  #endedAt = -Infinity;
  /** Until when taps on an overlay belong to a run of taps on the direction buttons. */
  #tappingUntil = 0;
  /** The last click that was let through. */
  #last?: { readonly event: MouseEvent; readonly at: number; readonly control?: Element };

  constructor(host: HTMLElement) {
    host.addEventListener('click', (event) => this.#onClick(event), true);
  }

  get hasJustEnded(): boolean {
    return performance.now() - this.#endedAt < PLAY_GUARD_MS;
  }

  get ignoresKeys(): boolean {
    return performance.now() - this.#endedAt < KEY_GUARD_MS;
  }

  noteEnding(): void {
    this.#endedAt = performance.now();
  }

  #onClick(event: MouseEvent): void {
    // A click that a key or a script makes has no count.
    if (!event.detail) return;
    const at = performance.now();
    const directions = closestIn(event, DIRECTION_BUTTONS);
    const control = directions ?? closestIn(event, 'a,button');
    const isTappingOn = at < this.#tappingUntil && closestIn(event, '[part=overlay]');
    if (isTappingOn) this.#tappingUntil = Math.max(this.#tappingUntil, at + REPEAT_MS);

    if (isTappingOn || (control && this.#isMisplacedRepeat(event, at, control))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.#last = { event, at, control };
      if (directions) this.#tappingUntil = at + PLAY_GUARD_MS;
    }
  }

  #isMisplacedRepeat({ detail, x, y }: MouseEvent, at: number, control: Element): boolean {
    const last = this.#last;
    const since = at - (last?.at ?? -Infinity);
    // The way back leads somewhere else each time.
    if (control === last?.control && since < PLAY_GUARD_MS && !control.matches('.back'))
      return false;
    const isNear = last && Math.hypot(x - last.event.x, y - last.event.y) < REPEAT_PX;
    // The browser's count also knows of a first click on something of the page's that has gone.
    return detail > 1 || Boolean(isNear && since < REPEAT_MS);
  }
}
