import { move, type Direction, type Game } from '../../../core/src/index.js';
import type { Timeline } from '../replay/timeline.js';
import type { Rate } from './retry.js';

/** How many moves each outcome shows, the first included. */
const LENGTH = 6;

/** A position, and the move that is played in it. The last of a line has none. */
export interface Stop {
  readonly game: Game;
  readonly next?: Direction;
}

/** A few moves of what happened after a mistake, beside a few of what could have. */
export class Comparison {
  readonly start: Game;
  readonly played: readonly Stop[];
  /** It has only its first position until `workOut` is done. */
  better: readonly Stop[];
  /** How many moves of each line are on show. */
  step = 0;

  constructor(timeline: Timeline, moves: number, best: Direction) {
    const length = Math.min(LENGTH, timeline.end.moves - moves);
    this.start = timeline.at(moves);
    this.played = Array.from({ length: length + 1 }, (_, step) => ({
      game: timeline.at(moves + step),
      next: step < length ? timeline.playedAt(moves + step) : undefined,
    }));
    this.better = [{ game: this.start, next: best }];
  }

  get lastStep(): number {
    return this.better.length > 1 ? Math.max(this.played.length, this.better.length) - 1 : 0;
  }

  /** A line that has ended stays at its last position. */
  stopOf(line: readonly Stop[]): Stop {
    return line[Math.min(this.step, line.length - 1)];
  }

  /** Has the solver play on from the better move. It sees each tile only once it has been dealt. */
  async workOut(rate: Rate): Promise<void> {
    const line = [...this.better];
    let [{ game, next }] = line;
    while (next) {
      game = move(game, next);
      next = line.length < LENGTH ? (await rate(game))[0]?.direction : undefined;
      line.push({ game, next });
    }
    this.better = line;
  }
}
