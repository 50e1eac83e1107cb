// The ratings agree with the rules, with their own mirror images, and with the review.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import {
  createGame,
  isOver,
  move,
  parseRecord,
  slide,
  spawnsOf,
  undo,
} from '../../dist/lib/core/src/index.js';
import { judgeMoves } from '../../dist/lib/element/src/shared/habits/judge-moves.js';
import { rateMoves, reviewGame } from '../../dist/lib/solver/src/index.js';
import { before, PLAYERS, playOn } from './players.mjs';
import { DIRECTIONS, isBlamed, isSound } from './trials.mjs';

const cellsOf = (start) => createGame({ start }).cells;

const ratingOf = (cells, played, effort) =>
  rateMoves({ cells }, { effort }).find(({ direction }) => direction === played);

const reviewOf = (cells, played) =>
  reviewGame(move(createGame({ start: cells.join(' '), seed: 'one move' }), played)).moves[0];

/** Boards with at most two empty cells and few merges, where much is at stake. */
function crowded(size, tops) {
  const cell = fc.nat(size ** 2 - 1);
  const ranks = (max) =>
    fc.array(fc.integer({ min: 1, max }), { minLength: size ** 2, maxLength: size ** 2 });
  return fc
    .tuple(fc.constantFrom(...tops).chain(ranks), cell, cell)
    .map(([board, ...empty]) => board.map((rank, at) => (empty.includes(at) ? 0 : 2 ** rank)));
}

const CROWDED = { 3: crowded(3, [6, 8, 30]), 4: crowded(4, [7, 11, 30]), 5: crowded(5, [20, 30]) };

describe('a chance is never more than that of outliving the next tile', () => {
  function check(cells) {
    for (const { direction, chance } of rateMoves({ cells }, { effort: 0.1 })) {
      const risk = spawnsOf(slide(cells, direction).cells)
        .filter(isOver)
        .reduce((sum, spawn) => sum + spawn.chance, 0);
      assert.ok(chance <= 1 - risk + 1e-9, `${direction}: ${chance}, with a risk of ${risk}`);
    }
  }

  for (const [size, boards] of Object.entries(CROWDED)) {
    it(`on ${size}x${size}`, () =>
      fc.assert(fc.property(boards, check), { seed: 1, numRuns: 200 }));
  }

  it('on the boards of careless games, which good play could still save', () => {
    for (let seed = 0; seed < 10; seed++) {
      const game = playOn(createGame({ seed: `${seed}` }), PLAYERS['fixed corner order']);
      for (let index = 0; index < game.moves; index++) check(before(game, index).cells);
    }
  });

  it('with more different tiles than the network can tell apart', () => {
    check([0, 4, 3, 2, 8, 7, 6, 5, 9, 10, 11, 12, 16, 15, 14, 13].map((rank) => rank && 2 ** rank));
  });

  it('in a review of a move that bestMove likes', () => {
    const { game } = parseRecord(
      'tm1-4b-simple6-262-qouquqvtqq6mvuqqqraqq7q26q7vq_q6q5r2uarrqrruq6qu--26q_6vtqfq7Zq9v6v_ebp-q-5qq6q7atv_-u_w1e2w0uq',
    );
    const [{ chance }] = reviewGame(before(game, 213), { from: 212 }).moves;
    assert.ok(chance > 0.8 && chance <= 0.9, `${chance}`);
  });
});

