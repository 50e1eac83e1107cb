import {
  hasWon,
  move,
  toRecord,
  undo,
  type Direction,
  type Game,
} from '../../../../../core/src/index.js';
import type { InDaily } from '../../../shared/in-daily.js';
import {
  traceMove,
  traceUndo,
  type Cause,
  type Change,
  type Details,
  type Ending,
  type Phase,
} from './change.js';
import { GameSlot, type SlotGame } from './game-slot.js';
import type { Rules } from './rules.js';

/** What can be read of the play state without changing it. */
export type Status = Readonly<
  Pick<
    PlayState,
    | 'game'
    | 'phase'
    | 'best'
    | 'guest'
    | 'isCopy'
    | 'holdsBest'
    | 'movesLeft'
    | 'hasJustWon'
    | 'offersLastGame'
    | 'canUndo'
    | 'paused'
    | 'noUndo'
    | 'inDaily'
    | 'isAttempt'
  >
>;

/**
 * Which game is shown, and in which phase: the player's own, or a guest game, which `load()` shows
 * and nothing saves. It uses neither the DOM nor storage.
 */
export class PlayState {
  paused = false;
  noUndo = false;
  inDaily?: InDaily;

  #own!: GameSlot;
  #guest?: GameSlot;
  #isGuestCopy = false;
  #isPastTitle = false;
  /** From a winning move until the player goes on, or the board changes. */
  #showsWin = false;
  // What the last change showed.
  #reported!: SlotGame;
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
    return this.#own.rules;
  }

  get game(): Game {
    return this.#slot.onBoard.game;
  }

  get best(): number {
    const { inDaily } = this;
    if (!inDaily) return this.#own.best;
    return Math.max(inDaily.best, inDaily.hasResult ? 0 : this.#own.onBoard.game.score);
  }

  /** The player's own game, also while a guest's is on the board. */
  get own(): { readonly game: Game; readonly isOver: boolean } {
    const { onBoard } = this.#own;
    return { game: onBoard.game, isOver: Boolean(this.#own.ending(onBoard)) };
  }

  get holdsBest(): boolean {
    const { inDaily } = this;
    return !this.#guest && (inDaily ? this.best > inDaily.best : this.#own.holdsBest);
  }

  /** Whether a daily's attempt is on the board. No other game may take its place until it ends. */
  get isAttempt(): boolean {
    return this.inDaily?.hasResult === false && !this.#guest && !this.#ending;
  }

  get guest(): boolean {
    return Boolean(this.#guest);
  }

  /** Whether the guest game is a copy of the player's own, which the solver plays on. */
  get isCopy(): boolean {
    return this.guest && this.#isGuestCopy;
  }

  /** `Infinity` where there is no limit. */
  get movesLeft(): number {
    return Math.max(0, (this.rules.maxMoves ?? Infinity) - this.game.moves);
  }

  get #ending(): Ending | undefined {
    return this.#slot.ending(this.#slot.onBoard);
  }

  get #isOnTitle(): boolean {
    return !this.#isPastTitle && !this.#guest;
  }

  /** A save that stands at its winning move opens on the win, in place of the title. */
  get hasJustWon(): boolean {
    const { game } = this;
    return this.#showsWin || (this.#isOnTitle && hasWon(game) && !hasWon(undo(game)));
  }

  get phase(): Phase {
    if (this.#ending) return 'over';
    if (this.hasJustWon) return 'won';
    return this.#isOnTitle ? 'title' : 'playing';
  }

  get offersLastGame(): boolean {
    return !this.isAttempt && this.#slot.offersLastGame;
  }

  /** Whether an undo would take back a New game, and not a move. */
  get undoesNewGame(): boolean {
    return !this.isAttempt && this.#slot.undoesNewGame;
  }

  get canUndo(): boolean {
    const canUndoMove = !this.noUndo && this.game.moves > 0 && this.#ending !== 'ended';
    return !this.paused && (this.undoesNewGame || canUndoMove);
  }

  /** Switches to another slot, which closes any guest game. Call `reportRestore` next. */
  open(slot: GameSlot): void {
    if (slot === this.#own) return;
    this.#own = slot;
    this.#guest = undefined;
    this.#reported ??= slot.onBoard;
  }

  /** Reports what has come into the player's slot from outside, such as from another tab. */
  reportRestore(): void {
    this.#reportChange('restore');
  }

  play(): void {
    this.#isPastTitle = true;
    if (!this.#ending) this.#showsWin = false;
    this.#reportChange();
  }

  move(direction: Direction): boolean {
    const { game: before, best, holdsBest } = this;
    // A bad direction throws here, in every phase, before anything has changed.
    const after = move(before, direction);
    if (this.paused || this.phase === 'won' || this.phase === 'over') return false;
    if (after === before) return this.#reportAction('move', { direction });

    this.#slot.advance({ game: after });
    return this.#reportAction('move', {
      ...traceMove(before, after, direction),
      wins: hasWon(after) && !hasWon(before),
      ending: this.#ending,
      beatsBest: best > 0 && !holdsBest && this.holdsBest,
    });
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    if (this.undoesNewGame) return this.goBack();
    const before = this.game;
    this.#slot.advance({ game: undo(before) });
    return this.#reportAction('undo', { paths: traceUndo(before, this.game) });
  }

  /** Goes back to the last game, while that is offered. */
  goBack(): boolean {
    if (!this.offersLastGame) return false;
    this.#slot.goBack();
    return this.#reportAction('undo');
  }

  newGame(): void {
    // In the solver's copy, New game would repeat the seed unsaved, so return to the player's game.
    if (this.isCopy) this.unload();
    if (this.isAttempt) return;
    this.#slot.deal();
    this.#reportAction('new');
  }

  end(): boolean {
    if (this.#ending) return false;
    this.#slot.advance({ game: this.game, isEnded: true });
    return this.#reportAction(undefined, { ending: 'ended' });
  }

  /** Makes a game the player's own. One that `isOver` with moves left was ended by `end()`. */
  restore(game: Game, best = 0, isOver = false): void {
    const own = this.#own;
    this.#guest = undefined;
    own.raiseBest(best);
    // A record does not say whether `end()` was called, so prefer a matching game that the slot
    // has.
    const known = [own.onBoard, own.current, own.last].find(
      (slotGame) => slotGame && toRecord(slotGame.game) === toRecord(game),
    );
    if (known !== own.onBoard)
      own.replace(known ?? { game, isEnded: isOver && !own.ending({ game }) });
    this.reportRestore();
  }

  load(game: Game, { isCopy = false } = {}): void {
    this.#isGuestCopy = isCopy;
    this.#guest = new GameSlot({ ...this.rules, setup: game.setup });
    this.#guest.show({ game });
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

  /** Reports what has changed since the last report. Returns whether the game itself has. */
  #reportChange(cause?: Cause, details?: Details): boolean {
    const before = this.#reported.game;
    const phaseBefore = this.#reportedPhase;
    const changed = this.#slot.onBoard !== this.#reported;
    // A win is celebrated once, and not again when its game comes back.
    if (changed) this.#showsWin = Boolean(details?.wins);
    const { game: after, phase, best, movesLeft, guest } = this;
    this.#reported = this.#slot.onBoard;
    this.#reportedPhase = phase;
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
