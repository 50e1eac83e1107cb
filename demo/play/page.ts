// The page around the screen: its header, notice, dialog and footer.

import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import { CLOSE_ICON, icon, SHARE_ICON } from 'tile-merge-game/page';
import type { FirstTextKey } from '../text/en.js';
import { translate } from '../text/page-text.js';
import { addressOf, isHome, type Screen } from './address.js';
import { dialogTemplate, openDialog } from './dialog.js';
import { analyseButton, isSpoiler } from './game-screens.js';
import { CHART_ICON, DOWN_ICON, LEARN_ICON, LEAVE_ICON, SETTINGS_ICON } from './icons.js';
import { focusScreen, hasPreviousScreen, leaveScreen } from './navigation.js';
import { state, update } from './state.js';

/** It is read from the page, where the build gives it its address in the site. */
const DOWNLOAD = document.querySelector<HTMLLinkElement>('link#download')?.href;
const SNIPPET = `<script src="tile-merge-game.min.js"></script>
<tile-merge-game></tile-merge-game>`;

export const TITLES: Record<Screen['name'], FirstTextKey> = {
  classic: 'classic',
  daily: 'daily',
  games: 'yourGames',
  learn: 'learn',
  replay: 'replay',
  review: 'review',
  analysis: 'analysis',
  deal: 'unranked',
  position: 'unranked',
};

const labelled = (path: string, text: FirstTextKey): TemplateResult =>
  html`${icon(path)}<span>${translate(text)}</span>`;

const dialogButton = (name: 'share' | 'settings'): TemplateResult =>
  html`<button
    id="open-${name}"
    class="button quiet icon"
    aria-haspopup="dialog"
    @click=${openDialog(name)}
  >
    ${labelled(name === 'share' ? SHARE_ICON : SETTINGS_ICON, name)}
  </button>`;

const learnLink = (): TemplateResult =>
  html`<a id="open-learn" class="button quiet icon" href="#learn"
    >${labelled(LEARN_ICON, 'learn')}</a
  >`;

function homeHeader(): TemplateResult {
  const mode = (name: 'classic' | 'daily'): TemplateResult =>
    html`<a
      href=${addressOf({ name })}
      aria-current=${name === state.screen.name ? 'page' : nothing}
      >${translate(name)}</a
    >`;
  return html`<header class="page-header">
    <h1 class="brand" lang="en" translate="no">
      <img src="icon.svg" alt="" /><span>Tile Merge</span>
    </h1>
    <nav class="modes switch" aria-label=${translate('mode')}>
      ${mode('classic')}${mode('daily')}
    </nav>
    <div class="tools">
      ${learnLink()}
      <a class="button quiet icon" href="#games">${labelled(CHART_ICON, 'yourGames')}</a>
      ${dialogButton('share')}${dialogButton('settings')}
    </div>
  </header>`;
}

function canAnalyse(): boolean {
  const { screen } = state;
  return screen.name === 'review' || (screen.name === 'replay' && !isSpoiler());
}

function innerHeader(): TemplateResult {
  const { name } = state.screen;
  const isLesson = 'lesson' in state.screen;
  const isList = name === 'games' || (name === 'learn' && !isLesson);
  const isGame = !isList && !isLesson;
  return html`<header class="page-header">
    <button id="back" class="button quiet" data-once @click=${leaveScreen}>
      ${labelled(LEAVE_ICON, hasPreviousScreen() ? 'back' : 'myGame')}
    </button>
    <h1 tabindex="-1" ?data-takes-focus=${isList}>
      ${translate(isLesson ? 'lesson' : TITLES[name])}
    </h1>
    <div class="tools">
      ${canAnalyse() ? analyseButton({ isIcon: true }) : nothing}
      ${isLesson || name === 'games' ? learnLink() : nothing}
      ${isGame ? dialogButton('share') : nothing}${dialogButton('settings')}
    </div>
  </header>`;
}

function notice(): TemplateResult {
  const { text, action } = state.notice ?? {};
  const close = (): void => {
    focusScreen();
    void update({ notice: undefined });
  };
  return html`<div class="notice">
    <p role="status">${text ? translate(text) : nothing}</p>
    ${
      action
        ? html`<button class="button" data-once @click=${() => (close(), action.run())}>
            ${translate(action.label)}
          </button>`
        : nothing
    }
    <button
      class="close"
      aria-label=${translate('close')}
      data-once
      ?hidden=${!text}
      @click=${close}
    >
      ${icon(CLOSE_ICON)}
    </button>
  </div>`;
}

function footer(): TemplateResult {
  return html`<footer class="ground">
    <div class="pitch">
      <div>
        <h2>${translate('pitchHeading')}</h2>
        <p>${translate('pitchText')}</p>
        <nav aria-label=${translate('pitchHeading')}>
          <a class="button primary" href="embed.html" hreflang="en">${translate('embed')}</a>
          <a class="button" href="embed.html#examples" hreflang="en">${translate('examples')}</a>
          <a class="button" href=${DOWNLOAD} download>${translate('download')}</a>
        </nav>
      </div>
      <pre dir="ltr" translate="no"><code>${SNIPPET}</code></pre>
    </div>
    <p class="small-print">${translate('smallPrint')} ${translate('machineMade')}</p>
  </footer>`;
}

/** A button that scrolls to the footer, since a swipe on the backdrop plays and does not scroll. */
function wayDown(): TemplateResult {
  const scroll = (): void =>
    document.querySelector('footer')?.scrollIntoView({ behavior: 'smooth' });
  return html`<button class="way-down" @click=${scroll}>
    ${labelled(DOWN_ICON, 'pitchHeading')}
  </button>`;
}

export function pageTemplate(): TemplateResult {
  const { screen, template } = state;
  const home = isHome(screen);
  // Cache the player's own game elements while another screen shows, in case they could not be
  // saved.
  const stage = cache(
    home ? template?.() : keyed('record' in screen ? screen.record : '', template?.()),
  );
  return html`<main id="backdrop" class="backdrop">
      <div class="range" aria-hidden="true"><i></i><i></i><i></i><i></i><i></i><i></i><i></i></div>
      <div class="screen ${home ? 'home' : 'inner'} ${screen.name}-screen">
        ${home ? homeHeader() : innerHeader()} ${stage} ${home ? wayDown() : nothing}
      </div>
      ${notice()} ${dialogTemplate()}
    </main>
    ${footer()}`;
}
