// The one way in which anything enters a history: from play, another tab, a backup or a migration.
// Each field takes a maximum, a minimum or a union, so neither order nor repetition matters.

import {
  idOf,
  NOTHING_CARRIED,
  type Carried,
  type Counts,
  type StoredGame,
  type Games,
  type PlayedLine,
  type Table,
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
  a: Table<Value>,
  b: Table<Value>,
  join: (a: Value, b: Value) => Value,
): Table<Value> {
  const merged = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) {
    merged.set(key, join(merged.get(key) ?? value, value));
  }
  return Object.fromEntries([...merged].sort(([one], [other]) => (one < other ? -1 : 1)));
}

const union = (a: readonly string[], b: readonly string[]): string[] =>
  [...new Set([...a, ...b])].sort();

/** Above 0 if `a` is the better line, and 0 only if the two are the same. The clock has no say. */
export function compareLines(a: PlayedLine | undefined, b: PlayedLine | undefined): number {
  if (!a || !b) return Number(Boolean(a)) - Number(Boolean(b));
  const [recordA = '', recordB = ''] = [a.record, b.record];
  return (
    a.score - b.score ||
    Number(recordA !== '') - Number(recordB !== '') ||
    (a.moves ?? -1) - (b.moves ?? -1) ||
    Number(a.over) - Number(b.over) ||
    Number(recordA > recordB) - Number(recordA < recordB)
  );
}

function mergeLines(a: PlayedLine, b: PlayedLine): PlayedLine {
  const lead = compareLines(a, b);
  if (lead) return lead > 0 ? a : b;
  return { ...a, time: either(a.time, b.time, Math.max) };
}

/** An undo belongs to the line that it took back. A better line ends it, and that line again does not. */
function mergeUndone(a: StoredGame, b: StoredGame): StoredGame['undone'] {
  const lead = compareLines(a.best, b.best);
  if (lead) return (lead > 0 ? a : b).undone;
  return either(a.undone, b.undone, (one, other) => {
    if (one.at !== other.at) return one.at > other.at ? one : other;
    return { line: mergeLines(one.line, other.line), at: one.at };
  });
}

/** Joins two accounts of one game. */
export function mergeEntries(a: StoredGame, b: StoredGame): StoredGame {
  return {
    setup: a.setup,
    began: Math.min(a.began, b.began),
    played: Math.max(a.played, b.played),
    peak: {
      score: Math.max(a.peak.score, b.peak.score),
      tile: Math.max(a.peak.tile, b.peak.tile),
      won: a.peak.won || b.peak.won,
    },
    best: either(a.best, b.best, mergeLines),
    undone: mergeUndone(a, b),
    winTime: either(a.winTime, b.winTime, Math.min),
    day: either(a.day, b.day, (one, other) => (one === 'late' ? other : one)),
    countedBy: either(a.countedBy, b.countedBy, union),
    winCountedBy: either(a.winCountedBy, b.winCountedBy, union),
  };
}

/** One browser's counts only ever rose, so the higher are the later. */
export const mergeCounts = (a: Table<Counts>, b: Table<Counts>): Table<Counts> =>
  mergeTables(a, b, (one, other) => ({
    games: Math.max(one.games, other.games),
    wins: Math.max(one.wins, other.wins),
    bestScore: Math.max(one.bestScore, other.bestScore),
    bestTile: Math.max(one.bestTile, other.bestTile),
  }));

export const mergeCarried = (a: Carried, b: Carried): Carried => ({
  totals: mergeTables(a.totals, b.totals, mergeCounts),
  bests: mergeTables(a.bests, b.bests, Math.max),
});

/** Makes a history of entries, of which several may be about one game. */
export function gamesOf(list: Iterable<StoredGame>, carried = NOTHING_CARRIED): Games {
  const entries = new Map<string, StoredGame>();
  for (const entry of list) mergeInto(entries, [[idOf(entry.setup), entry]]);
  return { entries, carried };
}

/** Merges `incoming` into `entries` in place, so that a move does not cost a copy of every game. */
export function mergeInto(
  entries: Map<string, StoredGame>,
  incoming: Iterable<[string, StoredGame]>,
): void {
  for (const [id, entry] of incoming) {
    const known = entries.get(id);
    entries.set(id, known ? mergeEntries(known, entry) : entry);
  }
}

export function merge(a: Games, b: Games): Games {
  const entries = new Map(a.entries);
  mergeInto(entries, b.entries);
  return { entries, carried: mergeCarried(a.carried, b.carried) };
}
