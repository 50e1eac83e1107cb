import type { LitElement, ReactiveController } from 'lit';
import type { Direction } from '../../../../../core/src/index.js';
import { checkChoice } from '../../../shared/attributes.js';
import { watchSight } from '../../../shared/sight.js';
import type { Session } from '../session.js';
import type { Warn } from '../../../shared/warn.js';
import { KEY_SETS, type KeySet } from '../../../shared/keys.js';
import { PressGuard } from '../../../shared/press-guard.js';

/** What the game's buttons can ask for, beside a move. */
export type Command = 'play' | 'undo' | 'newGame' | 'goBack' | 'unload';

export type GameHost = LitElement & {
  readonly keys: KeySet;
  readonly globalKeys: boolean;
  readonly swipeArea?: string;
  move(direction: Direction): boolean;
  undo(): boolean;
};

/** What the player's keys, swipes and buttons do to a game. */
export class Controls implements ReactiveController {
  readonly guard: PressGuard;
  isBoardInSight = true;

  #watching?: AbortController;

  constructor(
    readonly host: GameHost,
    readonly session: Session,
    readonly warn: Warn,
    /** Reads a row aloud, counted from 1. */
    readonly sayRow: (row: number) => void,
  ) {
    this.guard = new PressGuard(host);
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#watching || !this.host.isConnected) return;
    this.#watching = new AbortController();
    watchSight(
      this.#find('.stage') as Element,
      ({ isHalfInWindow }) => (this.isBoardInSight = isHalfInWindow),
      this.#watching.signal,
    );
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#watching = undefined;
  }

  get keySet(): KeySet {
    return checkChoice('keys', this.host.keys, KEY_SETS, this.warn) ?? 'wasd';
  }

  /**
   * Whether there is more to scroll in this direction: to the board's edge, or to the top of the
   * page if the board is visible from there.
   */
  needsScrolling(isUp: boolean): boolean {
    const { top, bottom } = (this.#find('.stage') as Element).getBoundingClientRect();
    if (!isUp) return bottom > innerHeight + 1;
    return top < -1 || (scrollY >= 1 && bottom + scrollY <= innerHeight);
  }

  /** A move by key or direction button. If the board is out of sight, this only scrolls to it. */
  move(direction: Direction): void {
    const { isBoardInSight } = this;
    if (!isBoardInSight || this.session.state.phase === 'title') this.#reveal();
    if (isBoardInSight) this.host.move(direction);
  }

  run(command: Command, focusesBoard?: boolean): void {
    const { paused, phase } = this.session.state;
    if (paused) return;
    // Tab scrolls only the title's button into view, so reveal the whole game.
    if (phase === 'title') this.#reveal();
    // Move focus before the command, since a listener of its events may move focus elsewhere.
    if (focusesBoard) this.#find('tm-board')?.focus({ preventScroll: true });
    this.session.act((state) => state[command]());
  }

  /** Presses the overlay's main button for Space or Enter. Returns whether there is an overlay. */
  confirm(): boolean {
    const { phase, isCopy } = this.session.state;
    // A page may hide Try again, as a contest does until its form is sent.
    const isOffered = this.#find('.panel .primary')?.offsetWidth && !this.guard.ignoresKeys;
    if (phase === 'playing') return false;
    const afterEnd = isCopy ? 'unload' : 'newGame';
    if (phase === 'title' || isOffered) this.run(phase === 'over' ? afterEnd : 'play');
    return true;
  }

  #find(selector: string): HTMLElement | null {
    return this.host.renderRoot.querySelector(selector);
  }

  #reveal(): void {
    // Scroll to the board last, so that it is in view even if the game is taller than the window.
    for (const each of [this.host, this.#find('.stage')]) {
      each?.scrollIntoView?.({ block: 'nearest' });
    }
  }
}
