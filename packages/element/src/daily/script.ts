// The script tag's entry. It leaves the game to the game's script, and sets no global.
import { register } from '../host/base-element.js';
import { TileMergeDaily } from './daily.js';

register('tm-daily', TileMergeDaily);
