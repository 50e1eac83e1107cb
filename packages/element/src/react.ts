// JSX types for React 19: `import type {} from 'tile-merge-game/react'`. Nothing else imports this
// file, so only those who ask for it need React's types.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Elements, Props } from './framework-props.js';

type Tags = {
  [Tag in keyof Elements]: DetailedHTMLProps<HTMLAttributes<Elements[Tag]>, Elements[Tag]> &
    Props<Elements[Tag]>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as a namespace.
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges declarations.
    interface IntrinsicElements extends Tags {}
  }
}
