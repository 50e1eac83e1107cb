import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../../../core/src/index.js';
import { iconButton } from '../../shared/icon-button.js';
import { CHEVRON, icon, REWIND, UNDO } from '../../shared/icons.js';
import type { Command } from './input/controls.js';
import type { GameView } from './view.js';

/** A button that moves focus to the board, so that the keys still play after a click. */
export function button(
  view: GameView,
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

export function newGameButton(view: GameView, parts = '', tabIndex = 0): TemplateResult | '' {
  if (view.status.isAttempt) return '';
  return button(view, view.localizer.html('newGame'), 'newGame', `${parts} new-game`, tabIndex);
}

export function directionButton(view: GameView, direction: Direction): TemplateResult {
  return iconButton(view.localizer, direction, {
    content: icon(CHEVRON),
    className: `quiet ${direction}`,
    tabIndex: 0,
    isDisabled: view.status.paused,
    onClick: () => view.controls.move(direction),
  });
}

export function undoButton(view: GameView, tabIndex = 0): TemplateResult | '' {
  if (view.status.noUndo) return '';
  return iconButton(view.localizer, 'undo', {
    content: icon(UNDO),
    parts: 'undo',
    className: 'quiet',
    tabIndex,
    isDisabled: !view.status.canUndo,
    onClick: () => view.controls.run('undo'),
  });
}

/** Leaves a guest's game or goes back to the last one, when there is a game to go back to. */
export function backButton(view: GameView, tabIndex = 0): TemplateResult | '' {
  const { guest, offersLastGame, paused } = view.status;
  if (!guest && !offersLastGame) return '';
  const label = guest ? 'backToOwn' : 'backToPrevious';
  return iconButton(view.localizer, label, {
    content: html`${icon(REWIND)}${view.localizer.html(label)}`,
    parts: 'back',
    className: 'quiet',
    tabIndex,
    isDisabled: paused,
    // A second press would swap the two games again.
    actsOnce: true,
    onClick: () => view.controls.run(guest ? 'unload' : 'goBack', true),
  });
}

/** One text for a keyboard and another for a touch screen. The styles show the one that fits. */
export function byDevice(forKeys: TemplateResult, forTouch: TemplateResult): TemplateResult {
  return html`<span class="keys">${forKeys}</span> <span class="touch">${forTouch}</span>`;
}
