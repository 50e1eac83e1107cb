import {
  movesOf,
  toRecord,
  undo,
  type Direction,
  type Game,
} from '../../packages/core/src/index.js';
import type { TileMergeGame } from '../../packages/element/src/index.js';

const STEP_MS = 220;

/** Takes the element through a shared game, as a guest. Fires `change` when its state changes. */
export class Replay extends EventTarget {
  /** The game at its end, while there is one. */
  shared?: Game;
  /** How many of its moves are on the board. */
  position = 0;

  readonly #element: TileMergeGame;
  #moves: Direction[] = [];
  #timer?: number;
  #isDriving = false;

  constructor(element: TileMergeGame) {
    super();
    this.#element = element;
    element.addEventListener('game-change', () => {
      if (this.shared && !this.#isDriving) this.#onPlayerChange();
    });
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Shows how the game ended. */
  open(shared: Game): void {
    this.shared = shared;
    this.#moves = movesOf(shared);
    this.seek(shared.moves);
  }

  close(): void {
    if (this.shared) this.#element.unload();
  }

  play(): void {
    if (this.position === this.#moves.length) this.seek(0);
    this.#timer ??= window.setInterval(() => {
      this.#goTo(this.position + 1);
      if (this.position === this.#moves.length) this.pause();
    }, STEP_MS);
    this.#notify();
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#notify();
  }

  /** Pauses, and shows the board after that many moves. */
  seek(position: number): void {
    this.#goTo(position, true);
    this.pause();
  }

  /** Pauses, and goes one move forward or back. */
  step(by: 1 | -1): void {
    this.#goTo(this.position + by);
    this.pause();
  }

  #goTo(wanted: number, jump = false): void {
    const { shared } = this;
    if (!shared) return;
    const position = Math.max(0, Math.min(wanted, shared.moves));
    this.#isDriving = true;
    if (jump || !this.#slideTo(position)) {
      this.#element.load(toRecord(undo(shared, shared.moves - position)));
    }
    this.#isDriving = false;
    this.position = position;
    this.#notify();
  }

  /** Reaches a neighbouring position by a move or an undo, which animate. Returns whether it could. */
  #slideTo(position: number): boolean {
    const element = this.#element;
    if (element.game.moves !== this.position || position === this.position) return false;
    if (position < this.position) return element.undo();

    const moved = element.move(this.#moves[this.position]);
    if (element.phase === 'won' && position < this.#moves.length) element.play();
    return moved;
  }

  /** The player moved, undid or left. Pauses at the first move that differs from the replay. */
  #onPlayerChange(): void {
    const { guest, game } = this.#element;
    if (guest) {
      const firstDifference = movesOf(game).findIndex(
        (direction, at) => direction !== this.#moves[at],
      );
      this.position = firstDifference < 0 ? game.moves : firstDifference;
    } else {
      this.shared = undefined;
    }
    this.pause();
  }

  #notify(): void {
    this.dispatchEvent(new Event('change'));
  }
}
