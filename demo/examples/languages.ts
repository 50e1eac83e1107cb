// In your project: 'tile-merge-game' and 'tile-merge-game/locales/ar'.
import '../../packages/element/src/index.js';
import arabic from '../../packages/element/src/locales/ar.js';

const game = document.querySelector('tile-merge-game');
if (game) game.messages = arabic;
