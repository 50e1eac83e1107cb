// The exported file. Files must open in every later release: a new format takes a new version.

import { isCount, isObject, isTableOf } from './checks.js';
import { isDayScores, type DayScores } from './days.js';
import {
  idOf,
  isMarks,
  isProgress,
  isResult,
  parseOwnRecord,
  SIZES,
  type PlayedGame,
} from './played-games.js';
import { isBrowserId, isTotalsBySize, type TotalsBySize } from './totals.js';

const FORMAT = 'tile-merge-backup';
const VERSION = 1;
export const MAX_MEGABYTES = 5;

/** The classic game of one size. */
export interface Save {
  readonly record: string;
  readonly best: number;
}

export interface Backup {
  readonly settings: Record<string, string>;
  readonly totals: Record<string, TotalsBySize>;
  readonly days: DayScores;
  readonly games: PlayedGame[];
  readonly saves: Save[];
}

export type BackupError = 'foreign' | 'damaged' | 'newer' | 'too-large';
export type BackupResult = { ok: true; backup: Backup } | { ok: false; error: BackupError };

export function toBackupText(backup: Backup): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, null, 1)}\n`;
}

function isPlayedGame(value: unknown): value is PlayedGame {
  if (!isObject(value)) return false;
  const { size, seed, result, progress, marks = {} } = value;
  if (typeof size !== 'number' || !SIZES.includes(size) || typeof seed !== 'string') return false;
  if (!isResult(result) || !isMarks(marks)) return false;
  if (progress === undefined) return true;
  if (!isProgress(progress)) return false;
  if (progress.record === undefined) return true;

  const game = parseOwnRecord(progress.record);
  if (!game || idOf(game.setup) !== idOf({ size, seed })) return false;
  return game.score === progress.score && game.moves === progress.moves;
}

function isSave(value: unknown): value is Save {
  if (!isObject(value) || typeof value.record !== 'string') return false;
  return isCount(value.best) && parseOwnRecord(value.record) !== undefined;
}

function isBackup(value: Record<string, unknown>): value is Record<string, unknown> & Backup {
  const { settings, totals, days, games, saves } = value;
  const isWord = (text: unknown): text is string => typeof text === 'string' && text.length < 100;
  return (
    isTableOf(settings, isWord, isWord) &&
    isTableOf(totals, isBrowserId, isTotalsBySize) &&
    isDayScores(days) &&
    Array.isArray(games) &&
    games.every(isPlayedGame) &&
    Array.isArray(saves) &&
    saves.length <= SIZES.length &&
    saves.every(isSave)
  );
}

function parseBackup(text: string): BackupResult {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { ok: false, error: text.includes(FORMAT) ? 'damaged' : 'foreign' };
  }
  if (!isObject(value) || value.format !== FORMAT) return { ok: false, error: 'foreign' };
  if (isCount(value.version) && value.version > VERSION) return { ok: false, error: 'newer' };
  if (value.version !== VERSION || !isBackup(value)) return { ok: false, error: 'damaged' };
  return { ok: true, backup: value };
}

/** Windows editors may save the file again as UTF-16, which its first two bytes show. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return 'utf-8';
}

/** Checks the whole file, so that a damaged one changes nothing. */
export async function readBackupFile(file: Blob): Promise<BackupResult> {
  if (file.size > MAX_MEGABYTES * 1e6) return { ok: false, error: 'too-large' };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { ok: false, error: 'damaged' };
  const bytes = new Uint8Array(buffer);
  return parseBackup(new TextDecoder(encodingOf(bytes)).decode(bytes));
}
