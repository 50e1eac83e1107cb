import { html, nothing, type TemplateResult } from 'lit';
import { button, byDevice, wayBack, type View } from './view.js';

const CONTROLS = 'a,button,input,label,select,textarea,summary,[tabindex]';

function titleBody(view: View, target: string): TemplateResult {
  const { state, wording } = view;
  const buttons = state.game.moves
    ? [button(view, 'continue', 'play', 'primary'), button(view, 'newGame', 'newGame')]
    : button(view, byDevice(view, 'start'), 'play', 'primary');
  return html`<div id="detail"><slot name="intro">${wording.say('intro', { target })}</slot></div>
    <div class="row">${buttons}</div>`;
}

function endingBody(view: View): TemplateResult {
  const { state, wording } = view;
  const isWon = state.phase === 'won';
  const buttons = isWon
    ? [button(view, 'keepPlaying', 'play', 'primary'), button(view, 'newGame', 'newGame')]
    : button(view, 'tryAgain', 'newGame', 'primary');
  const score = wording.grouped(state.game.score);
  // The score goes last, where the direction buttons were: a thumb that is still tapping there
  // must not find New game.
  return html`<div class="row choices">${buttons}</div>
    <div class="row foot">
      <b id="detail">${wording.say(isWon ? 'scoreSoFar' : 'finalScore', { score })}</b>
      ${wayBack(view)}<slot name="result"></slot>
    </div>`;
}

/** The overlay of the current phase, if it has one. */
export function dialog(view: View): TemplateResult | typeof nothing {
  const { state, wording, controls, focusBoard } = view;
  const { phase } = state;
  if (phase === 'playing') return nothing;

  const isTitle = phase === 'title';
  const target = wording.nameOf(state.game.setup.target);
  const startOnClick = (event: Event): void => {
    const path = event.composedPath() as Element[];
    if (!isTitle || path.find((node) => node.matches?.(CONTROLS)) !== event.currentTarget) return;
    focusBoard();
    controls.play();
  };
  return html`<tm-overlay
    part="overlay"
    role="dialog"
    tabindex="-1"
    aria-labelledby="heading"
    aria-describedby="detail"
    .heading=${wording.say(isTitle ? 'name' : phase, { target })}
    .body=${isTitle ? titleBody(view, target) : endingBody(view)}
    @click=${startOnClick}
  ></tm-overlay>`;
}
