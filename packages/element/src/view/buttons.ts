// The game's buttons.

import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../../core/src/index.js';
import type { Command } from '../input/controls.js';
import type { MessageKey } from '../text/messages.js';
import type { View } from './view.js';

const ICONS = {
  undo: 'M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8',
  back: 'M10 5 4 10l6 5zm7 0-6 5 6 5z',
  direction: 'm4 13 6-6 6 6',
};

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
    aria-disabled=${view.status.paused}
    @click=${() => view.controls.run(command, true)}
  >
    ${label}
  </button>`;
}

export function newGameButton(view: View, parts = '', tabIndex = 0): TemplateResult {
  return button(view, view.localizer.html('newGame'), 'newGame', `${parts} new-game`, tabIndex);
}

/** A disabled button would drop the focus that it has, so these only say that they are disabled. */
function iconButton(
  view: View,
  kind: keyof typeof ICONS,
  key: MessageKey,
  onClick: () => void,
  tabIndex = 0,
): TemplateResult {
  const { status, localizer } = view;
  return html`<button
    class=${kind === 'direction' ? key : kind}
    part="button ${kind === 'direction' ? '' : kind}"
    tabindex=${tabIndex}
    lang=${localizer.langOf(key)}
    title=${localizer.text(key)}
    aria-label=${localizer.text(key)}
    aria-disabled=${kind === 'undo' ? !status.canUndo : status.paused}
    @click=${onClick}
  >
    <svg viewBox="0 0 20 20"><path d=${ICONS[kind]} /></svg
    >${kind === 'back' ? localizer.html(key) : ''}
  </button>`;
}

export function directionButton(view: View, direction: Direction): TemplateResult {
  return iconButton(view, 'direction', direction, () => view.controls.move(direction));
}

export function undoButton(view: View, tabIndex?: number): TemplateResult | '' {
  if (view.status.noUndo) return '';
  return iconButton(view, 'undo', 'undo', () => view.controls.run('undo'), tabIndex);
}

/** Leaves a guest's game or goes back to the last one, when there is a game to go back to. */
export function backButton(view: View, tabIndex?: number): TemplateResult | '' {
  const { guest, offersLastGame } = view.status;
  if (!guest && !offersLastGame) return '';
  const goBack = (): void => view.controls.run(guest ? 'unload' : 'goBack', true);
  return iconButton(view, 'back', guest ? 'backToOwn' : 'backToPrevious', goBack, tabIndex);
}

/** One text for a keyboard and another for a touch screen. The styles show the one that fits. */
export function byDevice(forKeys: TemplateResult, forTouch: TemplateResult): TemplateResult {
  return html`<span class="keys">${forKeys}</span> <span class="touch">${forTouch}</span>`;
}
