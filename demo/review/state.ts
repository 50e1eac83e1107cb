import {
  move,
  parseRecord,
  toRecord,
  undo,
  type Direction,
  type Game,
} from '../../packages/core/src/index.js';
import type { TileMergeGame } from '../../packages/element/src/index.js';
import type { Review, ReviewedMove } from '../../packages/solver/src/index.js';
import { drawArrows, removeArrows } from './arrows.js';
import type { Reviewer } from './reviewer.js';

/** A longer game is reviewed from its end, so that no one waits for minutes. */
const MOST_MOVES = 5000;

/** The page has accepted the record already, however long it is. */
const ANY_LENGTH = { maxMoves: Infinity };

export interface Moment extends ReviewedMove {
  /** The game before the move. */
  readonly before: Game;
  /** The move's index among those reviewed. */
  readonly index: number;
}

export interface Report extends Pick<Review, 'accuracy' | 'moves'> {
  readonly moments: readonly Moment[];
  /** The score before each reviewed move, and after the last. */
  readonly scores: readonly number[];
  /** Whether earlier moves were left out. */
  readonly isPartial: boolean;
}

function reportOf(game: Game, { accuracy, moves, moments: indices }: Review): Report {
  let position = undo(game, moves.length);
  const scores = [position.score];
  const moments: Moment[] = [];
  moves.forEach((reviewed, index) => {
    if (indices.includes(index)) moments.push({ ...reviewed, before: position, index });
    position = move(position, reviewed.played);
    scores.push(position.score);
  });
  return { accuracy, moves, moments, scores, isPartial: moves.length < game.moves };
}

const isSamePosition = (one: Game, other: Game): boolean =>
  one.moves === other.moves && one.cells.join() === other.cells.join();

/** What a review knows and shows. Fires `change` when that changes, and `close` once. */
export class ReviewState extends EventTarget {
  percent = 0;
  problem?: 'damaged' | 'noMoves' | 'failed';
  report?: Report;
  /** Which of the report's moments is shown. */
  current = 0;
  /** Whether the player is playing on from that moment. */
  isTrying = false;
  /** How the move that they tried there rates. */
  tried?: ReviewedMove;

  readonly #element: TileMergeGame;
  readonly #reviewer: Reviewer;
  readonly #open = new AbortController();
  /** Counts changes of board, so that a late answer about an earlier one is dropped. */
  #attempt = 0;

  constructor(element: TileMergeGame, reviewer: Reviewer) {
    super();
    this.#element = element;
    this.#reviewer = reviewer;
    reviewer.onProgress = (percent) => this.#update({ percent });
    reviewer.onError = () => this.#update({ problem: 'failed' });
  }

  get moment(): Moment | undefined {
    return this.report?.moments[this.current];
  }

  async start(record: string): Promise<void> {
    const parsed = parseRecord(record, ANY_LENGTH);
    if (!parsed.ok) return this.#update({ problem: 'damaged' });
    const { game } = parsed;
    if (!game.moves) return this.#update({ problem: 'noMoves' });

    this.#showOnBoard(game);
    this.#element.addEventListener(
      'game-change',
      ({ detail }) => {
        if (detail.cause === 'new') this.#leaveForNewGame();
        else this.#onGameChange(detail.cause === 'move' ? detail.direction : undefined);
      },
      { signal: this.#open.signal },
    );
    this.#update({ report: reportOf(game, await this.#reviewer.review(record, MOST_MOVES)) });
    this.show(0);
  }

  /** Shows a moment. Past the last comes the first, and before the first the last. */
  show(index: number): void {
    const count = this.report?.moments.length;
    if (count) this.#goTo((index + count) % count, false);
  }

  /** Puts the moment's board back without its arrows, and gives it the keys. */
  tryAgain(): void {
    this.#goTo(this.current, true);
    this.#element.focus();
  }

  close(): void {
    if (this.#open.signal.aborted) return;
    this.#open.abort();
    this.#reviewer.close();
    removeArrows(this.#element);
    this.dispatchEvent(new Event('close'));
  }

  #goTo(current: number, isTrying: boolean): void {
    this.#attempt++;
    this.#update({ current, isTrying, tried: undefined });
    if (this.moment) this.#showOnBoard(this.moment.before);
  }

  #showOnBoard(game: Game): void {
    this.#element.load(toRecord(game), ANY_LENGTH);
    if (this.#element.phase === 'won') this.#element.play();
  }

  /** On a guest's board, New game would deal the same seed again, and never save it. */
  #leaveForNewGame(): void {
    const wasGuest = this.#element.guest;
    this.close();
    if (wasGuest) this.#element.newGame();
  }

  /** Any move on a moment's board is a try, with or without the button. */
  async #onGameChange(direction?: Direction): Promise<void> {
    const { guest, game } = this.#element;
    if (!guest) return this.close();
    const { moment } = this;
    if (!moment) return;
    const { before } = moment;

    if (direction && isSamePosition(undo(game), before)) {
      const attempt = ++this.#attempt;
      this.#update({ isTrying: true });
      const tried = await this.#reviewer.judge(before.cells, direction);
      if (attempt === this.#attempt) this.#update({ tried });
    } else if (game.moves <= before.moves) {
      // Back at the moment, ready for another try; or before it, where there is nothing to rate.
      this.#attempt++;
      const isTrying = this.isTrying && isSamePosition(game, before);
      this.#update({ isTrying, tried: undefined });
    }
  }

  #update(changes: Partial<ReviewState>): void {
    Object.assign(this, changes);
    const { moment } = this;
    if (moment && !this.isTrying && isSamePosition(this.#element.game, moment.before)) {
      drawArrows(this.#element, moment);
    } else {
      removeArrows(this.#element);
    }
    this.dispatchEvent(new Event('change'));
  }
}
