import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatPosition } from '../../../../core/src/internal.js';
import type { CellActions } from '../../shared/editing/cell-grid.js';
import {
  areSame,
  emptyCells,
  resized,
  sizeOf,
  withTile,
  type Cells,
} from '../../shared/editing/cells.js';
import { tileChoice } from '../../shared/editing/tile-choice.js';
import { readPosition, TILE_VALUES, type Problem } from '../../shared/editing/read-position.js';
import { wordsOf, type EditorTexts } from '../../shared/editing/texts.js';

interface PositionOwner {
  /** The cells on the board. */
  cells(): Cells;
  onEdit(cells: Cells): void;
  /** The user has pasted, or finished typing, a text that is no position. */
  onRefuse(text: string): void;
}

const SIZES = [3, 4, 5, 6, 7, 8];
/** The palette reaches this far, and always one step past the largest tile on the board. */
const LEAST_LAST_TILE = 8192;

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** The palette, size and text with which a position is set. Its owner keeps the position. */
export class EditingTools implements CellActions {
  /** Why the text in the field is not on the board. */
  problem?: Problem;

  readonly #host: LitElement;
  readonly #texts: EditorTexts;
  readonly #owner: PositionOwner;
  #brush = 2;
  /** The field's text as it was typed, while that is shown in place of the board's own text. */
  #draft?: string;
  /** Keeps the tiles that a smaller size cut off, until something else changes the board. */
  #lastResize?: { readonly whole: Cells; readonly shown: Cells };

  constructor(host: LitElement, texts: EditorTexts, owner: PositionOwner) {
    this.#host = host;
    this.#texts = texts;
    this.#owner = owner;
  }

  /** A second tap with the same tile takes it away. */
  pick(cell: number): void {
    this.type(cell, this.#owner.cells()[cell] === this.#brush ? 0 : this.#brush);
  }

  type(cell: number, tile: number): void {
    this.#edit(withTile(this.#owner.cells(), cell, tile));
  }

  /** Parses a text into cells. An invalid text stays in the field, and `problem` says why. */
  read(text: string): Cells | undefined {
    this.#dropDraft();
    if (!text.trim()) return emptyCells(sizeOf(this.#owner.cells()));
    const reading = readPosition(text, wordsOf(this.#texts));
    if ('cells' in reading) return reading.cells;
    this.problem = reading.problem;
    this.#draft = text;
    return undefined;
  }

  /** Puts a finished text on the board, or says why it is no position. */
  take(text: string): void {
    const cells = this.read(text);
    if (cells) return this.#edit(cells);
    this.#owner.onRefuse(text);
    this.#host.requestUpdate();
  }

  /** Makes the field show the board again. */
  #dropDraft(): void {
    this.#draft = this.problem = undefined;
  }

  render(): TemplateResult {
    const { localizer } = this.#texts;
    const cells = this.#owner.cells();
    const last = Math.max(LEAST_LAST_TILE, this.#brush, 2 * Math.max(...cells));
    const choice = (value: number): TemplateResult =>
      tileChoice('brush', value, value === this.#brush, () => this.#choose(value), this.#texts);

    return html`<p id="editor-help" part="help">${localizer.html('editorHelp')}</p>
      <div part="palette" role="radiogroup" aria-labelledby="editor-help">
        ${[0, ...TILE_VALUES.filter((value) => value <= last)].map(choice)}
      </div>
      <div part="fields">
        ${this.#textField(cells)} ${this.#sizeMenu(cells)}
        <button part="button" @click=${() => this.#edit(emptyCells(sizeOf(cells)))}>
          ${localizer.html('editorClear')}
        </button>
      </div>
      <div id="editor-notice" class=${this.problem ? 'filled' : ''} role="alert">
        ${this.#notice()}
      </div>`;
  }

  #notice(): TemplateResult | typeof nothing {
    if (!this.problem) return nothing;
    const { key, values } = this.problem;
    return html`<p part="notice">${this.#texts.localizer.html(key, values)}</p>`;
  }

  #textField(cells: Cells): TemplateResult {
    const { localizer } = this.#texts;
    return html`<textarea
      part="text"
      dir="ltr"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      lang=${localizer.langOf('editorText')}
      placeholder=${localizer.text('editorText')}
      aria-label=${localizer.text('editorText')}
      aria-describedby="editor-notice"
      aria-invalid=${Boolean(this.problem)}
      .value=${live(this.#draft ?? (cells.some(Boolean) ? formatPosition(cells) : ''))}
      @input=${(event: Event) => this.#onTyping(valueOf(event))}
      @paste=${(event: ClipboardEvent) => this.#onPaste(event)}
      @blur=${() => this.#finishTyping()}
    ></textarea>`;
  }

  #sizeMenu(cells: Cells): TemplateResult {
    const { localizer } = this.#texts;
    return html`<select
      part="size"
      lang=${localizer.langOf('editorSize')}
      aria-label=${localizer.text('editorSize')}
      @change=${(event: Event) => this.#resize(Number(valueOf(event)))}
    >
      ${SIZES.map(
        (size) =>
          html`<option value=${size} .selected=${live(size === sizeOf(cells))}>
            ${localizer.plain(size)}×${localizer.plain(size)}
          </option>`,
      )}
    </select>`;
  }

  #choose(tile: number): void {
    this.#brush = tile;
    this.#host.requestUpdate();
  }

  #edit(cells: Cells): void {
    this.#dropDraft();
    this.#owner.onEdit(cells);
    this.#host.requestUpdate();
  }

  #resize(size: number): void {
    const cells = this.#owner.cells();
    const last = this.#lastResize;
    const whole = last && areSame(last.shown, cells) ? last.whole : cells;
    this.#lastResize = { whole, shown: resized(whole, size) };
    this.#edit(this.#lastResize.shown);
  }

  /** Updates the board whenever the text is valid. A half-typed text shows no new error. */
  #onTyping(text: string): void {
    const earlier = this.problem;
    const cells = this.read(text);
    if (cells) this.#edit(cells);
    else if (!earlier) this.problem = undefined;
    this.#draft = text;
    this.#host.requestUpdate();
  }

  #finishTyping(): void {
    if (this.#draft !== undefined) this.take(this.#draft);
  }

  /** A whole position replaces the field's text, wherever the caret is. */
  #onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const replacesAll = selectionEnd - selectionStart === value.length;
    const isPosition = 'cells' in readPosition(pasted, wordsOf(this.#texts));
    if (!pasted.trim() || !(isPosition || replacesAll)) return;
    event.preventDefault();
    this.take(pasted);
  }
}
