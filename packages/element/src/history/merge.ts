// Everything enters a history through this merge: play, other tabs, backups and migrations. Each
// field takes a maximum, a minimum or a union, so neither order nor repetition matters.
// docs/architecture.md has a worked example.

import { idOf } from '../shared/identity.js';
import { checksumIn } from '../shared/journal.js';
import { editsOf } from './removals.js';
import {
  follows,
  isFinished,
  movesIn,
  type Carried,
  type Counts,
  type Games,
  type PlayedLine,
  type StoredGame,
  type Table,
  NOTHING_CARRIED,
} from './stored-game.js';

/** Joins two values, either of which may be missing. */
function either<Value>(
  a: Value | undefined,
  b: Value | undefined,
  join: (a: Value, b: Value) => Value,
): Value | undefined {
  return a === undefined || b === undefined ? (a ?? b) : join(a, b);
}

function mergeTables<Value>(
  tables: readonly (Table<Value> | undefined)[],
  join: (a: Value, b: Value) => Value,
): Table<Value> {
  const merged = new Map<string, Value>();
  for (const [key, value] of tables.flatMap((table = {}) => Object.entries(table))) {
    merged.set(key, join(merged.get(key) ?? value, value));
  }
  return Object.fromEntries([...merged].sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The highest number that any of the tables has for each key. */
export const mergeHighest = (tables: readonly (Table<number> | undefined)[]): Table<number> =>
  mergeTables(tables, Math.max);

const union = (a: readonly string[], b: readonly string[]): string[] =>
  [...new Set([...a, ...b])].sort();

/** A sort key that puts each line just before the lines that continue it. */
function keyOf(line: PlayedLine): string {
  const way = line.record ? movesIn(line) : `score ${line.score} ${line.moves}`;
  return way + (isFinished(line) ? '.' : '');
}

/** Joins two copies of one line. If it was played twice, it keeps the later play's clock. */
const mergeLine = (a: PlayedLine, b: PlayedLine): PlayedLine => ({
  score: a.score,
  moves: a.moves,
  cells: a.cells ?? b.cells,
  record: a.record,
  played: Math.max(a.played, b.played),
  ended: either(a.ended, b.ended, Math.min),
  time:
    a.played === b.played ? either(a.time, b.time, Math.max) : (a.played > b.played ? a : b).time,
});

/**
 * Keeps every finished line. Drops an unfinished one if the player has since undone it, or if a
 * line that was played later continues it.
 */
function mergeLines(all: readonly PlayedLine[], undone: Table<number> = {}): PlayedLine[] {
  const isUndone = (line: PlayedLine): boolean =>
    !isFinished(line) && line.played <= (undone[checksumIn(line.record ?? '')] ?? -1);
  const byKey = new Map<string, PlayedLine>();
  for (const line of all.filter((each) => !isUndone(each))) {
    // Skip the key for a single line: unpacking its record would be most of the cost of loading.
    const key = all.length > 1 ? keyOf(line) : '';
    byKey.set(key, mergeLine(line, byKey.get(key) ?? line));
  }
  const lines = [...byKey.keys()].sort().map((key) => byKey.get(key) as PlayedLine);

  return lines.filter((line, at) => {
    if (isFinished(line)) return true;
    for (let next = at + 1; lines[next] && follows(lines[next], line); next++) {
      if (lines[next].played >= line.played) return false;
    }
    return true;
  });
}

/**
 * Joins versions of one game. The result has no unknown fields, and its fields are always in the
 * same order, so results can be compared as JSON.
 */
export function mergeGame(accounts: readonly StoredGame[]): StoredGame {
  const of = <Value>(
    field: (game: StoredGame) => Value | undefined,
    join: (a: Value, b: Value) => Value,
  ): Value | undefined =>
    accounts.reduce<Value | undefined>((joined, game) => {
      const value = field(game);
      return either(joined ?? value, value, join);
    }, undefined);
  const most = (field: (game: StoredGame) => number): number => of(field, Math.max) ?? 0;

  const [{ storageKey, setup, maxMoves }] = accounts;
  const undone = of(
    (game) => game.undone,
    (a, b) => mergeHighest([a, b]),
  );
  return {
    storageKey,
    setup: { size: setup.size, target: setup.target, seed: setup.seed, start: setup.start },
    maxMoves,
    began: of((game) => game.began, Math.min) ?? 0,
    played: most((game) => game.played),
    edits: mergeHighest(accounts.map(editsOf)),
    peak: {
      score: most(({ peak }) => peak.score),
      tile: most(({ peak }) => peak.tile),
      won: accounts.some(({ peak }) => peak.won),
    },
    lines: mergeLines(
      accounts.flatMap((game) => game.lines),
      undone,
    ),
    undone,
    winTime: of((game) => game.winTime, Math.min),
    day: of(
      (game) => game.day,
      (a, b) => (a === 'late' ? b : a),
    ),
    countedBy: of((game) => game.countedBy, union),
    winCountedBy: of((game) => game.winCountedBy, union),
  };
}

/** One browser's counts only ever rose, so the higher are the later. */
const mergeCounts = (a: Table<Counts>, b: Table<Counts>): Table<Counts> =>
  mergeTables([a, b], (one, other) => ({
    games: Math.max(one.games, other.games),
    wins: Math.max(one.wins, other.wins),
    bestScore: Math.max(one.bestScore, other.bestScore),
    bestTile: Math.max(one.bestTile, other.bestTile),
  }));

export const mergeCarried = (a: Carried, b: Carried): Carried => ({
  totals: mergeTables([a.totals, b.totals], mergeCounts),
  bests: mergeHighest([a.bests, b.bests]),
});

/** Joins histories into one that has each game once, in the order of their ids. */
export function merge(...histories: readonly Games[]): Games {
  const accounts = new Map<string, StoredGame[]>();
  for (const game of histories.flatMap(({ games }) => games)) {
    const id = idOf(game);
    if (!accounts.get(id)?.push(game)) accounts.set(id, [game]);
  }
  return {
    games: [...accounts.keys()].sort().map((id) => mergeGame(accounts.get(id) ?? [])),
    carried: histories.map(({ carried }) => carried).reduce(mergeCarried, NOTHING_CARRIED),
  };
}

const playIn = ({ peak, lines }: StoredGame): unknown => [
  peak,
  lines.map((line) => [line.record, line.score, isFinished(line)]),
];

/** Whether merging `part` into `whole` would leave its lines and its peak as they are. */
export const includes = (whole: StoredGame, part: StoredGame): boolean =>
  areAlike(playIn(whole), playIn(mergeGame([whole, part])));

/** Whether two results of a merge are equal. */
export const areAlike = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);
