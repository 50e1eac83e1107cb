// A test runner plugin that serves the built script in place of the game's entry.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../packages/tooling/setup.mjs';

/** The script exports nothing, so the entry's exports are made up from what it registers. */
const EXPORTS = `
  export const TileMergeGame = customElements.get('tile-merge-game');
  export const TileMergeBoard = customElements.get('tm-board');
  export { registerTranslation } from '../../shared/text/translations.ts';`;

export const builtGame = {
  name: 'built-game',
  transform: ({ path }) =>
    path === '/packages/element/src/elements/game/index.ts'
      ? readFileSync(join(ROOT, 'dist/tile-merge-game.min.js'), 'utf8') + EXPORTS
      : undefined,
};
