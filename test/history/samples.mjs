// Games, and a page's surroundings, for the history's tests in Node.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach } from 'node:test';
import { IDBFactory } from 'fake-indexeddb';
import { createGame, isOver, move, toRecord } from '../../dist/lib/core/src/index.js';
import { GameHistory } from '../../dist/lib/element/src/history/index.js';

export const CYCLE = ['left', 'down', 'right', 'up'];
export const OTHER_CYCLE = ['up', 'right', 'down', 'left'];

export const golden = (name) =>
  JSON.parse(readFileSync(new URL(`golden-${name}.json`, import.meta.url), 'utf8'));

export const fileOf = (value) => new Blob([JSON.stringify(value)]);

/** A game played round and round, to its end or for so many moves. */
export function played(setup, moves = Infinity, cycle = CYCLE) {
  let game = createGame(setup);
  for (let turn = 0; game.moves < moves && !isOver(game); turn++)
    game = move(game, cycle[turn % 4]);
  return game;
}

/** Its own keys are its entries, as with the real one. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

const opened = [];
let page;

/** Empties all storage, or leaves only these entries of `localStorage`. */
export async function newBrowser(storage = {}) {
  await Promise.all(opened.splice(0).map((history) => history.close()));
  page = new EventTarget();
  Object.assign(globalThis, {
    indexedDB: new IDBFactory(),
    localStorage: Object.assign(new FakeStorage(), storage),
    document: new EventTarget(),
    addEventListener: page.addEventListener.bind(page),
  });
}

beforeEach(() => newBrowser());
afterEach(() => newBrowser());

export const fire = (type, details) => page.dispatchEvent(Object.assign(new Event(type), details));

/** The history of a page that has just loaded, once it has stored what it found. */
export async function openTab(name) {
  const history = new GameHistory({ name });
  opened.push(history);
  await history.save();
  return history;
}

/** Lets so many more writes through, and then aborts each transaction, until the result is called. */
export function failWrites(after = 0) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    const request = put.apply(this, args);
    if (after-- <= 0) this.transaction.abort();
    return request;
  };
  return () => (IDBObjectStore.prototype.put = put);
}

/** One game as a version 3 backup has it. */
export function storedOf(game, { played = 2, isOver: hasEnded = isOver(game), ...rest } = {}) {
  const { setup, score, moves, cells } = game;
  const peak = { score, tile: Math.max(...cells), won: false };
  const line = {
    score,
    moves,
    record: toRecord(game),
    played,
    ended: hasEnded ? played : undefined,
  };
  return { storageKey: '', setup, began: 1, played, peak, lines: [line], ...rest };
}

export const backupOf = (...games) =>
  fileOf({
    format: 'tile-merge-backup',
    version: 3,
    settings: {},
    carried: { totals: {}, bests: {} },
    games,
  });

/** A backup of short games with these seeds. */
export const fileWith = (...seeds) =>
  backupOf(...seeds.map((seed) => storedOf(played({ seed }, 5))));

export const seedsIn = (history) =>
  history
    .games()
    .map(({ setup }) => setup.seed)
    .sort();

export function totalsOf(history, sizes = [3, 4, 5]) {
  return Object.fromEntries(sizes.map((size) => [size, history.totals(size)]));
}
