import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { legalMoves, spawnsOf } from '../../dist/lib/core/src/index.js';
import { anyGame, createGame, DIRECTIONS, forAll, isOver, move, slide } from './samples.mjs';

describe('legalMoves', () => {
  it('lists the directions in which a game moves', () => {
    forAll([anyGame], (game) => {
      const moving = DIRECTIONS.filter((direction) => move(game, direction) !== game);
      assert.deepEqual(legalMoves(Object.freeze([...game.cells])), moving);
    });
  });

  it('has none for a dead board or an empty one', () => {
    assert.deepEqual(legalMoves([2, 4, 2, 4, 2, 4, 2, 4, 2]), []);
    assert.deepEqual(legalMoves(Array(9).fill(0)), []);
  });
});

describe('spawnsOf', () => {
  it('puts a 2 and a 4 in each empty cell', () => {
    assert.deepEqual(spawnsOf(Object.freeze([0, 8, 16, 8, 16, 8, 16, 8, 0])), [
      { cells: [2, 8, 16, 8, 16, 8, 16, 8, 0], chance: 0.45 },
      { cells: [4, 8, 16, 8, 16, 8, 16, 8, 0], chance: 0.05 },
      { cells: [0, 8, 16, 8, 16, 8, 16, 8, 2], chance: 0.45 },
      { cells: [0, 8, 16, 8, 16, 8, 16, 8, 4], chance: 0.05 },
    ]);
    assert.deepEqual(spawnsOf(Array(9).fill(2)), []);
  });

  it('gives the chances with which games deal', () => {
    const start = '2 4 . / 8 16 . / . 32 64';
    const deals = 4000;
    const dealt = Array.from({ length: deals }, (_, seed) =>
      move(createGame({ start, seed: `${seed}` }), 'left').cells.join(),
    );
    let covered = 0;
    for (const { cells, chance } of spawnsOf(slide(createGame({ start }).cells, 'left').cells)) {
      const count = dealt.filter((board) => board === cells.join()).length;
      assert.ok(Math.abs(count - deals * chance) < 4 * Math.sqrt(deals * chance), `${cells}`);
      covered += count;
    }
    assert.equal(covered, deals);
  });
});

it('isOver needs only the cells', () => {
  assert.equal(isOver({ cells: [2, 4, 2, 4, 2, 4, 2, 4, 2] }), true);
  assert.equal(isOver({ cells: [2, 4, 2, 4, 2, 4, 2, 4, 4] }), false);
});

it('cells that make no square are refused', () => {
  for (const refuse of [legalMoves, spawnsOf, (cells) => isOver({ cells })]) {
    for (const cells of [[2, 4, 8], undefined, createGame()]) {
      assert.throws(() => refuse(cells), /^RangeError: cells must be a square number of values/);
    }
  }
});
