// Games with known moves, so that every contender and every run does the same work.
import { createGame, isOver, move, slide } from '../../dist/lib/core/src/index.js';
import { bestMove } from '../../dist/lib/solver/src/index.js';

const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
const CIRCLE = ['left', 'down', 'right', 'up'];

/** A game of `length` moves by the solver: its keys, and every tile that was dealt, in order. */
export function scriptedGame(setup, length) {
  let game = createGame(setup);
  const tilesSince = (earlier) =>
    game.cells.flatMap((value, cell) => (value && !earlier[cell] ? [{ cell, value }] : []));
  const keys = [];
  const spawns = tilesSince([]);
  while (keys.length < length) {
    const direction = bestMove(game, { effort: 0.1 });
    if (!direction) throw new Error(`The scripted game ended after ${keys.length} moves`);
    const slid = slide(game.cells, direction).cells;
    game = move(game, direction);
    keys.push(KEYS[direction]);
    spawns.push(...tilesSince(slid));
  }
  return { keys, spawns };
}

/** Plays on to move number `moves`, turning in a circle. An 8x8 game lasts for millions that way. */
export function playTo(game, moves) {
  for (let turn = 0; game.moves < moves; turn++) {
    if (isOver(game)) throw new Error(`The game ended after ${game.moves} moves`);
    game = move(game, CIRCLE[turn % 4]);
  }
  return game;
}
