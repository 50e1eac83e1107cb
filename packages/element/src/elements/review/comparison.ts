import { move, type Direction, type Game } from '../../../../core/src/index.js';
import type { Timeline } from '../../shared/viewer/timeline.js';
import type { Rate } from './retry.js';

/** How many moves each outcome shows, the first included. */
const LENGTH = 6;

/** The positions that follow from a move, after the one that it is played in. */
export interface Outcome {
  readonly direction: Direction;
  readonly games: readonly Game[];
}

/** A few moves of what happened after a mistake, beside a few of what could have. */
export class Comparison {
  readonly start: Game;
  readonly played: Outcome;
  /** It has only its first position until `workOut` is done. */
  better: Outcome;
  /** How many moves of each outcome are on show. */
  step = 0;

  constructor(timeline: Timeline, moves: number, played: Direction, better: Direction) {
    const length = Math.min(LENGTH, timeline.end.moves - moves) + 1;
    const games = Array.from({ length }, (_, step) => timeline.at(moves + step));
    [this.start] = games;
    this.played = { direction: played, games };
    this.better = { direction: better, games: [this.start] };
  }

  get lastStep(): number {
    const { played, better } = this;
    return better.games.length > 1 ? Math.max(played.games.length, better.games.length) - 1 : 0;
  }

  /** An outcome that has ended stays at its last position. */
  gameOf({ games }: Outcome): Game {
    return games[Math.min(this.step, games.length - 1)];
  }

  /** Has the solver play on from the better move. It sees each tile only once it has been dealt. */
  async workOut(rate: Rate): Promise<void> {
    const { direction } = this.better;
    const games = [this.start, move(this.start, direction)];
    while (games.length <= LENGTH) {
      const game = games[games.length - 1];
      const [best] = await rate(game);
      if (!best) break;
      games.push(move(game, best.direction));
    }
    this.better = { direction, games };
  }
}
