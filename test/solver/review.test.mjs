import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, isOver, move, movesOf, slide } from '../../dist/lib/core/src/index.js';
import { bestMove, rateMoves, reviewGame } from '../../dist/lib/solver/src/index.js';
import { before, legalMoves, PLAYERS, playOn } from './players.mjs';
import { findsPlantedBlunder, mean, playOutMoments } from './trials.mjs';

const ratingsOf = (start) =>
  Object.fromEntries(
    rateMoves(createGame({ start })).map(({ direction, rating }) => [direction, rating]),
  );

/** Whether no spawn leaves a move. */
function losesOutright(cells, direction) {
  const slid = slide(cells, direction).cells;
  return [2, 4].every((tile) => !legalMoves({ cells: slid.with(slid.indexOf(0), tile) }).length);
}

describe('rateMoves', () => {
  for (const size of [3, 4, 5, 8]) {
    it(`rates every move of a ${size}x${size} board, from bestMove's down`, () => {
      const tiles = (top) => fc.integer({ min: 0, max: top }).map((rank) => rank && 2 ** rank);
      const boards = fc
        .constantFrom(3, 9, 14, 36)
        .chain((top) => fc.array(tiles(top), { minLength: size ** 2, maxLength: size ** 2 }));
      fc.assert(
        fc.property(boards, fc.constantFrom(Number.MIN_VALUE, 0.1), (cells, effort) => {
          const rated = rateMoves({ cells: Object.freeze(cells) }, { effort });
          assert.deepEqual(
            rated.map(({ direction }) => direction).sort(),
            legalMoves({ cells }).sort(),
          );
          if (!rated.length) return;
          assert.deepEqual(rated[0], { direction: bestMove({ cells }, { effort }), rating: 1 });
          const isHopeless = rated.every(({ direction }) => losesOutright(cells, direction));
          rated.forEach(({ direction, rating }, index) => {
            assert.ok(rating >= 0 && rating <= (rated[index - 1]?.rating ?? 1));
            assert.equal(rating === 0, !isHopeless && losesOutright(cells, direction));
          });
        }),
        { seed: size, numRuns: 150 },
      );
    });
  }

  it('rates 0 a move that loses outright', () => {
    assert.deepEqual(ratingsOf('2048 2 128 32 / 8 64 16 8 / 256 32 8 64 / . 16 128 32'), {
      down: 1,
      left: 0,
    });
  });

  it('rates mirrored moves alike', () => {
    assert.deepEqual(ratingsOf('64 16 2 . / 16 4 . . / 2 . . . / . . . .'), { right: 1, down: 1 });
    assert.deepEqual(ratingsOf('. . . / . 64 . / . . .'), { up: 1, right: 1, down: 1, left: 1 });
  });

  it('reads nothing but the cells, and refuses what bestMove refuses', () => {
    const game = playOn(createGame({ seed: 'cells' }), PLAYERS.random, 30);
    assert.deepEqual(rateMoves({ cells: game.cells }), rateMoves(game));
    assert.throws(() => rateMoves(game, { effort: 0 }), /effort must be/);
    assert.throws(() => rateMoves({ cells: [2, 2] }), /cells must be/);
  });
});

describe('reviewGame', () => {
  const careless = playOn(createGame({ seed: 'careless' }), PLAYERS['fixed corner order']);

  it('grades each move in step with rateMoves, and reports its progress', () => {
    const progress = [];
    const { moves } = reviewGame(careless, { onProgress: (...report) => progress.push(report) });
    assert.deepEqual(
      moves.map(({ played }) => played),
      movesOf(careless),
    );
    assert.deepEqual(
      progress,
      moves.map((_, index) => [index + 1, careless.moves]),
    );
    moves.forEach(({ played, best, grade }, index) => {
      const rated = rateMoves(before(careless, index));
      const { rating } = rated.find(({ direction }) => direction === played);
      assert.equal(grade === 'best', rating === 1);
      assert.equal(best, rating === 1 ? played : rated[0].direction);
    });
    assert.equal(new Set(moves.map(({ grade }) => grade)).size, 5);
  });

  it('picks up to five mistakes, in order and ten moves apart', () => {
    const { moves, moments } = reviewGame(careless);
    assert.equal(moments.length, 5);
    moments.forEach((index, place) => {
      assert.match(moves[index].grade, /mistake|blunder/);
      assert.ok(place === 0 || index - moments[place - 1] >= 10);
    });
  });

  it('blames neither a forced move nor bad luck', () => {
    const forced = move(createGame({ start: '64 32 16 / 8 4 2 / . . .' }), 'down');
    assert.deepEqual(reviewGame(forced), {
      accuracy: 100,
      moves: [{ played: 'down', best: 'down', grade: 'best' }],
      moments: [],
    });

    const start = '64 2 32 / 8 128 16 / . 32 4';
    const games = Array.from({ length: 100 }, (_, seed) =>
      move(createGame({ start, seed: `${seed}` }), 'left'),
    );
    const [unlucky, lucky] = [true, false].map((over) =>
      games.find((game) => isOver(game) === over),
    );
    assert.deepEqual(reviewGame(unlucky), reviewGame(lucky));
  });

  it('has nothing to say of a game with no moves', () => {
    assert.deepEqual(reviewGame(createGame()), { accuracy: 100, moves: [], moments: [] });
  });

  it('refuses bad arguments, even for a game with no moves', () => {
    assert.throws(() => reviewGame({ cells: careless.cells }), /game must be made by createGame/);
    assert.throws(() => reviewGame(createGame(), { effort: '2' }), /effort must be/);
    assert.throws(
      () => reviewGame(createGame(), { onProgress: 1 }),
      /onProgress must be a function/,
    );
  });

  for (const [size, moves] of [
    [3, 60],
    [4, 200],
  ]) {
    it(`ranks players on ${size}x${size}`, () => {
      const accuracies = Object.values(PLAYERS).map((player) =>
        mean(
          ['a', 'b', 'c'].map(
            (seed) => reviewGame(playOn(createGame({ size, seed }), player, moves)).accuracy,
          ),
        ),
      );
      assert.ok(accuracies[0] <= 60 && accuracies.at(-1) >= 97, `${accuracies}`);
      assert.ok(
        accuracies.slice(1).every((one, index) => one > accuracies[index]),
        `${accuracies}`,
      );
    });
  }

  it('finds a planted blunder nine times in ten', () => {
    const found = Array.from({ length: 10 }, (_, index) =>
      findsPlantedBlunder({ size: 4, seed: `test-${index}`, from: 80 + 10 * index, moves: 220 }),
    );
    assert.ok(found.filter(Boolean).length >= 9, `${found}`);
  });

  it('picks moments that cost a middling player points', () => {
    const moments = ['a', 'b', 'c', 'd'].flatMap((seed) => {
      const game = playOn(createGame({ size: 3, seed }), PLAYERS['solver, 1 move in 5 random']);
      return playOutMoments(game, { playOuts: 40, moves: 100 });
    });
    assert.ok(
      mean(moments.map(({ best }) => best)) > 1.1 * mean(moments.map(({ played }) => played)),
    );
  });
});
