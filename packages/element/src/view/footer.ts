import { html, type TemplateResult } from 'lit';
import { byDevice, wayBack, type View } from './view.js';

const BUTTON_ORDER = ['left', 'up', 'down', 'right'] as const;

/** The controls hint, or in its place the way back to another game, and the direction buttons. */
export function footer(view: View): TemplateResult {
  const { wording, controls } = view;
  return html`<div class="row">
    <div class="hint">
      <div id="help" part="help">${byDevice(view, 'help')}</div>
      ${wayBack(view)}
    </div>
    <div part="controls">
      ${BUTTON_ORDER.map(
        (direction) =>
          html`<button
            class=${direction}
            part="button"
            aria-label=${wording.say(direction)}
            @click=${() => controls.move(direction)}
          >
            <svg viewBox="0 0 20 20"><path d="m4 13 6-6 6 6" /></svg>
          </button>`,
      )}
    </div>
  </div>`;
}
