import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Network } from '../../dist/lib/solver/src/chance/network.js';
import { WEIGHTS_3X3 } from '../../dist/lib/solver/src/chance/weights-3x3.js';
import { WEIGHTS_4X4 } from '../../dist/lib/solver/src/chance/weights-4x4.js';
import { EXERCISES } from '../../packages/solver/tuner/exercises.mjs';
import { learn } from '../../packages/solver/tuner/learn.mjs';

const TUNER = fileURLToPath(new URL('../../packages/solver/tuner/tune.mjs', import.meta.url));
const tune = (...args) => spawnSync(process.execPath, [TUNER, ...args], { encoding: 'utf8' });

it('the tuner fits the same weights from the same seed, and others from another', () => {
  const [first, again, other] = ['a', 'a', 'b'].map((seed) =>
    JSON.parse(tune('3x3', '--generations', '1', '--work', '1', '--seed', seed).stdout),
  );
  assert.deepEqual(first, again);
  assert.notDeepEqual(first, other);
});

it('the general exercise gets further with the general weights than with tiles worth the same', () => {
  const { start, result } = EXERCISES.general;
  const flat = { ...start, weights: { ...start.weights, growth: 1, earlyGrowth: 0 } };
  const seeds = ['a', 'b', 'c'];
  assert.ok(result(start, seeds, 1) > result(flat, seeds, 1));
});

it('the tuner names a bad argument', () => {
  for (const [args, message] of [
    [['5x5'], /must be general, 3x3 or 4x4, not "5x5"/],
    [['3x3', '--work', 'lots'], /--work must be a whole number from 1, not "lots"/],
  ]) {
    const { status, stderr } = tune(...args);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});

it('a network learns the same weights from the same seed, and others from another', () => {
  const [first, again, other] = ['a', 'a', 'b'].map((seed) =>
    learn({ size: 3, moves: 5000, seed }).join(),
  );
  assert.ok(first === again && first !== other);
});

it('a network learns that a choked board is in more danger than a roomy one', () => {
  const network = new Network(3);
  network.weights.set(learn({ size: 3, moves: 100_000, seed: 'a' }));
  // A hexadecimal digit is a rank: two rows, and then the third.
  assert.ok(network.dangerOf(0x0424_0353, 0x053) > network.dangerOf(0x0001_0123, 0));
});

it('the stored weights fit their networks, and 100 kB gzipped', () => {
  assert.equal(WEIGHTS_3X3.length, new Network(3).weights.length);
  assert.equal(WEIGHTS_4X4.length, new Network(4).weights.length);
  assert.ok(gzipSync(WEIGHTS_3X3 + WEIGHTS_4X4).length < 100_000);
});
