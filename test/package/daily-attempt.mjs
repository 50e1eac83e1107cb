// A chosen day, and a whole attempt at its daily game.
import { createGame, isOver, move, toRecord } from '../../dist/lib/core/src/index.js';

const KEYS = { left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', up: 'ArrowUp' };

/** Runs in the page. The clock goes on from that day's noon. */
export function setDate(date) {
  const offset = Date.parse(`${date}T12:00`) - Date.now();
  const { now } = Date;
  Date.now = () => now() + offset;
}

/** The keys that play a 3x3 deal to its end, and the record that they make. */
export function wholeAttempt(seed) {
  const keys = [];
  let game = createGame({ size: 3, seed });
  while (!isOver(game)) {
    const [direction, key] = Object.entries(KEYS)[keys.length % 4];
    game = move(game, direction);
    keys.push(key);
  }
  return { keys, record: toRecord(game) };
}
