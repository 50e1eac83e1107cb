// A store in memory, and players who share it as tabs share localStorage.
import { Saves } from '../../dist/lib/element/src/elements/game/saves/saves.js';
import { PlayState } from '../../dist/lib/element/src/elements/game/state/play-state.js';
import { checkRules } from '../../dist/lib/element/src/elements/game/state/rules.js';

export class MemoryStore {
  entries = new Map();
  /** Set to `(method, key) => boolean` to make some calls throw. */
  fails = () => false;

  constructor(entries = {}) {
    this.entries = new Map(Object.entries(entries));
  }

  keys() {
    return [...this.entries.keys()];
  }

  getItem(key) {
    if (this.fails('get', key)) throw new Error('blocked');
    return this.entries.get(key) ?? null;
  }

  setItem(key, value) {
    if (this.fails('set', key)) throw new Error('full');
    this.entries.set(key, value);
  }

  removeItem(key) {
    this.entries.delete(key);
  }

  keyOf(entry) {
    return this.keys().find((key) => key.startsWith(`tile-merge:1:${entry}:`));
  }
}

/** Opens the store as a page that has just loaded would, wired as the element wires it. */
export function openTab(store, settings = { size: 5 }) {
  const warnings = new Set();
  const warn = (problem) => warnings.add(problem);
  const state = new PlayState((change) => saves.push(change));
  const saves = new Saves(state, store, warn);
  for (const action of ['play', 'move', 'undo', 'newGame', 'goBack', 'end', 'restore']) {
    state[action] = (...args) => {
      saves.pull();
      return PlayState.prototype[action].apply(state, args);
    };
  }
  const configure = (changes) => {
    settings = { ...settings, ...changes };
    saves.open(checkRules(settings, warn), settings.storageKey ?? '', settings.noStorage);
  };
  const sync = (write) => {
    saves.pull(write);
    saves.push();
  };
  configure();
  return Object.assign(state, { warnings, saves, configure, sync });
}

/** Makes so many moves, turning in a circle, or fewer if the game ends. */
export function playOn(state, moves) {
  const last = state.game.moves + moves;
  for (let turn = 0; state.game.moves < last && state.phase !== 'over'; turn++) {
    state.play();
    state.move(['left', 'down', 'right', 'up'][turn % 4]);
  }
  return state;
}
