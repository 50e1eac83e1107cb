import type { ReactiveController } from 'lit';
import type { Controls, GameHost } from './controls.js';
import { isFreeToPlay, isInView, isOnButton, isOnOwnPart } from './key-scope.js';
import { closestIn } from '../../../shared/event-path.js';
import { directionOf, letterOf } from '../../../shared/keys.js';

/** An arrow that has been scrolling the page plays again only after such a pause, or another key. */
const SCROLL_PAUSE_MS = 3000;

/** Plays the game's keys and hides them from the page. Other keys are left alone. */
export class Keyboard implements ReactiveController {
  readonly #host: GameHost;
  readonly #controls: Controls;
  /** The played keys that are still down, by code. */
  readonly #held = new Set<string>();
  #hasUndoneNewGame = false;
  #ownWindow?: Window | null;
  /** The last key, if it was left to the page to scroll with. */
  #scroll?: { readonly key: string; readonly at: number };

  constructor(controls: Controls) {
    const { host } = controls;
    this.#host = host;
    this.#controls = controls;
    host.addController(this);
    host.addEventListener('keydown', (event) => this.#onKeyDown(event));
    host.addEventListener('keyup', (event) => {
      if (this.#held.delete(event.code)) event.stopPropagation();
    });
  }

  hostConnected(): void {
    this.#ownWindow = this.#host.ownerDocument.defaultView;
    // The window hears a key last, after the page has had its chance to cancel it.
    this.#ownWindow?.addEventListener('keydown', this.#onPageKeyDown);
  }

  hostDisconnected(): void {
    this.#ownWindow?.removeEventListener('keydown', this.#onPageKeyDown);
    this.#ownWindow = undefined;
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
    const controls = this.#controls;
    if (event.altKey || event.shiftKey || this.#isForScrolling(event)) return false;
    if (event.ctrlKey || event.metaKey) return letterOf(event) === 'z' && this.#undo(event);

    const { keySet } = controls;
    const direction = directionOf(event, keySet);
    // Instructions that scroll can take the focus, and then need the arrows.
    if (direction && closestIn(event, '.words:focus')) return false;
    if (direction) {
      controls.move(direction);
      return true;
    }
    if (key === ' ' || key === 'Enter') return this.#confirm(event);
    if (keySet === 'arrows') return false;
    const { game, paused } = controls.session.state;
    const row = Number(code.replace('Digit', ''));
    if (row >= 1 && row <= game.setup.size && !paused) {
      controls.sayRow(row);
      return true;
    }
    return letterOf(event) === 'u' && this.#undo(event);
  }

  /**
   * Whether to leave a key to the page. No key plays while the board is out of sight, and an arrow
   * that is scrolling back to the board keeps scrolling until all of it shows.
   */
  #isForScrolling({ key }: KeyboardEvent): boolean {
    const controls = this.#controls;
    const last = this.#scroll;
    const at = performance.now();
    const goesOn =
      last?.key === key &&
      /^Arrow(Up|Down)/.test(key) &&
      (at - last.at < SCROLL_PAUSE_MS || controls.needsScrolling(key === 'ArrowUp'));
    this.#scroll = goesOn || !controls.isBoardInSight ? { key, at } : undefined;
    return Boolean(this.#scroll);
  }

  #confirm(event: KeyboardEvent): boolean {
    const { key, code } = event;
    // A key held since focus was elsewhere must neither press a button nor scroll the page.
    if (event.repeat)
      return (
        this.#held.has(code) ||
        (isOnOwnPart(event, this.#host) && (key === 'Enter' || !isOnButton(event)))
      );
    // Space is always taken, or it would scroll the game out of view.
    return !isOnButton(event) && (this.#controls.confirm() || key === ' ');
  }

  /** If the key has just undone New game, holding it down must not undo that game's moves too. */
  #undo({ repeat }: KeyboardEvent): boolean {
    if (repeat && this.#hasUndoneNewGame) return true;
    const { undoesNewGame, noUndo } = this.#controls.session.state;
    this.#hasUndoneNewGame = undoesNewGame;
    return this.#host.undo() || !noUndo;
  }
}
