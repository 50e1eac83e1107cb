// Reads and deletes the elements' saves in localStorage, on behalf of a history.

import { isOver, toRecord, type Game } from '../../../core/src/index.js';
import {
  dailyKeyOf,
  dayOf,
  identityFor,
  idOf,
  saveNamesOf,
  type Identity,
} from '../shared/identity.js';
import { checksumIn, replayJournal } from '../shared/journal.js';
import type { IsErased, OwnGame } from '../shared/own-game.js';
import { keyOf, parseKey } from '../shared/save-keys.js';
import { withStorage } from '../shared/storage.js';
import { isText, parseJson, parseOwnRecord } from './checks.js';
import { boardOf, follows, type StoredGame } from './stored-game.js';

export interface SavedGame {
  readonly saveName: string;
  readonly entry: 'game' | 'last';
  readonly identity: Identity;
  readonly game: Game;
  readonly isOver: boolean;
}

const keysIn = (storage: Storage): { key: string; entry: string; name: string }[] =>
  Object.keys(storage).flatMap((key) => {
    const parts = parseKey(key);
    return parts ? { key, ...parts } : [];
  });

const fieldsOf = (saveName: string): unknown[] => parseJson(saveName, Array.isArray) ?? [];

export const storageKeyOf = (saveName: string): unknown => fieldsOf(saveName)[0];

/** The current and the last game of each save under these storage keys, as a reader's history knows them. */
export function savedGames(reader: string, isWanted: (storageKey: string) => boolean): SavedGame[] {
  const readAll = (storage: Storage): SavedGame[] =>
    keysIn(storage).flatMap(({ entry, name }) => {
      const [storageKey, , , , , limit] = fieldsOf(name);
      if ((entry !== 'game' && entry !== 'last') || !isText(storageKey) || !isWanted(storageKey))
        return [];
      const read = (each: string): string => storage.getItem(keyOf(each, name)) ?? '';
      const [record, , ended] = read(entry).split(' ');
      const recorded = parseOwnRecord(record);
      if (!recorded) return [];
      const game =
        (entry === 'game' && replayJournal(read('journal'), record, recorded)) || recorded;
      const isEnded =
        entry === 'last'
          ? Boolean(ended)
          : game === recorded && read('ended') === checksumIn(record);
      const maxMoves = Number(limit) || undefined;
      const identity = identityFor(reader, { storageKey, setup: game.setup, maxMoves });
      const hasEnded = isEnded || isOver(game) || game.moves >= (maxMoves ?? Infinity);
      return identity ? { saveName: name, entry, identity, game, isOver: hasEnded } : [];
    });
  return withStorage(readAll) ?? [];
}

/** Deletes records first. Another tab that saw a record without its journal would go back to it. */
export function deleteSaves(isUnwanted: (name: string, entry: string) => boolean): void {
  withStorage((storage) => {
    const keys = keysIn(storage).filter(({ name, entry }) => isUnwanted(name, entry));
    for (const { key } of [...keys.filter(({ entry }) => entry === 'game'), ...keys])
      storage.removeItem(key);
  });
}

/**
 * These games with the storage keys that a reader's elements have for them. An imported game may
 * have the key of another reader, whose saves must stay, so it is left out.
 */
const asSavedBy = <Each extends Identity>(reader: string, games: readonly Each[]): Each[] =>
  games.flatMap((game) => {
    const day = dayOf(game);
    const saved = day ? { ...game, storageKey: dailyKeyOf(day.series, reader) } : game;
    return identityFor(reader, saved) ? [saved] : [];
  });

/** Deletes the saves that these games were played in, with their best scores. */
export function deleteWholeSaves(reader: string, erased: readonly Identity[]): void {
  const names = new Set(asSavedBy(reader, erased).flatMap(saveNamesOf));
  const days = asSavedBy(reader, erased.filter(dayOf));
  const dailyKeys = new Set<unknown>(days.map(({ storageKey }) => storageKey));
  deleteSaves((name) => names.has(name) || dailyKeys.has(storageKeyOf(name)));
}

/**
 * Tells which games in saves and on boards are among the erased ones. A deal may be `present` again,
 * if it was begun anew before this tab heard of the erasure. Then only its old lines are erased.
 */
export function erasedAmong(
  reader: string,
  erased: readonly StoredGame[],
  present: ReadonlyMap<string, StoredGame>,
): IsErased {
  const byId = new Map(erased.map((game) => [idOf(game), game]));
  return (identity, game) => {
    const [before, now] = [byId, present].map((games) => games.get(idOf(identity)));
    if (!before || !now) return Boolean(before);
    const board = boardOf(game);
    // The tab that erased the game deleted its save, so one that is there now was played anew.
    const isOldEnd =
      before.lines.some(({ record }) => record === board.record) &&
      !savedGames(reader, () => true).some((save) => toRecord(save.game) === board.record);
    // The new line may have gone further than the history has stored yet.
    const isNew = now.lines.some(
      (line) => follows(line, board) || (!isOldEnd && follows(board, line)),
    );
    return !isNew && before.lines.some((line) => follows(line, board));
  };
}

/** The highest peak up to `limit` among a reader's games that belong in a save. */
export const bestOf = (
  reader: string,
  games: ReadonlyMap<string, StoredGame>,
  saveName: string,
  limit: number,
): number =>
  asSavedBy(reader, [...games.values()])
    .filter((game) => game.peak.score <= limit && saveNamesOf(game).includes(saveName))
    .reduce((most, { peak }) => Math.max(most, peak.score), 0);

/**
 * Takes these games out of the saves. A best score that one of them set falls to that of the games
 * that are still `present`. `boards` are the elements that still show one of them.
 */
export function deleteFromSaves(
  reader: string,
  erased: readonly StoredGame[],
  present: ReadonlyMap<string, StoredGame>,
  boards: readonly OwnGame[],
): void {
  const isErased = erasedAmong(reader, erased, present);
  const games = asSavedBy(reader, erased);
  const keys = new Set(games.map(({ storageKey }) => storageKey));
  const bests = new Set(
    games.flatMap((game) => saveNamesOf(game).map((name) => `${name} ${game.peak.score}`)),
  );
  // A board or a save may be some moves ahead of the history.
  for (const { saveName, game } of boards) bests.add(`${saveName} ${game.score}`);
  for (const { saveName, entry, identity, game } of savedGames(reader, (key) => keys.has(key))) {
    if (!isErased(identity, game)) continue;
    const entries = entry === 'game' ? ['game', 'journal', 'ended'] : ['last'];
    deleteSaves((name, each) => name === saveName && entries.includes(each));
    bests.add(`${saveName} ${game.score}`);
  }
  lowerBests(reader, present, (saveName, best) => bests.has(`${saveName} ${best}`));
}

/** Lowers the stored best scores that are erased to those of the games that are still `present`. */
export function lowerBests(
  reader: string,
  present: ReadonlyMap<string, StoredGame>,
  isErased: (saveName: string, best: number) => boolean,
): void {
  withStorage((storage) => {
    for (const { key, entry, name } of keysIn(storage)) {
      const best = entry === 'best' && Number(storage.getItem(key));
      if (!best || !isErased(name, best)) continue;
      // Delete it first, or other tabs would take the lower score for a mistake and correct it.
      storage.removeItem(key);
      const next = bestOf(reader, present, name, best);
      if (next) storage.setItem(key, `${next}`);
    }
  });
}
