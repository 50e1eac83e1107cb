import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, isOver, legalMoves, slide, spawnsOf } from '../../dist/lib/core/src/index.js';
import { gradeOf } from '../../dist/lib/solver/src/grade.js';
import { bestMove, horizonOf, rateMoves } from '../../dist/lib/solver/src/index.js';
import { before, PLAYERS, playOn } from './players.mjs';
import { isBlamed } from './trials.mjs';

const ratedOf = (start) =>
  Object.fromEntries(rateMoves(createGame({ start })).map((rated) => [rated.direction, rated]));

const losesOutright = (cells, direction) => spawnsOf(slide(cells, direction).cells).every(isOver);

describe('rateMoves', () => {
  for (const size of [3, 4, 5, 8]) {
    it(`rates every move of any ${size}x${size} board, best first`, () => {
      const tiles = (top) => fc.integer({ min: 0, max: top }).map((rank) => rank && 2 ** rank);
      const boards = fc
        .constantFrom(3, 9, 14, 36)
        .chain((top) => fc.array(tiles(top), { minLength: size ** 2, maxLength: size ** 2 }));
      fc.assert(
        fc.property(boards, fc.constantFrom(Number.MIN_VALUE, 0.1), (cells, effort) => {
          const rated = rateMoves({ cells: Object.freeze(cells) }, { effort });
          assert.deepEqual(
            rated.map(({ direction }) => direction).sort(),
            legalMoves(cells).sort(),
          );
          rated.forEach(({ direction, chance, rating, grade }, index) => {
            assert.ok(chance >= 0 && chance <= (rated[index - 1]?.chance ?? 1));
            assert.equal(chance === 0, losesOutright(cells, direction));
            assert.equal(rating, rated[0].chance ? chance / rated[0].chance : 1);
            assert.equal(grade === 'best', rating === 1);
            if (direction === bestMove({ cells }, { effort })) assert.ok(!index || rating < 1);
          });
        }),
        { seed: size, numRuns: 100 },
      );
    });
  }

  // On 3x3 the reasons are exact points to come.
  for (const [start, direction, reason] of [
    ['16 4 2 / 32 4 128 / 8 4 .', 'right', 'the best, with 4,488 against 4,415'],
    ['2 . 128 / . 16 16 / 4 16 32', 'down', 'the best, with 4,462 against 4,444'],
    ['4 . . / 16 2 . / 32 4 2', 'right', 'within 0.002 of the best'],
    ['4 . . . / 2 8 2 2 / 16 4 2 . / 32 8 4 2', 'left', 'nothing is at stake'],
  ]) {
    it(`finds no fault with ${direction} on ${start}: ${reason}`, () => {
      assert.match(ratedOf(start)[direction].grade, /best|good/);
    });
  }

  it('blames a move that leaves 3,555 points to come, of 4,462', () => {
    assert.ok(isBlamed(ratedOf('2 . 128 / . 16 16 / 4 16 32').left));
  });

  it('calls it a blunder to lose outright a game that could go on', () => {
    const { left, down } = ratedOf('64 2 128 32 / 32 64 16 8 / 256 32 8 64 / . 16 128 32');
    assert.deepEqual(left, { direction: 'left', chance: 0, rating: 0, grade: 'blunder' });
    assert.ok(down.chance > 0.25);
  });

  it('blames nothing in a game that is lost whatever is played', () => {
    const { left, down } = ratedOf('2048 2 128 32 / 8 64 16 8 / 256 32 8 64 / . 16 128 32');
    assert.deepEqual([down.rating, left.rating, isBlamed(left)], [1, 0, false]);
  });

  it('rates mirrored moves alike', () => {
    const { right, down } = ratedOf('1024 256 64 8 / 256 128 16 2 / 64 16 . . / 8 2 . .');
    assert.deepEqual([right.rating, down.rating], [1, 1]);
    assert.ok(right.chance < 1);
  });

  it('rates a tile that is too large to matter the same, however large', () => {
    const [one, other] = [2 ** 16, 2 ** 30].map((tile) =>
      ratedOf(`${tile} 512 64 8 / 256 128 16 2 / 32 8 4 . / 8 2 . .`),
    );
    assert.deepEqual(one, other);
  });

  it('counts the chances on a crowded 5x5 board as a plain search of the rules does', () => {
    const known = new Map();
    function chanceAfter(slid, moves) {
      const key = `${moves} ${slid}`;
      if (!moves) return 1;
      if (known.has(key)) return known.get(key);
      let sum = 0;
      for (const { cells, chance } of spawnsOf(slid)) {
        const afterEach = (direction) => chanceAfter(slide(cells, direction).cells, moves - 1);
        sum += chance * Math.max(0, ...legalMoves(cells).map(afterEach));
      }
      return known.set(key, sum).get(key);
    }
    // Only the small tiles can merge, which keeps the plain search short.
    const { cells } = createGame({ start: '. 2 4 4 16' + ' 2'.repeat(20) });
    const walled = cells.map((value, cell) => (cell < 5 ? value : 2 ** (cell + 5)));
    const rated = rateMoves({ cells: walled }, { effort: 100 });
    for (const { direction, chance } of rated) {
      const exact = chanceAfter(slide(walled, direction).cells, horizonOf(5));
      assert.ok(Math.abs(chance - exact) <= 0.001, `${direction}: ${chance}, not ${exact}`);
    }
    assert.ok(rated.some(({ chance }) => chance > 0.05 && chance < 0.95));
  });

  it('reads nothing but the cells, and answers the same whatever it was asked before', () => {
    const games = [3, 4, 5].map((size) => {
      const game = playOn(createGame({ size, seed: 'cells' }), PLAYERS.random);
      return before(game, game.moves - 3);
    });
    const answers = games.map((game) => rateMoves(game));
    assert.deepEqual(
      games.toReversed().map(({ cells }) => rateMoves({ cells })),
      answers.reverse(),
    );
  });

  it('refuses what bestMove refuses', () => {
    assert.throws(() => rateMoves(createGame(), { effort: 0 }), /effort must be/);
    assert.throws(() => rateMoves({ cells: [2, 2] }), /cells must be/);
    assert.throws(() => rateMoves({ cells: Array(9).fill(3) }), /cells must be/);
  });
});

it('a grade goes by the share of the chance that is lost, or by a risk that triples', () => {
  for (const [bestChance, chance, grade] of [
    [0.8, 0.8, 'best'],
    [0.8, 0.78, 'good'],
    [0.8, 0.75, 'inaccuracy'],
    [0.8, 0.68, 'mistake'],
    [0.8, 0.55, 'blunder'],
    [0.2, 0.1, 'blunder'],
    [0.01, 0, 'inaccuracy'],
    [0.999, 0.99, 'good'],
    [0.99, 0.96, 'mistake'],
    [1, 0.99, 'good'],
    [0.997, 0.985, 'mistake'],
  ]) {
    assert.equal(gradeOf(chance, bestChance), grade, `${bestChance} to ${chance}`);
  }
});

it("a loss that is a mistake only within the search's error gets the milder grade", () => {
  assert.equal(gradeOf(0.7, 0.8), 'inaccuracy');
  assert.equal(gradeOf(0.968, 0.99), 'good');
  // There is no error in a certain loss.
  assert.equal(gradeOf(0, 0.021), 'mistake');
});
