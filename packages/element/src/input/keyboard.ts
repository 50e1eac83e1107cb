import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Direction } from '../../../core/src/index.js';

/** What keys can ask for. Those that return a boolean say whether the key was the game's. */
export interface KeyActions {
  move(direction: Direction): void;
  start(): boolean;
  undo(): boolean;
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

const FIELDS = 'input:not([type=button],[type=submit]),textarea,select';
const BUTTONS = 'button,a,input,summary,[role=button]';
/** Another role, such as a tab's, gives a button arrow keys of its own. */
const IDLE_TARGETS = ':is(html,body,button,a,input,summary):not([role]),[role=button]';

/** The key's letter. Where the layout has no Latin letters, shortcuts go by position. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (key > '\u036f' ? code.replace('Key', '') : key).toLowerCase();
}

/** The element that a key went to, also inside an open shadow root. */
const targetOf = (event: Event): HTMLElement => event.composedPath()[0] as HTMLElement;

/** Plays the keys that are the game's, keeps them from the page, and leaves all others alone. */
export class Keyboard implements ReactiveController {
  readonly #host: Host;
  readonly #actions: KeyActions;
  /** The played keys that are still down, by code. */
  readonly #held = new Set<string>();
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
    const host = this.#host;
    const target = targetOf(event);
    if (!host.globalKeys || event.composedPath().includes(host)) return;
    if (target.matches && !target.matches(IDLE_TARGETS)) return;
    // A game that is hidden, inert or behind a modal dialog, is not what the player is looking at.
    const modal = host.ownerDocument.querySelector('dialog:modal');
    const isBlocked = host.closest('[inert]') || (modal && !modal.contains(host));
    if (!isBlocked && host.checkVisibility({ visibilityProperty: true })) this.#onKeyDown(event);
  };

  #onKeyDown(event: KeyboardEvent): void {
    const target = targetOf(event);
    const typing = event.isComposing || target.isContentEditable || target.matches?.(FIELDS);
    // Autofill sends key events that have no key.
    if (event.defaultPrevented || typing || !event.key) return;

    if (!event.repeat) this.#held.delete(event.code);
    if (this.#play(event, target)) {
      this.#held.add(event.code);
      event.preventDefault();
      event.stopPropagation();
    }
  }

  #play(event: KeyboardEvent, target: HTMLElement): boolean {
    const { key, code } = event;
    const actions = this.#actions;
    if (event.altKey || event.shiftKey) return false;
    if (event.ctrlKey || event.metaKey) return letterOf(event) === 'z' && actions.undo();

    const direction = DIRECTION_OF_KEY[key] ?? DIRECTION_OF_KEY[code];
    if (direction) {
      actions.move(direction);
      return true;
    }
    if (/^Digit[1-8]$/.test(code)) return actions.readRow(+code.slice(-1));
    if (key !== ' ' && key !== 'Enter') return letterOf(event) === 'u' && actions.undo();

    const isOurs = target.getRootNode?.() === this.#host.shadowRoot;
    // A key held since focus was elsewhere must neither press a button nor scroll the page.
    if (event.repeat) return this.#held.has(code) || (isOurs && key === 'Enter');
    return (key === ' ' || isOurs) && !target.matches?.(BUTTONS) && actions.start();
  }
}
