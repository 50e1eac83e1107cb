// The buttons that stand both around the board and on the overlays.

import { html, nothing, type TemplateResult } from 'lit';
import type { Command } from '../input/controls.js';
import type { View } from './view.js';

/** A button that hands focus to the board, so that the keys play on. */
export function button(
  view: View,
  label: TemplateResult,
  command: Command,
  parts: string,
  tabIndex = 0,
): TemplateResult {
  return html`<button
    class=${parts}
    part="button ${parts}"
    tabindex=${tabIndex}
    aria-disabled=${view.status.paused || nothing}
    @click=${() => view.controls.run(command, true)}
  >
    ${label}
  </button>`;
}

export function newGameButton(view: View, parts = '', tabIndex = 0): TemplateResult {
  return button(view, view.localizer.html('newGame'), 'newGame', `${parts} new-game`, tabIndex);
}

/** A disabled button would drop the focus that it has, so Undo only says that it is disabled. */
export function undoButton(view: View, tabIndex = 0): TemplateResult | '' {
  const { status, localizer } = view;
  if (status.noUndo) return '';
  return html`<button
    class="undo"
    part="button undo"
    tabindex=${tabIndex}
    lang=${localizer.langOf('undo')}
    title=${localizer.text('undo')}
    aria-label=${localizer.text('undo')}
    aria-disabled=${!status.canUndo}
    @click=${() => view.controls.run('undo')}
  >
    <svg viewBox="0 0 20 20"><path d="M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8" /></svg>
  </button>`;
}

/** Leaves a guest's game or goes back to the last one, when there is a game to go back to. */
export function backButton(view: View, tabIndex = 0): TemplateResult | '' {
  const { status, localizer } = view;
  if (!status.guest && !status.offersLastGame) return '';
  const key = status.guest ? 'backToOwn' : 'backToPrevious';
  const label = html`<svg viewBox="0 0 20 20"><path d="M10 5 4 10l6 5zm7 0-6 5 6 5z" /></svg
    >${localizer.html(key)}`;
  return html`<button
    class="back"
    part="button back"
    tabindex=${tabIndex}
    lang=${localizer.langOf(key)}
    title=${localizer.text(key)}
    aria-label=${localizer.text(key)}
    aria-disabled=${status.paused}
    @click=${() => view.controls.run(status.guest ? 'unload' : 'goBack', true)}
  >
    ${label}
  </button>`;
}

/** One text for a keyboard and another for a touch screen. The styles show the one that fits. */
export function byDevice(forKeys: TemplateResult, forTouch: TemplateResult): TemplateResult {
  return html`<span class="keys">${forKeys}</span> <span class="touch">${forTouch}</span>`;
}
