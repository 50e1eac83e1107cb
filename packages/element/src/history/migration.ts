// Reads what earlier releases of the demo stored, and their backups. No other file knows these
// formats. It deletes nothing and its result is merged, so it can be cut off or run again, and a
// tab of the old release can go on beside it.

import { createGame, type Game, type Setup } from '../../../core/src/index.js';
import { checksumOf } from '../../../core/src/internal.js';
import { replayJournal } from '../shared/journal.js';
import {
  isBrowserId,
  isCount,
  isCountsBySize,
  isFlag,
  isSize,
  isText,
  isTime,
  listOf,
  optional,
  parseJson,
  parseOwnRecord,
  shape,
  tableOf,
} from './checks.js';
import { DEFAULT_SERIES, isDate, parseSeed, seedOf } from '../shared/dates.js';
import {
  idOf,
  isAttempt,
  lineOf,
  peakOf,
  type Counts,
  type StoredGame,
  type Games,
  type PlayedLine,
  type Peak,
  type Table,
} from './stored-game.js';
import { gamesOf, mergeCounts } from './merge.js';

const PREFIX = 'tile-merge-demo:1:';
const HISTORY_NAME = /^(result|progress|marks|days|totals):|^archive$/;
const SIZES = [3, 4, 5, 6, 7, 8];
const DAILY_SIZE = 4;

interface Result extends Peak {
  readonly began: number;
}

interface Progress {
  readonly played: number;
  readonly score: number;
  readonly moves: number;
  readonly over: boolean;
  readonly record?: string;
}

interface Marks {
  readonly late?: boolean;
  /** The game, or its win, came by import, and is in another browser's totals. */
  readonly playedElsewhere?: boolean;
  readonly wonElsewhere?: boolean;
}

interface OldGame {
  readonly size: number;
  readonly seed: string;
  readonly result: Result;
  /** The first release stored results alone. */
  readonly progress?: Progress;
  readonly marks?: Marks;
}

interface DayScore {
  readonly score: number;
  readonly late?: boolean;
}

/** A version 1 backup. `totals` include `games` and `days`, and the games that were deleted. */
interface OldHistory {
  readonly totals: Table<Table<Counts>>;
  readonly days: Table<DayScore>;
  readonly games: readonly OldGame[];
  readonly saves: readonly { readonly record: string; readonly best: number }[];
}

const isMark = optional(isFlag);
const isResult = shape<Result>({ began: isTime, score: isCount, tile: isCount, won: isFlag });
const isMarks = shape<Marks>({ late: isMark, playedElsewhere: isMark, wonElsewhere: isMark });
const isDays = tableOf(isDate, shape<DayScore>({ score: isCount, late: isMark }));
const isProgress = shape<Progress>({
  played: isTime,
  score: isCount,
  moves: isCount,
  over: isFlag,
  record: optional(isText),
});
const isOldGame = shape<OldGame>({
  size: isSize,
  seed: (seed): seed is string => isText(seed) && [...seed].length <= 100,
  result: isResult,
  progress: optional(isProgress),
  marks: optional(isMarks),
});
const isOldHistory = shape<OldHistory>({
  totals: tableOf(isBrowserId, isCountsBySize),
  days: isDays,
  games: listOf(isOldGame),
  saves: listOf(shape<OldHistory['saves'][number]>({ record: isText, best: isCount })),
});
/** `removing` names games that are in `totals` already, where deleting them was cut short. */
const isArchive = shape<{ totals: Table<Counts>; removing: string[] }>({
  totals: isCountsBySize,
  removing: listOf(isText),
});

const setupOf = (size: number, seed: string): Setup => createGame({ size, seed }).setup;

const isDaily = (size: number, seed: string): boolean =>
  size === DAILY_SIZE && parseSeed(seed)?.series === DEFAULT_SERIES;

/** Without its record if that is damaged, or not this game's. */
function lineOfProgress(setup: Setup, { score, moves, over, record }: Progress): PlayedLine {
  const game = parseOwnRecord(record);
  const fits = game?.score === score && game.moves === moves && idOf(game.setup) === idOf(setup);
  return fits ? lineOf(game) : { score, over, moves };
}

/** `saved` has the games in the element's saves, which may be ahead of their progress. */
function convert(
  old: Omit<OldHistory, 'saves'>,
  saved: readonly Game[],
  bests: Table<number>,
): Games {
  const countedBy = [Object.keys(old.totals).sort().join(' ')];
  const entries: StoredGame[] = [];

  for (const { size, seed, result, progress, marks } of old.games) {
    const { began, score, tile, won } = result;
    const setup = setupOf(size, seed);
    const entry: StoredGame = {
      setup,
      began,
      played: progress?.played ?? began,
      peak: { score, tile, won },
      best: progress && lineOfProgress(setup, progress),
      day: isDaily(size, seed) ? (marks?.late ? 'late' : 'on-time') : undefined,
      countedBy,
      winCountedBy: won ? countedBy : undefined,
    };
    entries.push(entry);
    // A day's score stands alone where the moves that are known did not reach it.
    if (entry.day) entries.push({ ...entry, best: { score, over: true } });

    for (const game of saved.filter((each) => idOf(each.setup) === idOf(setup))) {
      // A daily's save may be practice. In the first release, the best attempt counted.
      const counts = !entry.day || (progress ? isAttempt(game, entry.best) : game.score === score);
      if (counts) entries.push({ ...entry, peak: peakOf(game), best: lineOf(game) });
    }
  }

  for (const [date, { score, late }] of Object.entries(old.days)) {
    const noon = Math.max(0, Date.parse(`${date}T12:00`));
    entries.push({
      setup: setupOf(DAILY_SIZE, seedOf(DEFAULT_SERIES, date)),
      began: noon,
      played: noon,
      peak: { score, tile: 0, won: false },
      best: { score, over: true },
      day: late ? 'late' : 'on-time',
      countedBy,
    });
  }

  return gamesOf(entries, { totals: old.totals, bests });
}

