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
 * Lets the user set up a position by tapping, typing or pasting. It is the editor of
 * `<tm-analysis>` without the solver, for use in a form.
 *
 * @tag tm-position-editor
 *
 * @fires position-change - The user changed `position`. The new text may not be a valid position, so check `cells`.
 *
 * @slot - Your own note about the position, shown between the board and the tools.
 *
 * @csspart board
 * @csspart cell
 * @csspart tile - Each tile, on the board and in the palette.
 * @csspart tile-<value>
 * @csspart picture
 * @csspart palette - The tiles to choose from.
 * @csspart help - The line that says how to set a tile.
 * @csspart fields - The group that holds the text field, the size menu and the Clear button.
 * @csspart text - The field that holds the position as text.
 * @csspart size - The menu of board sizes.
 * @csspart button - The Clear button.
 * @csspart notice - The message that says why the text is not a valid position.
 *
 * @cssprop --tm-accent
 * @cssprop --tm-surface
 * @cssprop --tm-text
 * @cssprop --tm-board
 * @cssprop --tm-cell
 * @cssprop --tm-gap
 * @cssprop --tm-radius
 * @cssprop --tm-duration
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
   * The position as text, in which a tile may also be written as its word from `faces`. Like the
   * value of an `<input>`, it holds what the user typed even if that is not valid. Default: An
   * empty 4x4 board.
   */
  position?: string;
  /** Your own texts, by message key, including those of the board. The attribute takes JSON. */
  messages?: Partial<PositionEditorMessages & Messages>;
  /** Words or images to show on the tiles in place of their numbers. The attribute takes JSON. */
  faces?: Faces;
  /** @internal Hides the board. `<tm-analysis>` has its own, which calls `cellActions`. */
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
  /** The last valid position. */
  #cells: Cells = emptyCells(4);
  /** The `position` that was last read or reported. */
  #lastPosition = '';

  constructor() {
    super();
    catchPastes(this, (text) => this.paste(text));
  }

  /**
   * The position as an array, row by row, with 0 for an empty cell. It is `undefined` while
   * `position` is not valid. Default: An empty 4x4 board.
   */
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

  /** Focuses the board, or the text field while its text is not a valid position. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    if (this.#tools.problem) this.shadowRoot?.querySelector('textarea')?.focus(options);
    else this.#grid.focus(options);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#readPosition();
    // The text may have been refused for a word that the new faces define.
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

  /** Escape in the text field moves focus to the board, and does not close a dialog around it. */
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
