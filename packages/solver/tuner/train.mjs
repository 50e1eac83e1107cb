// Trains a network of the review, and writes its weights into src/chance.
// The same arguments give the same weights. See docs/tuning.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CODE_OF_ZERO } from '../../../dist/lib/solver/src/chance/network.js';
import { learn } from './learn.mjs';

const USAGE = `Usage: node packages/solver/tuner/train.mjs 3x3|4x4 [options]
  --seed TEXT   decides every deal and every careless move (default "train")
  --moves N     how many moves to learn from (default 30 million on 3x3, 90 million on 4x4)`;

const BOARDS = new Map([
  ['3x3', { size: 3, moves: 30e6 }],
  ['4x4', { size: 4, moves: 90e6 }],
]);

function readPlan() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: 'string', default: 'train' }, moves: { type: 'string' } },
  });
  const name = positionals.join(' ');
  const board = BOARDS.get(name);
  if (!board) throw new RangeError(`The board must be 3x3 or 4x4, not "${name}"`);
  const moves = Number(values.moves ?? board.moves);
  if (!Number.isInteger(moves) || moves < 1) {
    throw new RangeError(`--moves must be a whole number from 1, not "${values.moves}"`);
  }
  return { name, size: board.size, moves, seed: values.seed };
}

let plan;
try {
  plan = readPlan();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(1);
}

const { name, moves, seed } = plan;
const text = Array.from(learn(plan), (steps) => String.fromCharCode(CODE_OF_ZERO + steps)).join('');
const file = new URL(`../src/chance/weights-${name}.ts`, import.meta.url);
writeFileSync(
  file,
  `// Written by \`train.mjs ${name} --moves ${moves} --seed ${JSON.stringify(seed)}\`.
export const WEIGHTS_${name.toUpperCase()} =
  '${text.replaceAll('\\', '\\\\')}' as string;
`,
);
console.log(`Wrote ${file.pathname}`);
