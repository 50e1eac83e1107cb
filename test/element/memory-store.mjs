// A store in memory, and players who share it as tabs share localStorage.
import { PlayState } from '../../dist/lib/element/src/state/play-state.js';
import { createSeatFinder } from '../../dist/lib/element/src/state/seats.js';

export class MemoryStore {
  entries = new Map();
  /** Set to `(method, key) => boolean` to make some calls throw. */
  fails = () => false;

  constructor(entries = {}) {
    this.entries = new Map(Object.entries(entries));
  }

  getItem(key) {
    if (this.fails('get', key)) throw new Error('blocked');
    return this.entries.get(key) ?? null;
  }

  setItem(key, value) {
    if (this.fails('set', key)) throw new Error('full');
    this.entries.set(key, value);
  }

  keyOf(entry) {
    return [...this.entries.keys()].find((key) => key.startsWith(`tile-merge:1:${entry}:`));
  }
}

/** Opens the store as a page that has just loaded would. */
export function openTab(store, settings = { size: 5 }) {
  const warnings = new Set();
  const seat = createSeatFinder(store, (problem) => warnings.add(problem))(settings);
  const state = new PlayState(seat, () => {});
  state.open(seat);
  return Object.assign(state, { warnings });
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
