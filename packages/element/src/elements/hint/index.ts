import { register } from '../../shared/base-element.js';
import { TileMergeHint } from './hint.js';

export { TileMergeHint };
export type { HintMessages } from './messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tm-hint': TileMergeHint;
  }
}

register('tm-hint', TileMergeHint);
