import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LANGUAGES } from '../text/languages.js';
import { themeOf, THEMES } from './appearance.js';
import { EMPTY_DESIGN, isPlain, TILE_VALUES, tileOf, type Design } from './design.js';
import type { Editor } from './editor.js';
import { checkbox, menu, textField, tileName, valueOf } from './fields.js';
import { SIZES, tryGame } from './rules.js';
import { changeSize, startBoard } from './start-board.js';
import { TileRows } from './tile-rows.js';

const CORNERS = [
  ['', 'Auto'],
  ['0px', 'Square'],
  ['4px', 'Crisp'],
  ['24px', 'Round'],
] as const;
const SMALLEST_TARGET = 8;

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

/** Draws the form into `container`, and keeps it up to date. */
export function showForm(editor: Editor, container: HTMLElement): void {
  let tileRows = new TileRows(editor, draw);
  /** The design before "Start over", which can be had back until the new one is edited. */
  let discarded: Design | undefined;

  const isEmpty = (): boolean => JSON.stringify(editor.design) === JSON.stringify(EMPTY_DESIGN);

  function startOverOrGoBack(): void {
    const { design } = editor;
    const next = discarded && isEmpty() ? discarded : EMPTY_DESIGN;
    discarded = isEmpty() ? undefined : design;
    tileRows = new TileRows(editor, draw);
    editor.change(next);
  }

  function draw(): void {
    const saved = editor.isSaved
      ? 'Your design is kept in this browser.'
      : 'This browser cannot keep your design, so download or copy your game before you leave.';
    const form = html`
      ${card(
        'Name it',
        html`<div class="fields">
            ${textField(editor, 'name', 'Name', 'Tile Merge')}
            ${textField(editor, 'intro', 'Instructions', 'Two alike merge into one.')}
          </div>
          <div class="keeping">
            <p class=${editor.isSaved ? 'help' : 'warning'} role="status">${saved}</p>
            <button type="button" class="link" @click=${startOverOrGoBack}>
              ${discarded && isEmpty() ? 'Bring my design back' : 'Start over'}
            </button>
          </div>`,
      )}
      ${card(
        'Tiles',
        html`<p class="help">
            Give any tile a word or a picture. Two alike make the next one. Paste a list, or choose
            several files, to fill many rows.
          </p>
          ${tileRows.render()} ${suggestTarget(editor)}`,
      )}
      ${card('Rules', ruleFields(editor))}
      ${card(
        'Starting position',
        html`<p class="help">
            Pick a cell to put a tile there. An empty board starts with two random tiles.
          </p>
          ${startBoard(editor)}`,
      )}
      ${card('Look and language', appearanceFields(editor))}
    `;
    render(form, container);
  }

  editor.subscribe(draw);
}
