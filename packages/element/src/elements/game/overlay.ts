import { html, type TemplateResult } from 'lit';
import { closestIn, CONTROLS } from '../../shared/event-path.js';
import { InnerElement } from '../../shared/inner-element.js';
import { nameOf } from '../../shared/text/faces.js';
import { backButton, button, byDevice, newGameButton, undoButton } from './buttons.js';
import type { GameView } from './view.js';

function title(view: GameView, target: string): TemplateResult {
  const { status, localizer } = view;
  // Space works only while the game has focus, so there are two prompts. If the page has reworded
  // only `start`, that is used for both.
  const hasOwnStart = localizer.has('start') && !localizer.has('startClick');
  const withKeys = localizer.html('start');
  const forKeys =
    view.controls.host.globalKeys || hasOwnStart
      ? withKeys
      : html`<span class="focused">${withKeys}</span
          ><span class="unfocused">${localizer.html('startClick')}</span>`;
  const start = byDevice(forKeys, localizer.html('startTouch'));
  const buttons = status.game.moves
    ? [button(view, localizer.html('continue'), 'play', 'primary'), newGameButton(view)]
    : button(view, start, 'play', 'primary');
  const { length } = localizer.text('name', { target });
  const { inDaily } = status;
  return html`<div class="words">
      ${inDaily ? html`<p class="badge">${inDaily.label}</p>` : ''}
      <div
        id="heading"
        part="heading"
        role="heading"
        aria-level="2"
        .style=${`--_length:${length}`}
      >
        <slot name="heading">${localizer.html('name', { target })}</slot>
      </div>
      <div id="detail">
        ${inDaily ? html`<p class="pitch">${inDaily.pitch}</p>` : ''}
        <slot name="intro">${localizer.html('intro', { target })}</slot>
      </div>
    </div>
    <div class="row buttons">${buttons}</div>`;
}

function ending(view: GameView, target: string): TemplateResult {
  const { status, localizer } = view;
  const isOver = status.phase === 'over';
  const leadsBack = isOver && status.isCopy;
  const afterEnd = leadsBack
    ? button(view, localizer.html('backToOwn'), 'unload', 'primary')
    : button(view, localizer.html('tryAgain'), 'newGame', 'primary try-again');
  const buttons = isOver
    ? afterEnd
    : [button(view, localizer.html('keepPlaying'), 'play', 'primary'), newGameButton(view)];
  const { score, cells, moves } = status.game;
  const figure = (key: 'largestTile' | 'moves', value: string): TemplateResult =>
    html`<p>${localizer.html(key)} <b translate="no">${value}</b></p> `;
  return html`<div class="result">
      <div id="heading" part="heading" role="heading" aria-level="2">
        ${status.hasJustWon ? localizer.html('won', { target }) : ''}
        ${isOver ? localizer.html('over', { target }) : ''}
      </div>
      <div id="score" class="row">
        <p>
          ${localizer.html(isOver ? 'finalScore' : 'scoreSoFar', { score: localizer.grouped(score) })}
        </p>
        ${status.holdsBest ? html`<p class="badge" part="new-best">${localizer.html('newBest')}</p>` : ''}
      </div>
      <div id="figures" class="row">
        ${figure('largestTile', nameOf(Math.max(...cells), view))}${figure('moves', localizer.grouped(moves))}
      </div>
    </div>
    <div class="row buttons">
      <slot name="result"></slot>${buttons}
      <div class="from-header">
        ${isOver ? undoButton(view) : ''}${leadsBack ? '' : backButton(view)}
      </div>
    </div>`;
}

/** `<tm-overlay>`: the title, the win or the game over, in a panel beside a backdrop for the board. */
export class Overlay extends InnerElement {
  static override properties = { view: {} };

  declare view: GameView;

  constructor() {
    super();
    // A click on the title starts the game, unless it is on a control of its own.
    this.addEventListener('click', (event) => {
      const isOnItself = closestIn(event, `${CONTROLS},[tabindex]`) === this;
      if (this.#isTitle && isOnItself) this.view.controls.run('play', true);
    });
  }

  /** Where the board can stand. It has no size while the page hides the overlay. */
  get backdrop(): HTMLElement {
    return this.firstElementChild as HTMLElement;
  }

  protected override willUpdate(): void {
    this.setAttribute('role', 'dialog');
    this.tabIndex = -1;
    // Orca reads a dialog's text and then its description, so a result is part of the name instead.
    this.setAttribute('aria-labelledby', this.#isTitle ? 'heading' : 'heading score figures');
    if (this.#isTitle) this.setAttribute('aria-describedby', 'detail');
    else this.removeAttribute('aria-describedby');
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const target = nameOf(view.status.game.setup.target, view);
    return html`<div class="backdrop measured"></div>
      <div class="panel">${(this.#isTitle ? title : ending)(view, target)}</div>`;
  }

  get #isTitle(): boolean {
    return this.view.status.phase === 'title';
  }
}
