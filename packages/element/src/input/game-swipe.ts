import type { LitElement, ReactiveController } from 'lit';
import type { Direction } from '../../../core/src/index.js';
import { invalidValue } from '../../../core/src/internal.js';
import { ancestorsOf } from '../host/ancestors.js';
import type { Phase } from '../state/change.js';
import type { Warn } from '../warn.js';
import { CONTROLS, pathOf } from './event-path.js';
import { DIALOGS, isInView } from './key-scope.js';
import { Swipe } from './swipe.js';

type Host = LitElement & {
  readonly phase: Phase;
  readonly paused: boolean;
  readonly globalKeys: boolean;
  readonly swipeArea?: string;
};

interface Actions {
  move(direction: Direction): void;
  isInSight(): boolean;
  /** Whether the game ended so lately that a swipe was still meant for it. */
  hasJustEnded(): boolean;
}

/** Whether a finger on this element has a use of its own there. */
const needsTouch = (element: Element): boolean =>
  element.matches('input,textarea,select') ||
  ((element.scrollHeight > element.clientHeight + 1 ||
    element.scrollWidth > element.clientWidth + 1) &&
    /auto|scroll/.test(getComputedStyle(element).overflow));

/** Where swipes play the game: on its board, at times on its overlay, and in its `swipe-area`. */
export class GameSwipe implements ReactiveController {
  readonly #host: Host;
  readonly #actions: Actions;
  readonly #warn: Warn;
  readonly #swipe: Swipe;
  #listening?: { readonly areaId?: string; readonly until: AbortController };
  #area?: Node;

  constructor(host: Host, actions: Actions, warn: Warn) {
    this.#host = host;
    this.#actions = actions;
    this.#warn = warn;
    this.#swipe = new Swipe({
      takes: (event, isOnBoard) => this.#takes(event, isOnBoard),
      focus: () => host.focus({ preventScroll: true }),
      move: actions.move,
    });
    host.addController(this);
  }

  hostUpdated(): void {
    const { swipeArea: areaId, isConnected, renderRoot } = this.#host;
    if (!isConnected || (this.#listening && this.#listening.areaId === areaId)) return;
    this.hostDisconnected();
    const until = new AbortController();
    this.#listening = { areaId, until };
    this.#swipe.listen(renderRoot.querySelector('.game') as HTMLElement, until.signal);
    if (!areaId) return;
    const id = `${areaId}`.trim().replace(/^#/, '');
    this.#area = ancestorsOf(this.#host).find((node) => node.getAttribute?.('id') === id);
    if (this.#area) this.#swipe.listen(this.#area as HTMLElement, until.signal);
    else this.#warn(invalidValue('swipe-area', 'the id of an ancestor', areaId).message);
  }

  hostDisconnected(): void {
    this.#listening?.until.abort();
    this.#listening = this.#area = undefined;
  }

  #takes(event: PointerEvent, isOnBoard: boolean): boolean {
    const host = this.#host;
    const path = pathOf(event);
    const isInGame = path.includes(host);
    if (isOnBoard && isInGame) return true;
    // Anywhere else a mouse selects text.
    if (event.pointerType === 'mouse') return false;

    const around: Node[] = ancestorsOf(host);
    const inner = path.filter((element) => !around.includes(element));
    if (inner.some(needsTouch)) return false;
    const isPlaying = host.phase === 'playing';
    if (!isPlaying && !host.globalKeys && !this.#actions.hasJustEnded()) return false;
    if (!isPlaying && isInGame) return true;
    return (
      Boolean(this.#area) &&
      !host.paused &&
      !inner.some((element) => element.matches(`${CONTROLS},${DIALOGS}`)) &&
      this.#actions.isInSight() &&
      isInView(host)
    );
  }
}
