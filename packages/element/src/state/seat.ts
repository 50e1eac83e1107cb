import {
  createGame,
  move,
  undo,
  type Direction,
  type Game,
  type Setup,
} from '../../../core/src/index.js';
import { letterOf } from './journal.js';
import type { Save } from './save.js';

/** Where one game after another is played with one setup: the player's own, or a guest's. */
export class Seat {
  game: Game;
  /** The game that New game replaced, until the new one's first move. */
  abandoned?: Game;
  best = 0;

  readonly #setup: Partial<Setup>;
  readonly #save?: Save;

  constructor(setup: Partial<Setup>, save?: Save, game = createGame(setup)) {
    this.#setup = setup;
    this.#save = save;
    this.game = game;
  }

  move(direction: Direction): void {
    this.#advanceTo(move(this.game, direction), letterOf(direction));
  }

  undo(): void {
    if (this.abandoned) this.#show(this.abandoned);
    else this.#advanceTo(undo(this.game), letterOf());
  }

  newGame(): void {
    if (this.game.moves) this.abandoned = this.game;
    this.game = createGame(this.#setup);
  }

  /** Takes up whatever another tab or element has saved. */
  follow(): void {
    const save = this.#save;
    if (!save) return;
    const stored = save.read();
    if (stored) this.#show(stored);
    this.best = Math.max(this.best, this.game.score, save.readBest());
  }

  /** Carries on another seat's game, unless there is one here. */
  inherit({ game, best }: Seat): void {
    this.follow();
    this.best = Math.max(this.best, best);
    if (this.game.moves || !game.moves) return;
    this.#show(game);
    this.#write(game);
  }

  /** Saves again if storage failed the last time. */
  catchUp(): void {
    if (this.#save?.behind) this.#write(this.abandoned ?? this.game);
  }

  #show(game: Game): void {
    this.game = game;
    this.abandoned = undefined;
  }

  #advanceTo(game: Game, step: string): void {
    if (game === this.game) return;
    // A first move may belong to a new deal, which no journal leads to.
    const continues = this.game.moves > 0;
    this.#show(game);
    this.best = Math.max(this.best, game.score);
    this.#write(game, continues ? step : undefined);
  }

  #write(game: Game, step?: string): void {
    this.#save?.write(game, step);
    this.#save?.writeBest(this.best);
  }
}
