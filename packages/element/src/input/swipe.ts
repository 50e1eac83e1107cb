import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Direction } from '../../../core/src/index.js';

interface SwipeActions {
  /** Called when a gesture begins. Returns whether the game takes it. */
  begin(): boolean;
  move(direction: Direction): void;
}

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

/** Turns each swipe or mouse drag on the board into one move, and keeps it from the page. */
export class Swipe implements ReactiveController {
  readonly #findBoard: () => HTMLElement;
  readonly #actions: SwipeActions;
  #listening = false;
  /** The event that began the current gesture, if the game took it. */
  #origin?: PointerEvent;
  /** Touch and mouse events outlast their pointer, so they have a flag of their own. */
  #ownsGesture = false;
  #played = false;

  constructor(host: ReactiveControllerHost, findBoard: () => HTMLElement, actions: SwipeActions) {
    this.#findBoard = findBoard;
    this.#actions = actions;
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#listening) return;
    this.#listening = true;
    const board = this.#findBoard();
    board.addEventListener('pointerdown', (event) => this.#begin(event, board));
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      board.addEventListener(type, (event) => this.#track(event));
    }
    for (const type of ['touchstart', 'touchmove', 'touchend', 'mousedown', 'mouseup', 'click']) {
      const passive = type === 'touchstart' || type === 'touchmove';
      board.addEventListener(type, (event) => this.#keepFromPage(event), { passive });
    }
  }

  #begin(event: PointerEvent, board: HTMLElement): void {
    // A second finger is a pinch, and ends the swipe that the first began.
    this.#ownsGesture = event.isPrimary && !event.button && this.#actions.begin();
    this.#origin = this.#ownsGesture ? event : undefined;
    this.#played = false;
    if (!this.#ownsGesture) return;
    event.preventDefault();
    event.stopPropagation();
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
    if (this.#played) this.#actions.move(directionOf(dx, dy));
  }

  #keepFromPage(event: Event): void {
    const { type } = event;
    if (!this.#ownsGesture || (type === 'click' && !this.#played)) return;
    event.stopPropagation();
    // A swipe must not end in a click: on a link around the game, or on a button that its move
    // has put under the finger.
    const endsInClick = type === 'touchend' || type === 'click';
    if (endsInClick && this.#played && event.cancelable) event.preventDefault();
  }
}
