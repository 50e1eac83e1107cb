// The starting position, in the package's own editor. The design holds its text.
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { TileMergePositionEditor } from 'tile-merge-game/position-editor';
import type { Editor } from './editor.js';
import { notesAt } from './fields.js';
import { tryGame } from './rules.js';

/** A position of that size, with the tiles of `cells` that fit in it from the top left. */
function positionOf(cells: readonly number[], size: number): string {
  const given = Math.sqrt(cells.length);
  const indices = [...Array(size).keys()];
  const tileAt = (row: number, column: number): number | string =>
    (column < given && cells[row * given + column]) || '.';
  return indices.map((row) => indices.map((column) => tileAt(row, column)).join(' ')).join(' / ');
}

/** The position follows the board's size, unless it would lose a tile. Then the form says that they differ. */
export function changeSize(editor: Editor, size: string): void {
  const game = tryGame({ start: editor.design.start });
  const cells = game instanceof RangeError ? [] : game.cells;
  const start = positionOf(cells, Number(size));
  const fits = start.match(/\d+/g)?.length === cells.filter(Boolean).length;
  editor.change(fits ? { size, start } : { size });
}

function takePosition(editor: Editor, { cells, position = '' }: TileMergePositionEditor): void {
  if (!cells) return editor.change({ start: position });
  const size = Math.sqrt(cells.length);
  editor.change({ size: `${size}`, start: cells.some(Boolean) ? positionOf(cells, size) : '' });
}

/**
 * The position editor also reads the tiles' words, so a new word can make an invalid position
 * valid.
 */
async function takeMendedPosition(editor: Editor, picker?: Element): Promise<void> {
  if (!(picker instanceof TileMergePositionEditor)) return;
  await picker.updateComplete;
  const { start } = editor.design;
  const isRefused = start.trim() && tryGame({ start }) instanceof RangeError;
  if (isRefused && picker.cells) takePosition(editor, picker);
}

export function startBoard(editor: Editor): TemplateResult {
  const { design, game } = editor;
  return html`<tm-position-editor
    id="start"
    .position=${design.start.trim() ? design.start : positionOf([], Number(design.size))}
    .faces=${game.faces}
    @position-change=${({ target }: Event) => takePosition(editor, target as TileMergePositionEditor)}
    ${ref((picker) => void takeMendedPosition(editor, picker))}
    >${notesAt(editor, 'start')}</tm-position-editor
  >`;
}
