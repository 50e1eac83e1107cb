import type { Direction } from '../../../core/src/index.js';
import { BUTTONS_AND_LINKS, closestIn } from './event-path.js';

/** Whether a gesture that begins so is for playing, and not for the page. */
type Takes = (event: PointerEvent, isOnBoard: boolean) => boolean;

/** One finger's stroke, or one drag of the mouse. */
interface Gesture {
  readonly origin: PointerEvent;
  readonly isOnBoard: boolean;
  /** The button that it began on, and may yet turn out to be a tap on. */
  readonly button?: Element;
  hasPlayed?: boolean;
  /** Whether it was kept from scrolling, after which the browser makes no click of it. */
  hasSlid?: boolean;
}

/** How far a pointer must go one way more than the other before its direction is clear. */
const CLEAR_LEAD_PX = 12;
/** A pointer that lifts with its direction still unclear counts if it went this far. */
const SHORTEST_FLICK_PX = 8;
/** A slanted swipe counts, by whichever way leads, once it has gone this far. */
const LONGEST_WAIT_PX = 48;
/** A finger may slide this far on a button, and still tap it. */
const LONGEST_TAP_PX = 28;

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

function click(button: Element, { clientX, clientY }: PointerEvent): void {
  const options = { bubbles: true, cancelable: true, composed: true, detail: 1, clientX, clientY };
  button.dispatchEvent(new MouseEvent('click', options));
}

/** Turns each swipe or mouse drag that is taken into one move, and keeps it from the page. */
export class Swipe {
  readonly #host: HTMLElement;
  readonly #takes: Takes;
  readonly #move: (direction: Direction) => void;
  /** The gestures that were taken and are still going on, by their pointers' ids. */
  readonly #gestures = new Map<number, Gesture>();
  /** The last gesture, if it was taken. Its touch and mouse events outlast its pointer. */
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
    // An area around the game hears the same press again.
    if (event === this.#last?.origin) return;
    const others = [...this.#gestures.values()];
    // A finger that joins a swipe is the other thumb. One that joins any other finger is a pinch.
    const joinsSwipe = others.length > 0 && others.every(({ hasPlayed }) => hasPlayed);
    if (event.isPrimary || !joinsSwipe) this.#gestures.clear();
    this.#last = undefined;
    const board = closestIn(event, '[part=board]');
    const isOnBoard = Boolean(board);
    if (!(event.isPrimary || joinsSwipe) || event.button || !this.#takes(event, isOnBoard)) return;

    const button = board ? undefined : closestIn(event, BUTTONS_AND_LINKS);
    this.#gestures.set(event.pointerId, (this.#last = { origin: event, isOnBoard, button }));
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
    const { origin, button } = gesture;
    if (type !== 'pointermove') this.#gestures.delete(pointerId);
    if (!button || type === 'pointermove') event.stopPropagation();
    if (gesture.hasPlayed || type === 'pointercancel') return;

    const dx = event.clientX - origin.clientX;
    const dy = event.clientY - origin.clientY;
    const distance = Math.hypot(dx, dy);
    if (button && distance < LONGEST_TAP_PX) return;
    const lead = Math.abs(Math.abs(dx) - Math.abs(dy));
    const enough = type === 'pointerup' ? SHORTEST_FLICK_PX : LONGEST_WAIT_PX;
    gesture.hasPlayed = lead >= CLEAR_LEAD_PX || distance >= enough;
    if (gesture.hasPlayed) this.#move(directionOf(dx, dy));
  }

  #keepFromPage(event: Event): void {
    const gesture = this.#last;
    if (!gesture) return;
    const { type } = event;
    const { origin, button, hasPlayed, hasSlid, isOnBoard } = gesture;
    const cancel = (): void => {
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
    };
    if (type === 'touchmove') {
      // The board's styles stop a scroll by themselves, but what is around it lets one happen.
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
