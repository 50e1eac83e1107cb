// The exported file. Files must open in every later release: a new format takes a new version.

import {
  isCarried,
  isCount,
  isStoredGame,
  isObject,
  isSettings,
  listOf,
  parseJson,
  parseOwnRecord,
} from './checks.js';
import {
  idOf,
  lineOf,
  type StoredGame,
  type Games,
  type PlayedLine,
  type Table,
} from './stored-game.js';
import { gamesOf } from './merge.js';
import { migrateBackup } from './migration.js';

const FORMAT = 'tile-merge-backup';
const VERSION = 2;
/** Checking a file's records gives the page a turn this often. */
const SLICE_MS = 30;

/** Larger files are refused unread. Twenty games a day would take decades to make one. */
export const MAX_BACKUP_MEGABYTES = 200;

const PROBLEMS = {
  foreign: 'is not a Tile Merge backup in UTF-8',
  damaged: 'is cut short or altered',
  newer: 'needs a newer version of the game',
  'too-large': `is over ${MAX_BACKUP_MEGABYTES} MB`,
};

interface Refusal {
  readonly ok: false;
  readonly error: { readonly code: keyof typeof PROBLEMS; readonly message: string };
}

export type ImportResult = { readonly ok: true; readonly settings: Table<string> } | Refusal;

const refuse = (code: keyof typeof PROBLEMS): Refusal => ({
  ok: false,
  error: { code, message: `The file ${PROBLEMS[code]}` },
});

/** One game a line. Cells are left out, since records give them. */
export function writeBackup({ entries, carried }: Games, settings: Table<string>): Blob {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, settings, carried });
  const games = [...entries.values()].map((entry) =>
    JSON.stringify(entry, (key, value: unknown) => (key === 'cells' ? undefined : value)),
  );
  const text = `${head.slice(0, -1)},"games":[\n${games.join(',\n')}\n]}\n`;
  return new Blob([text], { type: 'application/json' });
}

/** The line with the board that its record gives, or `undefined` if the two disagree. */
function replay(line: PlayedLine, { setup, peak }: StoredGame): PlayedLine | undefined {
  const { score, over, moves, record, time } = line;
  if (score > peak.score) return undefined;
  if (record === undefined) return { score, over, moves };
  const game = parseOwnRecord(record);
  const fits = game?.score === score && game.moves === moves && idOf(game.setup) === idOf(setup);
  return fits ? lineOf(game, over, time) : undefined;
}

async function readGames({ games, carried }: Record<string, unknown>): Promise<Games | undefined> {
  if (!listOf(isStoredGame)(games) || !isCarried(carried)) return undefined;
  const entries: StoredGame[] = [];
  let sliceStart = performance.now();
  for (const entry of games) {
    const best = entry.best && replay(entry.best, entry);
    const line = entry.undone && replay(entry.undone.line, entry);
    if ((entry.best && !best) || (entry.undone && !line)) return undefined;
    entries.push({ ...entry, best, undone: entry.undone && line && { line, at: entry.undone.at } });
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
  }
  return gamesOf(entries, carried);
}

/** Checks the whole file, so that a damaged one changes nothing. */
export async function readBackup(
  file: Blob,
): Promise<{ ok: true; games: Games; settings: Table<string> } | Refusal> {
  if (file.size > MAX_BACKUP_MEGABYTES * 1e6) return refuse('too-large');
  const text = await file.text().catch(() => undefined);
  const backup = parseJson(text, isObject);
  if (!backup) return refuse(text === undefined || text.includes(FORMAT) ? 'damaged' : 'foreign');
  const { format, version, settings } = backup;
  if (format !== FORMAT) return refuse('foreign');
  if (!isCount(version) || version < 1) return refuse('damaged');
  if (version > VERSION) return refuse('newer');

  const games = version === 1 ? migrateBackup(backup) : await readGames(backup);
  return games && isSettings(settings) ? { ok: true, games, settings } : refuse('damaged');
}
