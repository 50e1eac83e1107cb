import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { anySetup, createGame, forAll } from './samples.mjs';

const setupOf = (given) => createGame(given).setup;
const holding = (tile) => `${tile} . . . . . . . .`;

function assertRefused(field, values, allowed, rest = {}) {
  for (const value of values) {
    assert.throws(
      () => createGame({ ...rest, [field]: value }),
      new RangeError(`${field} must be ${allowed}, not "${value}"`),
    );
  }
}

describe('a setup', () => {
  it('defaults to 4x4 and 2048, or 256 on 3x3', () => {
    assert.deepEqual(setupOf({ seed: 's' }), { size: 4, target: 2048, seed: 's' });
    assert.deepEqual(setupOf({ seed: 's', size: 3 }), { size: 3, target: 256, seed: 's' });
    assert.equal(setupOf({ size: 8 }).target, 2048);
  });

  it('takes a field that is undefined as left out', () => {
    const given = { size: undefined, target: undefined, start: undefined, seed: 's' };
    assert.deepEqual(setupOf(given), setupOf({ seed: 's' }));
  });

  it('gets a new seed each time, unless it has one', () => {
    assert.equal(new Set(Array.from({ length: 50 }, () => setupOf().seed)).size, 50);
    assert.equal(setupOf({ seed: '' }).seed, '');
  });

  it('deals the same game again once its defaults are filled in', () => {
    forAll([anySetup], (given) => assert.deepEqual(createGame(setupOf(given)), createGame(given)));
  });

  it('refuses a bad size', () => {
    assertRefused('size', [2, 9, 4.5, -4, NaN, Infinity, 'big', ''], 'a whole number from 3 to 8');
  });

  it('refuses a target that is no power of two, or that the board cannot hold', () => {
    assertRefused('target', [4, 0, 100, 8.5, -8, NaN, 2 ** 18], 'a power of two from 8 to 131072');
    assertRefused('target', [2048], 'a power of two from 8 to 1024', { size: 3 });
    assertRefused('target', [2 ** 32, 2 ** 31 - 1], `a power of two from 8 to ${2 ** 31}`, {
      size: 8,
    });
  });

  it('takes a target at either limit', () => {
    for (const [size, target] of [
      [3, 8],
      [3, 1024],
      [4, 131072],
      [5, 2 ** 26],
      [6, 2 ** 31],
    ]) {
      assert.equal(setupOf({ size, target }).target, target);
    }
  });

  it('counts a seed in characters, up to 100', () => {
    for (const character of ['x', '😀']) {
      assert.equal(setupOf({ seed: character.repeat(100) }).seed, character.repeat(100));
      assert.throws(
        () => createGame({ seed: character.repeat(101) }),
        /^RangeError: seed must be text of at most 100 characters/,
      );
    }
  });

  it('refuses an object as a seed, and quotes little of a huge value', () => {
    assertRefused('seed', [{}], 'text of at most 100 characters');
    assert.throws(
      () => createGame({ seed: 'x'.repeat(1e7) }),
      ({ message }) => message.length < 120,
    );
  });

  it('lets a position set the size, and deals no tile on it', () => {
    const { setup, cells, score } = createGame({ size: 6, start: holding(4) });
    assert.deepEqual([setup.size, cells, score], [3, [4, 0, 0, 0, 0, 0, 0, 0, 0], 0]);
  });

  it("doubles the default target until it exceeds a position's largest tile", () => {
    const targets = [128, 256, 2 ** 30].map((tile) => setupOf({ start: holding(tile) }).target);
    assert.deepEqual(targets, [256, 512, 2 ** 31]);
  });

  it('refuses a target that a position has reached', () => {
    assertRefused('target', [32, 64], `a power of two from 128 to ${2 ** 31}`, {
      start: holding(64),
    });
  });
});
