import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Game } from '../../packages/core/src/index.js';
import { dailyDateOf, hasBegunSomewhere } from '../data/dates.js';
import { canReview, readDay } from '../data/days.js';
import { byId } from '../page/by-id.js';
import { formatDate, formatSize, subscribeToLanguage, translate } from '../text/page-text.js';
import { returnToGame } from './dialogs.js';
import { icon } from './icons.js';
import type { Modes } from './modes.js';
import { Replay } from './replay.js';

export type ReplayTitle = 'sharedGame' | 'ownGame';

function transport(replay: Replay): TemplateResult {
  const { game, position, isPlaying } = replay;
  const progress = translate('replayMove', { move: position, moves: game.moves });
  const seek = ({ target }: Event): void => replay.seek((target as HTMLInputElement).valueAsNumber);
  return html`<div class="transport" dir="ltr">
    <button class="button" aria-label=${translate('replayBack')} @click=${() => replay.step(-1)}>
      ${icon('stepBack')}
    </button>
    <button
      class="button"
      aria-label=${translate(isPlaying ? 'replayPause' : 'replayPlay')}
      @click=${() => (isPlaying ? replay.pause() : replay.play())}
    >
      ${icon(isPlaying ? 'pause' : 'play')}
    </button>
    <button class="button" aria-label=${translate('replayForward')} @click=${() => replay.step(1)}>
      ${icon('stepForward')}
    </button>
    <div class="slider">
      <input
        id="replay-slider"
        type="range"
        max=${game.moves}
        .value=${live(`${position}`)}
        aria-label=${translate('replayPosition')}
        aria-valuetext=${progress}
        @input=${seek}
      />
      <p id="replay-progress" dir="auto">${progress}</p>
    </div>
  </div>`;
}

function panel(
  modes: Modes,
  replay: Replay,
  title: ReplayTitle,
  review: () => void,
): TemplateResult {
  const { setup, score, moves } = replay.game;
  const date = dailyDateOf(setup);
  const name = date ? translate('dailyOf', { date: formatDate(date) }) : formatSize(setup.size);

  const tryDeal = (): void => {
    // A day that the player has not begun is theirs to play for real.
    if (date && hasBegunSomewhere(date) && !readDay(date)) return modes.openDaily(date);
    replay.seek(0);
    returnToGame(modes.game);
  };
  const resumeButton = (game: Game): TemplateResult => {
    const resume = (): void => {
      replay.resumeTry(game);
      returnToGame(modes.game);
    };
    const label = translate('replayResume', { move: game.moves });
    return html`<button class="button" @click=${resume}>${label}</button>`;
  };

  return html`
    <div class="caption">
      <h2 id="replay-heading">${moves ? translate(title, { score }) : translate('sharedDeal')}</h2>
      <p id="replay-name">${name}</p>
    </div>
    ${moves ? transport(replay) : nothing}
    <div class="buttons">
      <button class="button primary" @click=${tryDeal}>${translate('replayTry')}</button>
      ${canReview(setup, moves) ? html`<button class="button" @click=${review}>${translate('review')}</button>` : nothing}
      ${replay.tries.map(resumeButton)}
    </div>
  `;
}

/** Shows a game with the replay's controls, until the player goes back to their own. */
export function openReplay(
  modes: Modes,
  game: Game,
  title: ReplayTitle,
  review: () => void,
): Replay {
  const container = byId('replay', HTMLElement);
  const setOpen = (isOpen: boolean): void => {
    container.hidden = !isOpen;
    document.body.classList.toggle('replaying', isOpen);
  };
  const replay = new Replay(modes.game, game);
  const draw = (): void => {
    render(panel(modes, replay, title, review), container);
  };
  replay.addEventListener('change', draw);
  subscribeToLanguage(draw, replay.closed);
  replay.closed.addEventListener('abort', () => setOpen(false));
  setOpen(true);
  return replay;
}
