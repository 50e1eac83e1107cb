import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../../core/src/index.js';
import type { PlayState } from '../state/play-state.js';
import type { Messages } from '../text/messages.js';
import type { Wording } from '../text/wording.js';

/** What the game's buttons ask for. */
interface Controls {
  play(): void;
  move(direction: Direction): void;
  undo(): void;
  newGame(): void;
  unload(): void;
}

/** What the templates draw from. */
export interface View {
  readonly state: PlayState;
  readonly wording: Wording;
  readonly controls: Controls;
  readonly noUndo: boolean;
  readonly focusBoard: () => void;
  /** Focuses the board, or the overlay if there is one. */
  readonly focusScene: () => void;
}

/** A button that acts, then hands focus to the board so that the keys play on. */
export function button(
  { wording, controls, focusBoard }: View,
  label: keyof Messages | TemplateResult,
  action: 'play' | 'undo' | 'newGame' | 'unload',
  look: 'primary' | 'back' | '' = '',
  tabIndex = 0,
): TemplateResult {
  const act = (): void => {
    // Focus goes first: a listener that the action wakes may want it elsewhere.
    focusBoard();
    controls[action]();
  };
  return html`<button
    class=${look}
    part="button ${look} ${label === 'newGame' ? 'new-game' : ''}"
    tabindex=${tabIndex}
    @click=${act}
  >
    ${typeof label === 'string' ? wording.say(label) : label}
  </button>`;
}

/** One text for a keyboard and another for a touch screen. The styles show the one that fits. */
export function byDevice({ wording }: View, key: 'start' | 'help'): TemplateResult {
  return html`<span class="keys">${wording.say(key)}</span
    ><span class="touch">${wording.say(`${key}Touch`)}</span>`;
}

/** The button that leaves a guest's game or takes back a New game, when there is one to go back to. */
export function wayBack(view: View): TemplateResult | '' {
  if (view.state.guest) return button(view, 'backToOwn', 'unload', 'back');
  return view.state.hasAbandoned ? button(view, 'backToPrevious', 'undo', 'back') : '';
}
