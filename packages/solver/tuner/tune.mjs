// Fits a tuning's weights with an evolution strategy, and prints them for src/tunings.ts.
// The same arguments give the same weights. See docs/tuning.md.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { draw, hash } from '../../../dist/lib/core/src/random.js';
import { EXERCISES } from './exercises.mjs';

const USAGE = `Usage: node packages/solver/tuner/tune.mjs ${Object.keys(EXERCISES).join('|')} [options]
  --seed TEXT       decides every deal and every trial weight (default "tune")
  --generations N   how long to run (default 100)
  --work N          positions searched a move, roughly (default 1000)
  --from FILE       start from weights that an earlier run printed, not from the general ones`;

/** Each generation tries this many random changes, and the opposite of each. */
const PAIRS = 16;
const GAMES_PER_TRIAL = 8;
/** The standard deviation of a change, in the logarithm of a weight. */
const SPREAD = 0.2;
/** `growth` compounds over a dozen ranks, so it takes smaller steps. */
const SPREAD_OF = { growth: 0.02, earlyGrowth: 0.1 };
const LEARNING_RATE = 5;

/**
 * A copy of nested numbers, each replaced by what `change` returns for it and its key.
 *
 * @template T
 * @param {T} value
 * @param {(number: number, key: string) => number} change
 * @returns {T}
 */
function mapNumbers(value, change) {
  return JSON.parse(JSON.stringify(value), (key, item) =>
    typeof item === 'number' ? change(item, key) : item,
  );
}

/**
 * The weights after a step, which has one number for each of them, in units of its spread.
 *
 * @template T
 * @param {T} start
 * @param {number[]} step
 */
function applyStep(start, step) {
  let index = 0;
  return mapNumbers(start, (weight, key) => {
    const changed = weight * Math.exp((SPREAD_OF[key] ?? SPREAD) * step[index++]);
    return Number(changed.toPrecision(3));
  });
}

/** @param {{ exercise: import('./exercises.mjs').Exercise, start: object, seed: string, generations: number, work: number }} run */
function tune({ exercise, start, seed, generations, work }) {
  const key = hash(seed) | 0;
  let draws = 0;
  const randomSign = () => (draw(key, draws++) < 0.5 ? -1 : 1);

  const position = [];
  mapNumbers(start, () => position.push(0));
  const history = [];
  for (let generation = 0; generation < generations; generation++) {
    const gradient = position.map(() => 0);
    let total = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      const change = position.map(randomSign);
      const seeds = Array.from(
        { length: GAMES_PER_TRIAL },
        (_, game) => `${seed}-${generation}-${pair}-${game}`,
      );
      const [plus, minus] = [1, -1].map((sign) => {
        const step = position.map((at, index) => at + sign * change[index]);
        return exercise.result(applyStep(start, step), seeds, work);
      });
      change.forEach((sign, index) => (gradient[index] += (sign * (plus - minus)) / (2 * PAIRS)));
      total += plus + minus;
    }
    gradient.forEach((slope, index) => (position[index] += LEARNING_RATE * slope));
    history.push([...position]);

    // One generation is mostly luck, so the answer is the mean of the last third of them.
    const recent = history.slice(-Math.ceil(history.length / 3));
    const mean = position.map(
      (_, index) => recent.reduce((sum, past) => sum + past[index], 0) / recent.length,
    );
    console.error(`Generation ${generation + 1}: ${(total / (2 * PAIRS)).toFixed(3)}`);
    console.log(JSON.stringify(applyStep(start, mean)));
  }
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: 'string', default: 'tune' },
      generations: { type: 'string', default: '100' },
      work: { type: 'string', default: '1000' },
      from: { type: 'string' },
    },
  });
  if (!Object.hasOwn(EXERCISES, positionals[0])) {
    throw new Error(`The tuning must be general, 3x3 or 4x4, not "${positionals[0] ?? ''}"`);
  }
  const [generations, work] = ['generations', 'work'].map((name) => {
    if (/^[1-9]\d*$/.test(values[name])) return Number(values[name]);
    throw new Error(`--${name} must be a whole number from 1, not "${values[name]}"`);
  });
  const exercise = EXERCISES[positionals[0]];
  const start = values.from
    ? JSON.parse(readFileSync(values.from, 'utf8').trim().split('\n').at(-1))
    : exercise.start;
  return { exercise, start, seed: values.seed, generations, work };
}

let run;
try {
  run = readArguments();
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(1);
}
tune(run);
