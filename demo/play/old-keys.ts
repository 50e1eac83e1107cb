// Notices the games that this site stored before it had a history. Few players have any, so the
// code that reads them is fetched only then.

import type { GameHistory, PlayedGame } from 'tile-merge-game/history';
import { nameOf, names, read, remove, write } from '../page/storage.js';

const OLD_NAME = /^(result|progress|marks|days|totals):|^archive$/;

export const isOldKey = (key: string | null): boolean => OLD_NAME.test(nameOf(key) ?? '');

const oldKeys = (): string[] =>
  names()
    .filter((name) => OLD_NAME.test(name))
    .sort();

/** It changes whenever a tab of that release plays. */
function fingerprintOf(keys: readonly string[]): string {
  const text = keys.map((name) => name + read(name)).join();
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `${text.length} ${hash}`;
}

/** Imports the old games into the history, unless they are unchanged since the last import. */
export async function takeUpOldGames(history: GameHistory): Promise<void> {
  const keys = oldKeys();
  const fingerprint = fingerprintOf(keys);
  if (keys.length === 0 || fingerprint === read('taken-up')) return;
  const { oldBackup } = await import('./old-games.js');
  // What the player has erased stays erased.
  const { ok } = await history.import(oldBackup(keys), { keepErased: true });
  if (ok && !history.isFailing) write('taken-up', fingerprint);
}

/** Deletes one game's keys, or all of them. */
export function deleteOldKeys(game?: PlayedGame): void {
  const id = game && `:${game.setup.size}:${game.setup.seed}`;
  for (const name of oldKeys()) if (!id || name.endsWith(id)) remove(name);
}
