// Collects everything for an export, and merges an import. A merge never lowers anything.

import { read, write } from '../page/storage.js';
import type { Backup, Save } from './backup-file.js';
import { archiveDays, readArchivedDays } from './days.js';
import {
  finalScoreOf,
  mergeResults,
  parseOwnRecord,
  readGame,
  readGames,
  SIZES,
  writeGame,
  type PlayedGame,
} from './played-games.js';
import { flushProgress } from './recorder.js';
import { withSave } from './saves.js';
import { mergeTotals, readTotalsByBrowser } from './totals.js';

const SETTINGS = ['size', 'theme', 'language', 'keys', 'sound', 'vibration'];

export function collectBackup(): Backup {
  flushProgress();
  const settings: Record<string, string> = {};
  for (const name of SETTINGS) {
    const value = read(name);
    if (value !== undefined) settings[name] = value;
  }
  const saves = SIZES.flatMap((size) =>
    withSave({ size }, ({ game, record, best }) => (game.moves || best ? [{ record, best }] : [])),
  );
  const totals = readTotalsByBrowser();
  return { settings, totals, days: readArchivedDays(), games: readGames(), saves };
}

function isFurther(one: PlayedGame, other: PlayedGame): boolean {
  const lead = finalScoreOf(one) - finalScoreOf(other);
  return lead > 0 || (lead === 0 && (one.progress?.moves ?? 0) > (other.progress?.moves ?? 0));
}

function mergeGame(incoming: PlayedGame): void {
  const known = readGame(incoming);
  const both = known ? [known, incoming] : [incoming];
  writeGame(incoming, {
    result: mergeResults(incoming.result, known?.result),
    progress: !known || isFurther(incoming, known) ? incoming.progress : undefined,
    marks: {
      late: both.every(({ marks }) => marks?.late),
      playedElsewhere: known ? known.marks?.playedElsewhere : true,
      wonElsewhere: known?.result.won ? known.marks?.wonElsewhere : incoming.result.won,
    },
  });
}

/** The file's game takes the board if that is untouched, or its game went on elsewhere. */
function mergeSave({ record, best }: Save): void {
  const incoming = parseOwnRecord(record);
  if (!incoming) return;
  withSave({ size: incoming.setup.size }, (element) => {
    const { moves, score, setup } = element.game;
    const known = readGame(setup)?.progress;
    const wentOnElsewhere = known !== undefined && known.moves > moves && known.score >= score;
    const takesBoard = moves === 0 || wentOnElsewhere;
    if (takesBoard || best > element.best) {
      element.restore(takesBoard ? record : element.record, { maxMoves: Infinity, best });
    }
  });
}

export function mergeBackup({ settings, totals, days, games, saves }: Backup): void {
  flushProgress();
  mergeTotals(totals);
  archiveDays(days);
  games.forEach(mergeGame);
  // This compares the boards with the merged games, so it comes after them.
  saves.forEach(mergeSave);
  // What the player has chosen in this browser stays.
  for (const name of SETTINGS) {
    if (name in settings && read(name) === undefined) write(name, settings[name]);
  }
}
