// What is stored. docs/formats.md lays down the format, and every later release must read it.

import { hasWon, isOver, toRecord, undo, type Game, type Setup } from '../../../core/src/index.js';

/** One way through a game, and the board that it ends on. */
export interface PlayedLine {
  readonly score: number;
  readonly over: boolean;
  /** Earlier releases dropped the moves of old games, so these three may be missing. */
  readonly moves?: number;
  readonly cells?: readonly number[];
  readonly record?: string;
  /** The play clock, in milliseconds. */
  readonly time?: number;
}

/** The most that any line of a game reached. */
export interface Peak {
  readonly score: number;
  readonly tile: number;
  readonly won: boolean;
}

/** All that is known of one game. */
export interface StoredGame {
  readonly setup: Setup;
  /** When it was first and last played, in milliseconds since 1970. */
  readonly began: number;
  readonly played: number;
  readonly peak: Peak;
  readonly best?: PlayedLine;
  /** Where the player went from `best` by undoing, and when. */
  readonly undone?: { readonly line: PlayedLine; readonly at: number };
  /** The shortest play clock at a winning move. */
  readonly winTime?: number;
  /** Marks a daily game, and says whether it was begun after its day. */
  readonly day?: 'on-time' | 'late';
  /** The carried totals that include this game, or its win: each item is a list of browser ids. */
  readonly countedBy?: readonly string[];
  readonly winCountedBy?: readonly string[];
}

export interface Counts {
  readonly games: number;
  readonly wins: number;
  readonly bestScore: number;
  readonly bestTile: number;
}

export type Table<Value> = Readonly<Record<string, Value>>;

/** What earlier releases knew of the games that they deleted. Play adds nothing to it. */
export interface Carried {
  /** By browser id, then by size. */
  readonly totals: Table<Table<Counts>>;
  /** The element's best score, by size. */
  readonly bests: Table<number>;
}

/** A whole history, or any part of one. */
export interface Games {
  readonly entries: ReadonlyMap<string, StoredGame>;
  readonly carried: Carried;
}

export const NOTHING_CARRIED: Carried = { totals: {}, bests: {} };
export const NO_GAMES: Games = { entries: new Map(), carried: NOTHING_CARRIED };

export const idOf = ({ size, target, seed, start }: Setup): string =>
  JSON.stringify([size, target, seed, start]);

export function lineOf(game: Game, over = isOver(game), time?: number): PlayedLine {
  const { score, moves, cells } = game;
  return { score, over, moves, cells, record: toRecord(game), time };
}

export const peakOf = (game: Game): Peak => ({
  score: game.score,
  tile: Math.max(...game.cells),
  won: hasWon(game),
});

/** The game as the player left it. */
export const shownLineOf = (entry: StoredGame): PlayedLine | undefined =>
  entry.undone?.line ?? entry.best;

/** Whether the game is this line, or goes on from it. */
export function follows(game: Game, line: PlayedLine | undefined): boolean {
  if (line?.moves === undefined || game.moves < line.moves) return false;
  return toRecord(undo(game, game.moves - line.moves)) === line.record;
}

/** Whether a daily game is the attempt that counts, or goes on from it. Any other is practice. */
export function isAttempt(game: Game, attempt: PlayedLine | undefined): boolean {
  return follows(game, attempt) && !(attempt?.over && game.moves !== attempt.moves);
}
