import { createGame, isOver, toRecord, undo, type Game } from '../../../../../core/src/index.js';
import type { Ending } from './change.js';
import type { Rules } from './rules.js';

/**
 * "Back to last game" is offered for this many moves. A game with fewer moves never displaces a
 * longer, unfinished last game.
 */
export const LAST_GAME_MOVES = 20;

/** A game, and the one fact about it that its record does not hold. */
export interface SlotGame {
  readonly game: Game;
  /** Whether `end()` has stopped it. */
  readonly isEnded?: boolean;
}

/** The game that the current one replaced. */
export interface LastGame extends SlotGame {
  /** How many moves the current game had when it took over. */
  readonly since: number;
}

/** Whether there is anything in this game to lose. */
const isPlayed = (slotGame?: SlotGame): slotGame is SlotGame =>
  Boolean(slotGame?.game.moves || slotGame?.isEnded);

/** Whether `whole` is the same game as `part`, at the same move or further on. */
export function isPartOf({ game: part }: SlotGame, { game: whole }: SlotGame): boolean {
  const ahead = whole.moves - part.moves;
  return ahead >= 0 && toRecord(undo(whole, ahead)) === toRecord(part);
}

/**
 * A save's contents in memory: the current game, the last game and the best score. A guest game
 * gets a slot of its own, which is never saved.
 */
export class GameSlot {
  /** The game that belongs in the save. */
  current?: SlotGame;
  /**
   * The board after New game. It is shown at once, but replaces `current` only at its first move.
   */
  newDeal?: SlotGame;
  last?: LastGame;
  best = 0;
  /** Whether the game on the board set the best score. */
  holdsBest = false;

  /** Whether the current game is in the save. A deleted one is saved again only if it changes. */
  status: 'saved' | 'unsaved' | 'deleted' = 'saved';
  isLastUnsaved = false;

  constructor(readonly rules: Rules) {
    this.deal();
  }

  get onBoard(): SlotGame {
    return this.newDeal ?? (this.current as SlotGame);
  }

  /**
   * Whether New game was pressed, no move has followed, and there is a played game to go back to.
   */
  get undoesNewGame(): boolean {
    return Boolean(this.newDeal) && isPlayed(this.current);
  }

  get offersLastGame(): boolean {
    return this.undoesNewGame || this.#offersLastFrom(this.onBoard);
  }

  /** The one place that decides whether a game is over, and why. */
  ending({ game, isEnded }: SlotGame): Ending | undefined {
    if (isEnded) return 'ended';
    if (isOver(game)) return 'stuck';
    return game.moves >= (this.rules.maxMoves ?? Infinity) ? 'max-moves' : undefined;
  }

  deal(): void {
    this.newDeal = { game: createGame(this.rules.setup) };
    this.holdsBest = false;
  }

  /** Records a move, an undo or `end()` in the game on the board. */
  advance(slotGame: SlotGame): void {
    if (this.newDeal) this.replace(this.newDeal);
    this.current = slotGame;
    this.status = 'unsaved';
    this.raiseBest(slotGame.game.score);
  }

  /** Puts another game on the board. */
  show(slotGame: SlotGame): void {
    const { score } = slotGame.game;
    this.newDeal = undefined;
    this.advance(slotGame);
    this.holdsBest = score > 0 && score === this.best;
  }

  /** Puts another game on the board, and keeps the one that it replaces. */
  replace(slotGame: SlotGame): void {
    this.keepAsLast(this.status === 'deleted' ? undefined : this.current, slotGame);
    this.show(slotGame);
  }

  /** Undoes New game if no move has followed it, or else swaps with the last game. */
  goBack(): void {
    if (this.undoesNewGame) return this.show(this.current as SlotGame);
    const { last } = this;
    this.last = undefined;
    this.replace(last as SlotGame);
  }

  /**
   * Makes `left`, which `next` replaces, the last game. The present last game stays instead if it
   * would be the greater loss.
   */
  keepAsLast(left?: SlotGame, next = this.current ?? this.onBoard): void {
    const { last } = this;
    const [newer, older] = [left, last].filter(
      (slotGame): slotGame is SlotGame => isPlayed(slotGame) && !isPartOf(slotGame, next),
    );
    const kept = older && !this.#displaces(newer, older) ? older : newer;
    // If `next` only continues `left`, nothing was replaced, so the offer's countdown is not reset.
    const since = last && left && isPartOf(left, next) ? last.since : next.game.moves;
    this.last = kept && { ...kept, since };
    this.isLastUnsaved = true;
  }

  /**
   * Call it when the save is deleted. It drops the games that are not shown, so none is saved
   * again.
   */
  forget(): void {
    if (this.newDeal) this.current = undefined;
    this.last = undefined;
    this.status = 'deleted';
    this.isLastUnsaved = false;
  }

  raiseBest(score: number): void {
    if (score <= this.best) return;
    this.best = score;
    this.holdsBest = score === this.onBoard.game.score;
  }

  /**
   * Whether "Back to last game" is offered. If only the last game is finished, the offer ends at
   * the next move.
   */
  #offersLastFrom(slotGame: SlotGame): boolean {
    const { last } = this;
    if (!last) return false;
    const moves = this.ending(last) && !this.ending(slotGame) ? 1 : LAST_GAME_MOVES;
    return slotGame.game.moves < last.since + moves;
  }

  /**
   * Whether `slotGame` may replace the last game. An unfinished last game is not replaced by a
   * short game, nor by a finished one while "Back to last game" is offered.
   */
  #displaces(slotGame: SlotGame, last: SlotGame): boolean {
    if (this.ending(last)) return true;
    return this.ending(slotGame)
      ? !this.#offersLastFrom(this.current ?? slotGame)
      : slotGame.game.moves >= Math.min(LAST_GAME_MOVES, last.game.moves);
  }
}
