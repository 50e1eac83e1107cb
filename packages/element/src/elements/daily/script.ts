// The script tag's entry. It leaves the game to the game's script, and sets no global.
import { register } from '../../shared/base-element.js';
import { warnWithoutGameScript } from '../../shared/missing-game.js';
import { TileMergeDaily } from './daily.js';

register('tm-daily', TileMergeDaily);
warnWithoutGameScript('tm-daily');
