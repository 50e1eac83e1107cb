// The history stores every line of a game. This file chooses the one to list.

import type { Setup } from '../../../core/src/index.js';
import { parseSeed } from '../shared/dates.js';
import { attemptAmong, isLate } from './attempts.js';
import { dealIdOf, follows, isFinished, type PlayedLine, type StoredGame } from './stored-game.js';

/** One sequence of moves in a game. Its fields describe the board that it ends on. */
export interface GameLine {
  readonly score: number;
  /** The largest tile, or 0 where an earlier release kept only the score. */
  readonly tile: number;
  readonly won: boolean;
  readonly over: boolean;
  /** These three may be missing where an earlier release dropped the moves. */
  readonly moves?: number;
  readonly cells?: readonly number[];
  readonly record?: string;
  /** The play clock, in milliseconds. */
  readonly time?: number;
}

/**
 * The game of one setup, as the player last left it. For a daily game, it is the attempt that
 * counts.
 */
export interface PlayedGame extends GameLine {
  readonly id: string;
  readonly setup: Setup;
  /** When it was first and last played, in milliseconds since 1970. */
  readonly began: number;
  readonly played: number;
  /** What the play clock showed at the winning move. */
  readonly winTime?: number;
  /** Marks a daily game. A late one was begun after its day. */
  readonly day?: { readonly series: string; readonly date: string; readonly late: boolean };
  /** Its other endings, and where it was left on other devices, the last played first. */
  readonly otherLines: readonly GameLine[];
}

export const lastPlayedFirst = (a: PlayedLine, b: PlayedLine): number =>
  b.played - a.played || b.score - a.score;

/**
 * Drops a line that has only a score, from an earlier release, if a line with moves scored as much.
 */
function linesOf(games: readonly StoredGame[]): PlayedLine[] {
  const lines = games.flatMap((game) => game.lines);
  const reached = lines.reduce(
    (most, { record, score }) => (record ? Math.max(most, score) : most),
    -1,
  );
  return lines.filter(({ record, score }) => record || score > reached);
}

/**
 * Describes one deal. It has several stored games if it was played under several storage keys or
 * limits.
 */
function describe(games: readonly StoredGame[]): PlayedGame {
  const [{ setup, peak }] = games;
  const dailies = games.filter(({ day }) => day);
  const lines = linesOf(games).sort(lastPlayedFirst);
  const main = dailies.length ? attemptAmong(linesOf(dailies)) : lines[0];
  const isPassed = (line: PlayedLine): boolean =>
    !isFinished(line) && lines.some((other) => other !== line && follows(other, line));

  const show = (line: PlayedLine = { score: peak.score, played: 0, ended: 0 }): GameLine => {
    const { score, moves, cells, record, time } = line;
    // Without the cells, the peak's tile is this board's only if the peak's score is too.
    const tile = cells ? Math.max(...cells) : score === peak.score ? peak.tile : 0;
    return {
      score,
      tile,
      won: tile >= setup.target,
      over: isFinished(line),
      moves,
      cells,
      record,
      time,
    };
  };
  const shown = show(main);
  const winTime = Math.min(...games.map((game) => game.winTime ?? Infinity));
  const day = dailies.length ? parseSeed(setup.seed) : undefined;
  return {
    id: dealIdOf({ setup }),
    setup,
    began: Math.min(...games.map(({ began }) => began)),
    played: Math.max(...games.map(({ played }) => played)),
    ...shown,
    winTime: shown.won && winTime < Infinity ? winTime : undefined,
    day: day && { ...day, late: isLate(dailies) },
    otherLines: lines.filter((line) => line !== main && !isPassed(line)).map((line) => show(line)),
  };
}

const described = new WeakMap<StoredGame, PlayedGame>();

/**
 * One `PlayedGame` for each deal. Results are cached, so an unchanged game gives the same object.
 */
export function playedGamesOf(games: readonly StoredGame[]): PlayedGame[] {
  const deals = new Map<string, { accounts: StoredGame[]; shown: PlayedGame }>();
  for (const game of games) {
    const alone = described.get(game) ?? describe([game]);
    described.set(game, alone);
    const accounts = [...(deals.get(alone.id)?.accounts ?? []), game];
    deals.set(alone.id, { accounts, shown: accounts.length > 1 ? describe(accounts) : alone });
  }
  return [...deals.values()].map(({ shown }) => shown);
}

/** One day's attempt. Its games are of several deals if the site changed its rules on that day. */
export function attemptOf(games: readonly StoredGame[]): PlayedGame {
  const deals = playedGamesOf(games);
  if (deals.length === 1) return deals[0];
  const line = attemptAmong(linesOf(games));
  const holder = games.find(({ lines }) => line && lines.includes(line)) ?? games[0];
  const [deal] = deals.filter(({ id }) => id === dealIdOf(holder));
  return { ...deal, day: deal.day && { ...deal.day, late: isLate(games) } };
}
