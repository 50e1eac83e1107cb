// The script tag's entry. It exports nothing, so the script sets no global.
import { warnWithoutGameScript } from '../../shared/missing-game.js';
import './index.js';

warnWithoutGameScript('tm-hint');
