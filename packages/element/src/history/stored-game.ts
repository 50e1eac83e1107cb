// What is stored. docs/formats.md defines the format, and every later release must read it. A deal
// is a setup, which decides the tiles. A line is one sequence of moves in a deal.

import { hasWon, toRecord, type Game } from '../../../core/src/index.js';
import { moveDigitsOf } from '../../../core/src/internal.js';
import type { Identity } from '../shared/identity.js';

export type Table<Value> = Readonly<Record<string, Value>>;

/** One sequence of moves, and the board that it ends on. Times are milliseconds since 1970. */
export interface PlayedLine {
  readonly score: number;
  /** Earlier releases dropped the moves of old games, so these three may be missing. */
  readonly moves?: number;
  readonly cells?: readonly number[];
  readonly record?: string;
  /** When a player last brought it to this board. */
  readonly played: number;
  /** When it first ended. An unfinished line has none. */
  readonly ended?: number;
  /** The play clock, in milliseconds. */
  readonly time?: number;
}

/** The most that any line of a game reached, even one that was undone. */
export interface Peak {
  readonly score: number;
  readonly tile: number;
  readonly won: boolean;
}

/** For each tab that has changed a game, the number of its last edit. See removals.ts. */
export type Edits = Table<number>;

/** All that is known of one game. */
export interface StoredGame extends Identity {
  /** When it was first and last played. */
  readonly began: number;
  readonly played: number;
  /** A backup from `export()` has none. */
  readonly edits?: Edits;
  readonly peak: Peak;
  readonly lines: readonly PlayedLine[];
  /** When each position was last undone, by the checksum of its record. */
  readonly undone?: Table<number>;
  /** The shortest play clock at a winning move. */
  readonly winTime?: number;
  /** For a daily game: `on-time` if any device began it no later than its date. */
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

/**
 * Totals that were carried over from earlier releases, which deleted old games but went on counting
 * them. Play adds nothing to these.
 */
export interface Carried {
  /** By browser id, then by size. */
  readonly totals: Table<Table<Counts>>;
  /** The element's best score, by size. */
  readonly bests: Table<number>;
}

/** A whole history, or any part of one. A game may stand in the list more than once. */
export interface Games {
  readonly games: readonly StoredGame[];
  readonly carried: Carried;
}

export const NOTHING_CARRIED: Carried = { totals: {}, bests: {} };

/** A deal's id: its setup, without the storage key and the move limit. */
export function dealIdOf({
  setup: { size, target, seed, start },
}: Pick<Identity, 'setup'>): string {
  return JSON.stringify([size, target, seed, start]);
}

export function boardOf(
  game: Game,
): Required<Pick<PlayedLine, 'score' | 'moves' | 'cells' | 'record'>> {
  const { score, moves, cells } = game;
  return { score, moves, cells, record: toRecord(game) };
}

export const peakOf = (game: Game): Peak => ({
  score: game.score,
  tile: Math.max(...game.cells),
  won: hasWon(game),
});

export const isFinished = ({ ended }: PlayedLine): boolean => ended !== undefined;

type Recorded = Pick<PlayedLine, 'record'>;

const digits = new WeakMap<Recorded, string>();

/** A line's moves, a digit each. */
export function movesIn(line: Recorded): string {
  const moves = digits.get(line) ?? moveDigitsOf(line.record ?? '');
  digits.set(line, moves);
  return moves;
}

/** Whether `line` has the same moves as `start`, or continues them. */
export function follows(line: Recorded, start: Recorded): boolean {
  return Boolean(line.record && start.record) && movesIn(line).startsWith(movesIn(start));
}
