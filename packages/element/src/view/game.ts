import { html, nothing, type TemplateResult } from 'lit';
import { nameOf } from '../text/faces.js';
import { backButton, byDevice, newGameButton, undoButton } from './buttons.js';
import type { View } from './view.js';

const BUTTON_ORDER = ['left', 'up', 'down', 'right'] as const;

/** The scores, Undo, New game and the page's own actions. */
function header(view: View): TemplateResult {
  const { status, localizer, motion } = view;
  const figure = (name: 'score' | 'best', value: number): TemplateResult => {
    const text = localizer.grouped(value);
    return html`<div class="chip" part=${name}>
      ${localizer.html(name)} <b translate="no" .style=${`--_length:${text.length}`}>${text}</b>
    </div>`;
  };
  // The title says to press Space, so Tab must reach its buttons first, and not Undo.
  const tabIndex = status.phase === 'title' ? -1 : 0;
  return html`<div class="row measured" part="header">
    <div class="scores">
      ${figure('score', status.game.score)}
      ${(!view.hasHelp && backButton(view)) || figure('best', status.best)}
      <b class="gain" translate="no" aria-hidden="true"
        >${motion.gain ? `+${localizer.grouped(motion.gain)}` : ''}</b
      >
    </div>
    <div class="row">${undoButton(view, tabIndex)}${newGameButton(view, 'primary', tabIndex)}</div>
    <slot name="actions"></slot>
  </div>`;
}

/** The moves that are left, and the page's own status. */
function statusRow({ status, localizer, hasStatusSlot, onSlotChange }: View): TemplateResult {
  const hasLimit = status.movesLeft < Infinity;
  return html`<div class="status measured" ?hidden=${!hasLimit && !hasStatusSlot}>
    ${hasLimit ? html`<b>${localizer.html('movesLeft', { count: status.movesLeft })}</b>` : ''}
    <slot name="status" @slotchange=${onSlotChange}></slot>
  </div>`;
}

function help({ localizer, takesLetters }: View): TemplateResult {
  return byDevice(
    localizer.html(takesLetters ? 'help' : 'helpArrows'),
    localizer.html('helpTouch'),
  );
}

/** The help, or in its place the way back to another game, and the direction buttons. */
function footer(view: View): TemplateResult {
  const { status, localizer } = view;
  return html`<div class="row footer measured">
    <div class="hint">
      <div part="help">${help(view)}</div>
      ${view.hasHelp ? backButton(view) : ''}
    </div>
    <div part="controls">
      ${BUTTON_ORDER.map(
        (direction) =>
          html`<button
            class=${direction}
            part="button"
            lang=${localizer.langOf(direction)}
            aria-label=${localizer.text(direction)}
            aria-disabled=${status.paused}
            @click=${() => view.onDirection(direction)}
          >
            <svg viewBox="0 0 20 20"><path d="m4 13 6-6 6 6" /></svg>
          </button>`,
      )}
    </div>
  </div>`;
}

function notice({ status, localizer, isSaveFailing }: View): TemplateResult | '' {
  // The status has said already that the game is a guest's, so only a failure is an alert.
  if (status.guest) return html`<div part="notice">${localizer.html('guest')}</div>`;
  if (!isSaveFailing) return '';
  return html`<div part="notice" role="alert">${localizer.html('notSaved')}</div>`;
}

/** The board as a table for screen readers, outside the part that takes the arrow keys. */
function table(view: View, label: string): TemplateResult {
  const { cells, setup } = view.status.game;
  const { size } = setup;
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  return html`<div
    role="table"
    translate="no"
    lang=${view.localizer.langOf('empty')}
    aria-label=${label}
    ?hidden=${view.status.paused}
  >
    ${rows.map(
      (row) =>
        html`<div role="row">
          ${row.map((value) => html`<div role="cell">${nameOf(value, view)}</div>`)}
        </div>`,
    )}
  </div>`;
}

function announcement({ localizer, announcement: text }: View): TemplateResult {
  return html`<div role="status" translate="no" lang=${localizer.langOf('spawned')}>${text}</div>`;
}

/** The whole game. */
export function gameTemplate(view: View): TemplateResult {
  const { status, localizer, motion } = view;
  const { phase, game } = status;
  const { size } = game.setup;
  const boardName = localizer.text('board', { size });
  const isEnding = phase === 'won' || phase === 'over';
  // Orca reads a dialog's text and then its description, so a result is part of the name instead.
  const overlay = html`<tm-overlay
    part="overlay"
    role="dialog"
    tabindex="-1"
    aria-labelledby=${isEnding ? 'heading detail' : 'heading'}
    aria-describedby=${isEnding ? nothing : 'detail'}
    .view=${view}
  ></tm-overlay>`;

  // Orca passes keys on only inside an application that has text to read, and only when that is
  // not itself the element with focus. Hence the application around the board, and the help in it.
  return html`<div class="frame">
    <div class="ruler"></div>
    <div class="font-probe measured" aria-hidden="true"></div>
    <div
      class="game themed ${phase} ${isEnding ? 'ending' : ''}"
      tabindex="-1"
      @focus=${view.onFocus}
    >
      ${header(view)}${statusRow(view)}
      <div
        class="stage"
        role="application"
        aria-label=${localizer.text('name', { target: nameOf(game.setup.target, view) })}
      >
        <tm-board
          part="board"
          role="application"
          tabindex=${phase === 'playing' ? 0 : -1}
          lang=${localizer.langOf('board')}
          aria-label=${boardName}
          aria-describedby="board-help"
          .cells=${game.cells}
          .paths=${motion.paths}
          .duration=${motion.duration}
          .width=${view.boardPx}
          .font=${view.tileFont}
          .paused=${status.paused}
          .localizer=${localizer}
          .faces=${view.faces}
        >
          <div id="board-help" class="spoken">
            <div>${help(view)}</div>
            <div class="keys">
              ${view.takesLetters ? localizer.html('boardHelp', { size }) : ''}
            </div>
          </div>
        </tm-board>
      </div>
      ${phase === 'playing' ? '' : overlay}${notice(view)}
      <div class="spoken">${table(view, boardName)}${announcement(view)}</div>
      ${footer(view)}
    </div>
  </div>`;
}
