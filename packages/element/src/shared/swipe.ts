import type { Direction } from '../../../core/src/index.js';
import { BUTTONS_AND_LINKS, closestIn } from './event-path.js';

/** Whether a gesture that begins with this event is the game's, and not the page's. */
type Takes = (event: PointerEvent, isOnBoard: boolean) => boolean;

/** One finger's stroke, or one drag of the mouse. */
interface Gesture {
  readonly origin: PointerEvent;
  readonly isOnBoard: boolean;
  /** The button that it began on, and may yet turn out to be a tap on. */
  readonly button?: Element;
  /** How far it has gone. */
  dx: number;
  dy: number;
  hasPlayed?: boolean;
  /** Whether it was kept from scrolling, after which the browser makes no click of it. */
  hasSlid?: boolean;
}

/** How far a pointer must go one way more than the other before its direction is clear. */
const CLEAR_LEAD_PX = 12;
/** A pointer that lifts with its direction still unclear counts if it went this far. */
const SHORTEST_FLICK_PX = 8;
/** A swipe that is slanted, or may be half of a pinch, counts once it has gone this far. */
const LONGEST_WAIT_PX = 48;
/** A finger may slide this far on a button, and still tap it. */
const LONGEST_TAP_PX = 28;
/** A finger that rests may stray this far. */
const TREMOR_PX = 2;

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/**
 * For two fingers that may be a pinch, how far each has moved along the line between them. Returns
 * `undefined` once either has played a move or left that line, since they are then two swipes.
 */
function spreadsOf(gestures: Map<number, Gesture>): number[] | undefined {
  const [first, second] = gestures.values();
  if (!second) return undefined;
  const x = second.origin.clientX - first.origin.clientX;
  const y = second.origin.clientY - first.origin.clientY;
  const spreads = [];
  for (const { dx, dy, hasPlayed } of [first, second]) {
    const along = (dx * x + dy * y) / Math.hypot(x, y);
    if (hasPlayed || Math.hypot(dx, dy) > 1.1 * Math.abs(along) + TREMOR_PX) return undefined;
    spreads.push(along);
  }
  return spreads;
}

/**
 * Whether the fingers move in opposite directions, and neither over four times as far as the other.
 */
function isPinch([first, second]: number[] = []): boolean {
  return first / second < -1 / 4 && first / second > -4;
}

function click(button: Element, { clientX, clientY }: PointerEvent): void {
  const options = { bubbles: true, cancelable: true, composed: true, detail: 1, clientX, clientY };
  button.dispatchEvent(new MouseEvent('click', options));
}

/**
 * Turns each swipe or mouse drag that `takes` accepts into one move, and hides it from the page.
 */
export class Swipe {
  readonly #host: HTMLElement;
  readonly #takes: Takes;
  readonly #move: (direction: Direction) => void;
  /** The gestures that were taken and are still going on, by their pointers' ids. */
  readonly #gestures = new Map<number, Gesture>();
  /**
   * The last gesture, if it was accepted. Its touch and mouse events can come after `pointerup`.
   */
  #last?: Gesture;

  /** `host` gets the focus when a gesture begins on the board. */
  constructor(host: HTMLElement, takes: Takes, move: (direction: Direction) => void) {
    this.#host = host;
    this.#takes = takes;
    this.#move = move;
  }

  listen(area: EventTarget, signal?: AbortSignal): void {
    const on = <Heard>(types: string, listener: (event: Heard) => void): void => {
      for (const type of types.split(' ')) {
        const passive = type === 'touchstart';
        area.addEventListener(type, listener as EventListener, { passive, signal });
      }
    };
    on('pointerdown', (event: PointerEvent) => this.#begin(event));
    on('pointermove pointerup pointercancel', (event: PointerEvent) => this.#track(event));
    on('touchstart touchmove touchend mousedown mouseup click', (event: Event) =>
      this.#keepFromPage(event),
    );
  }

  #begin(event: PointerEvent): void {
    // The same press bubbles on to the swipe area around the game.
    if (event === this.#last?.origin) return;
    if (event.isPrimary) this.#gestures.clear();
    // If the first finger was left to the page, so is a second.
    const isFree = event.isPrimary || this.#gestures.size;
    this.#last = undefined;
    const board = closestIn(event, '[part=board]');
    const isOnBoard = Boolean(board);
    if (!isFree || event.button || !this.#takes(event, isOnBoard)) return;

    const button = board ? undefined : closestIn(event, BUTTONS_AND_LINKS);
    this.#last = { origin: event, isOnBoard, button, dx: 0, dy: 0 };
    this.#gestures.set(event.pointerId, this.#last);
    if (!button) event.stopPropagation();
    if (!board) return;
    this.#host.focus({ preventScroll: true });
    event.preventDefault();
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
  }

  #track(event: PointerEvent): void {
    const { type, pointerId } = event;
    const gesture = this.#gestures.get(pointerId);
    // The page must hear the end of a drag that it began.
    if (!gesture && event.pointerType === 'mouse') this.#last = undefined;
    if (!gesture) return;
    const goesOn = type === 'pointermove';
    if (!gesture.button || goesOn) event.stopPropagation();
    const isCancelled = type === 'pointercancel';
    if (!isCancelled) {
      gesture.dx = event.clientX - gesture.origin.clientX;
      gesture.dy = event.clientY - gesture.origin.clientY;
    }

    const spreads = spreadsOf(this.#gestures);
    if (isPinch(spreads)) {
      if (goesOn) return;
      this.#gestures.clear();
      this.#last = undefined;
      return;
    }
    // With two fingers down, the one that landed first plays first.
    for (const each of isCancelled ? [] : this.#gestures.values()) {
      const { dx, dy } = each;
      const distance = Math.hypot(dx, dy);
      if (each.hasPlayed || (each.button && distance < LONGEST_TAP_PX)) continue;
      const isClear = !spreads && Math.abs(Math.abs(dx) - Math.abs(dy)) >= CLEAR_LEAD_PX;
      const enough = each === gesture && !goesOn ? SHORTEST_FLICK_PX : LONGEST_WAIT_PX;
      each.hasPlayed = isClear || distance >= enough;
      if (each.hasPlayed) this.#move(directionOf(dx, dy));
    }
    if (!goesOn) this.#gestures.delete(pointerId);
  }

  #keepFromPage(event: Event): void {
    const gesture = this.#last;
    if (!gesture || isPinch(spreadsOf(this.#gestures))) return;
    const { type } = event;
    const { origin, button, hasPlayed, hasSlid, isOnBoard } = gesture;
    const cancel = (): void => {
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
    };
    if (type === 'touchmove') {
      // The board's CSS prevents scrolling, but a swipe that starts around the board needs this.
      cancel();
      gesture.hasSlid = true;
    } else if (button) {
      if (type !== 'touchend' || !hasSlid || this.#gestures.has(origin.pointerId)) return;
      cancel();
      this.#last = undefined;
      if (!hasPlayed) click(button, origin);
    } else if (hasPlayed && isOnBoard && (type === 'touchend' || type === 'click')) {
      // A swipe must not end in a click: on a link around the game, or on a button that its move
      // has put under the finger.
      cancel();
    } else if (type !== 'click') {
      event.stopPropagation();
    }
  }
}
