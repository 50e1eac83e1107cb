// Browsers may clear a site's storage unless it is persistent. This asks for that, and where it is
// refused offers the player another way to keep their games.

import type { GameHistory } from 'tile-merge-game/history';
import { read, write } from '../page/storage.js';
import { install } from './install.js';
import { state, update, type Notice } from './state.js';

const DAY_MS = 24 * 3_600_000;
/** Firefox asks the player for permission, so the request must not be repeated often. */
const DAYS_BETWEEN_REQUESTS = 7;
const DAYS_BETWEEN_OFFERS = 30;
const GAMES_WORTH_KEEPING = 5;

const INSTALL = { label: 'install', run: install } as const;

/** Whether so many days have passed since the time that is stored under `name`. */
const isDue = (name: string, days: number): boolean =>
  Math.abs(Date.now() - (Number(read(name)) || 0)) >= days * DAY_MS;

/** Resolves to whether storage is persistent. */
async function requestPersistence(isUrgent = false): Promise<boolean> {
  try {
    if (!isUrgent && !isDue('persistence-asked', DAYS_BETWEEN_REQUESTS)) {
      return await navigator.storage.persisted();
    }
    write('persistence-asked', `${Date.now()}`);
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Requests and offers wait for a break in play, and an offer is removed when play resumes. */
export function guardStorage(history: GameHistory, exportAction: Notice['action']): void {
  let isBreak = false;

  addEventListener('game-change', () => {
    isBreak = false;
    if (state.notice?.text === 'mayBeDeleted') void update({ notice: undefined });
  });
  addEventListener('game-over', async ({ detail }) => {
    if (detail.guest) return;
    isBreak = true;
    if ((await requestPersistence()) || !isBreak || state.notice) return;
    if (history.games().length < GAMES_WORTH_KEEPING) return;
    if (!isDue('backup-offered', DAYS_BETWEEN_OFFERS)) return;
    write('backup-offered', `${Date.now()}`);
    // An app that Safari installs starts empty, so there too the export comes first.
    const action = state.installOffer ? INSTALL : exportAction;
    void update({ notice: { text: 'mayBeDeleted', action } });
  });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && history.games().length > 0) void requestPersistence();
  });
  // A browser may grant an installed app the persistence that it refused the site.
  addEventListener('appinstalled', () => requestPersistence(true));
}
