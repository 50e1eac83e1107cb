import { dealIdOf, type Carried, type Counts, type StoredGame } from './stored-game.js';

export interface Totals extends Counts {
  /** The shortest play clock at a winning move, in milliseconds. */
  readonly bestWinTime?: number;
}

/**
 * How many times the carried totals count one game. Browsers that had never shared a backup each
 * counted it separately.
 */
function timesCounted(lists: readonly string[] = []): number {
  let groups: string[][] = [];
  for (const list of lists) {
    const ids = list.split(' ');
    const met = groups.filter((group) => group.some((id) => ids.includes(id)));
    groups = [...groups.filter((group) => !met.includes(group)), [...ids, ...met.flat()]];
  }
  return groups.length;
}

/**
 * Counts each deal of one size once, and adds the deleted games that only the carried totals know.
 * A game with a `start` is left out, since it may begin one move from a win.
 */
export function totalsOf(games: Iterable<StoredGame>, carried: Carried, size: number): Totals {
  const [deals, wonDeals] = [new Set<string>(), new Set<string>()];
  let [bestScore, bestTile, bestWinTime] = [0, 0, Infinity];
  let [deletedGames, deletedWins, bareScores] = [0, 0, 0];

  for (const { [size]: counts } of Object.values(carried.totals)) {
    if (!counts) continue;
    deletedGames += counts.games;
    deletedWins += counts.wins;
    bestScore = Math.max(bestScore, counts.bestScore);
    bestTile = Math.max(bestTile, counts.bestTile);
  }
  for (const { setup, peak, winTime, countedBy, winCountedBy } of games) {
    if (setup.size !== size || setup.start) continue;
    const deal = dealIdOf({ setup });
    deals.add(deal);
    if (peak.won) wonDeals.add(deal);
    bestScore = Math.max(bestScore, peak.score);
    bestTile = Math.max(bestTile, peak.tile);
    bestWinTime = Math.min(bestWinTime, winTime ?? Infinity);
    if (!countedBy) continue;
    const times = timesCounted(countedBy);
    deletedGames -= times;
    deletedWins -= Math.min(times, timesCounted(winCountedBy));
    if (!peak.tile) bareScores++;
  }

  deletedGames = Math.max(0, deletedGames);
  // Each extra win must belong to a deleted game, or to one of which only the score is known.
  deletedWins = Math.max(0, Math.min(deletedWins, deletedGames + bareScores));
  return {
    games: deals.size + deletedGames,
    wins: wonDeals.size + deletedWins,
    bestScore,
    bestTile,
    ...(bestWinTime < Infinity && { bestWinTime }),
  };
}
