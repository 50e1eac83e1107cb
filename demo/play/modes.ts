import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { subscribeToLanguage, translate } from '../text/page-text.js';
import { returnToGame } from './dialogs.js';
import { bindButtons } from './pickers.js';
import { oneOf, Setting } from './setting.js';

const CLASSIC = 'classic';
const DAILY_SIZE = 4;

/** The date on the player's own calendar, such as 2027-01-31. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Sets the game up as the classic game of the chosen size, or as the daily game. */
export function setUpModes(game: TileMergeGame): void {
  const size = new Setting('size', oneOf(['3', '4', '5', '6', '7', '8']), '4');
  // The daily game is remembered as its date, so a visit on another day opens on the classic game.
  const isCurrent = (text: string): text is string => text === CLASSIC || text === today();
  const mode = new Setting('mode', isCurrent, CLASSIC);
  const classicButton = byId('classic', HTMLButtonElement);
  const dailyButton = byId('daily', HTMLButtonElement);
  const sizes = byId('sizes', HTMLElement);

  const showTagline = (): void => {
    const date = new Date(`${mode.value}T12:00`);
    byId('tagline', HTMLElement).textContent =
      mode.value === CLASSIC ? translate('tagline') : translate('dailyRules', { date });
  };
  const applyMode = (): void => {
    const isDaily = mode.value !== CLASSIC;
    game.size = isDaily ? DAILY_SIZE : Number(size.value);
    // Never change this seed's format: every release must deal the same daily game.
    game.seed = isDaily ? `daily-${mode.value}` : undefined;
    game.noUndo = isDaily;
    game.unload();
    document.body.classList.toggle('daily', isDaily);
    classicButton.setAttribute('aria-pressed', `${!isDaily}`);
    dailyButton.setAttribute('aria-pressed', `${isDaily}`);
    showTagline();
  };

  bindButtons(sizes, size);
  // Only the classic game has sizes, so choosing one goes there.
  for (const button of [classicButton, ...sizes.querySelectorAll('button')]) {
    button.addEventListener('click', () => mode.choose(CLASSIC));
  }
  dailyButton.addEventListener('click', () => mode.choose(today()));
  for (const button of document.querySelectorAll('.modes button, #sizes button')) {
    button.addEventListener('click', () => returnToGame(game));
  }
  mode.subscribe(applyMode);
  subscribeToLanguage(showTagline);
}
