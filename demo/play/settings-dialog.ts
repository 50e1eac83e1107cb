import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { canVibrate } from 'tile-merge-game/sound';
import type { TextKey } from '../text/en.js';
import { LANGUAGES } from '../text/languages.js';
import { translate } from '../text/later-text.js';
import { formatNumber } from '../text/page-text.js';
import { CLASSIC } from './address.js';
import { choose } from './appearance.js';
import { exportGames } from './backup.js';
import { install, installsFromSafari } from './install.js';
import { go } from './navigation.js';
import { CHOICES, type SettingName, type Settings } from './settings.js';
import { state } from './state.js';

const KEY_SET_NAMES = { wasd: 'keysWasd', vim: 'keysVim', arrows: 'keysArrows' } as const;

type Labeller<Name extends SettingName> = (value: Settings[Name]) => string;

function buttons<Name extends SettingName>(
  name: Name,
  labelOf: Labeller<Name>,
  afterChoice?: () => void,
): TemplateResult {
  const button = (value: Settings[Name]): TemplateResult =>
    html`<button
      value=${value}
      aria-pressed=${value === state.settings[name]}
      ?data-once=${afterChoice}
      @click=${() => (choose(name, value), afterChoice?.())}
    >
      ${labelOf(value)}
    </button>`;
  return html`<fieldset>
    <legend class="label">${translate(name)}</legend>
    <div id=${name} class="switch">${CHOICES[name].map(button)}</div>
  </fieldset>`;
}

function toggle(name: SettingName & TextKey): TemplateResult {
  return html`<label class="toggle"
    >${translate(name)}<input
      id=${name}
      type="checkbox"
      role="switch"
      aria-checked=${state.settings[name] === 'on'}
      .checked=${live(state.settings[name] === 'on')}
      @change=${() => choose(name, state.settings[name] === 'on' ? 'off' : 'on')}
  /></label>`;
}

function menu<Name extends 'language' | 'keys'>(
  name: Name,
  labelOf: Labeller<Name>,
): TemplateResult {
  const option = (value: Settings[Name]): TemplateResult =>
    html`<option
      value=${value}
      lang=${name === 'language' ? value : nothing}
      .selected=${value === state.settings[name]}
    >
      ${labelOf(value)}
    </option>`;
  const onChange = ({ target }: Event): void => choose(name, (target as HTMLSelectElement).value);
  return html`<label class="menu"
    ><span class="label">${translate(name)}</span>
    <select id=${name} class="field" @change=${onChange}>
      ${CHOICES[name].map(option)}
    </select></label
  >`;
}

function installSection(): TemplateResult | typeof nothing {
  if (installsFromSafari()) {
    return html`<section id="install" class="stack">
      <h3 class="label">${translate('install')}</h3>
      <p class="note">${translate('installFromSafari')}</p>
      <button class="button" @click=${exportGames}>${translate('export')}</button>
    </section>`;
  }
  if (!state.installOffer) return nothing;
  return html`<button id="install" class="button primary" @click=${install}>
    ${translate('install')}
  </button>`;
}

export default function settingsDialog(): TemplateResult {
  // Only the classic game has sizes, so choosing one goes there.
  return html`<div class="stack">
    ${buttons(
      'size',
      (size) => formatNumber(Number(size)),
      () => go(CLASSIC),
    )}
    ${buttons('theme', translate)} ${buttons('animation', translate)}
    <div>
      ${toggle('undo')} ${toggle('moves')} ${toggle('clock')} ${toggle('sound')}
      ${canVibrate() ? toggle('vibration') : nothing}
    </div>
    ${menu('language', (code) => LANGUAGES[code].name)}
    ${menu('keys', (keys) => translate(KEY_SET_NAMES[keys]))} ${installSection()}
  </div>`;
}