/** The games of a version 1 backup, or `undefined` if any part of it is damaged. */
export function migrateBackup(backup: unknown): Games | undefined {
  if (!isOldHistory(backup)) return undefined;
  const saved = backup.saves.flatMap(({ record }) => parseOwnRecord(record) ?? []);
  const areRecordsWhole = backup.games.every(
    ({ size, seed, progress }) =>
      progress?.record === undefined || lineOfProgress(setupOf(size, seed), progress).record,
  );
  if (!areRecordsWhole || saved.length < backup.saves.length) return undefined;
  const bests = saved.map(({ setup }, index) => [setup.size, backup.saves[index].best]);
  return convert(backup, saved, Object.fromEntries(bests));
}

/** One of the element's saves: its game with the journal's steps, its last game and its best score. */
function readSave(storage: Storage, size: number, seed?: string): { games: Game[]; best: number } {
  const name = JSON.stringify(['', size, setupOf(size, '').target, seed, null]);
  const read = (entry: string): string => storage.getItem(`tile-merge:1:${entry}:${name}`) ?? '';
  const [record, journal] = [read('game'), read('journal')];
  const recorded = parseOwnRecord(record);
  const game = recorded && (replayJournal(journal, record, recorded) ?? recorded);
  const last = parseOwnRecord(read('last').split(' ')[0]);
  const best = Number(read('best'));
  return { games: [game ?? [], last ?? []].flat(), best: isCount(best) ? best : 0 };
}

/** This browser's totals, counted as the old release counted them. */
function ownTotals(archiveText: string | undefined, games: readonly OldGame[]): Table<Counts> {
  const archive = parseJson(archiveText, isArchive);
  const totals = { ...archive?.totals };
  for (const { size, seed, result, marks } of games) {
    if (archive?.removing.includes(`${size}:${seed}`)) continue;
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
 * The old release named a browser when it first needed to. Where it had not, the name is left for
 * it here, or it would choose another and be counted twice. Two tabs come to the same name.
 */
function ownBrowserId(storage: Storage, games: readonly OldGame[]): string {
  const stored = storage.getItem(`${PREFIX}browser`) ?? '';
  if (isBrowserId(stored)) return stored;
  const id = `${games.reduce((first, { result }) => Math.min(first, result.began), 8.64e15)}`;
  try {
    storage.setItem(`${PREFIX}browser`, id);
  } catch {
    // With storage full, the next run comes to the same name too.
  }
  return id;
}

function convertStorage(storage: Storage, texts: ReadonlyMap<string, string>): Games {
  const under = (kind: string): [string, string][] =>
    [...texts].flatMap(([name, text]) =>
      name.startsWith(`${kind}:`) ? [[name.slice(kind.length + 1), text]] : [],
    );
  const games = under('result')
    .map(([id, text]): unknown => ({
      size: Number(id[0]),
      seed: id.slice(2),
      result: parseJson(text, isResult),
      progress: parseJson(texts.get(`progress:${id}`), isProgress),
      marks: parseJson(texts.get(`marks:${id}`), isMarks),
    }))
    .filter(isOldGame);
  const days = under('days').flatMap(([, text]) => Object.entries(parseJson(text, isDays) ?? {}));
  const imported = new Map(
    under('totals')
      .filter(([id]) => isBrowserId(id))
      .map(([id, text]) => [id, parseJson(text, isCountsBySize) ?? {}]),
  );
  const own = ownBrowserId(storage, games);
  imported.set(own, mergeCounts(ownTotals(texts.get('archive'), games), imported.get(own) ?? {}));

  const classic = SIZES.map((size) => ({ size, ...readSave(storage, size) }));
  const daily = games
    .filter(({ size, seed }) => isDaily(size, seed))
    .map(({ size, seed }) => readSave(storage, size, seed));
  const old = { totals: Object.fromEntries(imported), days: Object.fromEntries(days), games };
  const bests = classic.filter(({ best }) => best).map(({ size, best }) => [size, best]);
  return convert(
    old,
    [...classic, ...daily].flatMap((save) => save.games),
    Object.fromEntries(bests),
  );
}

export const isOldKey = (key: string | null): boolean =>
  Boolean(key?.startsWith(PREFIX) && HISTORY_NAME.test(key.slice(PREFIX.length)));

/** What an earlier release left, unless there is none or it still has the `known` fingerprint. */
export function migrateStorage(
  storage: Storage,
  known?: string,
): { games: Games; fingerprint: string } | undefined {
  const keys = Object.keys(storage).filter(isOldKey).sort();
  const texts = new Map(keys.map((key) => [key.slice(PREFIX.length), storage.getItem(key) ?? '']));
  const fingerprint = checksumOf([...texts].join());
  if (!texts.size || fingerprint === known) return undefined;
  return { games: convertStorage(storage, texts), fingerprint };
}
