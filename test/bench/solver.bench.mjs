// The solver's strength and speed, over fixed seeds that its weights were not tuned on.
//   SOLVER_GAMES   4x4 and 3x3 games; larger boards get one for every 25 (default 12)
//   SOLVER_SIZES   the sizes to play, with commas (default all)
//   SOLVER_EFFORT  the `effort` option (default 1)
import { createGame } from '../../dist/lib/core/src/index.js';
import { bestMove } from '../../dist/lib/solver/src/index.js';
import { largestTile, play } from '../solver/play.mjs';

const GAMES = Number(process.env.SOLVER_GAMES ?? 12);
const SIZES = (process.env.SOLVER_SIZES ?? '3,4,5,6,7,8').split(',').map(Number);
const effort = Number(process.env.SOLVER_EFFORT ?? 1);
if (!Number.isInteger(GAMES) || GAMES < 1) {
  throw new RangeError(
    `SOLVER_GAMES must be a whole number from 1, not "${process.env.SOLVER_GAMES}"`,
  );
}

/** The tiles to report for each size. A game stops at the last. */
const GOALS = { 3: [256, 512], 4: [2048, 4096, 8192, 16384] };

/** Processor time in milliseconds, which other programs disturb less than they do the clock. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * A rate with its 95% Wilson interval.
 *
 * @param {number} successes
 * @param {number} trials
 */
function rate(successes, trials) {
  const z = 1.96;
  const centre = (successes + z ** 2 / 2) / (trials + z ** 2);
  const spread =
    (z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  const [share, low, high] = [
    successes / trials,
    Math.max(0, centre - spread),
    centre + spread,
  ].map((value) => (100 * value).toFixed(1));
  return `${successes} of ${trials}, ${share}% (95% interval ${low} to ${high})`;
}

/**
 * Rewrites one line on a terminal; a log gets every tenth.
 *
 * @param {number} size
 * @param {number} done
 * @param {number} games
 */
function showProgress(size, done, games) {
  const line = `${size}x${size}: ${done} of ${games} games played`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < games ? line : ''}`);
  else if (done && done < games && done % 10 === 0) console.error(line);
}

/** @param {number} size */
function measure(size) {
  const goals = GOALS[size] ?? [2048];
  const games = size > 4 ? Math.ceil(GAMES / 25) : GAMES;
  const times = [];
  const timedMove = (game) => {
    const start = cpuTime();
    const direction = bestMove(game, { effort });
    times.push(cpuTime() - start);
    return direction;
  };

  showProgress(size, 0, games);
  const reached = Array.from({ length: games }, (_, index) => {
    const game = play({ size, seed: `bench-${index}` }, goals.at(-1), timedMove);
    showProgress(size, index + 1, games);
    return largestTile(game);
  });

  console.log(`${size}x${size}`);
  for (const goal of goals) {
    const successes = reached.filter((tile) => tile >= goal).length;
    console.log(`  reached ${goal}: ${rate(successes, games)}`);
  }
  times.sort((a, b) => a - b);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(
    `  CPU ms a move over ${times.length} moves: mean ${mean.toFixed(2)},` +
      ` 99% within ${at(0.99)}, 99.9% within ${at(0.999)}, slowest ${at(1)}`,
  );
}

const opening = createGame({ seed: 'bench-0' });
const start = cpuTime();
bestMove(opening, { effort });
console.log(`First 4x4 call, which builds the tables: ${(cpuTime() - start).toFixed(1)} CPU ms`);
SIZES.forEach(measure);
