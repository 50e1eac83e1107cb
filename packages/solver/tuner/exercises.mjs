// The games on which the tuner tries weights.
import { createGame, move } from '../../../dist/lib/core/src/index.js';
import { hash } from '../../../dist/lib/core/src/random.js';
import { Analysis } from '../../../dist/lib/solver/src/analysis.js';
import { GENERAL } from '../../../dist/lib/solver/src/tunings.js';

/**
 * @typedef {import('../src/tunings.js').Tuning} Tuning
 * @typedef {Omit<Tuning, 'budget'>} Fitted
 * @typedef {object} Exercise
 * @property {Fitted} start
 * @property {(fitted: Fitted, seeds: string[], work: number) => number} result From 0 to 1.
 */

/**
 * Plays until the game is over or `isDone`.
 *
 * @param {Parameters<typeof createGame>[0]} setup
 * @param {Tuning} tuning
 * @param {(cells: readonly number[]) => boolean} isDone
 */
function play(setup, tuning, isDone) {
  let game = createGame(setup);
  while (!isDone(game.cells)) {
    const { best } = new Analysis(game.cells, 1, tuning);
    if (!best) break;
    game = move(game, best.direction);
  }
  return game.cells;
}

/**
 * The same small budget for every move, so that games are quick.
 *
 * @param {Fitted} fitted
 * @param {number} work
 * @param {Partial<Tuning['budget']>} [budget]
 * @returns {Tuning}
 */
function withWork(fitted, work, budget) {
  return { ...fitted, budget: { ...GENERAL.budget, least: work / 3, perLargeTile: 1, ...budget } };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * A board with 8192, 4096, 2048 and 1024, where most games that miss 16384 are lost. Playing that
 * far is slow, so this plays to 1024, 512, 256 and 128, and makes those tiles eight times as large.
 *
 * @param {string} seed
 * @returns {string}
 */
function lateStart(seed) {
  const large = [1024, 512, 256, 128];
  const isReady = (cells) => large.every((tile) => cells.includes(tile));
  const cells = play({ seed }, QUICK, isReady);
  if (!isReady(cells)) return lateStart(`${seed}+`);
  return cells.map((tile) => (large.includes(tile) ? 8 * tile : tile)).join(' ');
}

const QUICK = withWork(GENERAL, 300);
const LATE_STARTS = 64;
const lateStarts = [];
const { weights, loss, pruningMargin } = GENERAL;
const GENERAL_GOAL = 8192;

/** @type {Record<string, Exercise>} */
export const EXERCISES = {
  // Whole 4x4 games, by the share of the way to the goal that they get.
  general: {
    start: { weights, loss, pruningMargin },
    result(fitted, seeds, work) {
      const tuning = withWork(fitted, work);
      const results = seeds.map((seed) => {
        const cells = play({ seed }, tuning, (all) => all.includes(GENERAL_GOAL));
        return Math.min(1, cells.reduce((sum, tile) => sum + tile) / GENERAL_GOAL);
      });
      return mean(results);
    },
  },
  // Whole games: 1 for reaching 512, and a little for 256, which tells weak weights apart.
  '3x3': {
    start: { weights: { ...weights, rows: [1, 1.2, 0.9], columns: [0.55, 1.05, 1.5] }, loss },
    result(fitted, seeds, work) {
      const tuning = withWork(fitted, work, { depthStep: 2 });
      const results = seeds.map((seed) => {
        const largest = Math.max(...play({ size: 3, seed }, tuning, (all) => all.includes(512)));
        return { 512: 1, 256: 0.25 }[largest] ?? 0;
      });
      return mean(results);
    },
  },
  // The last 500 moves before 16384.
  '4x4': {
    start: { weights, loss, pruningMargin: 600 },
    result(fitted, seeds, work) {
      const tuning = withWork(fitted, work);
      const isWon = (cells) => cells.includes(16384);
      const results = seeds.map((seed) => {
        const index = hash(seed) % LATE_STARTS;
        lateStarts[index] ??= lateStart(`start-${index}`);
        return Number(isWon(play({ start: lateStarts[index], seed }, tuning, isWon)));
      });
      return mean(results);
    },
  },
};
