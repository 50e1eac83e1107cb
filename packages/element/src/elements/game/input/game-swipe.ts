import type { ReactiveController } from 'lit';
import { invalidValue } from '../../../../../core/src/internal.js';
import { ancestorsOf } from '../../../shared/ancestors.js';
import type { Controls } from './controls.js';
import { BUTTONS_AND_LINKS, closestIn, CONTROLS, pathOf } from '../../../shared/event-path.js';
import { DIALOGS, isInView } from './key-scope.js';
import { Swipe } from '../../../shared/swipe.js';

/** Whether this element needs touches for itself, so that a swipe must not start on it. */
const needsTouch = (element: Element): boolean =>
  element.matches('input,textarea,select') ||
  ((element.scrollHeight > element.clientHeight + 1 ||
    element.scrollWidth > element.clientWidth + 1) &&
    /auto|scroll/.test(getComputedStyle(element).overflow));

const isWidget = (element: Element): boolean =>
  element.matches(`${CONTROLS},${DIALOGS}`) && !element.matches(BUTTONS_AND_LINKS);

const isRowOfButtons = (element: Element): boolean =>
  element.matches('[part=controls],slot[name=footer],slot[name=actions]');

/**
 * Where swipes play the game: on its board, its direction buttons and the page's buttons in its rows,
 * at times on its overlay, and in its `swipe-area`.
 */
export class GameSwipe implements ReactiveController {
  readonly #controls: Controls;
  readonly #swipe: Swipe;
  #listening?: AbortController;
  #areaId?: string;
  #area?: Node;

  constructor(controls: Controls) {
    const { host } = controls;
    this.#controls = controls;
    this.#swipe = new Swipe(
      host,
      (event, isOnBoard) => this.#takes(event, isOnBoard),
      (direction) => host.move(direction),
    );
    host.addController(this);
  }

  hostUpdated(): void {
    const { host, warn } = this.#controls;
    const id = host.swipeArea;
    if (!host.isConnected || (this.#listening && this.#areaId === id)) return;
    this.hostDisconnected();
    const { signal } = (this.#listening = new AbortController());
    this.#areaId = id;
    // On the shadow root, Chromium would scroll without waiting for the listeners.
    this.#swipe.listen(host.renderRoot.querySelector('.game') as Element, signal);
    if (!id) return;
    this.#area = ancestorsOf(host).find((node) => node.getAttribute?.('id') === id);
    if (this.#area) this.#swipe.listen(this.#area, signal);
    else warn(invalidValue('swipe-area', 'the id of an ancestor', id).message);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#listening = this.#area = undefined;
  }

  #takes(event: PointerEvent, isOnBoard: boolean): boolean {
    const { host, session, guard, isBoardInSight } = this.#controls;
    const { phase, paused } = session.state;
    const path = pathOf(event);
    const isInGame = path.includes(host);
    if (isOnBoard && isInGame) return true;

    const around: Node[] = ancestorsOf(host);
    const inner = path.filter((element) => !around.includes(element));
    // Off the board a mouse selects text.
    if (event.pointerType === 'mouse' || inner.some(needsTouch)) return false;
    if (phase !== 'playing') {
      if (!host.globalKeys && !guard.continuesPlay()) return false;
      if (isInGame) return true;
    }
    const isOnButton =
      inner.some(isRowOfButtons) && closestIn(event, `[part=controls],${BUTTONS_AND_LINKS}`);
    const isInArea = Boolean(this.#area ?? isOnButton);
    return isInArea && !paused && !inner.some(isWidget) && isBoardInSight && isInView(host);
  }
}
