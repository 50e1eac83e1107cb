import type { Direction } from '../../../../core/src/index.js';
import { register } from '../../shared/base-element.js';
import { TileMergeBoard } from './board.js';
import { Tile } from './tile.js';

export { TileMergeBoard };

export interface BoardEventMap {
  'board-move': CustomEvent<{ readonly direction: Direction }>;
}

declare global {
  interface HTMLElementTagNameMap {
    'tm-board': TileMergeBoard;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges declarations.
  interface GlobalEventHandlersEventMap extends BoardEventMap {}
}

register('tm-tile', Tile);
register('tm-board', TileMergeBoard);
