import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { firstStep, nextStep } from '../../dist/lib/element/src/elements/puzzle/step.js';
import { readTask } from '../../dist/lib/element/src/elements/puzzle/task.js';
import { solvePuzzle } from '../../dist/lib/solver/src/index.js';
import { DIRECTIONS, isSure, plainSolution, played, withAnyTile } from './plain-search.mjs';

let state = 37;
const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;

/** Boards so crowded that the plain search is quick, and that lasting is in doubt. */
const PUZZLES = Array.from({ length: 900 }, (_, index) => {
  const size = [3, 3, 4, 4, 5][index % 5];
  const make = index % 2 ? 2 ** (2 + below(7)) : undefined;
  const kinds = make ? 6 : 4 * size - 4;
  const cells = Array.from({ length: size * size }, () => 2 ** (1 + below(kinds)));
  for (let empty = below(make ? 4 : 3); empty; empty--) cells[below(cells.length)] = 0;
  return { cells, make, moves: 1 + below(size === 3 ? 4 : 7 - size) };
});

describe('solvePuzzle', () => {
  it('agrees with a plain search', () => {
    const kinds = new Set();
    for (const puzzle of PUZZLES) {
      const expected = plainSolution(puzzle);
      assert.deepEqual(solvePuzzle(puzzle), expected, JSON.stringify(puzzle));
      kinds.add(`${Boolean(puzzle.make)} ${expected.length}`);
    }
    assert.equal(kinds.size, 10, 'both goals, each with none to four right moves');
  });

  it('counts a tile only when a merge makes it', () => {
    const cells = [64, 0, 0, 0, 0, 0, 0, 0, 2];
    assert.deepEqual(solvePuzzle({ cells, make: 64, moves: 2 }), []);
    assert.deepEqual(solvePuzzle({ cells, make: 4, moves: 1 }), []);
    assert.deepEqual(solvePuzzle({ cells: cells.with(6, 2), make: 4, moves: 1 }), [
      'right',
      'left',
    ]);
  });

  it('refuses what is malformed or past the limit of its size', () => {
    const board = (size) => Array(size * size).fill(2);
    for (const [size, most] of Object.entries({ 3: 8, 4: 6, 5: 4, 6: 3, 7: 3, 8: 3 })) {
      assert.equal(solvePuzzle({ cells: board(size), make: 4, moves: most }).length, 4);
      assert.throws(
        () => solvePuzzle({ cells: board(size), moves: most + 1 }),
        new RegExp(`from 1 to ${most} on ${size}x${size}, not "${most + 1}"`),
      );
    }
    const cells = board(3);
    for (const [puzzle, field] of [
      [undefined, 'puzzle'],
      [{ moves: 1 }, 'cells'],
      [{ cells: cells.with(0, 3), moves: 1 }, 'cells'],
      [{ cells }, 'moves'],
      [{ cells, moves: 1.5 }, 'moves'],
      [{ cells, make: 2, moves: 1 }, 'make'],
      [{ cells, make: '8', moves: 1 }, 'make'],
    ]) {
      assert.throws(() => solvePuzzle(puzzle), new RegExp(`^RangeError: ${field} must be`));
    }
  });
});

describe('a try', () => {
  it('accepts just the moves that keep the goal sure, and deals the tile that refutes any other', () => {
    const reasons = new Set();
    const follow = (task, step) => {
      const { make } = task;
      const right = plainSolution({ cells: step.cells, make, moves: step.movesLeft });
      for (const direction of DIRECTIONS.filter((each) => played(step.cells, each))) {
        const { after, made } = played(step.cells, direction);
        const next = nextStep(task, step, direction);
        const isRight = right.includes(direction);
        const isDone = made.includes(make) || !next.movesLeft;
        assert.equal(next.outcome, isRight ? (isDone ? 'solved' : undefined) : 'failed');
        const boards = make && isDone ? [after] : withAnyTile(after);
        assert.ok(boards.some((cells) => `${cells}` === `${next.cells}`));
        if (!isRight) assert.ok(!isSure({ cells: next.cells, make, moves: next.movesLeft }));
        if (!next.outcome) follow(task, next);
        reasons.add(next.reason);
      }
    };
    for (const { cells, make, moves } of PUZZLES.slice(0, 400).filter(isSure)) {
      const task = readTask({ position: cells.join(' '), make, moves });
      follow(task, firstStep(task));
    }
    assert.equal(reasons.size, 5, 'no reason, and each of the four');
  });
});

describe("an author's attributes", () => {
  const position = '512 512 . / . 2 . / . . .';

  it('are read as people type them', () => {
    for (const answer of [
      'left down',
      ' Left,DOWN ',
      'left / down',
      '["left","down"]',
      'ｌｅｆｔ、down',
    ]) {
      assert.deepEqual(readTask({ position, answer }).answers, ['left', 'down']);
    }
    for (const make of ['1024', ' 1,024', '1\u00a0024', '１０２４', 1024]) {
      assert.equal(readTask({ position, answer: '', make, moves: '１' }).make, 1024);
    }
  });

  it('are refused with their cause', () => {
    for (const [given, cause] of [
      [{}, /answer or moves is missing/],
      [{ position: '', answer: 'left' }, /position is missing/],
      [{ make: '1024' }, /make needs moves/],
      [{ answer: 'left', moves: '1' }, /answer cannot go with/],
      [{ answer: 'lefty' }, /not "lefty"/],
      [{ answer: ',' }, /not ","/],
      [{ answer: 'up', position: '2 4 . / . . . / . . .' }, /moves a tile, not "up"/],
      [{ moves: 'three' }, /moves must be .* not "three"/],
      [{ make: '500', moves: '1' }, /power of two .* not "500"/],
      [{ make: '2048', moves: '2' }, /No play makes 2048 within 2 moves .* impossible/],
      [{ position: '2 4 2 / 4 2 4 / 2 4 2', moves: '1' }, /No play lasts 1 move /],
    ]) {
      assert.throws(() => readTask({ position, ...given }), cause);
    }
  });
});
