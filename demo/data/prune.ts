// Keeps storage bounded. docs/demo.md states the rule, and the page does too.

import { read, write } from '../page/storage.js';
import { DAILY_SIZE, dailyDateOf, seedOf } from './dates.js';
import { archiveDays, dayScoreOf, type DayScores } from './days.js';
import { readGames, SIZES, writeGame, type PlayedGame } from './played-games.js';
import { flushProgress, recoverProgress } from './recorder.js';
import { listSaveEntries, removeSaveEntry, withSave } from './saves.js';
import { archiveGames } from './totals.js';

export const KEPT_PER_SIZE = 20;
export const KEPT_DAILIES = 30;
const KEPT_RECORD_CHARACTERS = 500_000;

/** The games beyond the kept number of their kind, except those that the player is still in. */
function oldGames(openDate: string | undefined): PlayedGame[] {
  const classicSaves = listSaveEntries().filter(({ date }) => !date);
  const seen = new Map<string, number>();
  return readGames().filter((game) => {
    const date = dailyDateOf(game);
    const kind = date ? 'daily' : `${game.size}`;
    const rank = (seen.get(kind) ?? 0) + 1;
    seen.set(kind, rank);
    if (date) return rank > KEPT_DAILIES && date !== openDate;
    return (
      rank > KEPT_PER_SIZE && !classicSaves.some(({ text }) => text.includes(`-${game.seed}-`))
    );
  });
}

function archive(games: PlayedGame[]): void {
  const days: DayScores = {};
  for (const game of games) {
    const date = dailyDateOf(game);
    if (date) days[date] = dayScoreOf(game);
  }
  archiveDays(days);
  archiveGames(games);
}

/** Large boards make long records. A daily game's is short, and decides which attempt counts. */
function dropLongRecords(): void {
  let room = KEPT_RECORD_CHARACTERS;
  for (const game of readGames()) {
    const { progress } = game;
    if (!progress?.record || dailyDateOf(game)) continue;
    if (progress.record.length <= room) room -= progress.record.length;
    else writeGame(game, { progress: { ...progress, record: undefined } });
  }
}

/** The first release kept games only in the element's saves. This lists them, once. */
function recoverFirstReleaseGames(): void {
  if (read('saves-recovered')) return;
  const dates = new Set(listSaveEntries().flatMap(({ date }) => date ?? []));
  const dailies = [...dates].map((date) => ({ size: DAILY_SIZE, seed: seedOf(date) }));
  for (const setup of [...SIZES.map((size) => ({ size })), ...dailies]) {
    withSave(setup, ({ game }) => recoverProgress(game));
  }
  write('saves-recovered', 'true');
}

/** Brings the stored games up to date, and prunes them. The daily game of `openDate` stays. */
export function prune(openDate: string | undefined): void {
  flushProgress();
  const old = oldGames(openDate);
  const oldDates = new Set(old.map(dailyDateOf));
  const keptDates = new Set(
    readGames()
      .map(dailyDateOf)
      .filter((date) => !oldDates.has(date)),
  );
  // This comes first, since a full storage has no room for the archive.
  for (const entry of listSaveEntries()) {
    const { date } = entry;
    if (date && date !== openDate && !keptDates.has(date)) removeSaveEntry(entry);
  }
  archive(old);
  recoverFirstReleaseGames();
  dropLongRecords();
}
