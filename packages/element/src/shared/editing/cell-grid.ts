import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { useUp } from '../keys.js';
import { sizeOf, type Cells } from './cells.js';
import { tileBeginning } from './read-position.js';
import { nameOf, wordsOf, type EditorTexts } from './texts.js';

export interface CellActions {
  /** A tap, or Space or Enter. */
  pick(cell: number): void;
  /** A typed tile, or 0 for a cell that is cleared. */
  type(cell: number, tile: number): void;
}

const CLEARING_KEYS = ['Backspace', 'Delete', '0', '.'];

/** Makes each cell of the board beneath it a target for taps and keys. */
export class CellGrid {
  readonly #host: LitElement;
  readonly #texts: EditorTexts;
  /** The cell that is the grid's tab stop. */
  #cursor = 0;
  /** What has been typed since the cursor came there, such as `10` on the way to 1024. */
  #typed = '';

  constructor(host: LitElement, texts: EditorTexts) {
    this.#host = host;
    this.#texts = texts;
  }

  focus(options?: FocusOptions, cell = this.#cursor): void {
    const targets = this.#host.renderRoot.querySelectorAll<HTMLElement>('[role=gridcell]');
    (targets[cell] ?? targets[0])?.focus(options);
  }

  /** `helpId` is the id of the element with the instructions. */
  render(cells: Cells, actions: CellActions, helpId: string): TemplateResult {
    const { localizer } = this.#texts;
    const size = sizeOf(cells);
    if (this.#cursor >= cells.length) this.#cursor = 0;
    const target = (row: number, column: number): TemplateResult => {
      const cell = row * size + column;
      const tile = nameOf(cells[cell], this.#texts);
      return html`<div
        role="gridcell"
        class=${cells[cell] ? nothing : 'empty'}
        tabindex=${cell === this.#cursor ? 0 : -1}
        aria-label=${localizer.text('editorCell', { tile, row: row + 1, column: column + 1 })}
        @focus=${() => this.#onFocus(cell)}
        @click=${() => this.#pick(cell, actions)}
        @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, size, actions)}
      ></div>`;
    };
    const indices = [...Array(size).keys()];
    return html`<div
      role="grid"
      .style=${`--_size:${size}`}
      lang=${localizer.langOf('editorCell')}
      aria-label=${localizer.text('board', { size })}
      aria-describedby=${helpId}
    >
      ${indices.map(
        (row) => html`<div role="row">${indices.map((column) => target(row, column))}</div>`,
      )}
    </div>`;
  }

  #onFocus(cell: number): void {
    this.#cursor = cell;
    this.#typed = '';
    this.#host.requestUpdate();
  }

  #pick(cell: number, actions: CellActions): void {
    this.#typed = '';
    actions.pick(cell);
  }

  #onKeyDown(event: KeyboardEvent, size: number, actions: CellActions): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const cell = this.#cursor;
    const next = this.#cellAfter(key, size);
    if (next !== undefined) this.focus({}, next);
    else if (key === ' ' || key === 'Enter') void (event.repeat || this.#pick(cell, actions));
    else if (!this.#type(key, actions)) return;
    useUp(event);
  }

  /**
   * The cell that a key moves to. After typing, Space moves to the next cell, so `2 4 . 8` fills a
   * row.
   */
  #cellAfter(key: string, size: number): number | undefined {
    const cell = this.#cursor;
    const rowStart = cell - (cell % size);
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: cell - 1,
      ArrowRight: cell + 1,
      ArrowUp: cell - size,
      ArrowDown: cell + size,
      Home: rowStart,
      End: rowStart + size - 1,
      ...(this.#typed && { ' ': cell + 1, Enter: cell + 1 }),
    };
    const target = targets[key];
    return target === undefined || (target >= 0 && target < size * size) ? target : cell;
  }

  /** Returns whether the key typed a tile or cleared the cell. */
  #type(key: string, actions: CellActions): boolean {
    const words = wordsOf(this.#texts);
    // If the key does not continue what has been typed, try it as the start of another tile.
    const attempts = [...key].length === 1 ? [this.#typed + key, key] : [];
    const typed = attempts.find((attempt) => tileBeginning(attempt, words));
    if (!typed && !CLEARING_KEYS.includes(key)) return false;
    this.#typed = typed ?? '.';
    actions.type(this.#cursor, (typed && tileBeginning(typed, words)) || 0);
    return true;
  }
}
