// Players, their devices and their calendar, for the browser tests of the history and the daily game.
import { createGame, isOver, move } from '../../packages/core/src/index.js';
import { GameHistory } from '../../packages/element/src/history/index.js';
import { afterTest, mount } from '../element/stage.js';

export const CYCLE = ['left', 'down', 'right', 'up'];
export const OTHER_CYCLE = ['up', 'right', 'down', 'left'];

/** Plays round and round, to the end or until the game has so many moves. */
export function playOn(element, moves = Infinity, cycle = CYCLE) {
  for (let turn = 0; element.game.moves < moves && element.phase !== 'over'; turn++) {
    element.play();
    element.move(cycle[turn % 4]);
  }
  return element.game;
}

export function played(setup, moves = Infinity, cycle = CYCLE) {
  let game = createGame(setup);
  for (let turn = 0; game.moves < moves && !isOver(game); turn++)
    game = move(game, cycle[turn % 4]);
  return game;
}

/** Another device: its history and its saves share nothing with this browser's. */
export async function otherDevice(attributes) {
  const history = new GameHistory({ storage: false });
  const game = await mount({ 'no-storage': '', ...attributes });
  history.keep(game, { resume: true });
  await history.ready;
  return { history, game };
}

/** Sets the date and time of day, until the test ends. From there the clock runs on. */
export function setClock(time) {
  const RealDate = Date;
  const offset = RealDate.parse(time) - performance.now();
  const now = () => Math.round(offset + performance.now());
  window.Date = class extends RealDate {
    static now = now;
    constructor(...given) {
      super(...(given.length ? given : [now()]));
    }
  };
  afterTest(() => (window.Date = RealDate));
}

/** Makes IndexedDB and localStorage refuse every write, until the result is called. */
export function fillStorage() {
  const [{ put }, { setItem }] = [IDBObjectStore.prototype, Storage.prototype];
  IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  const free = () => {
    IDBObjectStore.prototype.put = put;
    Storage.prototype.setItem = setItem;
  };
  afterTest(free);
  return free;
}

/** From here on, a tab hears of the others' changes only when it saves. */
export function muteTabs() {
  const { postMessage } = BroadcastChannel.prototype;
  BroadcastChannel.prototype.postMessage = () => undefined;
  afterTest(() => (BroadcastChannel.prototype.postMessage = postMessage));
}

export function deleteDatabase() {
  return new Promise((resolve) => {
    indexedDB.deleteDatabase('tile-merge-history').onsuccess = resolve;
  });
}
