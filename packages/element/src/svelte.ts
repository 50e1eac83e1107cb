// Markup types for Svelte 5: `import type {} from 'tile-merge-game/svelte'`. Nothing else imports
// this file, so only those who ask for it need Svelte's types.

import type { HTMLAttributes } from 'svelte/elements';
import type { GameProps, HintProps } from './framework-props.js';
import type { TileMergeHint } from './hint/index.js';
import type { TileMergeGame } from './index.js';

type GameAttributes = HTMLAttributes<TileMergeGame> & GameProps;
type HintAttributes = HTMLAttributes<TileMergeHint> & HintProps;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'tile-merge-game': GameAttributes;
    'tm-hint': HintAttributes;
  }
}
