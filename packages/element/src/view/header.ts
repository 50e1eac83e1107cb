import { html, nothing, type TemplateResult } from 'lit';
import { button, type View } from './view.js';

/** The scores, Undo, New game and the page's own actions. `gain` is the floating +N, or 0. */
export function header(view: View, gain: number): TemplateResult {
  const { state, wording, controls } = view;
  const figure = (name: 'score' | 'best', value: number): TemplateResult => {
    const text = wording.grouped(value);
    return html`<div class="chip" part=${name}>
      <span>${wording.say(name)}</span> <b .style=${`--_score-length:${text.length}`}>${text}</b>
    </div>`;
  };
  // The title says to press Space, so Tab must reach its buttons first, and not Undo.
  const tabIndex = state.phase === 'title' ? -1 : 0;
  // A disabled button would drop the focus that it has, so Undo only says that it is disabled.
  return html`<div class="row" part="header">
    <div class="scores">
      ${figure('score', state.game.score)}${figure('best', state.best)}
      <b class="gain" aria-hidden="true">${gain ? `+${wording.grouped(gain)}` : ''}</b>
    </div>
    <div class="row">
      ${
        view.noUndo
          ? nothing
          : html`<button
              class="undo"
              part="button undo"
              tabindex=${tabIndex}
              title=${wording.say('undo')}
              aria-label=${wording.say('undo')}
              aria-disabled=${!state.canUndo(true)}
              @click=${() => controls.undo()}
            >
              <svg viewBox="0 0 20 20"><path d="M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8" /></svg>
            </button>`
      }
      ${button(view, 'newGame', 'newGame', 'primary', tabIndex)}
    </div>
    <slot name="actions"></slot>
  </div>`;
}
