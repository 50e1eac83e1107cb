// Reads a version 1 backup, which the demo wrote before there was a history.

import { createGame, isOver, type Game, type Setup } from '../../../core/src/index.js';
import { DEFAULT_SERIES, isDate, parseSeed, seedOf } from '../shared/dates.js';
import {
  isBrowserId,
  isCount,
  isCountsBySize,
  isFlag,
  isSize,
  isText,
  listOf,
  optional,
  parseOwnRecord,
  shape,
  tableOf,
} from './checks.js';
import { migrateGame, type OldGame, type OldLine } from './migration.js';
import {
  boardOf,
  dealIdOf,
  follows,
  peakOf,
  type Counts,
  type Games,
  type Peak,
  type Table,
} from './stored-game.js';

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
}

interface ListedGame {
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
interface OldBackup {
  readonly totals: Table<Table<Counts>>;
  readonly days: Table<DayScore>;
  readonly games: readonly ListedGame[];
  readonly saves: readonly { readonly record: string; readonly best: number }[];
}

const isMark = optional(isFlag);
const isResult = shape<Result>({ began: isCount, score: isCount, tile: isCount, won: isFlag });
const isMarks = shape<Marks>({ late: isMark });
const isDays = tableOf(isDate, shape<DayScore>({ score: isCount, late: isMark }));
const isProgress = shape<Progress>({
  played: isCount,
  score: isCount,
  moves: isCount,
  over: isFlag,
  record: optional(isText),
});
const isListedGame = shape<ListedGame>({
  size: isSize,
  seed: (seed): seed is string => isText(seed) && [...seed].length <= 100,
  result: isResult,
  progress: optional(isProgress),
  marks: optional(isMarks),
});
const isOldBackup = shape<OldBackup>({
  totals: tableOf(isBrowserId, isCountsBySize),
  days: isDays,
  games: listOf(isListedGame),
  saves: listOf(shape<OldBackup['saves'][number]>({ record: isText, best: isCount })),
});

const setupOf = (size: number, seed: string): Setup => createGame({ size, seed }).setup;

const lineOf = (game: Game): OldLine => ({ ...boardOf(game), over: isOver(game) });

/** Every version of a game in the backup: its progress, its day's score, and each of its saves. */
function accountsOf(listed: ListedGame, saved: readonly Game[], countedBy: string[]): OldGame[] {
  const { size, seed, result, progress, marks } = listed;
  const { began, score, tile, won } = result;
  const setup = setupOf(size, seed);
  const isDaily = size === DAILY_SIZE && parseSeed(seed)?.series === DEFAULT_SERIES;
  const best = progress && { ...progress, time: undefined };
  const game: OldGame = {
    setup,
    began,
    played: progress?.played ?? began,
    peak: { score, tile, won },
    best,
    day: isDaily ? (marks?.late ? 'late' : 'on-time') : undefined,
    countedBy,
    winCountedBy: won ? countedBy : undefined,
  };
  // A daily's save may be practice. In the first release, the best attempt counted.
  const counts = (save: Game): boolean =>
    !isDaily || (best ? !best.over && follows(boardOf(save), best) : save.score === score);
  const saves = saved.filter((save) => dealIdOf(save) === dealIdOf(game) && counts(save));
  return [
    game,
    ...(isDaily ? [{ ...game, best: { score, over: true } }] : []),
    ...saves.map((save) => ({ ...game, peak: peakOf(save), best: lineOf(save) })),
  ];
}

/** A daily game of which only the score is left. */
function accountOfDay(date: string, { score, late }: DayScore, countedBy: string[]): OldGame {
  const noon = Math.max(0, Date.parse(`${date}T12:00`));
  return {
    setup: setupOf(DAILY_SIZE, seedOf(DEFAULT_SERIES, date)),
    began: noon,
    played: noon,
    peak: { score, tile: 0, won: false },
    best: { score, over: true },
    day: late ? 'late' : 'on-time',
    countedBy,
  };
}

/** Its games, whose records are yet to be checked, or `undefined` if any other part is damaged. */
export function migrateBackup(backup: unknown): Games | undefined {
  if (!isOldBackup(backup)) return undefined;
  const saved = backup.saves.flatMap(({ record }) => parseOwnRecord(record) ?? []);
  if (saved.length < backup.saves.length) return undefined;
  const countedBy = [Object.keys(backup.totals).sort().join(' ')];
  const games = [
    ...backup.games.flatMap((game) => accountsOf(game, saved, countedBy)),
    ...Object.entries(backup.days).map(([date, day]) => accountOfDay(date, day, countedBy)),
  ];
  const bests: Record<string, number> = {};
  for (const [at, { setup }] of saved.entries()) {
    const { best } = backup.saves[at];
    if (best > (bests[setup.size] ?? 0)) bests[setup.size] = best;
  }
  return { games: games.map(migrateGame), carried: { totals: backup.totals, bests } };
}
