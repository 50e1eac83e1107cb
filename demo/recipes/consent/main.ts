// Saves only with consent. The consent itself is stored only once it is given.
import type { TileMergeGame } from 'tile-merge-game';
import { withStorage } from 'tile-merge-game/page';
import { find } from '../page.js';

const CONSENT_KEY = 'tile-merge-example:consent';

const game = find<TileMergeGame>('tile-merge-game');
const toggle = find<HTMLInputElement>('#consent');

/** Follows the stored choice, which another tab may have changed. */
function applyChoice(): void {
  const hasConsent = Boolean(withStorage((storage) => storage.getItem(CONSENT_KEY)));
  toggle.checked = hasConsent;
  game.noStorage = !hasConsent;
  // Each tab deletes, since one may have saved a move just before it heard of the withdrawal.
  if (!hasConsent && listKeys().length) game.clearSaved();
  game.updateComplete.then(showStored);
}

function listKeys(): string[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key === CONSENT_KEY || key.includes(`"${game.storageKey}"`)).sort();
}

function showStored(): void {
  const items = listKeys().map((key) => {
    const item = document.createElement('li');
    item.appendChild(document.createElement('code')).textContent = key;
    return item;
  });
  find('#stored').replaceChildren(...items);
  const summary = items.length ? 'These keys, in this browser alone:' : 'Nothing at all.';
  if (find('#summary').textContent !== summary) find('#summary').textContent = summary;
}

toggle.addEventListener('change', () => {
  const isGiven = toggle.checked;
  withStorage((storage) => {
    if (isGiven) storage.setItem(CONSENT_KEY, new Date().toISOString());
    else storage.removeItem(CONSENT_KEY);
  });
  applyChoice();
  find('#blocked').hidden = toggle.checked === isGiven;
});
// After a click the arrow keys should play on. From the keyboard, focus stays on the switch.
find('label').addEventListener('pointerup', () => setTimeout(() => game.focus()));

game.addEventListener('game-change', showStored);
addEventListener('storage', applyChoice);
// A page that comes back through the Back button has missed its storage events.
addEventListener('pageshow', applyChoice);
applyChoice();
