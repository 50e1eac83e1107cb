// The script tag's entry. The game's script, beside it, brings the board and the game.
import { register } from '../../shared/base-element.js';
import { warnWithoutGameScript } from '../../shared/missing-game.js';
import { TileMergePositionEditor } from '../position-editor/position-editor.js';
import { TileMergeAnalysis } from './analysis.js';

register('tm-position-editor', TileMergePositionEditor);
register('tm-analysis', TileMergeAnalysis);
warnWithoutGameScript('tm-analysis');
