// Totals are counted per browser and added up for display. So importing a file twice, or sending
// one back and forth, counts no game twice.

import { isAllSaved, namesAfter, read, readJson, write, writeJson } from '../page/storage.js';
import { isCount, isObject, isTableOf } from './checks.js';
import { idOf, readGames, removeGame, SIZES, type PlayedGame } from './played-games.js';

export interface Totals {
  readonly games: number;
  readonly wins: number;
  readonly bestScore: number;
  readonly bestTile: number;
}

export type TotalsBySize = Record<string, Totals>;

/** The totals of this browser's pruned games. */
interface Archive {
  readonly totals: TotalsBySize;
  /** Games that are in `totals` but may still be stored, if pruning was cut short. */
  readonly removing: string[];
}

export const NO_TOTALS: Totals = { games: 0, wins: 0, bestScore: 0, bestTile: 0 };

function isTotals(value: unknown): value is Totals {
  return isObject(value) && Object.keys(NO_TOTALS).every((field) => isCount(value[field]));
}

export const isTotalsBySize = (value: unknown): value is TotalsBySize =>
  isTableOf(value, (size) => SIZES.includes(Number(size)), isTotals);

export const isBrowserId = (text: string): boolean => /^[a-z\d]{1,20}$/.test(text);

function isArchive(value: unknown): value is Archive {
  return isObject(value) && isTotalsBySize(value.totals) && Array.isArray(value.removing);
}

const readArchive = (): Archive => readJson('archive', isArchive) ?? { totals: {}, removing: [] };
const readImported = (id: string): TotalsBySize => readJson(`totals:${id}`, isTotalsBySize) ?? {};
const add = (a: number, b: number): number => a + b;

/** Joins totals: with `add` for different games, and with `Math.max` for two counts of the same. */
function combine(all: TotalsBySize[], join: typeof add): TotalsBySize {
  const combined: TotalsBySize = {};
  for (const [size, totals] of all.flatMap((bySize) => Object.entries(bySize))) {
    const soFar = combined[size] ?? NO_TOTALS;
    combined[size] = {
      games: join(soFar.games, totals.games),
      wins: join(soFar.wins, totals.wins),
      bestScore: Math.max(soFar.bestScore, totals.bestScore),
      bestTile: Math.max(soFar.bestTile, totals.bestTile),
    };
  }
  return combined;
}

function totalsOfGame({ size, result, marks }: PlayedGame): TotalsBySize {
  const games = marks?.playedElsewhere ? 0 : 1;
  const wins = result.won && !marks?.wonElsewhere ? 1 : 0;
  return { [size]: { games, wins, bestScore: result.score, bestTile: result.tile } };
}

function addGames({ totals, removing }: Archive, games: PlayedGame[]): TotalsBySize {
  const counted = new Set(removing);
  const uncounted = games.filter((game) => !counted.has(idOf(game)));
  return combine([totals, ...uncounted.map(totalsOfGame)], add);
}

/** A random name for this browser's totals. It leaves the browser only in an exported file. */
function ownBrowserId(): string {
  const id = read('browser') ?? crypto.getRandomValues(new Uint32Array(2)).join('');
  write('browser', id);
  return id;
}

export function readTotalsByBrowser(): Record<string, TotalsBySize> {
  const own = ownBrowserId();
  const imported = namesAfter('totals:').map((id) => [id, readImported(id)]);
  const counted = addGames(readArchive(), readGames());
  return {
    ...Object.fromEntries(imported),
    [own]: combine([counted, readImported(own)], Math.max),
  };
}

export function readTotals(): TotalsBySize {
  return combine(Object.values(readTotalsByBrowser()), add);
}

export function mergeTotals(byBrowser: Record<string, TotalsBySize>): void {
  for (const [id, totals] of Object.entries(byBrowser)) {
    writeJson(`totals:${id}`, combine([totals, readImported(id)], Math.max));
  }
}

/** Moves games into the totals. They count once at every step, since a tab can close at any. */
export function archiveGames(games: PlayedGame[]): void {
  const archive = readArchive();
  const removing = [...new Set([...archive.removing, ...games.map(idOf)])];
  if (removing.length === 0) return;
  const totals = addGames(archive, games);
  writeJson('archive', { totals, removing });
  if (!isAllSaved()) return;
  removing.forEach(removeGame);
  writeJson('archive', { totals, removing: [] });
}
