import type { ReactiveController, ReactiveElement } from 'lit';
import type { Warn } from '../../shared/warn.js';

const SLOT = /^move-(0|[1-9]\d*)$/;

/** The page's children in the slots `move-0`, `move-12` and so on. */
export class Comments implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onAdded: (move: number) => void;
  #observer?: MutationObserver;
  #byMove = new Map<number, HTMLElement[]>();
  #misnamed: string[] = [];

  /** A page's parser may add the children after the element has been drawn. */
  constructor(host: ReactiveElement, onAdded: (move: number) => void) {
    this.#host = host;
    this.#onAdded = onAdded;
    host.addController(this);
  }

  /** In order, the counts of moves in this range that have a comment. */
  within(first: number, last: number): number[] {
    const moves = [...this.#byMove.keys()].filter((move) => move >= first && move <= last);
    return moves.sort((a, b) => a - b);
  }

  at(move: number): HTMLElement[] {
    return this.#byMove.get(move) ?? [];
  }

  /** Warns of each comment that a game of this length can never show. */
  check(moves: number, warn: Warn): void {
    const late = this.within(moves + 1, Infinity).map((move) => `move-${move}`);
    for (const slot of [...this.#misnamed, ...late]) {
      warn(`has no slot "${slot}": its comments go in move-0 to move-${moves}`);
    }
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#read());
    this.#observer.observe(this.#host, {
      childList: true,
      subtree: true,
      attributeFilter: ['slot', 'data-arrow', 'data-wrong-arrow', 'data-highlight'],
    });
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #read(): void {
    const before = this.#byMove;
    this.#byMove = new Map();
    this.#misnamed = [];
    for (const child of this.#host.querySelectorAll<HTMLElement>(':scope > [slot^=move]')) {
      const move = Number(SLOT.exec(child.slot)?.[1]);
      if (Number.isNaN(move)) this.#misnamed.push(child.slot);
      else this.#byMove.set(move, [...this.at(move), child]);
    }
    for (const move of this.#byMove.keys()) if (!before.has(move)) this.#onAdded(move);
    this.#host.requestUpdate();
  }
}
