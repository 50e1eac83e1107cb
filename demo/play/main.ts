import { render } from 'lit';
import { translate } from '../text/page-text.js';
import { applyAppearance, loadAppearance } from './appearance.js';
import { guardAgainstDoubleClicks } from './double-click.js';
import { holdInstallOffer } from './install.js';
import { keptGame, loadHistory } from './keep-games.js';
import { followAddress, leaveScreen } from './navigation.js';
import { isHome, pageTemplate, TITLES } from './page.js';
import { registerServiceWorker } from './register-service-worker.js';
import { applySoundSettings, askForTapWhenBlocked } from './sound-settings.js';
import { drawWith, loadOrWarn, state, update } from './state.js';

let nextSecond: number | undefined;
let wasCovered = false;

/** Stops the clock under a dialog, and draws it again when its next second is due. */
function applyClock(): void {
  clearTimeout(nextSecond);
  const kept = keptGame();
  const isCovered = Boolean(state.dialog);
  // At other times the daily game may have stopped it, for its own dialog.
  if (kept && (isCovered || wasCovered)) kept.paused = isCovered;
  wasCovered = isCovered;
  if (!kept) return;
  if (state.settings.clock === 'off' || kept.time === undefined) return;
  nextSecond = window.setTimeout(() => update(), Math.max(100, 1000 - (kept.time % 1000)));
}

function draw(): void {
  const { screen, view } = state;
  if (!view) return;
  applyAppearance();
  const before = document.getElementById('game');
  render(pageTemplate(), document.body);
  // What stands beside a game was drawn from the one that was there before.
  if (document.getElementById('game') !== before) void update();
  document.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
  const title =
    screen.name === 'classic' ? 'Tile Merge' : `${translate(TITLES[screen.name])} · Tile Merge`;
  if (document.title !== title) document.title = title;
  applyClock();
  applySoundSettings();
}

function onEscape({ key, repeat, defaultPrevented }: KeyboardEvent): void {
  if (key !== 'Escape' || repeat || defaultPrevented) return;
  if (!state.dialog && !isHome(state.screen)) leaveScreen();
}

applyAppearance();
drawWith(draw);
addEventListener('game-change', () => update());
addEventListener('phase-change', () => update());
addEventListener('keydown', onEscape);
guardAgainstDoubleClicks();
askForTapWhenBlocked();
holdInstallOffer();
void registerServiceWorker();

// Nothing is drawn before its language has come, so that no page flips from English.
void loadAppearance()
  .then(followAddress)
  .then(() => new Promise(requestAnimationFrame))
  .then(() => new Promise((resolve) => setTimeout(resolve)))
  .then(() => loadOrWarn(Promise.all([loadHistory(), import('tile-merge-game/hint')])));
