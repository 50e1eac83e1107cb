import '../board/index.js';
import { register } from '../../shared/base-element.js';
import { TileMergeReplay } from './replay.js';

export { TileMergeReplay };
export type { ReplayMessages } from './messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tm-replay': TileMergeReplay;
  }

  interface GlobalEventHandlersEventMap {
    'replay-change': CustomEvent<{ readonly move: number }>;
  }
}

register('tm-replay', TileMergeReplay);
