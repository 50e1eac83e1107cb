import '../board/index.js';
import { register } from '../../shared/base-element.js';
import type { TileMergeEventMap } from './events.js';
import { TileMergeGame } from './game.js';
import { Overlay } from './overlay.js';

export { TileMergeGame };
export { TileMergeBoard, type BoardEventMap } from '../board/index.js';
export { registerTranslation } from '../../shared/text/translations.js';
export type {
  Direction,
  Game,
  ParseOptions,
  ParseResult,
  Setup,
} from '../../../../core/src/index.js';
export type { TileMergeEventMap } from './events.js';
export type { Phase } from './state/change.js';
export type { RestoreOptions, RestoreResult } from './state/rules.js';
export type { Face, Faces } from '../../shared/text/faces.js';
export type { Locale } from '../../locale.js';
export type { Messages } from '../../shared/text/messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tile-merge-game': TileMergeGame;
  }

  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges declarations.
  interface GlobalEventHandlersEventMap extends TileMergeEventMap {}
}

register('tm-overlay', Overlay);
register('tile-merge-game', TileMergeGame);
