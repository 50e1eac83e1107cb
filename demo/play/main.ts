import { render } from 'lit';
import { guardPresses } from 'tile-merge-game/page';
import { APPEARANCE_WAIT_MS, atMost } from '../page/at-most.js';
import { translate } from '../text/page-text.js';
import { isHome } from './address.js';
import { applyAppearance, loadAppearance } from './appearance.js';
import { holdInstallOffer } from './install.js';
import { focusScreen, followAddress, leaveScreen } from './navigation.js';
import { pageTemplate, TITLES } from './page.js';
import { registerServiceWorker } from './register-service-worker.js';
import { loadHistory, loadScreen } from './screens.js';
import { applySoundSettings, askForTapWhenBlocked } from './sound-settings.js';
import { loadOrWarn, onDraw, state, update } from './state.js';

function draw(): void {
  const { screen, template } = state;
  if (!template) return;
  applyAppearance();
  const before = document.getElementById('game');
  render(pageTemplate(), document.body);
  // What stands beside a game was drawn from the one that was there before.
  if (document.getElementById('game') !== before) void update();
  const title =
    screen.name === 'classic' ? 'Tile Merge' : `${translate(TITLES[screen.name])} · Tile Merge`;
  if (document.title !== title) document.title = title;
  applySoundSettings();
}

function onEscape({ key, repeat, defaultPrevented }: KeyboardEvent): void {
  if (key !== 'Escape' || repeat || defaultPrevented) return;
  if (!state.dialog && !isHome(state.screen)) void leaveScreen();
}

applyAppearance();
onDraw(draw);
addEventListener('game-change', () => update());
addEventListener('phase-change', () => update());
addEventListener('keydown', onEscape);
// The analysis takes a paste only while it has the focus.
addEventListener('paste', () => document.activeElement === document.body && focusScreen(), true);
guardPresses(window);
askForTapWhenBlocked();
holdInstallOffer();
void registerServiceWorker();

async function start(): Promise<void> {
  // The page waits for its language, so that it does not flip from English.
  await atMost(APPEARANCE_WAIT_MS, loadAppearance());
  await followAddress(loadScreen);
  // The rest waits until the first frame is on screen.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await loadOrWarn(Promise.all([loadHistory(), import('tile-merge-game/hint')]));
}

void start();
