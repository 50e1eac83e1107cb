import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { createGame, move, slide } from '../../dist/lib/core/src/index.js';
import { checkCells, pathsBetween } from '../../dist/lib/element/src/elements/board/cells.js';

const anyDirection = fc.constantFrom('up', 'right', 'down', 'left');
const cellsOf = (text) => checkCells('position', text);

it('finds paths that carry every tile of a real move to its place, with or without the new tile', () => {
  const anyGame = fc.tuple(
    fc.integer({ min: 3, max: 8 }),
    fc.array(anyDirection, { size: 'medium' }),
  );
  const property = fc.property(anyGame, anyDirection, ([size, played], direction) => {
    const before = played.reduce(move, createGame({ size, seed: 'paths' }));
    const after = move(before, direction);
    fc.pre(after !== before);
    for (const cells of [after.cells, slide(before.cells, direction).cells]) {
      const left = [...cells];
      for (const { from, to } of pathsBetween(before.cells, cells)) left[to] -= before.cells[from];
      assert.match(left.filter(Boolean).join(), /^[24]?$/);
    }
  });
  fc.assert(property, { seed: 21 });
});

it('finds none for any other change', () => {
  const before = cellsOf('2 2 . / . . . / . . .');
  for (const after of [
    '2 2 . / . . . / . . .',
    '2 2 . / . 2 . / . . .',
    '4 . . / . 8 . / . . .',
    '4 . . / . 2 2 / . . .',
    '. . . / . . . / . . .',
    '4 . . . / . . . . / . . . . / . . . .',
  ]) {
    assert.equal(pathsBetween(before, cellsOf(after)), undefined, after);
  }
});

it('takes cells as core, JSON or a person writes them, and keeps a copy', () => {
  const given = [2, 0, 0, 0, 4, 0, 0, 0, 2 ** 31];
  const cells = checkCells('cells', given);
  given[0] = 8;
  assert.deepEqual([cells[0], cells[8]], [2, 2 ** 31]);
  for (const each of [
    '2 . . / . 4 . / . . .',
    '[2,0,0,0,4,0,0,0,0]',
    [
      [2, 0, 0],
      [0, 4, 0],
      [0, 0, 0],
    ],
  ]) {
    assert.deepEqual(checkCells('cells', each), [2, 0, 0, 0, 4, 0, 0, 0, 0]);
  }
  for (const bad of [[2, 3, 0, 0, 0, 0, 0, 0, 0], [2, 2], [NaN, 2, 0, 0, 0, 0, 0, 0, 0], 7, {}]) {
    assert.throws(() => checkCells('cells', bad), /^RangeError: cells must be/);
  }
});
