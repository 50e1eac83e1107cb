import {
  movesOf,
  toRecord,
  undo,
  type Direction,
  type Game,
} from '../../packages/core/src/index.js';
import type { TileMergeGame } from '../../packages/element/src/index.js';

const STEP_MS = 220;
const ANY_LENGTH = { maxMoves: Infinity };

/** Takes the element through a game, as a guest. Fires `change` when its state changes. */
export class Replay extends EventTarget {
  /** The game at its end. */
  readonly game: Game;
  /** How many of its moves are on the board. */
  position = 0;
  /** What the player played here and then left for the replay: the latest and the longest. */
  tries: Game[] = [];

  readonly #element: TileMergeGame;
  readonly #moves: Direction[];
  readonly #closing = new AbortController();
  #currentTry?: Game;
  #timer?: number;
  #isDriving = false;
  #isSuspended = false;

  /** Shows how the game ended. */
  constructor(element: TileMergeGame, game: Game) {
    super();
    this.#element = element;
    this.game = game;
    this.#moves = movesOf(game);
    element.addEventListener('game-change', ({ detail }) => this.#onGameChange(detail.cause), {
      signal: this.closed,
    });
    this.seek(game.moves);
  }

  /** Aborts when the replay closes. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Stops following the element, and leaves its board as it is. */
  close(): void {
    this.pause();
    this.#closing.abort();
  }

  /** Lends the board to something else, such as a review, until `resume`. */
  suspend(): void {
    this.#keepTry();
    this.pause();
    this.#isSuspended = true;
  }

  resume(): void {
    this.#isSuspended = false;
    this.seek(this.position);
  }

  play(): void {
    if (this.position === this.game.moves) this.seek(0);
    this.#timer ??= window.setInterval(() => {
      this.#goTo(this.position + 1);
      if (this.position === this.game.moves) this.pause();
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

  resumeTry(game: Game): void {
    this.tries = this.tries.filter((other) => other !== game);
    this.#element.load(toRecord(game), ANY_LENGTH);
    this.#currentTry = game;
  }

  #goTo(wanted: number, jump = false): void {
    const { game } = this;
    const position = Math.max(0, Math.min(wanted, game.moves));
    this.#keepTry();
    this.#isDriving = true;
    if (jump || !this.#slideTo(position)) {
      this.#element.load(toRecord(undo(game, game.moves - position)), ANY_LENGTH);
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
    if (element.phase === 'won' && position < this.game.moves) element.play();
    return moved;
  }

  /** How many moves `game` has in common with the replay. */
  #sharedMoves(game: Game): number {
    const firstDifference = movesOf(game).findIndex((move, at) => move !== this.#moves[at]);
    return firstDifference < 0 ? game.moves : firstDifference;
  }

  /** Keeping the longest try beside the latest means that one stray key cannot displace it. */
  #keepTry(): void {
    const latest = this.#currentTry;
    if (!latest) return;
    this.#currentTry = undefined;
    const ownMoves = (game: Game): number => game.moves - this.#sharedMoves(game);
    const [longest] = [latest, ...this.tries].sort((a, b) => ownMoves(b) - ownMoves(a));
    this.tries = [...new Set([latest, longest])];
  }

  /** When the player moves, undoes or leaves, pauses at the first move that differs. */
  #onGameChange(cause: string): void {
    if (this.#isDriving) return;
    const { guest, game } = this.#element;
    if (!guest) return this.close();
    if (this.#isSuspended) return;

    if (cause === 'move' || (cause === 'undo' && this.#currentTry)) this.#currentTry = game;
    else this.#keepTry();
    this.position = this.#sharedMoves(game);
    this.pause();
  }

  #notify(): void {
    this.dispatchEvent(new Event('change'));
  }
}