describe('mirror images rate alike', () => {
  const turn = ({ cells, directions }, size) => ({
    cells: cells.map((_, at) => cells[(size - 1 - (at % size)) * size + Math.floor(at / size)]),
    directions: directions.map((name) => DIRECTIONS[(DIRECTIONS.indexOf(name) + 1) % 4]),
  });
  const mirror = ({ cells, directions }, size) => ({
    cells: cells.map((_, at) => cells[at + size - 1 - 2 * (at % size)]),
    directions: directions.map((name) => DIRECTIONS[(4 - DIRECTIONS.indexOf(name)) % 4]),
  });

  function ratingsOf({ cells, directions }) {
    const rated = rateMoves({ cells }, { effort: 0.1 });
    return directions.map((name) => {
      const { chance, rating, grade } = rated.find(({ direction }) => direction === name) ?? {};
      return { chance, rating, grade };
    });
  }

  function check(cells) {
    let image = { cells, directions: DIRECTIONS };
    const expected = ratingsOf(image);
    for (const step of [turn, turn, turn, mirror, turn, turn, turn]) {
      image = step(image, Math.sqrt(cells.length));
      assert.deepEqual(ratingsOf(image), expected);
    }
  }

  for (const [size, boards] of Object.entries(CROWDED)) {
    it(`in all eight images of a ${size}x${size} board, and of one that is its own image`, () => {
      const symmetric = boards.map((cells) => {
        const other = mirror({ cells, directions: [] }, Number(size)).cells;
        return cells.map((value, at) => Math.min(value, other[at]));
      });
      fc.assert(fc.property(fc.oneof(boards, symmetric), check), { seed: 2, numRuns: 40 });
    });
  }

  it('where bestMove has to pick one of two', () => {
    const cells = cellsOf('128 . 128 / 128 64 128 / 2 . 2');
    assert.equal(ratingOf(cells, 'left').chance, ratingOf(cells, 'right').chance);
    check(cells);
  });
});

describe('the review finds no fault with the first of rateMoves, which Watch plays', () => {
  function check(cells) {
    const [hint] = rateMoves({ cells });
    if (hint) assert.ok(isSound(reviewOf(cells, hint.direction)), hint.direction);
  }

  for (const size of [3, 4]) {
    it(`on ${size}x${size}`, () => {
      fc.assert(fc.property(CROWDED[size], check), { seed: 3, numRuns: 60 });
    });
  }

  it('and both blame a move of bestMove that risks the game', () => {
    const cells = cellsOf('2 4 2 . / 64 32 8 4 / 2 64 32 8 / 32 128 64 16');
    const { best, grade } = reviewOf(cells, 'right');
    assert.deepEqual([rateMoves({ cells })[0].direction, best, grade], ['up', 'up', 'mistake']);
    assert.equal(ratingOf(cells, 'right').grade, 'mistake');
  });
});

it('the review finds no inaccuracy that the deepened analysis clears', () => {
  const { game } = parseRecord('tm1-4d7abc568924430121-dang-12-cdFU14jokpc');
  for (const [index, { played, grade }] of reviewGame(game).moves.entries()) {
    const deepest = ratingOf(undo(game, game.moves - index).cells, played, 200);
    assert.ok(isSound({ grade }) || !isSound(deepest), `move ${index + 1} is graded ${grade}`);
  }
});

it('a third look clears a narrow mistake, for the hint, the analysis and the review alike', () => {
  // At effort 20 alone, Up falls from 84% to 72%. It lasts as often as any move in play-outs.
  const cells = cellsOf('1024 8 2 2 / 2 16 16 4 / 512 256 64 4 / 32 8 16 2');
  const deepest = ratingOf(cells, 'up', 200);
  assert.ok(isSound(deepest));
  const judged = judgeMoves({ cells }).find(({ direction }) => direction === 'up');
  for (const rated of [ratingOf(cells, 'up'), ratingOf(cells, 'up', 20), judged]) {
    assert.deepEqual([rated.chance, rated.grade], [deepest.chance, deepest.grade]);
  }
  assert.equal(reviewOf(cells, 'up').grade, deepest.grade);
});

describe('a second look', () => {
  it('clears a move that only looks bad at first', () => {
    const cells = cellsOf('128 1024 2048 4096 / 32 64 256 512 / 4 16 16 8 / . 2 4 2');
    assert.ok(isSound(ratingOf(cells, 'left')));
    assert.ok(isSound(reviewOf(cells, 'left')));
  });

  for (const size of [3, 4, 5]) {
    it(`stands behind every blame in a ${size}x${size} game`, () => {
      const game = playOn(createGame({ size, seed: 'story' }), PLAYERS.random);
      const from = Math.max(0, game.moves - 30);
      const blamed = reviewGame(game, { from })
        .moves.map((reviewed, index) => ({ ...reviewed, cells: before(game, from + index).cells }))
        .filter(isBlamed);
      assert.ok(blamed.length > 0);
      for (const { cells, played, chance, grade } of blamed) {
        const deep = ratingOf(cells, played, 20);
        assert.deepEqual([chance, grade], [deep.chance, deep.grade]);
      }
    });
  }
});
