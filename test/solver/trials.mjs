// Trials that show whether a review is true. The tests run them small, and the benchmark large.
import { createGame, isOver, move } from '../../dist/lib/core/src/index.js';
import { EFFORTS } from '../../dist/lib/element/src/elements/analysis/ratings-controller.js';
import { blamedIn } from '../../dist/lib/element/src/elements/review/report.js';
import { judgeMoves } from '../../dist/lib/element/src/shared/habits/judge-moves.js';
import { lessonSteps } from '../../dist/lib/element/src/shared/habits/lesson.js';
import { reviewGame } from '../../dist/lib/solver/src/index.js';
import { playOn, sloppy } from './players.mjs';

/**
 * @typedef {import('./players.mjs').Game} Game
 * @typedef {(cells: readonly number[]) => number[]} Judge The points still to come after up, right,
 *   down and left, or -1 for a move that changes nothing.
 */

export const DIRECTIONS = ['up', 'right', 'down', 'left'];

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const isSound = ({ grade }) => grade === 'best' || grade === 'good';

export const isBlamed = ({ grade }) => grade === 'mistake' || grade === 'blunder';

/**
 * @param {Judge} judge
 * @returns {import('./players.mjs').Player}
 */
export const playerOf =
  (judge) =>
  ({ cells }) => {
    const points = judge(cells);
    const most = Math.max(...points);
    return most < 0 ? undefined : DIRECTIONS[points.indexOf(most)];
  };

/**
 * Whether the judge puts the review's better move ahead, by 0.5% of the points to come.
 *
 * @param {Judge} judge
 */
export function isBetterBy(judge, { cells, played, best }) {
  const points = judge(cells);
  const gain = points[DIRECTIONS.indexOf(best)] - points[DIRECTIONS.indexOf(played)];
  return gain >= 0.005 * Math.max(...points);
}

/**
 * Whether the judge says that a move throws away this share of the points to come.
 *
 * @param {Judge} judge
 */
export function throwsAway(judge, { cells, played }, share = 0.25) {
  const points = judge(cells);
  const kept = points[DIRECTIONS.indexOf(played)];
  return kept >= 0 && kept < (1 - share) * Math.max(...points);
}

/**
 * A review's moves, each with the `cells` that the player saw.
 *
 * @param {Game} game
 */
export function withBoards(game, { moves }) {
  let position = createGame(game.setup);
  return moves.map((reviewed) => {
    const { cells } = position;
    position = move(position, reviewed.played);
    return { ...reviewed, cells };
  });
}

/** The moves as an analysis shows them once it has looked as deep as it will. */
export const deepenedAnalysis = (game) =>
  EFFORTS.reduce((moves, effort) => judgeMoves(game, { effort, advised: moves[0]?.direction }), []);

/** A game's review, with what `<tm-review>` teaches from it. */
export function lessonOf(game, habit) {
  const review = reviewGame(game);
  const steps = lessonSteps(game, { blamed: blamedIn(review, 0), isWhole: true, habit });
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { review, ...step.value };
  }
}

/**
 * Plants a blunder in a good game, at the first chance after `from` moves, and plays on to `moves`.
 * The player searches a tenth as much as the solver does, so it makes slips of its own.
 *
 * @param {{ size: number, seed: string, from: number, moves: number }} plan
 * @param {(move: { cells: readonly number[], played: string }) => boolean} isBlunder
 * @returns {boolean | undefined} Whether it is among the moments; nothing if there was no chance.
 */
export function findsPlantedBlunder({ size, seed, from, moves }, isBlunder) {
  const player = sloppy(0, 0.1);
  let game = playOn(createGame({ size, seed }), player, from);
  while (game.moves < moves && !isOver(game)) {
    const { cells } = game;
    const blunder = DIRECTIONS.find((played) => isBlunder({ cells, played }));
    if (blunder) {
      return reviewGame(playOn(move(game, blunder), player, moves)).moments.includes(game.moves);
    }
    game = move(game, player(game));
  }
  return undefined;
}
