// The starting position, as a small board and as text. The design holds the text.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { TILE_VALUES } from './design.js';
import type { Editor } from './editor.js';
import { hasMistake, notesAt, tileName, valueOf } from './fields.js';
import { withTileValues } from './pasted-text.js';
import { sizeOf, tryGame } from './rules.js';

const EXAMPLE_ROWS = [
  [2, 2],
  [0, 4],
];

/** The board as rows of values, or no rows if the text is no position. */
function rowsOf(start: string): number[][] {
  const game = tryGame({ start });
  if (game instanceof RangeError) return [];
  const { size } = game.setup;
  return Array.from({ length: size }, (_, row) => game.cells.slice(row * size, (row + 1) * size));
}

/** Cuts the rows to a square, or fills them up with empty cells. */
const resized = (rows: number[][], size: number): number[][] =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => rows[row]?.[column] ?? 0),
  );

const countTiles = (rows: number[][]): number => rows.flat().filter(Boolean).length;

const textOf = (rows: number[][]): string =>
  countTiles(rows) > 0
    ? rows.map((row) => row.map((value) => value || '.').join(' ')).join('\n')
    : '';

/** The position follows the board's size, unless it would lose a tile. Then the form says that they differ. */
export function changeSize(editor: Editor, size: string): void {
  const rows = rowsOf(editor.design.start);
  const fitted = resized(rows, Number(size));
  const fits = rows.length > 0 && countTiles(fitted) === countTiles(rows);
  editor.change(fits ? { size, start: textOf(fitted) } : { size });
}

/** A pasted position brings its size. One that is being typed may only look like a smaller board. */
function changeText(editor: Editor, event: InputEvent): void {
  const typed = valueOf(event);
  if (event.inputType !== 'insertFromPaste') return editor.change({ start: typed });
  const start = withTileValues(typed, editor.game.faces);
  const rows = rowsOf(start);
  editor.change(rows.length > 0 ? { start: textOf(rows), size: `${rows.length}` } : { start });
}

function cell(editor: Editor, rows: number[][], row: number, column: number): TemplateResult {
  const value = rows[row][column];
  const largest = Math.max(editor.game.setup.target / 2, value);
  const choose = (event: Event): void => {
    rows[row][column] = Number(valueOf(event));
    editor.change({ start: textOf(rows) });
  };
  return html`<div class=${value ? 'filled' : ''}>
    <span aria-hidden="true">${value || ''}</span>
    <select aria-label="Row ${row + 1}, column ${column + 1}" @change=${choose}>
      ${[0, ...TILE_VALUES.filter((each) => each <= largest)].map(
        (each) =>
          html`<option value=${each} .selected=${live(each === value)}>
            ${each ? tileName(editor, each) : 'Empty'}
          </option>`,
      )}
    </select>
  </div>`;
}

export function startBoard(editor: Editor): TemplateResult {
  const { design } = editor;
  const size = sizeOf(design);
  const rows = resized(rowsOf(design.start), size);
  // A pick would replace the text, and with it the tiles that the board cannot show yet.
  const isLocked = hasMistake(editor, 'start') && /[1-9]/.test(design.start);
  const clear = (): void => {
    editor.change({ start: '' });
    document.getElementById('start-board')?.querySelector('select')?.focus();
  };
  return html`<div class="start">
      <fieldset
        id="start-board"
        data-size=${size}
        style="--size: ${size}"
        aria-label="Board"
        ?disabled=${isLocked}
      >
        ${rows.map((cells, row) => cells.map((_, column) => cell(editor, rows, row, column)))}
      </fieldset>
      <div>
        <label class="label" for="start">Or paste it</label>
        <textarea
          id="start"
          class="field"
          rows=${size}
          wrap="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          placeholder=${textOf(resized(EXAMPLE_ROWS, size))}
          aria-describedby="start-notes"
          aria-invalid=${hasMistake(editor, 'start')}
          .value=${live(design.start)}
          @input=${(event: InputEvent) => changeText(editor, event)}
        ></textarea>
        ${design.start ? html`<button type="button" class="link" @click=${clear}>Clear the board</button>` : nothing}
      </div>
    </div>
    ${notesAt(editor, 'start')}`;
}
