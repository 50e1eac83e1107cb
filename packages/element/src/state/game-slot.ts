import { createGame, type Game, type Setup } from '../../../core/src/index.js';

/** The way back is offered for so many moves, and a shorter game is too small a loss to keep. */
export const LAST_GAME_MOVES = 20;

const endedGames = new WeakSet<Game>();

/** Whether `end()` has stopped this game. */
export const isEnded = (game: Game): boolean => endedGames.has(game);

export function endedCopyOf(game: Game): Game {
  const copy = { ...game };
  endedGames.add(copy);
  return copy;
}

/** Whether there is anything in this game to lose. */
export const isPlayed = (game: Game): boolean => game.moves > 0 || isEnded(game);

/** The game that the present one replaced. */
export interface LastGame {
  readonly game: Game;
  /** How many moves the present game had when it took over. */
  readonly since: number;
}

/** The games that are played with one setup, by the player or by a guest, and the best score. */
export class GameSlot {
  /** The game on the board. */
  game: Game;
  /** The game that a save holds. A new deal takes its place only with its first move. */
  committed?: Game;
  last?: LastGame;
  best = 0;
  /** Whether the game on the board set the best score. */
  holdsBest = false;

  /** `setup` has no seed when each deal is to be random. */
  constructor(
    readonly setup: Partial<Setup>,
    readonly maxMoves?: number,
  ) {
    this.game = createGame(setup);
  }

  /** The game that New game replaced, until the new one's first move. */
  get justLeft(): Game | undefined {
    const { committed } = this;
    return committed && committed !== this.game && isPlayed(committed) ? committed : undefined;
  }

  get offersLastGame(): boolean {
    const { last } = this;
    return Boolean(this.justLeft ?? (last && this.game.moves < last.since + LAST_GAME_MOVES));
  }

  deal(): void {
    this.game = createGame(this.setup);
    this.holdsBest = false;
  }

  /** Takes the game on the board a step on: a move, an undo or its end. */
  advance(game: Game): void {
    if (game === this.game) return;
    if (this.game !== this.committed) this.keepAsLast(this.committed);
    this.game = this.committed = game;
    this.raiseBest(game.score);
  }

  /** Puts another game on the board. */
  show(game: Game): void {
    this.game = this.committed = game;
    this.raiseBest(game.score);
    this.holdsBest = game.score > 0 && game.score === this.best;
  }

  /** Puts another game on the board, and keeps the one that it replaces. */
  replace(game: Game): void {
    const { committed } = this;
    this.show(game);
    this.keepAsLast(committed);
  }

  /** Brings back the game just left, or else swaps with the last game. */
  goBack(): void {
    const { game, justLeft, last } = this;
    if (justLeft) {
      this.show(justLeft);
    } else if (last) {
      this.last = undefined;
      this.show(last.game);
      this.keepAsLast(game);
    }
  }

  /** Offers the way back from now on: to `game`, unless that is short and the last one longer. */
  keepAsLast(game?: Game): void {
    const earlier = this.last?.game;
    const leastMoves = Math.min(LAST_GAME_MOVES, earlier?.moves ?? 0);
    const kept = game && isPlayed(game) && game.moves >= leastMoves ? game : earlier;
    this.last = kept && { game: kept, since: this.game.moves };
  }

  raiseBest(score: number): void {
    if (score <= this.best) return;
    this.best = score;
    this.holdsBest = score === this.game.score;
  }
}
