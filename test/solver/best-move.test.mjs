import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, legalMoves, slide } from '../../dist/lib/core/src/index.js';
import { bestMove } from '../../dist/lib/solver/src/index.js';
import { largestTile, play } from './play.mjs';

const SIZES = [3, 4, 5, 6, 7, 8];

const board = (text) => ({ cells: text.match(/[\d.]+/g).map((value) => Number(value) || 0) });

/** Boards from sparse to full, of tiles up to 2^`top`. */
const boards = (size, top) =>
  fc
    .integer({ min: 0, max: 3 })
    .chain((weight) =>
      fc.array(
        fc.oneof(
          { arbitrary: fc.constant(0), weight },
          { arbitrary: fc.integer({ min: 1, max: top }).map((rank) => 2 ** rank), weight: 3 },
        ),
        { minLength: size ** 2, maxLength: size ** 2 },
      ),
    );

describe('bestMove', () => {
  for (const size of SIZES) {
    it(`changes any ${size}x${size} board that can be changed, with tiles up to 2^36`, () => {
      const anyBoard = fc.constantFrom(3, 14, 16, 36).chain((top) => boards(size, top));
      const effort = fc.constantFrom(Number.MIN_VALUE, 0.1, 1);
      fc.assert(
        fc.property(anyBoard, effort, (cells, effort) => {
          const legal = legalMoves(cells);
          const direction = bestMove({ cells: Object.freeze(cells) }, { effort });
          assert.ok(legal.length ? legal.includes(direction) : direction === undefined);
        }),
        { seed: size, numRuns: 60 },
      );
    });
  }

  it('has no move for a finished game', () => {
    assert.equal(bestMove(createGame({ start: '2 4 2 / 4 2 4 / 2 4 2' })), undefined);
  });

  it('reads nothing but the cells', () => {
    const game = createGame({ seed: 'private' });
    const read = new Set();
    bestMove(new Proxy(game, { get: (_, key) => (read.add(key), game[key]) }));
    assert.deepEqual([...read], ['cells']);
  });

  for (const rank of [10, 13, 14, 15, 16, 36]) {
    it(`merges two tiles of 2^${rank} into their corner, whichever that is`, () => {
      const { cells } = board('. . 64 8 / 128 32 16 4 / 8 4 2 . / 2 . . .');
      cells.fill(2 ** rank, 0, 2);
      assert.equal(bestMove({ cells }), 'left');
      assert.equal(bestMove({ cells: cells.toReversed() }), 'right');
      const transposed = cells.map((_, cell) => cells[(cell % 4) * 4 + (cell >> 2)]);
      assert.equal(bestMove({ cells: transposed }), 'up');
      assert.equal(bestMove({ cells: transposed.toReversed() }), 'down');
    });
  }

  for (const top of [2048, 2 ** 36]) {
    it(`takes ${top} out of its corner when the other move is sure to lose`, () => {
      const { cells } = board(`${top} 2 128 32 / 8 64 16 8 / 256 32 8 64 / . 16 128 32`);
      assert.deepEqual(legalMoves(cells), ['down', 'left']);
      for (const spawn of [2, 4]) {
        assert.deepEqual(legalMoves(slide(cells, 'left').cells.with(15, spawn)), []);
      }
      assert.equal(bestMove({ cells }), 'down');
    });
  }

  it('answers the same whatever it was asked before', () => {
    const asked = [];
    for (const size of [3, 4, 5]) {
      play({ size, seed: 'order' }, 128, (game) => {
        asked.push({ game, answer: bestMove(game) });
        return asked.at(-1).answer;
      });
    }
    for (const { game, answer } of asked.reverse()) {
      bestMove(game, { effort: 3 });
      assert.equal(bestMove(game), answer);
    }
  });

  it('plays better with more effort', () => {
    const total = (effort) =>
      Array.from({ length: 10 }, (_, index) =>
        play({ size: 3, seed: `effort-${index}` }, 512, (game) => bestMove(game, { effort })),
      ).reduce((sum, game) => sum + game.score, 0);
    assert.ok(total(0.3) > 1.2 * total(0.001));
  });

  it('reaches 2048 on 4x4', () => {
    assert.equal(largestTile(play({ seed: 'win' }, 2048, bestMove)), 2048);
  });

  it('refuses a bad effort', () => {
    for (const effort of [0, -1, NaN, Infinity, 1001, '2', null]) {
      assert.throws(() => bestMove(createGame(), { effort }), {
        name: 'RangeError',
        message: `effort must be a number above 0 and at most 1000, not "${effort}"`,
      });
    }
  });

  it('refuses a cell that is neither empty nor a tile', () => {
    for (const value of [NaN, 3, -2, 1, 0.5, Infinity, 2 ** 54, '2', null, undefined]) {
      assert.throws(() => bestMove({ cells: [2, 0, 0, 0, 0, 0, 0, 0, value] }), {
        name: 'RangeError',
        message: `cells must be the numbers 0 and powers of two from 2 to 2^53, not "${value}"`,
      });
    }
  });

  it('refuses cells that make no board', () => {
    for (const length of [0, 4, 15, 81]) {
      assert.throws(() => bestMove({ cells: Array(length).fill(2) }), {
        name: 'RangeError',
        message: `cells must be a square number of values from 9 to 64, not "${length}"`,
      });
    }
    assert.throws(() => bestMove({}), RangeError);
  });
});
