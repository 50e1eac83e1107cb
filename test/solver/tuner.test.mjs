import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { EXERCISES } from '../../packages/solver/tuner/exercises.mjs';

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
