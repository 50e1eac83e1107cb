import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { bindSelect } from './pickers.js';
import { Setting } from './setting.js';

/** Lets the player choose which keys play. Speech input needs the letters left alone. */
export function setUpKeys(game: TileMergeGame): void {
  const keys = new Setting('keys', ['wasd', 'vim', 'arrows'], 'wasd');
  bindSelect(byId('keys', HTMLSelectElement), keys);
  keys.subscribe(() => game.setAttribute('keys', keys.value));
}
