import { html, type PropertyValues, type TemplateResult } from 'lit';
import { formatPosition } from '../../../../core/src/internal.js';
import { BOARD_PARTS } from '../../shared/board-parts.js';
import { tileColours } from '../../shared/tile-colours.styles.js';
import { JSON_OBJECT } from '../../shared/attributes.js';
import { BaseElement } from '../../shared/base-element.js';
import type { Faces } from '../../shared/text/faces.js';
import type { Messages } from '../../shared/text/messages.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import { CellGrid, type CellActions } from '../../shared/editing/cell-grid.js';
import { emptyCells, type Cells } from '../../shared/editing/cells.js';
import { catchPastes } from '../../shared/editing/paste.js';
import { isFreeEscape, useUp } from '../../shared/keys.js';
import { EditingTools } from './editing-tools.js';
import { editingStyles } from '../../shared/editing/editing.styles.js';
import {
  POSITION_EDITOR_ENGLISH,
  type PositionEditorMessages,
} from '../../shared/editing/messages.js';
import { positionEditorStyles } from './position-editor.styles.js';

export interface PositionEditorEventMap {
  'position-change': CustomEvent<{ readonly position: string }>;
}

/**
 * Sets a position by tap, keys or pasted text. It is the editor of `<tm-analysis>`, with no solver.
 *
 * @tag tm-position-editor
 *
 * @fires {PositionEditorEventMap['position-change']} position-change - `{ position }`. The user changed `position`.
 *
 * @slot - Stands between the board and the tools, for a form's own note on the position.
 *
 * @csspart board - The board. Its own parts are passed on too.
 * @csspart palette - The tiles to choose from.
 * @csspart help - The line that says how to set a tile.
 * @csspart text - The field that holds the position as text.
 * @csspart size - The menu of board sizes.
 * @csspart button - Every button.
 * @csspart notice - The line that says why a text is no position.
 */
export class TileMergePositionEditor extends BaseElement {
  static override styles = [themeStyles, editingStyles, tileColours, positionEditorStyles];

  static override properties = {
    position: {},
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
    toolsOnly: { attribute: false },
  };

  /**
   * The tiles, written as for `start` or in the words of `faces`. Like an input's value, it may be a text that is no position.
   * @attr position
   */
  position?: string;
  /**
   * Replaces any of the texts. The attribute takes JSON.
   * @attr messages
   */
  messages?: Partial<PositionEditorMessages & Messages>;
  /**
   * A label, or `{ src, alt }`, by tile value. The attribute takes JSON.
   * @attr faces
   */
  faces?: Faces;
  /** @internal For an element that has the board, and passes its taps and keys to `cellActions`. */
  toolsOnly = false;

  readonly #warn = createWarn('tm-position-editor');
  readonly #texts = new TextsController(this, POSITION_EDITOR_ENGLISH, this.#warn);
  readonly #grid = new CellGrid(this, this.#texts);
  readonly #tools = new EditingTools(this, this.#texts, {
    cells: () => this.#cells,
    onEdit: (cells) => {
      this.#cells = cells;
      this.#report(formatPosition(cells));
    },
    onRefuse: (text) => this.#report(text),
  });
  /** The last position that was good. */
  #cells: Cells = emptyCells(4);
  /** The `position` that was last read or reported. */
  #lastPosition = '';

  constructor() {
    super();
    catchPastes(this, (text) => this.paste(text));
  }

  /** The tiles of `position` as core's array, or `undefined` while it is no position. */
  get cells(): readonly number[] | undefined {
    this.#readPosition();
    return this.#tools.problem ? undefined : [...this.#cells];
  }

  /** @internal */
  get cellActions(): CellActions {
    return this.#tools;
  }

  /** @internal */
  paste(text: string): void {
    this.#tools.take(text);
  }

  /** Focuses the board, or the text while that needs mending. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    if (this.#tools.problem) this.shadowRoot?.querySelector('textarea')?.focus(options);
    else this.#grid.focus(options);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#readPosition();
    // New faces may have the word that was missing.
    if (changed.has('faces') && this.#tools.problem) this.#show(this.#lastPosition);
  }

  protected override render(): TemplateResult {
    if (this.toolsOnly) return html`<div class="themed tools docked">${this.#tools.render()}</div>`;
    return html`<div class="themed editor" @keydown=${this.#onKeyDown}>
      <div class="square">
        <tm-board
          exportparts=${BOARD_PARTS}
          aria-hidden="true"
          .cells=${this.#cells}
          .messages=${this.messages}
          .faces=${this.faces}
        ></tm-board>
        ${this.#grid.render(this.#cells, this.#tools, 'editor-help')}
      </div>
      <div class="tools"><slot></slot>${this.#tools.render()}</div>
    </div>`;
  }

  /** Escape in the text field leaves only the field. */
  #onKeyDown(event: KeyboardEvent): void {
    if (!isFreeEscape(event) || (event.target as Element).localName !== 'textarea') return;
    useUp(event);
    this.#grid.focus();
  }

  #readPosition(): void {
    const position = `${this.position ?? ''}`;
    if (position === this.#lastPosition) return;
    this.#lastPosition = position;
    this.#show(position);
    if (this.#tools.problem && !this.toolsOnly) this.#warn(this.#tools.problem.cause);
  }

  #show(position: string): void {
    this.#cells = this.#tools.read(position) ?? this.#cells;
  }

  #report(position: string): void {
    if (position === this.#lastPosition) return;
    this.position = this.#lastPosition = position;
    const init = { detail: { position }, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent('position-change', init));
  }
}
