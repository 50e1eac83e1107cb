import '../../packages/element/src/index.js';
import { applyTheme } from '../themes/theme.js';

const THEMES = {
  picnic: import('../themes/picnic/theme.js'),
  phosphor: import('../themes/phosphor/theme.js'),
  poster: import('../themes/poster/theme.js'),
};

for (const game of document.querySelectorAll('tile-merge-game')) {
  const { default: theme } = await THEMES[game.className as keyof typeof THEMES];
  applyTheme(game, theme);
}
