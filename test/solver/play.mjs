import { createGame, move } from '../../dist/lib/core/src/index.js';

/**
 * Plays a game until it is over or holds the tile `stopAt`.
 *
 * @param {Parameters<typeof createGame>[0]} setup
 * @param {number} stopAt
 * @param {(game: import('../../dist/lib/core/src/index.js').Game) => string | undefined} choose
 */
export function play(setup, stopAt, choose) {
  let game = createGame(setup);
  while (largestTile(game) < stopAt) {
    const direction = choose(game);
    if (!direction) break;
    const next = move(game, direction);
    if (next === game) throw new Error(`${direction} does not change the board ${game.cells}`);
    game = next;
  }
  return game;
}

/** @param {{ cells: readonly number[] }} game */
export function largestTile({ cells }) {
  return Math.max(...cells);
}
