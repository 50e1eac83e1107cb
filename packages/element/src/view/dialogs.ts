import { html, nothing, type TemplateResult } from 'lit';
import { button, byDevice, wayBack, type View } from './view.js';

interface Dialog {
  readonly heading: string;
  readonly detail: unknown;
  readonly actions: readonly unknown[];
}

function title(view: View, target: string): Dialog {
  const { state, wording } = view;
  return {
    heading: wording.say('name'),
    detail: html`<slot name="intro">${wording.say('intro', { target })}</slot>`,
    actions: state.game.moves
      ? [button(view, 'continue', 'play', 'primary'), button(view, 'newGame', 'newGame')]
      : [button(view, byDevice(view, 'start'), 'play', 'primary')],
  };
}

function ending(view: View, target: string): Dialog {
  const { state, wording } = view;
  const score = wording.grouped(state.game.score);
  const result = html`${wayBack(view)}<slot name="result"></slot>`;
  return state.phase === 'won'
    ? {
        heading: wording.say('won', { target }),
        detail: `${wording.say('score')} ${score}`,
        actions: [
          button(view, 'keepPlaying', 'play', 'primary'),
          button(view, 'newGame', 'newGame'),
          result,
        ],
      }
    : {
        heading: wording.say('over'),
        detail: wording.say('finalScore', { score }),
        actions: [button(view, 'tryAgain', 'newGame', 'primary'), result],
      };
}

/** The overlay of the current phase, if it has one. */
export function dialog(view: View): TemplateResult | typeof nothing {
  const { state, wording, controls, focusBoard } = view;
  const { phase } = state;
  if (phase === 'playing') return nothing;

  const target = wording.nameOf(state.game.setup.target);
  const { heading, detail, actions } = (phase === 'title' ? title : ending)(view, target);
  const startOnClick = (event: Event): void => {
    const control = (event.target as Element).closest('a,button,input,label,select,textarea');
    if (phase !== 'title' || control) return;
    focusBoard();
    controls.play();
  };
  return html`<tm-overlay
    part="overlay"
    role="dialog"
    tabindex="-1"
    aria-labelledby="heading"
    aria-describedby="detail"
    .heading=${heading}
    .detail=${detail}
    .actions=${actions}
    @click=${startOnClick}
  ></tm-overlay>`;
}
