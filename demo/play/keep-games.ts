// The page's side of the history: it tells the player when games are at risk.

import { openHistory, type GameHistory } from 'tile-merge-game/history';
import { read, write } from '../page/storage.js';
import { applyClock } from './clock.js';
import { isHomeScreenApp } from './install.js';
import { go } from './navigation.js';
import { isOldKey, takeUpOldGames } from './old-keys.js';
import { loadOrWarn, onDraw, state, update, type Notice } from './state.js';

const WEEK_MS = 7 * 24 * 3_600_000;

const NOT_KEPT: Notice = {
  text: 'notKept',
  action: { label: 'export', run: async () => (await loadOrWarn(loadBackup()))?.exportGames() },
};
const NOTHING_HERE_YET: Notice = {
  text: 'importIntoApp',
  action: { label: 'import', run: () => go({ name: 'games' }) },
};

const loadBackup = (): Promise<typeof import('./backup.js')> => import('./backup.js');

/** Resolves once the history has what earlier releases stored, which a daily game must know. */
export async function keepGames(): Promise<GameHistory> {
  const history = openHistory();
  await loadOrWarn(takeUpOldGames(history));
  addEventListener('storage', ({ key }) => isOldKey(key) && loadOrWarn(takeUpOldGames(history)));
  watchHistory(history);
  onDraw(applyClock);
  void update({ history });
  return history;
}

function watchHistory(history: GameHistory): void {
  let wasAtRisk = false;
  const onChange = (): void => {
    const isAtRisk = history.isFailing && history.games().length > 0;
    if (isAtRisk && !wasAtRisk) void update({ notice: NOT_KEPT });
    else if (!isAtRisk && state.notice === NOT_KEPT) void update({ notice: undefined });
    else void update();
    wasAtRisk = isAtRisk;
  };
  history.addEventListener('change', onChange);
  onChange();
  void history.ready.then(() => {
    if (isHomeScreenApp() && history.games().length === 0)
      void update({ notice: NOTHING_HERE_YET });
  });

  // These wait for a break in play, so that no prompt comes up in the middle of a game.
  addEventListener('game-over', ({ detail }) => detail.guest || requestPersistentStorage());
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && history.games().length > 0) requestPersistentStorage();
  });
}

/** Browsers may clear a site's storage unless it is persistent. Firefox asks the player, so ask rarely. */
function requestPersistentStorage(): void {
  const lastAsked = Number(read('persistence-asked')) || 0;
  if (Math.abs(Date.now() - lastAsked) < WEEK_MS) return;
  write('persistence-asked', `${Date.now()}`);
  navigator.storage?.persist?.().catch(() => undefined);
}
