import '../board/index.js';
import { register } from '../../shared/base-element.js';
import { TileMergePuzzle } from './puzzle.js';

export { TileMergePuzzle };
export type { PuzzleMessages } from './messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tm-puzzle': TileMergePuzzle;
  }

  interface GlobalEventHandlersEventMap {
    'puzzle-result': CustomEvent<{ readonly solved: boolean }>;
  }
}

register('tm-puzzle', TileMergePuzzle);
