import { html, nothing, type TemplateResult } from 'lit';
import { closestIn, CONTROLS } from '../input/event-path.js';
import { nameOf } from '../text/faces.js';
import { backButton, button, byDevice, newGameButton, undoButton } from './buttons.js';
import type { View } from './view.js';

function title(view: View, target: string): TemplateResult {
  const { status, localizer } = view;
  // Space starts only a game that has the keys. A page's own wording stands for both.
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
  return html`<div
      id="heading"
      part="heading"
      role="heading"
      aria-level="2"
      .style=${`--_length:${length}`}
    >
      <slot name="heading">${localizer.html('name', { target })}</slot>
    </div>
    <div id="detail">
      <slot name="intro">${localizer.html('intro', { target })}</slot>
    </div>
    <div class="row buttons">${buttons}</div>`;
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
        ${status.holdsBest ? html`<p class="badge" part="new-best">${localizer.html('newBest')}</p>` : ''}
      </div>
    </div>
    <div class="row buttons">
      <slot name="result"></slot>${buttons}
      <div class="from-header">${isOver ? undoButton(view) : ''}${backButton(view)}</div>
    </div>`;
}

/** The title, the win or the game over. Its own background is the sky, and its panel the ground. */
export function overlayTemplate(view: View): TemplateResult {
  const isTitle = view.status.phase === 'title';
  const target = nameOf(view.status.game.setup.target, view);
  // A click on the title starts the game, unless it is on a control of its own.
  const onClick = (event: Event): void => {
    const isOnItself = closestIn(event, `${CONTROLS},[tabindex]`) === event.currentTarget;
    if (isTitle && isOnItself) view.controls.run('play', true);
  };
  /* eslint-disable lit-a11y/click-events-have-key-events -- The game's host takes the keys. */
  // Orca reads a dialog's text and then its description, so a result is part of the name instead.
  return html`<div
    class="overlay"
    part="overlay"
    role="dialog"
    tabindex="-1"
    aria-labelledby=${isTitle ? 'heading' : 'heading detail'}
    aria-describedby=${isTitle ? 'detail' : nothing}
    @click=${onClick}
  >
    <div class="sky measured"></div>
    <div class="panel">${(isTitle ? title : ending)(view, target)}</div>
  </div>`;
}
