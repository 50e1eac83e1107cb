import { codeOf } from '../../../core/src/internal.js';
import { hasWon, isOver, type Direction, type Game } from '../../../core/src/index.js';
import { Seat } from './seat.js';

export type Phase = 'title' | 'playing' | 'won' | 'over';
export type Cause = 'move' | 'undo' | 'new' | 'load' | 'restore';

/** What one action did. With no `cause` the game is as it was, though the phase may not be. */
export interface Change {
  readonly before: Game;
  readonly after: Game;
  readonly cause?: Cause;
  /** The direction of a move, also of one that moved nothing. */
  readonly direction?: Direction;
  /** Whether it only left the title. */
  readonly starts?: boolean;
}

export function isWin({ before, after, cause }: Change): boolean {
  return cause === 'move' && hasWon(after) && !hasWon(before);
}

/** Which game is shown, in which phase. It knows nothing of the DOM. */
export class PlayState {
  #own: Seat;
  #guest?: Seat;
  #isOpen = false;
  #pastTitle = false;
  #celebrating = false;
  readonly #report: (change: Change) => void;

  /** Call `open` next, to take up the seat's save. */
  constructor(seat: Seat, report: (change: Change) => void) {
    this.#own = seat;
    this.#report = report;
  }

  get #seat(): Seat {
    return this.#guest ?? this.#own;
  }

  get game(): Game {
    return this.#seat.game;
  }

  get best(): number {
    return this.#own.best;
  }

  get guest(): boolean {
    return this.#guest !== undefined;
  }

  get phase(): Phase {
    if (isOver(this.game)) return 'over';
    if (this.#celebrating) return 'won';
    return this.#pastTitle || this.#guest ? 'playing' : 'title';
  }

  /** Whether an undo would bring back the game that New game replaced. */
  get hasAbandoned(): boolean {
    return this.#seat.abandoned !== undefined;
  }

  canUndo(movesToo: boolean): boolean {
    return this.hasAbandoned || (movesToo && this.game.moves > 0);
  }

  /** Takes up the save of the first seat, or moves to the seat of another setup. */
  open(seat: Seat): void {
    if (seat === this.#own && this.#isOpen) return;
    this.#isOpen = true;
    this.#change('restore', () => {
      this.#own = seat;
      this.#guest = undefined;
      seat.follow();
    });
  }

  /** Catches up with storage, both ways. */
  sync(): void {
    const { best } = this;
    this.#follow();
    this.#own.catchUp();
    if (best !== this.best) this.#change();
  }

  play(): void {
    const starts = this.phase === 'title';
    this.#pastTitle = true;
    this.#celebrating = false;
    this.#commit({ before: this.game, after: this.game, starts });
  }

  move(direction: Direction): boolean {
    // A bad direction is refused in every phase, and before anything changes.
    codeOf(direction);
    this.#follow();
    if (this.phase === 'won' || this.phase === 'over') return false;
    return this.#act('move', () => this.#seat.move(direction), direction);
  }

  undo(movesToo: boolean): boolean {
    this.#follow();
    return this.canUndo(movesToo) && this.#act('undo', () => this.#seat.undo());
  }

  newGame(): void {
    this.#follow();
    this.#act('new', () => this.#seat.newGame());
  }

  load(game: Game): void {
    this.#change('load', () => (this.#guest = new Seat(game.setup, undefined, game)));
  }

  unload(): void {
    this.#change('load', () => {
      this.#guest = undefined;
      this.#own.follow();
    });
  }

  /** Runs before every action, so that a stale tab acts on the newest game and not over it. */
  #follow(): void {
    const before = this.game;
    this.#own.follow();
    if (this.game !== before) this.#commit({ before, after: this.game, cause: 'restore' });
  }

  /** A player's action: it leaves the title behind, unless it is done in a guest's game. */
  #act(cause: Cause, action: () => void, direction?: Direction): boolean {
    this.#pastTitle ||= !this.#guest;
    return this.#change(cause, action, direction);
  }

  #change(cause?: Cause, action?: () => void, direction?: Direction): boolean {
    const before = this.game;
    action?.();
    const changed = this.game !== before;
    this.#commit({ before, after: this.game, cause: changed ? cause : undefined, direction });
    return changed;
  }

  #commit(change: Change): void {
    if (change.cause) this.#celebrating = isWin(change);
    this.#report(change);
  }
}
