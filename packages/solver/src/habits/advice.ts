import { move, movesOf, undo, type Game } from '../../../core/src/index.js';
import { RULES, type Habit } from './habits.js';
import { judge } from './slips.js';

export interface Tally {
  /** How many of those moves kept it. */
  kept: number;
  /** On how many moves the habit could have been kept or broken. */
  outOf: number;
}

export interface SlipInGame {
  /** An index into the games. */
  game: number;
  /** An index into that game's moves, which is how many were played before it. */
  move: number;
  /** The tiles to highlight, as indices into the board before the move. */
  cells: number[];
}

export interface Advice extends Tally {
  habit: Habit;
  /** The tally of each game, in the order given. */
  games: Tally[];
  /** The later half of the games against the earlier. Absent when they are too few to tell. */
  trend?: 'better' | 'same' | 'worse';
  /** Every move that broke the habit, in order. */
  slips: SlipInGame[];
  /** Up to three of the slips, the clearest first. */
  examples: SlipInGame[];
}

/** The habits that the player of these games, oldest first, should work on. */
export function adviceFor(games: readonly Game[]): Advice[] {
  const all = RULES.map(({ habit }): Advice => {
    const tallies = games.map(() => ({ kept: 0, outOf: 0 }));
    return { habit, kept: 0, outOf: 0, games: tallies, slips: [], examples: [] };
  });
  games.forEach((played, game) => {
    let position = undo(played, played.moves);
    for (const direction of movesOf(played)) {
      for (const { habit, cells } of judge(position.cells, direction)) {
        const [advice] = all.filter((entry) => entry.habit === habit);
        for (const tally of [advice, advice.games[game]]) {
          tally.outOf++;
          if (!cells) tally.kept++;
        }
        if (cells) advice.slips.push({ game, move: position.moves, cells });
      }
      position = move(position, direction);
    }
  });
  return all
    .filter(({ kept, outOf }) => kept < 0.75 * outOf)
    .map((advice) => ({ ...advice, examples: advice.slips.slice(-3) }));
}
