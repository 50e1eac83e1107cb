// What the first move does not need: offline files, pruning and persistent storage.

import { prune } from '../data/prune.js';
import { read, write } from '../page/storage.js';
import type { Modes } from './modes.js';

const WEEK_MS = 7 * 24 * 3_600_000;

/** Only the built site names a worker, so the source that `npm start` serves is never cached. */
function registerServiceWorker(): void {
  const address = document.querySelector<HTMLMetaElement>('meta[name=service-worker]')?.content;
  // A private window or plain HTTP has none, and the game then just needs the network.
  if (address) navigator.serviceWorker?.register(address).catch(() => undefined);
}

/** Browsers may clear a site's storage unless it is persistent. Firefox asks the player, so ask rarely. */
function requestPersistentStorage(): void {
  const lastAsked = Number(read('persistence-asked')) || 0;
  if (Math.abs(Date.now() - lastAsked) < WEEK_MS) return;
  write('persistence-asked', `${Date.now()}`);
  navigator.storage?.persist?.().catch(() => undefined);
}

export function startHousekeeping(modes: Modes): void {
  registerServiceWorker();
  prune(modes.date);

  // These wait for a break in play, so that no prompt comes up in the middle of a game.
  modes.game.addEventListener('game-over', ({ detail }) => {
    if (detail.guest) return;
    prune(modes.date);
    requestPersistentStorage();
  });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && modes.game.best > 0) requestPersistentStorage();
  });
}
