// Trials that show whether a review is true. The tests run them small, and the benchmark large.
import { createGame, isOver, move, slide } from '../../dist/lib/core/src/index.js';
import { bestMove, reviewGame } from '../../dist/lib/solver/src/index.js';
import { largestTile } from './play.mjs';
import { before, legalMoves, playOn, sloppy } from './players.mjs';

/** @typedef {import('./players.mjs').Game} Game */

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * A move that takes the largest tile out of its corner and into no other, where the solver would
 * have left it there.
 *
 * @param {Game} game
 */
function cornerBlunder(game) {
  const { size } = game.setup;
  const corners = [0, size - 1, size * (size - 1), size * size - 1];
  const isCornered = (cells) => corners.some((cell) => cells[cell] === largestTile({ cells }));
  const staysCornered = (direction) => isCornered(slide(game.cells, direction).cells);
  if (!isCornered(game.cells) || !staysCornered(bestMove(game))) return undefined;
  return legalMoves(game).find((direction) => !staysCornered(direction));
}

/**
 * Plants a blunder in a good game, at the first chance after `from` moves, and plays on to `moves`.
 * The player searches a tenth as much as the review, so that the two often disagree.
 *
 * @param {{ size: number, seed: string, from: number, moves: number }} plan
 * @returns {boolean | undefined} Whether it is among the moments; nothing if there was no chance.
 */
export function findsPlantedBlunder({ size, seed, from, moves }) {
  const player = sloppy(0, 0.1);
  let game = playOn(createGame({ size, seed }), player, from);
  while (game.moves < moves && !isOver(game)) {
    const blunder = cornerBlunder(game);
    if (blunder) {
      return reviewGame(playOn(move(game, blunder), player, moves)).moments.includes(game.moves);
    }
    game = move(game, player(game));
  }
  return undefined;
}

/** Looks one move ahead, and makes one move in twenty at random. */
const MIDDLING = sloppy(1 / 20, Number.MIN_VALUE);

/**
 * For each moment of a game, the points that a middling player goes on to make after the move that
 * was played and after the better one, as the mean over fresh deals of up to `moves` moves.
 *
 * @param {Game} game
 * @param {{ playOuts: number, moves: number }} plan
 */
export function playOutMoments(game, { playOuts, moves }) {
  const review = reviewGame(game);
  return review.moments.map((index) => {
    const start = before(game, index).cells.join(' ');
    const pointsAfter = (direction) =>
      mean(
        Array.from({ length: playOuts }, (_, deal) => {
          const first = move(createGame({ start, seed: `${index}-${deal}` }), direction);
          return playOn(first, MIDDLING, moves).score;
        }),
      );
    const { played, best } = review.moves[index];
    return { played: pointsAfter(played), best: pointsAfter(best) };
  });
}
