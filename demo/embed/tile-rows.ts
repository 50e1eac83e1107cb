// A row for each tile value, with its word and its picture.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from 'tile-merge-game/page';
import {
  isPlain,
  LONGEST_FIELD,
  TILE_VALUES,
  tileOf,
  valuesFrom,
  withWords,
  type Note,
} from './design.js';
import type { Editor } from './editor.js';
import { labelOf } from './faces.js';
import { hasMistake, notesAt, valueOf } from './fields.js';
import { readWordList } from './pasted-text.js';
import { BlankPicture, inlinePicture, isTooLarge, MOST_MEGABYTES } from './pictures.js';

const EXAMPLE_WORDS = ['e.g. Egg', 'e.g. Chick', 'e.g. Hen'];

const PICTURE_ICON =
  'M4.5 3h11A2.5 2.5 0 0 1 18 5.5v9a2.5 2.5 0 0 1-2.5 2.5h-11A2.5 2.5 0 0 1 2 14.5v-9A2.5 2.5 0 0 1 4.5 3zM2.5 14l5-5 6.5 7.5m-.7-9h.01';

function placeholderFor({ design, game }: Editor, value: number): string {
  const { file, url } = tileOf(design, value);
  if (file || url) return 'What it shows';
  return labelOf(game.faces[value]) ?? EXAMPLE_WORDS[TILE_VALUES.indexOf(value)] ?? '';
}

async function pictureFrom(chosen: File): Promise<{ file?: string; refusal?: string }> {
  if (isTooLarge(chosen)) return { refusal: `it is over ${MOST_MEGABYTES} MB.` };
  try {
    return { file: await inlinePicture(chosen) };
  } catch (error) {
    const cause =
      error instanceof BlankPicture
        ? 'it comes out blank on a tile. Crop it, or save it as a PNG picture.'
        : 'this browser cannot show it. Try a JPEG, PNG or SVG picture.';
    return { refusal: cause };
  }
}

export class TileRows {
  readonly #editor: Editor;
  readonly #redraw: () => void;
  /** The tile whose picture is being chosen. */
  #open?: number;
  /** Rows up to this value stay, so that no row disappears while it is being edited. */
  #shownUpTo = 0;
  /** Why the last files were not taken. A refused file changes nothing in the design. */
  #fileNotes: Note[] = [];

  constructor(editor: Editor, redraw: () => void) {
    this.#editor = editor;
    this.#redraw = redraw;
  }

