import '../board/index.js';
import { register } from '../../shared/base-element.js';
import { TileMergePositionEditor, type PositionEditorEventMap } from './position-editor.js';

export { TileMergePositionEditor, type PositionEditorEventMap };
export type { PositionEditorMessages } from '../../shared/editing/messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tm-position-editor': TileMergePositionEditor;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges declarations.
  interface GlobalEventHandlersEventMap extends PositionEditorEventMap {}
}

register('tm-position-editor', TileMergePositionEditor);
