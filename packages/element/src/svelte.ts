// Markup types for Svelte 5: `import type {} from 'tile-merge-game/svelte'`. Nothing else imports
// this file, so only those who ask for it need Svelte's types.

import type { HTMLAttributes } from 'svelte/elements';
import type { Elements, Props } from './framework-props.js';

type Tags = { [Tag in keyof Elements]: HTMLAttributes<Elements[Tag]> & Props<Elements[Tag]> };

declare module 'svelte/elements' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges declarations.
  interface SvelteHTMLElements extends Tags {}
}
