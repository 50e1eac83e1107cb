// JSX types for React 19: `import type {} from 'tile-merge-game/react'`. Nothing else imports this
// file, so only those who ask for it need React's types.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameProps, HintProps } from './framework-props.js';
import type { TileMergeHint } from './hint/index.js';
import type { TileMergeGame } from './index.js';

type HtmlProps<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as a namespace.
  namespace JSX {
    interface IntrinsicElements {
      'tile-merge-game': HtmlProps<TileMergeGame> & GameProps;
      'tm-hint': HtmlProps<TileMergeHint> & HintProps;
    }
  }
}
