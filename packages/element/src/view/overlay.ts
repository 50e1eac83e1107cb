import { html, type TemplateResult } from 'lit';
import { nameOf } from '../text/faces.js';
import { backButton, button, byDevice, newGameButton, undoButton } from './buttons.js';
import { LightDomElement } from './light-dom-element.js';
import type { View } from './view.js';

const CONTROLS = 'a,button,input,label,select,textarea,summary,[tabindex]';

function title(view: View, target: string): TemplateResult {
  const { status, localizer } = view;
  const start = byDevice(localizer.html('start'), localizer.html('startTouch'));
  const buttons = status.game.moves
    ? [button(view, localizer.html('continue'), 'play', 'primary'), newGameButton(view)]
    : button(view, start, 'play', 'primary');
  return html`<div id="heading" part="heading" role="heading" aria-level="2">
      <slot name="heading">${localizer.html('name', { target })}</slot>
    </div>
    <div id="detail">
      <slot name="intro">${localizer.html('intro', { target })}</slot>
    </div>
    <div class="row">${buttons}</div>`;
}

function ending(view: View, target: string): TemplateResult {
  const { status, localizer } = view;
  const isOver = status.phase === 'over';
  const buttons = isOver
    ? button(view, localizer.html('tryAgain'), 'newGame', 'primary try-again')
    : [button(view, localizer.html('keepPlaying'), 'play', 'primary'), newGameButton(view)];
  const { score, cells, moves } = status.game;
  const figure = (key: 'largestTile' | 'moves', value: string): TemplateResult =>
    html`<p>${localizer.html(key)} <b translate="no">${value}</b></p> `;
  return html`<div id="heading" part="heading" role="heading" aria-level="2">
      ${status.hasJustWon ? localizer.html('won', { target }) : ''}
      ${isOver ? localizer.html('over', { target }) : ''}
    </div>
    <div id="detail">
      <p class="score">
        ${localizer.html(isOver ? 'finalScore' : 'scoreSoFar', { score: localizer.grouped(score) })}
      </p>
      <div class="row">
        ${figure('largestTile', nameOf(Math.max(...cells), view))}${figure('moves', localizer.grouped(moves))}
        ${status.holdsBest ? html`<p class="badge">${localizer.html('newBest')}</p>` : ''}
      </div>
    </div>
    <div class="row">
      <slot name="result"></slot
      >${buttons}${isOver && view.overlayHidesHeader ? undoButton(view) : ''}${backButton(view)}
    </div>`;
}

/** The title, the win or the game over. Its own background is the sky, and its panel the ground. */
export class Overlay extends LightDomElement {
  static override properties = { view: {} };

  declare view: View;

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const control = (event.composedPath() as Element[]).find((node) => node.matches?.(CONTROLS));
      // A click on the title starts the game, unless it is on a control of its own.
      if (control === this && this.view.status.phase === 'title') this.view.onCommand('play', true);
    });
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const target = nameOf(view.status.game.setup.target, view);
    const content = view.status.phase === 'title' ? title : ending;
    return html`<div class="sky measured"></div>
      <div class="panel">${content(view, target)}</div>`;
  }
}
