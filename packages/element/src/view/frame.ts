import { html, type TemplateResult } from 'lit';
import { dialog } from './dialogs.js';
import { footer } from './footer.js';
import { header } from './header.js';
import type { Motion } from './motion.js';
import { table } from './table.js';
import type { View } from './view.js';

/** The whole game. `width` is in pixels, and `status` is what screen readers are told. */
export function frame(view: View, motion: Motion, width: number, status: string): TemplateResult {
  const { state, wording } = view;
  const { phase, game } = state;
  const { size } = game.setup;
  const boardName = wording.say('board', { size });

  // A click on any part that takes no focus itself lands on .game, which passes it on.
  return html`<div class="frame">
    <div class="ruler"></div>
    <div class="font-probe" aria-hidden="true"></div>
    <div class="game themed ${phase}" tabindex="-1" @focus=${view.focusScene}>
      ${header(view, motion.gain)}
      <div class="field">
        <div class="stage">
          <tm-board
            part="board"
            role="application"
            tabindex=${phase === 'playing' ? 0 : -1}
            aria-label=${boardName}
            aria-describedby="help board-help"
            .cells=${game.cells}
            .changes=${motion.changes}
            .duration=${motion.duration}
            .width=${width}
            .wording=${wording}
          ></tm-board>
          ${dialog(view)}
          ${state.guest ? html`<div class="notice">${wording.say('guest')}</div>` : ''}
          <div class="spoken">
            <div id="board-help" class="keys">${wording.say('boardHelp', { size })}</div>
            ${table(view, boardName)}
            <div role="status">${status}</div>
          </div>
        </div>
        ${footer(view)}
      </div>
    </div>
  </div>`;
}
