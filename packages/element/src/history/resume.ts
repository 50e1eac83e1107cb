// The `resume` option: chooses a game from another device, and a best score, for an element.

import { createGame } from '../../../core/src/index.js';
import { idOf, saveNamesOf } from '../shared/identity.js';
import { checksumIn } from '../shared/journal.js';
import type { Offer, OwnGame } from '../shared/own-game.js';
import { parseOwnRecord } from './checks.js';
import { lastPlayedFirst } from './played-game.js';
import {
  boardOf,
  follows,
  isFinished,
  type Carried,
  type PlayedLine,
  type StoredGame,
} from './stored-game.js';

const latestOf = (lines: readonly PlayedLine[]): PlayedLine | undefined =>
  [...lines].sort(lastPlayedFirst)[0];

/** The line that the player has since reached elsewhere from this board, if there is one. */
function laterLine(
  own: OwnGame,
  { lines, undone }: StoredGame,
  isImported: boolean,
  changedAt: number,
): PlayedLine | undefined {
  const board = boardOf(own.game);
  // If a line ends on this board, the player chose to be here, as after an undo.
  if (board.moves === 0 || lines.some(({ record }) => record === board.record)) return undefined;
  const isUndoneElsewhere = isImported && undone?.[checksumIn(board.record)];
  const isNews = (line: PlayedLine): boolean =>
    follows(line, board) && (isImported || line.played > changedAt);
  return latestOf(isUndoneElsewhere ? lines : lines.filter(isNews));
}

/**
 * `imported` has the ids of the games that an import has changed. An id is removed once it is
 * offered.
 *
 * `changedAt` is when the player last changed the board. Another tab's undo reaches the board
 * before the history, so what was played before then is not offered, unless an import brought it.
 */
export function offerFor(
  own: OwnGame,
  games: ReadonlyMap<string, StoredGame>,
  carried: Carried,
  imported: Set<string>,
  changedAt: number,
): Offer {
  const { size } = own.setup;
  const [, usualSave] = saveNamesOf({ storageKey: '', setup: createGame({ size }).setup });
  let best = (own.saveName === usualSave && carried.bests[size]) || 0;
  let latest: StoredGame | undefined;
  for (const game of games.values()) {
    if (game.day || game.setup.size !== size || !saveNamesOf(game).includes(own.saveName)) continue;
    best = Math.max(best, game.peak.score);
    if (!latest || game.played > latest.played) latest = game;
  }

  const known = games.get(idOf(own));
  const isLatestNews =
    latest && (imported.has(idOf(latest)) || (own.best === 0 && latest.played > changedAt));
  let line = known && laterLine(own, known, imported.delete(idOf(own)), changedAt);
  // An untouched or finished board gets the last played game, unless the player chose New game.
  const isBoardFree = own.game.moves === 0 || (line ? isFinished(line) : own.isOver);
  const latestLine = latest && latestOf(latest.lines);
  if (latest && isLatestNews && isBoardFree && latestLine?.record && !isFinished(latestLine)) {
    imported.delete(idOf(latest));
    line = latestLine;
  }
  return { best, game: parseOwnRecord(line?.record), isOver: line && isFinished(line) };
}
