import type { GameHistory } from '../../history/index.js';
import { areAlike } from '../../history/merge.js';
import {
  deleteSaves,
  savedGames,
  storageKeyOf,
  type SavedGame,
} from '../../history/saved-games.js';
import type { TileMergeGame } from '../game/index.js';

/** Deletes the saves of the days that are not on show, each once the history has stored its game. */
export async function putAwayOtherDays(
  history: GameHistory,
  reader: string,
  element: TileMergeGame,
): Promise<void> {
  const { storageKey } = element.access.own;
  const isOtherDay = (name: string): boolean =>
    storageKeyOf(name) === storageKey && name !== element.access.own.saveName;
  const otherDays = (): SavedGame[] =>
    savedGames(reader, (key) => key === storageKey).filter(({ saveName }) => isOtherDay(saveName));

  // A first move after midnight is discarded later in this task. Wait, so that its save is not
  // read.
  await history.ready;
  const stored = await history.takeUp(otherDays());
  // Another tab may have played on in one of them meanwhile.
  const saves = otherDays();
  const isStored = (save: SavedGame): boolean => stored.some((each) => areAlike(each, save));
  deleteSaves((name, entry) => {
    const games = saves.filter(({ saveName }) => saveName === name);
    // A day that was only looked at has left a best score, and no game.
    return isOtherDay(name) && (games.length > 0 ? games.every(isStored) : entry === 'best');
  });
}
