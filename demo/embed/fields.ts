// The form's controls. Each is bound to one key of the design, and has that key as its id.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_FIELD, type Design, type Note } from './design.js';
import type { Editor } from './editor.js';
import { labelOf } from './faces.js';

type KeyOf<Type> = { [Key in keyof Design]: Design[Key] extends Type ? Key : never }[keyof Design];

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export const controlOf = (note: Note): string => note.control ?? note.field;

export const hasMistake = ({ game }: Editor, control: string): boolean =>
  game.notes.some((note) => controlOf(note) === control && note.kind === 'mistake');

/** What there is to say about a field. It is always in the page, so that a new note is announced. */
export function notesAt(editor: Editor, field: string, more: Note[] = []): TemplateResult {
  const own = editor.game.notes.filter((note) => note.field === field && !note.isShownByControl);
  const notes = [...more, ...own];
  const applyFix = (change: Partial<Design>): void => {
    editor.change(change);
    document.getElementById(field)?.focus();
  };
  return html`<div id="${field}-notes" class="notes" aria-live="polite">
    ${notes.map(
      ({ kind, text, fix }) =>
        html`<p class=${kind}>
          ${text}
          ${fix ? html`<button type="button" class="link" @click=${() => applyFix(fix.change)}>${fix.label}</button>` : nothing}
        </p>`,
    )}
  </div>`;
}

export function textField(
  editor: Editor,
  key: KeyOf<string>,
  label: string,
  placeholder: string,
  inputMode = 'text',
): TemplateResult {
  return html`<div>
      <label class="label" for=${key}>${label}</label>
      <input
        id=${key}
        class="field"
        dir="auto"
        maxlength=${LONGEST_FIELD}
        inputmode=${inputMode}
        placeholder=${placeholder}
        aria-describedby="${key}-notes"
        aria-invalid=${hasMistake(editor, key)}
        .value=${live(editor.design[key])}
        @input=${(event: Event) => editor.change({ [key]: valueOf(event) })}
      />
    </div>
    ${notesAt(editor, key)}`;
}

export function textArea(
  editor: Editor,
  key: KeyOf<string>,
  label: string,
  placeholder: string,
): TemplateResult {
  return html`<div>
      <label class="label" for=${key}>${label}</label>
      <textarea
        id=${key}
        class="field"
        dir="auto"
        rows="3"
        maxlength=${LONGEST_FIELD}
        placeholder=${placeholder}
        aria-describedby="${key}-notes"
        aria-invalid=${hasMistake(editor, key)}
        .value=${live(editor.design[key])}
        @input=${(event: Event) => editor.change({ [key]: valueOf(event) })}
      ></textarea>
    </div>
    ${notesAt(editor, key)}`;
}

export function menu(
  editor: Editor,
  key: KeyOf<string>,
  label: string,
  options: (readonly [value: string, text: string])[],
  choose = (value: string): void => editor.change({ [key]: value }),
): TemplateResult {
  return html`<div>
      <label class="label" for=${key}>${label}</label>
      <select
        id=${key}
        class="field"
        aria-describedby="${key}-notes"
        aria-invalid=${hasMistake(editor, key)}
        @change=${(event: Event) => choose(valueOf(event))}
      >
        ${options.map(
          ([value, text]) =>
            html`<option value=${value} .selected=${live(value === editor.design[key])}>
              ${text}
            </option>`,
        )}
      </select>
    </div>
    ${notesAt(editor, key)}`;
}

export function checkbox(editor: Editor, key: KeyOf<boolean>, label: string): TemplateResult {
  return html`<label class="option">
    <input
      id=${key}
      type="checkbox"
      .checked=${live(editor.design[key])}
      @change=${() => editor.change({ [key]: !editor.design[key] })}
    />
    ${label}
  </label>`;
}

/** A tile by its number, and its word if it has one. */
export function tileName({ game }: Editor, value: number): string {
  const label = labelOf(game.faces[value]);
  return label && label !== `${value}` ? `${value}: ${label}` : `${value}`;
}
