import type { Direction } from '../../../core/src/index.js';
import { closestIn } from './event-path.js';

/** Whether a gesture that begins so is for playing, and not for the page. */
type Takes = (event: PointerEvent, isOnBoard: boolean) => boolean;

/** How far a pointer must go one way more than the other before its direction is clear. */
const CLEAR_LEAD_PX = 12;
/** A pointer that lifts with its direction still unclear counts if it went this far. */
const SHORTEST_FLICK_PX = 8;
/** A slanted swipe counts, by whichever way leads, once it has gone this far. */
const LONGEST_WAIT_PX = 48;

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** Turns each swipe or mouse drag that is taken into one move, and keeps it from the page. */
export class Swipe {
  readonly #host: HTMLElement;
  readonly #takes: Takes;
  readonly #move: (direction: Direction) => void;
  /** The event that began the current gesture, if the game took it. */
  #origin?: PointerEvent;
  /** Touch and mouse events outlast their pointer, so they have a flag of their own. */
  #ownsGesture = false;
  #isOnBoard = false;
  #played = false;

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
    const board = closestIn(event, '[part=board]');
    // A second finger is a pinch, and ends the swipe that the first began.
    this.#ownsGesture = event.isPrimary && !event.button && this.#takes(event, Boolean(board));
    this.#origin = this.#ownsGesture ? event : undefined;
    this.#isOnBoard = Boolean(board);
    this.#played = false;
    if (!this.#ownsGesture) return;
    event.stopPropagation();
    // Beside the board the gesture may yet be a tap on a button.
    if (!board) return;
    this.#host.focus({ preventScroll: true });
    event.preventDefault();
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
  }

  #track(event: PointerEvent): void {
    const origin = this.#origin;
    // The page must hear the end of a drag that it began.
    if (!origin) this.#ownsGesture = false;
    if (origin?.pointerId !== event.pointerId) return;
    event.stopPropagation();
    if (event.type !== 'pointermove') this.#origin = undefined;
    if (this.#played || event.type === 'pointercancel') return;

    const dx = event.clientX - origin.clientX;
    const dy = event.clientY - origin.clientY;
    const distance = Math.hypot(dx, dy);
    const lead = Math.abs(Math.abs(dx) - Math.abs(dy));
    const enough = event.type === 'pointerup' ? SHORTEST_FLICK_PX : LONGEST_WAIT_PX;
    this.#played = lead >= CLEAR_LEAD_PX || distance >= enough;
    if (this.#played) this.#move(directionOf(dx, dy));
  }

  #keepFromPage(event: Event): void {
    const { type } = event;
    const isSwipe = this.#played && this.#isOnBoard;
    if (!this.#ownsGesture || (type === 'click' && !isSwipe)) return;
    event.stopPropagation();
    // A swipe must not end in a click: on a link around the game, or on a button that its move
    // has put under the finger.
    const endsInClick = type === 'touchend' || type === 'click';
    // The board's styles stop a scroll by themselves, but what is around it lets one happen at other times.
    if (event.cancelable && (type === 'touchmove' || (endsInClick && isSwipe)))
      event.preventDefault();
  }
}
