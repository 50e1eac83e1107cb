import {
  hasWon,
  isOver,
  move,
  toRecord,
  undo,
  type Direction,
  type Game,
} from '../../../core/src/index.js';
import {
  traceMove,
  traceUndo,
  type Cause,
  type Change,
  type Details,
  type Ending,
  type Phase,
} from './change.js';
import { endedCopyOf, GameSlot, isEnded } from './game-slot.js';
import type { Rules } from './rules.js';

/** What can be read of the play state without changing it. */
export type Status = Readonly<
  Pick<
    PlayState,
    | 'game'
    | 'phase'
    | 'best'
    | 'guest'
    | 'holdsBest'
    | 'movesLeft'
    | 'hasJustWon'
    | 'offersLastGame'
    | 'canUndo'
    | 'paused'
    | 'noUndo'
  >
>;

/** Which game is shown, in which phase. It knows neither the DOM nor storage. */
export class PlayState {
  paused = false;
  noUndo = false;

  #own!: GameSlot;
  #guest?: GameSlot;
  #isPastTitle = false;
  /** The game as its winning move left it, until the player goes on. */
  #wonGame?: Game;
  // What the last change showed.
  #reportedGame!: Game;
  #reportedPhase: Phase = 'title';
  readonly #report: (change: Change) => void;

  /** Call `open` before anything else. */
  constructor(report: (change: Change) => void) {
    this.#report = report;
  }

  get #slot(): GameSlot {
    return this.#guest ?? this.#own;
  }

  get rules(): Rules {
    return this.#own;
  }

  get game(): Game {
    return this.#slot.game;
  }

  get best(): number {
    return this.#own.best;
  }

  get holdsBest(): boolean {
    return !this.#guest && this.#own.holdsBest;
  }

  get guest(): boolean {
    return Boolean(this.#guest);
  }

  /** `Infinity` where there is no limit. */
  get movesLeft(): number {
    return Math.max(0, (this.#own.maxMoves ?? Infinity) - this.game.moves);
  }

  /** The one place that decides whether the game is over, and why. */
  get #ending(): Ending | undefined {
    if (isEnded(this.game)) return 'ended';
    if (isOver(this.game)) return 'stuck';
    return this.movesLeft ? undefined : 'max-moves';
  }

  get hasJustWon(): boolean {
    return this.#wonGame === this.game;
  }

  get phase(): Phase {
    if (this.#ending) return 'over';
    if (this.hasJustWon) return 'won';
    return this.#isPastTitle || this.#guest ? 'playing' : 'title';
  }

  get offersLastGame(): boolean {
    return this.#slot.offersLastGame;
  }

  /** Whether an undo would take back a New game, and not a move. */
  get undoesNewGame(): boolean {
    return Boolean(this.#slot.justLeft);
  }

  get canUndo(): boolean {
    const canUndoMove = !this.noUndo && this.game.moves > 0 && !isEnded(this.game);
    return !this.paused && (this.undoesNewGame || canUndoMove);
  }

  /** Goes to the slot of other rules, which ends a guest's game. Call `reportRestore` next. */
  open(slot: GameSlot): void {
    if (slot === this.#own) return;
    this.#own = slot;
    this.#guest = undefined;
    this.#reportedGame ??= slot.game;
  }

  /** Reports what has come into the player's slot from outside, such as from another tab. */
  reportRestore(): void {
    this.#reportChange('restore');
  }

  play(): void {
    this.#isPastTitle = true;
    if (this.phase === 'won') this.#wonGame = undefined;
    this.#reportChange();
  }

  move(direction: Direction): boolean {
    const { game: before, best, holdsBest } = this;
    // A bad direction throws here, in every phase, before anything has changed.
    const after = move(before, direction);
    if (this.paused || this.phase === 'won' || this.phase === 'over') return false;
    if (after === before) return this.#reportAction('move', { direction });

    this.#slot.advance(after);
    if (hasWon(after) && !hasWon(before)) this.#wonGame = after;
    return this.#reportAction('move', {
      ...traceMove(before, after, direction),
      wins: this.hasJustWon,
      ending: this.#ending,
      beatsBest: best > 0 && !holdsBest && this.holdsBest,
    });
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    if (this.undoesNewGame) return this.goBack();
    const before = this.game;
    this.#slot.advance(undo(before));
    return this.#reportAction('undo', { paths: traceUndo(before, this.game) });
  }

  /** Goes back to the last game, while that is offered. */
  goBack(): boolean {
    if (!this.offersLastGame) return false;
    this.#slot.goBack();
    return this.#reportAction('undo');
  }

  newGame(): void {
    this.#slot.deal();
    this.#reportAction('new');
  }

  end(): boolean {
    if (this.#ending) return false;
    this.#slot.advance(endedCopyOf(this.game));
    return this.#reportAction(undefined, { ending: 'ended' });
  }

  /** Makes a game the player's own. */
  restore(game: Game, best = 0): void {
    const own = this.#own;
    this.#guest = undefined;
    own.raiseBest(best);
    // The same record again is no other game, and must not take back an end().
    if (toRecord(game) !== toRecord(own.game)) own.replace(game);
    this.reportRestore();
  }

  load(game: Game): void {
    this.#guest = new GameSlot(game.setup);
    this.#guest.show(game);
    this.#reportChange('load');
  }

  unload(): void {
    this.#guest = undefined;
    this.#reportChange('load');
  }

  /** A player's action also leaves the title behind, unless it is done in a guest's game. */
  #reportAction(cause?: Cause, details?: Details): boolean {
    if (!this.#guest) this.#isPastTitle = true;
    return this.#reportChange(cause, details);
  }

  /** Reports all that differs from the last report. Returns whether the game is among it. */
  #reportChange(cause?: Cause, details?: Details): boolean {
    const before = this.#reportedGame;
    const phaseBefore = this.#reportedPhase;
    const { game: after, phase, best, movesLeft, guest } = this;
    const changed = after !== before;
    this.#reportedGame = after;
    this.#reportedPhase = phase;
    // A win is celebrated once, and not again when its game comes back.
    if (!this.hasJustWon) this.#wonGame = undefined;
    this.#report({
      ...details,
      cause: changed ? cause : undefined,
      before,
      after,
      phaseBefore,
      phase,
      best,
      movesLeft,
      guest,
    });
    return changed;
  }
}
