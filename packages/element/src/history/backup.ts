// The exported file. Files must open in every later release: a new format takes a new version.

import {
  isCarried,
  isCount,
  isEdits,
  isObject,
  isSettings,
  isStoredGame,
  isText,
  listOf,
  optional,
  parseJson,
  parseOwnRecord,
} from './checks.js';
import { merge, mergeHighest } from './merge.js';
import { isOldGame, migrateGame } from './migration.js';
import { migrateBackup } from './old-backup.js';
import { isRemoved } from './removals.js';
import {
  dealIdOf,
  type Edits,
  type Games,
  type PlayedLine,
  type StoredGame,
  type Table,
  boardOf,
} from './stored-game.js';

const FORMAT = 'tile-merge-backup';
const VERSION = 3;
/** While a file's records are checked, yield to the event loop this often. */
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

interface Backup extends Games {
  /** Only the files of a sync have this: a browser's changes, and a server's text. */
  readonly removed?: Edits;
}

type Reading = (Backup & { readonly ok: true; readonly settings: Table<string> }) | Refusal;

/** A copy of a page's settings. It throws for any that `import()` would refuse. */
export function checkSettings(settings: unknown): Table<string> {
  if (!isObject(settings) || Symbol.iterator in settings)
    throw new TypeError('export() needs its settings as an object of strings');
  const copy: [string, string][] = [];
  for (const [key, value] of Object.entries(settings)) {
    if (isText(value)) copy.push([key, value]);
    else if (value !== undefined)
      throw new TypeError(`export() needs a string for the setting "${key}": use String(value)`);
  }
  return Object.fromEntries(copy);
}

/** One game a line. Cells are left out, since records give them. */
export function formatBackup(
  { games, carried, removed }: Backup,
  settings: Table<string> = {},
): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, settings, carried, removed });
  const lines = games.map((game) =>
    JSON.stringify(game, (key, value: unknown) => (key === 'cells' ? undefined : value)),
  );
  return `${head.slice(0, -1)},"games":[\n${lines.join(',\n')}\n]}\n`;
}

function gamesIn(backup: Record<string, unknown>): Games | undefined {
  const { version, games, carried } = backup;
  if (version === 1) return migrateBackup(backup);
  if (!isCarried(carried)) return undefined;
  if (version === 2)
    return listOf(isOldGame)(games) ? { games: games.map(migrateGame), carried } : undefined;
  return listOf(isStoredGame)(games) ? { games, carried } : undefined;
}

/** Parses and validates a backup, but does not replay its records. */
function parseBackup(text: string): Reading {
  if (text.length > MAX_BACKUP_MEGABYTES * 1e6) return refuse('too-large');
  const backup = parseJson(text, isObject);
  if (!backup) return refuse(text.includes(FORMAT) ? 'damaged' : 'foreign');
  const { format, version, settings, removed } = backup;
  if (format !== FORMAT) return refuse('foreign');
  if (!isCount(version) || version < 1) return refuse('damaged');
  if (version > VERSION) return refuse('newer');
  const games = gamesIn(backup);
  const isWhole = games && isSettings(settings) && optional(isEdits)(removed);
  return isWhole ? { ok: true, ...games, settings, removed } : refuse('damaged');
}

/** The line with the board that its record gives, or `undefined` if the two disagree. */
function replayLine(line: PlayedLine, stored: StoredGame): PlayedLine | undefined {
  if (line.score > stored.peak.score) return undefined;
  if (line.record === undefined) return { ...line, cells: undefined };
  const game = parseOwnRecord(line.record);
  const fits =
    game?.score === line.score && game.moves === line.moves && dealIdOf(game) === dealIdOf(stored);
  return fits ? { ...line, ...boardOf(game) } : undefined;
}

function replayGame(stored: StoredGame): StoredGame | undefined {
  const lines = stored.lines.flatMap((line) => replayLine(line, stored) ?? []);
  return lines.length === stored.lines.length ? { ...stored, lines } : undefined;
}

/** Checks the whole file, so that a damaged one changes nothing. */
export async function readBackup(file: Blob): Promise<Reading> {
  if (typeof file?.text !== 'function') throw new TypeError('import() needs a Blob or a File');
  if (file.size > MAX_BACKUP_MEGABYTES * 1e6) return refuse('too-large');
  const backup = await file.text().then(parseBackup, () => refuse('damaged'));
  if (!backup.ok) return backup;

  const games: StoredGame[] = [];
  let sliceStart = performance.now();
  for (const stored of backup.games) {
    const game = replayGame(stored);
    if (!game) return refuse('damaged');
    games.push(game);
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
  }
  return { ...backup, games };
}

/** Drops removed games before it merges, so that a deal that is begun again gets no old lines. */
function mergeForServer(...backups: readonly Backup[]): Backup {
  const removed = mergeHighest(backups.map((backup) => backup.removed));
  const remaining = backups.map(({ games, carried }) => ({
    games: games.filter((game) => !isRemoved(removed, game)),
    carried,
  }));
  return { ...merge(...remaining), removed };
}

export type MergeResult =
  { readonly ok: true; readonly backup: string; readonly changed: boolean } | Refusal;

/**
 * For a server: merges a browser's backup, or its changes, into the text that an earlier call gave.
 * Either may be missing. It replays every record that was received, and is pure.
 */
export function mergeBackups(stored?: string, received?: string): MergeResult {
  if (!isText(stored ?? '') || !isText(received ?? ''))
    throw new TypeError('mergeBackups() needs the text of a backup, as a string');
  const [before, sent] = [stored, received].map((text) =>
    parseBackup(text || formatBackup(merge())),
  );
  if (!before.ok) return before;
  if (!sent.ok) return sent;
  const games = sent.games.flatMap((game) => replayGame(game) ?? []);
  if (games.length < sent.games.length) return refuse('damaged');
  const backup = formatBackup(mergeForServer(before, { ...sent, games }));
  // The next call would refuse this text, and with it every game of the account.
  if (backup.length > MAX_BACKUP_MEGABYTES * 1e6) return refuse('too-large');
  return { ok: true, backup, changed: backup !== formatBackup(mergeForServer(before)) };
}
