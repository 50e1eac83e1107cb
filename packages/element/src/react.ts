// JSX types for React 19: `import type {} from 'tile-merge-game/react'`. Nothing else imports this
// file, so only those who ask for it need React's types.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { TileMergeHint } from './hint/index.js';
import type { TileMergeEventMap, TileMergeGame } from './index.js';

// React writes a prop's name as it stands when it renders on a server, so settings with two words
// go by their attribute's name, which works on both sides.
interface Settings extends Pick<
  TileMergeGame,
  'size' | 'target' | 'seed' | 'start' | 'paused' | 'keys' | 'messages' | 'faces'
> {
  'storage-key': string;
  'max-moves': number;
  'no-storage': boolean;
  'no-undo': boolean;
  'global-keys': boolean;
}

type Listeners = {
  [Type in keyof TileMergeEventMap as `on${Type}`]: (event: TileMergeEventMap[Type]) => void;
};

type Optional<Props> = { [Name in keyof Props]?: Props[Name] | undefined };

type PropsOf<Element, Own> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Optional<Own>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as a namespace.
  namespace JSX {
    interface IntrinsicElements {
      'tile-merge-game': PropsOf<TileMergeGame, Settings & Listeners>;
      'tm-hint': PropsOf<TileMergeHint, Pick<TileMergeHint, 'messages'>>;
    }
  }
}
