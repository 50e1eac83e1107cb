// Reads the games that this site stored before it had a history, as the backup that it would have
// exported. The keys stay where they are, so that a tab of that release can go on beside this one.

import { TileMergeGame } from 'tile-merge-game';
import { parseRecord } from 'tile-merge-game/core';
import { withStorage } from 'tile-merge-game/page';
import { read, write } from '../page/storage.js';

const SIZES = [3, 4, 5, 6, 7, 8];

type Table<Value> = Record<string, Value>;
type Counts = Record<'games' | 'wins' | 'bestScore' | 'bestTile', number>;

interface OldGame {
  readonly size: number;
  readonly seed: string;
  readonly result: { began: number; score: number; tile: number; won: boolean };
  readonly progress?: {
    played: number;
    score: number;
    moves: number;
    over: boolean;
    record?: string;
  };
  readonly marks?: { late?: boolean; playedElsewhere?: boolean; wonElsewhere?: boolean };
}

/** A key's JSON object, if it has a count under each of these names. */
function readObject<Value>(name: string, ...counts: string[]): Value | undefined {
  try {
    const value: unknown = JSON.parse(read(name) ?? '');
    return hasCounts(value, counts) ? (value as Value) : undefined;
  } catch {
    return undefined;
  }
}

function hasCounts(value: unknown, names: readonly string[]): boolean {
  const isCount = (count: unknown): boolean => Number.isSafeInteger(count) && Number(count) >= 0;
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject && names.every((name) => isCount((value as Table<unknown>)[name]));
}

/** The entries of a table that are whole. One that is not would have the history refuse them all. */
function wholeEntries<Value>(
  table: unknown,
  key: RegExp,
  counts: readonly string[],
): [string, Value][] {
  return Object.entries<Value>(Object(table)).filter(
    ([name, value]) => key.test(name) && hasCounts(value, counts),
  );
}

const countsIn = (table: unknown): Table<Counts> =>
  Object.fromEntries(wholeEntries(table, /^[3-8]$/, ['games', 'wins', 'bestScore', 'bestTile']));

function readGame(id: string): OldGame | [] {
  const [size, seed] = [Number(id[0]), id.slice(2)];
  const result = readObject<OldGame['result']>(`result:${id}`, 'began', 'score', 'tile');
  if (!result || !SIZES.includes(size) || [...seed].length > 100) return [];
  const progress = readObject<OldGame['progress']>(`progress:${id}`, 'played', 'score', 'moves');
  const parsed = parseRecord(progress?.record ?? '', { maxMoves: Infinity });
  const game = parsed.ok ? parsed.game : undefined;
  const isWhole =
    game?.score === progress?.score && game?.moves === progress?.moves && game?.setup.seed === seed;
  return {
    size,
    seed,
    // A tab that closed between the two writes has left the result behind its progress.
    result: { ...result, score: Math.max(result.score, progress?.score ?? 0) },
    progress: progress && { ...progress, record: isWhole ? progress.record : undefined },
    marks: readObject(`marks:${id}`),
  };
}

/** This browser's totals, counted as that release counted them. */
function ownTotals(games: readonly OldGame[]): Table<Counts> {
  // `removing` names games that are in the totals already, where deleting them was cut short.
  const archive = readObject<{ totals?: unknown; removing?: string[] }>('archive');
  const totals = countsIn(archive?.totals);
  for (const { size, seed, result, marks } of games) {
    if (archive?.removing?.includes(`${size}:${seed}`)) continue;
    const soFar = totals[size] ?? { games: 0, wins: 0, bestScore: 0, bestTile: 0 };
    totals[size] = {
      games: soFar.games + (marks?.playedElsewhere ? 0 : 1),
      wins: soFar.wins + (result.won && !marks?.wonElsewhere ? 1 : 0),
      bestScore: Math.max(soFar.bestScore, result.score),
      bestTile: Math.max(soFar.bestTile, result.tile),
    };
  }
  return totals;
}

/**
 * That release made an id for the browser only when it first needed one. If there is none, store
 * one for it, or it would make another and the totals would count twice. Every tab derives the same
 * id.
 */
function ownBrowserId(games: readonly OldGame[]): string {
  const stored = read('browser') ?? '';
  if (/^[a-z\d]{1,20}$/.test(stored)) return stored;
  const id = `${games.reduce((first, { result }) => Math.min(first, result.began), 8.64e15)}`;
  write('browser', id);
  return id;
}

/** The element's save, which may be ahead of a game's progress, and the last game beside it. */
function readSave(size: number, seed?: string): { record: string; best: number }[] {
  const element = Object.assign(new TileMergeGame(), { size, seed });
  const name = JSON.stringify(['', size, element.game.setup.target, seed, null]);
  const [last = ''] =
    withStorage((storage) => storage.getItem(`tile-merge:1:last:${name}`))?.split(' ') ?? [];
  const records = [element.record, ...(parseRecord(last, { maxMoves: Infinity }).ok ? [last] : [])];
  return records.map((record) => ({ record, best: seed ? 0 : element.best }));
}

/** `names` are the keys, without their prefix. */
export function oldBackup(names: readonly string[]): Blob {
  const under = (kind: string): string[] =>
    names.filter((name) => name.startsWith(`${kind}:`)).map((name) => name.slice(kind.length + 1));
  const games = under('result').flatMap(readGame);
  const days = under('days').flatMap((year) =>
    wholeEntries(readObject(`days:${year}`), /^\d{4}-\d\d-\d\d$/, ['score']),
  );
  const browsers = under('totals').filter((id) => /^[a-z\d]{1,20}$/.test(id));
  const totals = Object.fromEntries(
    browsers.map((id) => [id, countsIn(readObject(`totals:${id}`))]),
  );
  // A backup of this browser may have been imported here. Its counts only ever rose.
  const own = (totals[ownBrowserId(games)] ??= {});
  for (const [size, counts] of Object.entries(ownTotals(games))) {
    const most = Object.entries(counts).map(([name, count]) => [
      name,
      Math.max(count, own[size]?.[name as keyof Counts] ?? 0),
    ]);
    own[size] = Object.fromEntries(most);
  }
  const dailies = games.filter(({ size, seed }) => size === 4 && seed.startsWith('daily-'));
  const saves = [
    ...SIZES.flatMap((size) => readSave(size)),
    ...dailies.flatMap(({ size, seed }) => readSave(size, seed)),
  ];
  const backup = { format: 'tile-merge-backup', version: 1, settings: {}, totals, games, saves };
  return new Blob([JSON.stringify({ ...backup, days: Object.fromEntries(days) })]);
}
