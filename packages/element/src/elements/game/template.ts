import { html, type TemplateResult } from 'lit';
import { BOARD_PARTS } from '../../shared/board-parts.js';
import { BUTTON_ORDER } from '../../shared/keys.js';
import { nameOf } from '../../shared/text/faces.js';
import { backButton, byDevice, directionButton, newGameButton, undoButton } from './buttons.js';
import type { GameView } from './view.js';

/** The scores, the Back button, Undo, New game and the page's own actions. */
function header(view: GameView): TemplateResult {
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
    <div class="bar">
      <div class="scores">
        ${figure('score', status.game.score)}${figure('best', status.best)}
        <b class="gain" translate="no" aria-hidden="true"
          >${motion.gain ? `+${localizer.grouped(motion.gain)}` : ''}</b
        >
      </div>
      <div class="way-back">${backButton(view, tabIndex)}</div>
      ${undoButton(view, tabIndex)}${newGameButton(view, 'primary', tabIndex)}
    </div>
    <slot name="actions"></slot>
  </div>`;
}

const fills = ({ controls }: GameView, slot: string): boolean =>
  Boolean(controls.host.querySelector(`:scope>[slot=${slot}]`));

const hasStatus = (view: GameView): boolean =>
  fills(view, 'status') || view.status.movesLeft < Infinity;

/** The moves that are left, and the page's own status. */
function statusRow(view: GameView): TemplateResult {
  const { status, localizer } = view;
  const hasLimit = status.movesLeft < Infinity;
  return html`<div class="status measured" ?hidden=${!hasStatus(view)}>
    ${hasLimit ? html`<b>${localizer.html('movesLeft', { count: status.movesLeft })}</b>` : ''}
    <slot name="status"></slot>
  </div>`;
}

function help({ localizer, controls }: GameView): TemplateResult {
  return byDevice(
    localizer.html(controls.keySet === 'arrows' ? 'helpArrows' : 'help'),
    localizer.html('helpTouch'),
  );
}

/** The page's own footer, the help and the direction buttons. */
function footer(view: GameView): TemplateResult {
  return html`<slot name="footer" class="measured" ?hidden=${!fills(view, 'footer')}></slot>
    <div class="footer measured">
      <div part="help"><div>${help(view)}</div></div>
      <div part="controls">
        ${BUTTON_ORDER.map((direction) => directionButton(view, direction))}
      </div>
    </div>`;
}

function notice({ status, localizer, isSaveFailing }: GameView): TemplateResult | '' {
  // The live region has already announced a guest game, so only a failure is an alert.
  if (status.guest) return html`<div part="notice">${localizer.html('guest')}</div>`;
  if (!isSaveFailing) return '';
  return html`<div part="notice" role="alert">${localizer.html('notSaved')}</div>`;
}

function announcement({ localizer, announcement: text }: GameView): TemplateResult {
  return html`<div role="status" translate="no" lang=${localizer.langOf('spawned')}>${text}</div>`;
}

function board(view: GameView): TemplateResult {
  const { status, localizer, motion, shrink } = view;
  const { size, target } = status.game.setup;
  const inGame = {
    texts: view,
    motion,
    name: localizer.text('name', { target: nameOf(target, view) }),
    help: html`<div>${help(view)}</div>
      <div class="keys">
        ${view.controls.keySet === 'arrows' ? '' : localizer.html('boardHelp', { size })}
      </div>`,
    paused: status.paused,
    shrink: status.phase === 'playing' ? undefined : shrink,
  };
  return html`<tm-board
    exportparts=${BOARD_PARTS}
    .cells=${status.game.cells}
    .arrow=${view.arrow}
    .inGame=${inGame}
  ></tm-board>`;
}

function overlay(view: GameView): TemplateResult {
  return html`<tm-overlay part="overlay" .view=${view}></tm-overlay>`;
}

/** The whole game. layout.styles.ts says what the boxes around it are for. */
export function gameTemplate(view: GameView): TemplateResult {
  const { host } = view.controls;
  const { phase } = view.status;
  const isEnding = phase === 'won' || phase === 'over';
  const slots = ['actions', 'footer'].map((slot) => (fills(view, slot) ? `has-${slot}` : ''));
  return html`<div
    class="themed frame unbroken ${slots.join(' ')} ${hasStatus(view) ? 'has-status' : ''}"
  >
    <div class="sizer"></div>
    <div class="box measured">
      <div class="scaled">
        <div class="room">
          <div
            class="game ${phase} ${isEnding ? 'ending' : ''}"
            tabindex="-1"
            @focus=${() => host.focus({ preventScroll: true })}
            @slotchange=${() => host.requestUpdate()}
          >
            ${header(view)}${statusRow(view)}
            <div class="stage">${board(view)}</div>
            ${phase === 'playing' ? '' : overlay(view)}${notice(view)}
            <div class="spoken">${announcement(view)}</div>
            ${footer(view)}
          </div>
        </div>
      </div>
    </div>
  </div>`;
}
