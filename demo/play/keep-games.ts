// The page's side of the history: it tells the player when games are at risk.

import { openHistory, type GameHistory } from 'tile-merge-game/history';
import { applyClock } from './clock.js';
import { isHomeScreenApp } from './install.js';
import { go } from './navigation.js';
import { isOldKey, takeUpOldGames } from './old-keys.js';
import { guardStorage } from './persistence.js';
import { loadOrWarn, onDraw, state, update, type Notice } from './state.js';

const EXPORT: Notice['action'] = {
  label: 'export',
  run: async () => (await loadOrWarn(loadBackup()))?.exportGames(),
};
const NOT_KEPT: Notice = { text: 'notKept', action: EXPORT };
const NOTHING_HERE_YET: Notice = {
  text: 'importIntoApp',
  action: { label: 'import', run: () => go({ name: 'games' }) },
};

const loadBackup = (): Promise<typeof import('./backup.js')> => import('./backup.js');

/**
 * Resolves once earlier releases' games are imported. A daily game needs them to find its attempt.
 */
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
  guardStorage(history, EXPORT);
}
