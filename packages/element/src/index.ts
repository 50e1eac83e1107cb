import { register } from './host/base-element.js';
import type { TileMergeEventMap } from './host/events.js';
import { TileMergeGame } from './tile-merge-game.js';
import { Board } from './view/board.js';
import { Overlay } from './view/overlay.js';
import { Tile } from './view/tile.js';

export { TileMergeGame };
export { registerTranslation } from './text/translations.js';
export type { Direction, Game, ParseOptions, ParseResult, Setup } from '../../core/src/index.js';
export type { TileMergeEventMap } from './host/events.js';
export type { Phase } from './state/change.js';
export type { RestoreOptions, RestoreResult } from './state/rules.js';
export type { Face, Faces } from './text/faces.js';
export type { Locale } from './text/locale.js';
export type { Messages } from './text/messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tile-merge-game': TileMergeGame;
  }

  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges declarations.
  interface GlobalEventHandlersEventMap extends TileMergeEventMap {}
}

register('tm-tile', Tile);
register('tm-board', Board);
register('tm-overlay', Overlay);
register('tile-merge-game', TileMergeGame);
