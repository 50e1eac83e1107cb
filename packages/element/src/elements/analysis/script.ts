// The script tag's entry. The board and the game come from the game's own script.
import { register } from '../../shared/base-element.js';
import { warnWithoutGameScript } from '../../shared/missing-game.js';
import { TileMergePositionEditor } from '../position-editor/position-editor.js';
import { TileMergeAnalysis } from './analysis.js';

register('tm-position-editor', TileMergePositionEditor);
register('tm-analysis', TileMergeAnalysis);
warnWithoutGameScript('tm-analysis');
