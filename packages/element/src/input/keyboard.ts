import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Direction } from '../../../core/src/index.js';
import { isFreeToPlay, isInView, isOnButton, isOnOwnPart } from './key-scope.js';

/** What keys can ask for. Those that return a boolean say whether the key was the game's. */
interface KeyActions {
  move(direction: Direction): void;
  start(): boolean;
  undo(): boolean;
  /** Whether an undo would bring back an abandoned game. */
  wouldRestore(): boolean;
  readRow(row: number): boolean;
}

type Host = ReactiveControllerHost & HTMLElement & { readonly globalKeys: boolean };

const DIRECTION_OF_KEY: Readonly<Partial<Record<string, Direction>>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
};

/** The key's letter. Where the layout has no Latin letters, shortcuts go by position. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (key > '\u036f' ? code.replace('Key', '') : key).toLowerCase();
}

/** Plays the keys that are the game's, keeps them from the page, and leaves all others alone. */
export class Keyboard implements ReactiveController {
  readonly #host: Host;
  readonly #actions: KeyActions;
  /** The played keys that are still down, by code. */
  readonly #held = new Set<string>();
  #hasRestored = false;
  #view?: Window | null;

  constructor(host: Host, actions: KeyActions) {
    this.#host = host;
    this.#actions = actions;
    host.addController(this);
    host.addEventListener('keydown', (event) => this.#onKeyDown(event));
    host.addEventListener('keyup', (event) => {
      if (this.#held.delete(event.code)) event.stopPropagation();
    });
  }

  hostConnected(): void {
    this.#view = this.#host.ownerDocument.defaultView;
    // The window hears a key last, after the page has had its chance to cancel it.
    this.#view?.addEventListener('keydown', this.#onPageKeyDown);
  }

  hostDisconnected(): void {
    this.#view?.removeEventListener('keydown', this.#onPageKeyDown);
    this.#view = undefined;
  }

  readonly #onPageKeyDown = (event: KeyboardEvent): void => {
    if (this.#host.globalKeys && isInView(this.#host)) this.#onKeyDown(event);
  };

  #onKeyDown(event: KeyboardEvent): void {
    // Autofill sends key events that have no key.
    if (event.defaultPrevented || !event.key || !isFreeToPlay(event, this.#host)) return;

    if (!event.repeat) this.#held.delete(event.code);
    if (this.#play(event)) {
      this.#held.add(event.code);
      event.preventDefault();
      event.stopPropagation();
    }
  }

  #play(event: KeyboardEvent): boolean {
    const { key, code } = event;
    const actions = this.#actions;
    if (event.altKey || event.shiftKey) return false;
    if (event.ctrlKey || event.metaKey) return letterOf(event) === 'z' && this.#undo(event);

    const direction = DIRECTION_OF_KEY[key] ?? DIRECTION_OF_KEY[code];
    if (direction) {
      actions.move(direction);
      return true;
    }
    if (/^Digit[1-8]$/.test(code)) return actions.readRow(+code.slice(-1));
    if (key !== ' ' && key !== 'Enter') return letterOf(event) === 'u' && this.#undo(event);

    const isOurs = isOnOwnPart(event, this.#host);
    // A key held since focus was elsewhere must neither press a button nor scroll the page.
    if (event.repeat) return this.#held.has(code) || (isOurs && key === 'Enter');
    return (key === ' ' || isOurs) && !isOnButton(event) && actions.start();
  }

  /** A key that has brought a game back must not, by being held, go on to undo its moves. */
  #undo({ repeat }: KeyboardEvent): boolean {
    if (repeat && this.#hasRestored) return true;
    this.#hasRestored = this.#actions.wouldRestore();
    return this.#actions.undo();
  }
}
