import { movesOf, undo, type Direction, type Game } from '../../../../core/src/index.js';

/** Every position of one game. Core keeps checkpoints, so reaching any of them replays few moves. */
export class Timeline {
  /** The game after its last move. */
  readonly end: Game;

  readonly #directions: readonly Direction[];
  #latest: Game;

  constructor(end: Game) {
    this.end = this.#latest = end;
    this.#directions = movesOf(end);
  }

  /** The game after that many moves. */
  at(moves: number): Game {
    if (moves !== this.#latest.moves) this.#latest = undo(this.end, this.end.moves - moves);
    return this.#latest;
  }

  /** The move that was played after that many others, if the game went on. */
  playedAt(moves: number): Direction | undefined {
    return this.#directions[moves];
  }
}
