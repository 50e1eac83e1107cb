// The screens on which the player plays, and the game that each of them has.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Setup } from 'tile-merge-game';
import { icon, SHARE_ICON } from 'tile-merge-game/page';
import { formatTime, translate } from '../text/page-text.js';
import { addressOf, dailyDateOf, positionOf } from './address.js';
import { openDialog } from './dialog.js';
import { gameOnShow, keptGame, winTimeText } from './game-on-show.js';
import { LENS_ICON } from './icons.js';
import { go } from './navigation.js';
import { hasPlayed } from './newcomer.js';
import { state } from './state.js';

function counters(): TemplateResult | typeof nothing {
  const { moves, clock } = state.settings;
  if (moves === 'off' && clock === 'off') return nothing;
  const count = gameOnShow()?.game.moves ?? 0;
  const time = keptGame()?.time;
  return html`<p class="counters">
    ${moves === 'on' ? html`<span>${translate('moveCount', { count })}</span>` : nothing}
    ${
      clock === 'on'
        ? html`<span role="timer" aria-label=${translate('clock')}
            >${time === undefined ? '–:––' : formatTime(time)}</span
          >`
        : nothing
    }
  </p>`;
}

export function winTime(): TemplateResult | typeof nothing {
  const text = winTimeText();
  return text ? html`<p slot="result" class="win-time">${text}</p>` : nothing;
}

export function reviewLink(record: string): TemplateResult {
  return html`<a slot="result" class="button" href=${addressOf({ name: 'review', record })}
    >${translate('review')}</a
  >`;
}

/** What the page adds to a win or a game over. */
function result(): TemplateResult | typeof nothing {
  const game = gameOnShow();
  if (!game || game.phase === 'playing' || game.phase === 'title') return nothing;
  const canReview = game.phase === 'over' && !state.history?.isAttemptOpen(game.game.setup);
  return html`${game.guest ? nothing : winTime()}
    <button slot="result" class="button share" aria-haspopup="dialog" @click=${openDialog('share')}>
      ${icon(SHARE_ICON)}<span>${translate('share')}</span>
    </button>
    ${canReview ? reviewLink(game.record) : nothing}`;
}

interface GameOptions extends Partial<Setup> {
  readonly storageKey?: string;
}

/** The help and the counters. They are under the board, so that it is as high up as a replay's. */
function footer(help?: TemplateResult): TemplateResult | typeof nothing {
  const figures = counters();
  if (!help && figures === nothing) return nothing;
  return html`<div slot="footer" class="game-footer">${figures}${help}</div>`;
}

export function gameTemplate(
  options: GameOptions,
  help?: TemplateResult,
  ownIntro?: TemplateResult,
): TemplateResult {
  const { settings, theme } = state;
  const intro = (): unknown => theme.intro && Object.assign(theme.intro(), { slot: 'intro' });
  return html`<tile-merge-game
    id="game"
    class="themed ${settings.theme}"
    data-takes-focus
    global-keys
    swipe-area="backdrop"
    keys=${settings.keys}
    size=${options.size ?? nothing}
    target=${options.target ?? nothing}
    seed=${options.seed ?? nothing}
    start=${options.start ?? nothing}
    storage-key=${options.storageKey ?? nothing}
    ?no-undo=${settings.undo === 'off'}
    .faces=${theme.faces}
    .messages=${theme.messages}
    >${guard([theme], intro)}${theme.intro ? nothing : ownIntro}${footer(help)}${result()}</tile-merge-game
  >`;
}

/** Whether the record on show is of a daily game that the player may have yet to play. */
export function isSpoiler(): boolean {
  const { recorded, history } = state;
  return Boolean(
    recorded && dailyDateOf(recorded) && (history?.isAttemptOpen(recorded.setup) ?? true),
  );
}

/** Opens the analysis at the board on show, which may be a replay's or a review's. */
export function analyseButton({ isIcon = false } = {}): TemplateResult {
  const analyse = (): void => {
    const viewer = document.querySelector('tm-replay') ?? document.querySelector('tm-review');
    const cells = viewer?.cells ?? gameOnShow()?.game.cells;
    if (cells) void go({ name: 'analysis', position: positionOf(cells) });
  };
  return html`<button
    id="analyse"
    class="button quiet ${isIcon ? 'icon' : ''}"
    data-once
    @click=${analyse}
  >
    ${isIcon ? icon(LENS_ICON) : nothing}<span>${translate('analyse')}</span>
  </button>`;
}

/** On the title, someone who has never played is offered the first lesson. */
function newcomerIntro(): TemplateResult | undefined {
  if (state.settings.size !== '4' || hasPlayed()) return undefined;
  return html`<p slot="intro" class="newcomer">
    ${translate('newcomerIntro')}<a href=${addressOf({ name: 'learn', lesson: 'slide' })}
      >${translate('learnToPlay')}</a
    >
  </p>`;
}

export function classicScreen(): TemplateResult {
  const help = html`<tm-hint></tm-hint>${analyseButton()}`;
  return html`<div class="stage card">
    ${gameTemplate({ size: Number(state.settings.size) }, help, newcomerIntro())}
  </div>`;
}

/** A friend's deal, or a position. It has a save of its own, and is in no statistics. */
export function unrankedScreen(): TemplateResult {
  const { screen, recorded } = state;
  const setup = 'position' in screen ? { start: screen.position } : recorded?.setup;
  return html`<div class="stage card">${gameTemplate({ ...setup, storageKey: 'unranked' })}</div>`;
}
