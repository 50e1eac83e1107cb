import { move, type Direction, type Game } from '../../../../core/src/index.js';
import { isFault } from '../../../../solver/src/grade.js';
import type { Habit, ReviewedMove } from '../../../../solver/src/index.js';
import { breaks, type JudgedMove } from '../../shared/habits/ranking.js';
import { ringsAfter } from '../../shared/habits/slip-picture.js';

export type Rate = (game: Game) => Promise<JudgedMove[]>;

interface Task {
  readonly start: Game;
  /** The habit that the game's own move broke. Every move that is tried is judged by it too. */
  readonly habit?: Habit;
  readonly isAnswerKnown: boolean;
}

/** Play from the position before a mistake, with every move rated. The seed deals the tiles. */
export class Retry {
  readonly start: Game;
  readonly habit?: Habit;
  game: Game;
  /** The latest move, and its rating once that has come. */
  latest?: {
    readonly direction: Direction;
    readonly rating?: ReviewedMove;
    readonly isSlip?: boolean;
    /** The cells to highlight on the board after the move, to show the habit that it broke. */
    readonly rings?: readonly number[];
    /** Whether it is a right first move that the player had not been shown. */
    readonly isFound?: boolean;
  };
  /** The right move with which a try last began. It need not be the hint. */
  solution?: Direction;

  readonly #isAnswerKnown: boolean;
  readonly #rate: Rate;
  readonly #onChange: () => void;
  /** Asked for as soon as a board is on show, so that the answer is there when the player moves. */
  #ratings: Promise<JudgedMove[]>;

  constructor({ start, habit, isAnswerKnown }: Task, rate: Rate, onChange: () => void) {
    this.habit = habit;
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
    const [{ grade, chance, slips }] = rated.filter((each) => each.direction === direction);
    const slip = slips.find(({ habit }) => habit === this.habit && !breaks(best.slips, habit));
    const bestChance = Math.max(...rated.map((each) => each.chance));
    const isRight = before === this.start && !isFault(grade) && !slip;
    const isFound = isRight && !this.solution && !this.#isAnswerKnown;
    if (isRight) this.solution = direction;
    if (this.game !== after) return;
    this.latest = {
      direction,
      isSlip: Boolean(slip),
      rings: ringsAfter(before.cells, direction, slip),
      isFound,
      rating: { played: direction, best: best.direction, grade, chance, bestChance },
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
