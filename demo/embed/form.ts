import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LANGUAGES } from '../text/languages.js';
import { CORNERS, themeOf, THEMES } from './appearance.js';
import { EMPTY_DESIGN, isEmpty, isPlain, TILE_VALUES, tileOf } from './design.js';
import type { Editor } from './editor.js';
import { checkbox, menu, textArea, textField, tileName, valueOf } from './fields.js';
import { replaceDesign } from './replace-design.js';
import { SIZES, SMALLEST_TARGET, tryGame } from './rules.js';
import { changeSize, startBoard } from './start-board.js';
import { TileRows } from './tile-rows.js';

const card = (heading: string, content: TemplateResult): TemplateResult =>
  html`<section class="card">
    <h2>${heading}</h2>
    ${content}
  </section>`;

/** Whoever names five tiles most likely wants the fifth to win. */
function suggestTarget(editor: Editor): TemplateResult | typeof nothing {
  const { design, game } = editor;
  const last = TILE_VALUES.findLast((value) => !isPlain(tileOf(design, value))) ?? 0;
  const isPossible = !(tryGame({ ...game.setup, target: last }) instanceof RangeError);
  if (design.target || last >= game.setup.target || !isPossible) return nothing;
  const accept = (): void => {
    editor.change({ target: `${last}` });
    document.getElementById(`tile-${last}`)?.focus();
  };
  return html`<p class="help">
    Your tiles stop at ${last}, but the game is won at ${game.setup.target}.
    <button type="button" class="link" @click=${accept}>Win at ${last}</button>
  </p>`;
}

function ruleFields(editor: Editor): TemplateResult {
  const { design, game } = editor;
  const largest = Math.max(8192, 2 * game.setup.target, Number(design.target));
  const targets = TILE_VALUES.filter((value) => value >= SMALLEST_TARGET && value <= largest);
  const automatic = design.target ? 'Auto' : `Auto: ${game.setup.target}`;
  return html`<div class="fields pairs">
      ${menu(
        editor,
        'size',
        'Board',
        SIZES.map((size) => [`${size}`, `${size} × ${size}`]),
        (size) => changeSize(editor, size),
      )}
      ${menu(editor, 'target', 'Tile that wins', [['', automatic], ...targets.map((value) => [`${value}`, tileName(editor, value)] as const)])}
      ${textField(editor, 'maxMoves', 'Move limit', 'None', 'numeric')}
      ${textField(editor, 'seed', 'Seed', 'Random')}
    </div>
    <p class="help">With any word as the seed, every player is dealt the same tiles.</p>
    <div class="fields pairs">
      ${checkbox(editor, 'hints', 'Hint and Watch')} ${checkbox(editor, 'noUndo', 'No undo')}
      ${checkbox(editor, 'noStorage', 'No saving')}
      ${checkbox(editor, 'globalKeys', 'Keys work anywhere')}
    </div>`;
}

function appearanceFields(editor: Editor): TemplateResult {
  const { design } = editor;
  const names = (choices: Record<string, { name: string }>): [string, string][] =>
    Object.entries(choices).map(([value, { name }]) => [value, name]);
  const resetAccent = (): void => {
    editor.change({ accent: '' });
    document.getElementById('accent')?.focus();
  };
  return html`<div class="fields pairs">
      ${menu(editor, 'theme', 'Theme', names(THEMES))}
      ${menu(editor, 'language', 'Language', names(LANGUAGES))}
      <div>
        <label class="label" for="accent">Button colour</label>
        <input
          id="accent"
          class="field"
          type="color"
          .value=${live(design.accent || themeOf(design).accent)}
          @input=${(event: Event) => editor.change({ accent: valueOf(event) })}
        />
        ${design.accent ? html`<button type="button" class="link" @click=${resetAccent}>Use the theme’s</button>` : nothing}
      </div>
      ${menu(editor, 'radius', 'Corners', [...CORNERS])}
    </div>
    ${design.language === 'en' ? nothing : html`<p class="help">The translations are machine-made.</p>`}`;
}

/** Says where the design is kept, with the ways to start over and to go back. */
function savingControls(editor: Editor): TemplateResult {
  const { design, setAside, isSaved } = editor;
  const focusName = (): void => document.getElementById('name')?.focus();
  const startOver = async (): Promise<void> => {
    if (await replaceDesign(editor, EMPTY_DESIGN, 'Start over?', 'Yes, start over')) focusName();
  };
  const bringBack = (): void => {
    editor.replace(setAside);
    focusName();
  };
  const saved = isSaved
    ? 'Your design is kept in this browser.'
    : 'This browser cannot keep your design, so download or copy your game before you leave.';
  const back = isEmpty(design) ? 'Bring my design back' : 'Swap with my earlier design';
  return html`<div class="saving">
    <p class=${isSaved ? 'help' : 'warning'} role="status">${saved}</p>
    <button type="button" class="link" @click=${startOver}>Start over</button>
    ${isEmpty(setAside) ? nothing : html`<button type="button" class="link" @click=${bringBack}>${back}</button>`}
  </div>`;
}

/** Draws the form into `container`, and keeps it up to date. */
export function showForm(editor: Editor, container: HTMLElement): void {
  let tileRows = new TileRows(editor, draw);
  let { replacements } = editor;

  function draw(): void {
    // Another design has no use for the rows that were open, or for notes on refused files.
    if (replacements !== editor.replacements) tileRows = new TileRows(editor, draw);
    ({ replacements } = editor);
    const form = html`
      ${card(
        'Name it',
        html`<div class="fields">
            ${textField(editor, 'name', 'Name', 'Tile Merge')}
            ${textArea(editor, 'intro', 'Instructions', 'Two alike merge into one.')}
          </div>
          ${savingControls(editor)}`,
      )}
      ${card(
        'Tiles',
        html`<p class="help">
            Give any tile a word or a picture. A tile that has both shows only the picture. Two
            alike make the next one. Paste a list, or choose several files, to fill many rows.
          </p>
          ${tileRows.render()} ${suggestTarget(editor)}`,
      )}
      ${card('Rules', ruleFields(editor))}
      ${card(
        'Starting position',
        html`<p class="help">With an empty board, the game starts from two random tiles.</p>
          ${startBoard(editor)}`,
      )}
      ${card('Look and language', appearanceFields(editor))}
    `;
    render(form, container);
  }

  editor.subscribe(draw);
}
