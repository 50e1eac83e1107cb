// Whether the review is true, and what it costs. Fails when a check is missed.
//   REVIEW_GAMES  games for each player and trial (default 10)
//   REVIEW_SIZES  the sizes to play, with commas (default 3,4,5)
import { createGame } from '../../dist/lib/core/src/index.js';
import { reviewGame } from '../../dist/lib/solver/src/index.js';
import { PLAYERS, playOn } from '../solver/players.mjs';
import { findsPlantedBlunder, mean, playOutMoments } from '../solver/trials.mjs';
import { cpuMicroseconds } from './figures.mjs';

const GAMES = Number(process.env.REVIEW_GAMES ?? 10);
const SIZES = (process.env.REVIEW_SIZES ?? '3,4,5').split(',').map(Number);
if (!Number.isInteger(GAMES) || GAMES < 1) {
  throw new RangeError(
    `REVIEW_GAMES must be a whole number from 1, not "${process.env.REVIEW_GAMES}"`,
  );
}

/** Good players would go on for thousands of moves. */
const MOST_MOVES = 600;
const SEEDS = Array.from({ length: GAMES }, (_, index) => `review-${index}`);

/**
 * @param {string} figure
 * @param {boolean} isMet
 */
function check(figure, isMet) {
  console.log(`  ${isMet ? 'ok    ' : 'MISSED'} ${figure}`);
  if (!isMet) process.exitCode = 1;
}

/**
 * Reviews a game, and times that against the solver playing as many moves, straight afterwards.
 * Where the solver's game is over sooner, it starts another.
 *
 * @param {import('../solver/players.mjs').Game} game
 */
function timedReview(game) {
  let accuracy;
  const reviewing = cpuMicroseconds(() => ({ accuracy } = reviewGame(game)));
  const playing = cpuMicroseconds(() => {
    for (let left = game.moves, seed = game.setup.seed; left > 0; seed += '+') {
      left -= playOn(createGame({ ...game.setup, seed }), PLAYERS.solver, left).moves;
    }
  });
  return { accuracy, reviewing, playing };
}

/** @param {number} size */
function rankPlayers(size) {
  const results = Object.entries(PLAYERS).map(([name, player]) => {
    const reviews = SEEDS.map((seed) =>
      timedReview(playOn(createGame({ size, seed }), player, MOST_MOVES)),
    );
    const all = (field) => reviews.map((review) => review[field]);
    const accuracy = mean(all('accuracy'));
    const cost = mean(all('reviewing')) / mean(all('playing'));
    console.log(
      `  ${name.padEnd(28)} accuracy ${accuracy.toFixed(1)}` +
        ` (${Math.min(...all('accuracy'))} to ${Math.max(...all('accuracy'))}),` +
        ` ${cost.toFixed(2)} times the solver's CPU time`,
    );
    return { accuracy, cost };
  });
  const accuracies = results.map(({ accuracy }) => accuracy);
  const isRanked = accuracies.slice(1).every((accuracy, index) => accuracy > accuracies[index]);
  check('accuracy ranks the players', isRanked);
  check(
    'random is at most 60, the solver at least 97',
    accuracies[0] <= 60 && accuracies.at(-1) >= 97,
  );
  check(
    "a review costs at most 1.5 times the solver's play",
    results.every(({ cost }) => cost <= 1.5),
  );
}

/** @param {number} size */
function plantBlunders(size) {
  const moves = size === 3 ? 200 : MOST_MOVES;
  // Twice as many games, with the blunders spread from a fifth to four fifths of the way through.
  const results = Array.from({ length: 2 * GAMES }, (_, index) => {
    const from = Math.round(moves * (0.2 + (0.3 * index) / GAMES));
    return findsPlantedBlunder({ size, seed: `blunder-${index}`, from, moves });
  }).filter((result) => result !== undefined);
  const found = results.filter(Boolean).length;
  check(
    `planted blunders among the moments: ${found} of ${results.length}`,
    found >= 0.9 * results.length,
  );
}

/** @param {number} size */
function playOut(size) {
  const moments = SEEDS.flatMap((seed) => {
    const game = playOn(
      createGame({ size, seed }),
      PLAYERS['solver, 1 move in 5 random'],
      MOST_MOVES,
    );
    return playOutMoments(game, { playOuts: 40, moves: 300 });
  });
  const gains = moments.map(({ played, best }) => best - played);
  const gain = mean(gains);
  const margin = 1.96 * Math.sqrt(mean(gains.map((one) => (one - gain) ** 2)) / (gains.length - 1));
  check(
    `play-outs make ${gain.toFixed(0)} ± ${margin.toFixed(0)} points more after the better move than` +
      ` the ${mean(moments.map(({ played }) => played)).toFixed(0)} after the played one,` +
      ` and more at ${gains.filter((one) => one > 0).length} of ${gains.length} moments`,
    gain > margin,
  );
}

for (const size of SIZES) {
  console.log(`${size}x${size}`);
  // Otherwise the first review would pay for building the tables and compiling the search.
  playOn(createGame({ size, seed: 'warm' }), PLAYERS.solver, MOST_MOVES);
  rankPlayers(size);
  plantBlunders(size);
  // On larger boards a middling player survives hundreds of moves after any one mistake.
  if (size <= 4) playOut(size);
}
