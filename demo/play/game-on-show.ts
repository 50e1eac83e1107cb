// The game element on the screen, and its clock.

import type { TileMergeGame } from 'tile-merge-game';
import type { KeptGame } from 'tile-merge-game/history';
import { formatTile, formatTime, translate } from '../text/page-text.js';
import { state } from './state.js';

export const gameOnShow = (): TileMergeGame | null =>
  document.querySelector('tile-merge-game#game');

/** Has the history keep the shown game, if it counts in the statistics, and returns its clock. */
export function keptGame(): KeptGame | undefined {
  const { name } = state.screen;
  const game = gameOnShow();
  if (!game || (name !== 'classic' && name !== 'daily')) return undefined;
  return state.history?.keep(game, { resume: name === 'classic' });
}

/** "2048 in 12:34", for a player who has chosen the clock. */
export function winTimeText(): string | undefined {
  const time = state.settings.clock === 'on' ? keptGame()?.winTime : undefined;
  const target = gameOnShow()?.game.setup.target;
  if (time === undefined || !target) return undefined;
  return translate('wonIn', { tile: formatTile(target), time: formatTime(time) });
}
