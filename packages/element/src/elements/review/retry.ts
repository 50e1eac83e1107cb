import { move, type Direction, type Game } from '../../../../core/src/index.js';
import type { RatedMove, ReviewedMove } from '../../../../solver/src/index.js';
import { isBlamed } from './report.js';

export type Rate = (game: Game) => Promise<RatedMove[]>;

/** Play from the position before a mistake, with every move rated. The seed deals the tiles. */
export class Retry {
  readonly start: Game;
  game: Game;
  /** The latest move, and its rating once that has come. */
  latest?: {
    readonly direction: Direction;
    readonly rating?: ReviewedMove;
    /** Whether it is a right first move that the player had not been shown. */
    readonly isFound?: boolean;
  };
  /** Whether any try has begun with a good move. */
  isSolved = false;

  readonly #isAnswerKnown: boolean;
  readonly #rate: Rate;
  readonly #onChange: () => void;
  /** Asked for as soon as a board is on show, so that the answer is there when the player moves. */
  #ratings: Promise<RatedMove[]>;

  constructor(start: Game, isAnswerKnown: boolean, rate: Rate, onChange: () => void) {
    this.#isAnswerKnown = isAnswerKnown;
    this.start = this.game = start;
    this.#rate = rate;
    this.#onChange = onChange;
    this.#ratings = rate(start);
  }

  get movesPlayed(): number {
    return this.game.moves - this.start.moves;
  }

  async play(direction: Direction): Promise<void> {
    const before = this.game;
    const after = move(before, direction);
    if (after === before) return;
    const ratings = this.#ratings;
    this.#show(after, { direction });

    const rated = await ratings;
    const [best] = rated;
    const [{ grade, chance }] = rated.filter((each) => each.direction === direction);
    const isRight = before === this.start && !isBlamed(grade);
    const isFound = isRight && !this.isSolved && !this.#isAnswerKnown;
    this.isSolved ||= isRight;
    if (this.game !== after) return;
    this.latest = {
      direction,
      isFound,
      rating: { played: direction, best: best.direction, grade, chance, bestChance: best.chance },
    };
    this.#onChange();
  }

  restart(): void {
    this.#show(this.start, undefined);
  }

  #show(game: Game, latest: Retry['latest']): void {
    this.game = game;
    this.latest = latest;
    this.#ratings = this.#rate(game);
    this.#onChange();
  }
}
