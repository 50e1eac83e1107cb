import { gameOnShow, keptGame } from './game-on-show.js';
import { state, update } from './state.js';

/**
 * The shortest wait between readings, so that a clock that has stopped is not polled in a tight
 * loop.
 */
const SHORTEST_WAIT_MS = 100;

let nextSecond: number | undefined;
let wasCovered = false;

/** Stops the history's clock under a dialog, and draws it again when its next second is due. */
export function applyClock(): void {
  clearTimeout(nextSecond);
  const kept = keptGame();
  const isCovered = Boolean(state.dialog);
  // Write only for our own dialogs, since the daily may have paused the clock for one of its own.
  if (kept && (isCovered || wasCovered)) kept.paused = isCovered;
  wasCovered = isCovered;

  if (state.settings.clock === 'off' || isCovered || kept?.time === undefined) return;
  const game = gameOnShow();
  if (game?.phase !== 'playing' || game.game.moves === 0) return;
  const wait = Math.max(SHORTEST_WAIT_MS, 1000 - (kept.time % 1000));
  nextSecond = window.setTimeout(() => update(), wait);
}
