// Players of known strength, all seeded by the game.
import { legalMoves, move, undo } from '../../dist/lib/core/src/index.js';
import { draw, hash } from '../../dist/lib/core/src/random.js';
import { bestMove } from '../../dist/lib/solver/src/index.js';

/**
 * @typedef {import('../../dist/lib/core/src/index.js').Game} Game
 * @typedef {(game: Game) => string | undefined} Player
 */

/**
 * The legal moves, in the order in which a corner player tries them.
 *
 * @param {Game} game
 */
function cornerOrder({ cells }) {
  const legal = legalMoves(cells);
  return ['left', 'up', 'right', 'down'].filter((direction) => legal.includes(direction));
}

/**
 * The solver, with a share of its moves made at random.
 *
 * @param {number} share
 * @param {number} [effort]
 * @returns {Player}
 */
export const sloppy = (share, effort) => (game) => {
  const key = hash(`player ${game.setup.seed}`) | 0;
  if (draw(key, 2 * game.moves) >= share) return bestMove(game, { effort });
  const legal = cornerOrder(game);
  return legal[Math.floor(draw(key, 2 * game.moves + 1) * legal.length)];
};

/** @type {Record<string, Player>} Weakest first. */
export const PLAYERS = {
  random: sloppy(1),
  'fixed corner order': (game) => cornerOrder(game)[0],
  'solver, 1 move in 5 random': sloppy(1 / 5),
  'solver, 1 move in 20 random': sloppy(1 / 20),
  solver: sloppy(0),
};

/**
 * Plays on until the game is over, or has had `moves` moves in all.
 *
 * @param {Game} game
 * @param {Player} player
 */
export function playOn(game, player, moves = Infinity) {
  for (let direction; game.moves < moves && (direction = player(game));) {
    game = move(game, direction);
  }
  return game;
}

/**
 * The game before the move at `index`.
 *
 * @param {Game} game
 * @param {number} index
 */
export const before = (game, index) => undo(game, game.moves - index);
