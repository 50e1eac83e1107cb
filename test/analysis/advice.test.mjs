// Hint, analysis and review give the same advice.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, move, parseRecord } from '../../dist/lib/core/src/index.js';
import { judgeMoves } from '../../dist/lib/element/src/shared/habits/judge-moves.js';
import { rankMoves } from '../../dist/lib/element/src/shared/habits/ranking.js';
import { gradeOf } from '../../dist/lib/solver/src/grade.js';
import { adviceFor, slipsOf, soundMoves } from '../../dist/lib/solver/src/index.js';
import { before } from '../solver/players.mjs';
import { deepenedAnalysis, lessonOf } from '../solver/trials.mjs';

describe('the order of moves', () => {
  // Up takes the 512 out of its corner. Left and Down have no slip.
  const cells = [0, 0, 0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 512, 256, 64, 0];
  function first(chances, advised) {
    const best = Math.max(...Object.values(chances));
    const rated = Object.entries(chances).map(([direction, chance]) => ({
      direction,
      chance,
      grade: gradeOf(chance, best),
    }));
    return rankMoves(cells, rated, advised)[0].direction;
  }

  it('goes by their slips where their risks are too alike to tell apart', () => {
    assert.equal(first({ up: 1, left: 0.995 }), 'left');
    assert.equal(first({ up: 0.88, left: 0.865 }), 'left');
  });

  it('never puts first a move that is clearly riskier, or that a review would fault', () => {
    assert.equal(first({ up: 0.99, left: 0.975 }), 'up');
    assert.equal(first({ up: 0.5, left: 0.47 }), 'up');
  });

  it('keeps earlier advice among equals, and only among them', () => {
    assert.equal(first({ left: 0.9, down: 0.89 }, 'down'), 'down');
    assert.equal(first({ left: 0.9, down: 0.8 }, 'down'), 'left');
    assert.equal(first({ up: 0.9, left: 0.9 }, 'up'), 'left');
  });
});

for (const [start, hint, mistake] of [
  ['128 1024 2048 4096 / 32 64 256 512 / 4 16 16 8 / . 2 4 2', 'left', 'right'],
  ['2 4 2 . / 64 32 8 4 / 2 64 32 8 / 32 128 64 16', 'up', 'right'],
]) {
  it(`all three advise ${hint} on ${start}`, () => {
    const game = createGame({ start, seed: 'agree' });
    assert.equal(judgeMoves(game)[0].direction, hint);
    assert.equal(deepenedAnalysis(game)[0].direction, hint);
    assert.equal(lessonOf(move(game, mistake)).faults.get(0).answer, hint);
    assert.equal(lessonOf(move(game, hint)).faults.size, 0);
  });
}

describe("a beginner's lesson", () => {
  const { game } = parseRecord(
    'tm1-4b-t7d69gor-117-spcz-G6d-lu92627vdjuvtu3t3n7OY-2Gebl65f0oojkq3',
  );
  const { review, faults, advice } = lessonOf(game);

  it('answers every fault with the hint, which has not the same slip', () => {
    assert.ok(faults.size > 10);
    for (const [index, { answer, slip }] of faults) {
      const { cells } = before(game, index);
      assert.equal(answer, judgeMoves({ cells })[0].direction);
      assert.notEqual(answer, review.moves[index].played);
      assert.ok(slipsOf(cells, answer).every(({ habit }) => habit !== slip?.habit));
    }
  });

  it('explains a mistake by its most pressing slip, whichever habit is being taught', () => {
    assert.equal(advice.habit, 'boxed-in');
    assert.equal(faults.get(game.moves - 1).slip.habit, 'last-cell');
  });
});

describe('a game that is too short of slips for advice', () => {
  const { game } = parseRecord(
    'tm1-4b-z5-186-ru-e6rru7fm7vrutur2-q-9q77v66bv-b9tq67ttqu672-u2qu_v2ne3u77pq90yncqj0',
  );

  it('teaches the last cell, if that is how it was lost', () => {
    const { advice, examples } = lessonOf(game);
    assert.deepEqual([adviceFor([game]), advice.habit, examples], [[], 'last-cell', [185]]);
  });

  it('does not teach a habit that is asked for but was never broken', () => {
    let tidy = createGame({ seed: 'tidy' });
    while (tidy.moves < 100) tidy = move(tidy, soundMoves(tidy.cells)[0]);
    assert.equal(lessonOf(tidy, 'corner').advice, undefined);
  });

  it('teaches the habit that is asked for', () => {
    const { advice, examples, faults } = lessonOf(game, 'boxed-in');
    assert.equal(advice.outOf - advice.kept, 36);
    assert.deepEqual(
      examples.map((move) => faults.get(move).slip.habit),
      Array(3).fill('boxed-in'),
    );
  });
});