  render(): TemplateResult {
    const { design, game } = this.#editor;
    const edited = TILE_VALUES.filter((value) => !isPlain(tileOf(design, value)));
    const last = Math.max(game.setup.target, this.#shownUpTo, ...edited);
    const [next] = valuesFrom(2 * last);
    return html`<ul class="tiles">
        ${TILE_VALUES.filter((value) => value <= last).map((value) => this.#row(value))}
      </ul>
      ${next ? html`<button type="button" class="link" @click=${() => this.#addRow(next)}>Add a row for ${next}</button>` : nothing}`;
  }

  #row(value: number): TemplateResult {
    const editor = this.#editor;
    const field = `tile-${value}`;
    const face = editor.game.faces[value];
    const picture = typeof face === 'object' ? face.src : undefined;
    const needsMending = editor.game.notes.some(
      (note) => note.control === `${field}-url` && note.kind !== 'warning',
    );
    if (needsMending) this.#open ??= value;
    const isOpen = needsMending || this.#open === value;
    return html`<li>
      <b aria-hidden="true">${value}</b>
      <input
        id=${field}
        class="field"
        dir="auto"
        maxlength=${LONGEST_FIELD}
        aria-label="Word for ${value}"
        aria-invalid=${hasMistake(editor, field)}
        aria-describedby="${field}-notes"
        placeholder=${placeholderFor(editor, value)}
        .value=${live(tileOf(editor.design, value).word)}
        @focus=${() => (this.#shownUpTo = Math.max(this.#shownUpTo, value))}
        @input=${(event: Event) => editor.changeTile(value, { word: valueOf(event) })}
        @paste=${(event: ClipboardEvent) => this.#paste(value, event)}
      />
      <button
        id="${field}-picture"
        type="button"
        class="button"
        aria-label="Picture for ${value}"
        aria-expanded=${isOpen}
        @click=${() => this.#toggle(value)}
      >
        ${picture ? html`<img src=${picture} alt="" />` : icon(PICTURE_ICON)}
      </button>
      ${picture && tileOf(editor.design, value).word.trim() ? html`<p class="help">The picture hides this word. Screen readers still say it.</p>` : nothing}
      ${isOpen ? this.#pictureChooser(value) : nothing}
      ${notesAt(
        editor,
        field,
        this.#fileNotes.filter((note) => note.field === field),
      )}
    </li>`;
  }

  #pictureChooser(value: number): TemplateResult {
    const editor = this.#editor;
    const field = `tile-${value}`;
    const { file, url } = tileOf(editor.design, value);
    const onFiles = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      editor.waitFor(this.#takeFiles(value, [...(input.files ?? [])]));
      // Otherwise choosing the same file again would fire no event.
      input.value = '';
    };
    // A typed address is used only once it is finished, so that no partial address is fetched.
    const onUrl = (event: InputEvent): void => {
      const isFinished = event.type === 'change' || event.inputType === 'insertFromPaste';
      if (isFinished) this.#takeUrl(value, valueOf(event));
    };
    return html`<div class="chooser" role="group" aria-label="Picture for ${value}">
      <label class="button primary">
        Choose a file
        <input
          id="${field}-file"
          class="spoken"
          type="file"
          accept="image/*"
          multiple
          @change=${onFiles}
        />
      </label>
      ${file || url ? html`<button type="button" class="button" @click=${() => this.#removePicture(value)}>Remove</button>` : nothing}
      <input
        id="${field}-url"
        class="field"
        inputmode="url"
        autocapitalize="off"
        spellcheck="false"
        aria-label="Address of the picture for ${value}"
        aria-describedby="${field}-notes"
        aria-invalid=${hasMistake(editor, `${field}-url`)}
        placeholder="Or paste its address: https://…"
        .value=${url}
        @input=${onUrl}
        @change=${onUrl}
      />
    </div>`;
  }

  #toggle(value: number): void {
    this.#open = this.#open === value ? undefined : value;
    this.#fileNotes = [];
    this.#redraw();
  }

  #addRow(value: number): void {
    this.#shownUpTo = value;
    this.#redraw();
    document.getElementById(`tile-${value}`)?.focus();
  }

  #removePicture(value: number): void {
    this.#editor.changeTile(value, { file: '', url: '' });
    document.getElementById(`tile-${value}-picture`)?.focus();
  }

  #takeUrl(value: number, url: string): void {
    this.#fileNotes = [];
    this.#editor.changeTile(value, url.trim() ? { url, file: '' } : { url: '' });
  }

  /** A pasted list or spreadsheet range fills this row and the next ones. So do pasted pictures. */
  #paste(first: number, event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    const files = [...(event.clipboardData?.files ?? [])];
    const words = readWordList(text, first);
    if (words.size > 0) {
      event.preventDefault();
      this.#editor.change({ tiles: withWords(this.#editor.design, words) });
    } else if (files.length > 0 && (!text || text === files[0].name)) {
      // A spreadsheet copies a picture of a cell along with its text, and then the text is meant.
      event.preventDefault();
      this.#editor.waitFor(this.#takeFiles(first, files));
    }
  }

  /** Several files fill this row and the next ones, in the order of their names. */
  async #takeFiles(first: number, files: File[]): Promise<void> {
    this.#fileNotes = [];
    files.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    for (const [index, value] of valuesFrom(first).slice(0, files.length).entries()) {
      const chosen = files[index];
      const { file, refusal } = await pictureFrom(chosen);
      if (file) {
        this.#editor.changeTile(value, { file, url: '' });
        continue;
      }
      const text = `“${chosen.name}” was not used: ${refusal}`;
      this.#fileNotes.push({ field: `tile-${value}`, kind: 'warning', text });
      this.#shownUpTo = Math.max(this.#shownUpTo, value);
      this.#redraw();
    }
  }
}
