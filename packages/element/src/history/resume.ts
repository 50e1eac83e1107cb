// Lets the history put a game on a board: on a new device, and after an import. It never acts on
// a game that is merely shorter than the history's, since that may be the player's own undo.

import { createGame, type Setup } from '../../../core/src/index.js';
import type { TileMergeGame } from '../elements/game/index.js';
import { idOf, shownLineOf, type StoredGame, type Games } from './stored-game.js';

const hasRules = (setup: Setup, rules: Setup): boolean =>
  setup.size === rules.size && setup.target === rules.target && setup.start === rules.start;

/** `imported` has the ids of games that an import changed. The board's own is taken out of it. */
export function resume(element: TileMergeGame, games: Games, imported: Set<string>): void {
  if (element.guest || element.noStorage) return;
  const { setup, moves } = element.game;
  const isUsual = !element.seed && hasRules(setup, createGame({ size: setup.size }).setup);
  let best = (isUsual && games.carried.bests[setup.size]) || 0;
  let latest: StoredGame | undefined;
  for (const entry of games.entries.values()) {
    const fits = hasRules(entry.setup, setup) && (!element.seed || entry.setup.seed === setup.seed);
    if (!fits || entry.day) continue;
    best = Math.max(best, entry.peak.score);
    if (!latest || entry.played > latest.played) latest = entry;
  }

  const own = imported.delete(idOf(setup)) ? games.entries.get(idOf(setup)) : undefined;
  const ownLine = own && shownLineOf(own);
  const latestLine = latest && shownLineOf(latest);
  const isLatestNews = latest && (imported.has(idOf(latest.setup)) || element.best === 0);
  const isBoardFree = moves === 0 || ownLine?.over;
  const takesLatest = isBoardFree && isLatestNews && !latestLine?.over && latestLine?.record;
  if (latest && takesLatest) imported.delete(idOf(latest.setup));

  const record = (takesLatest ? latestLine : ownLine)?.record;
  if (record || best > element.best) {
    element.restore(record ?? element.record, { maxMoves: Infinity, best });
  }
}
