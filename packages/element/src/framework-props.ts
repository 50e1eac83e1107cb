// What a framework's markup may set on each tag, besides what every HTML element takes.

import type { TileMergeHint } from './hint/index.js';
import type { TileMergeEventMap, TileMergeGame } from './index.js';

// A server writes a prop's name into the HTML as it stands, so settings with two words go by their
// attribute's name, which works in the browser too.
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

export type GameProps = Optional<Settings & Listeners>;
export type HintProps = Optional<Pick<TileMergeHint, 'messages'>>;
