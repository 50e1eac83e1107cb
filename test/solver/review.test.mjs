import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  createGame,
  isOver,
  move,
  movesOf,
  slide,
  spawnsOf,
} from '../../dist/lib/core/src/index.js';
import { rateMoves, reviewGame, reviewSteps } from '../../dist/lib/solver/src/index.js';
import { PERFECT_GAME } from './perfect-game.mjs';
import { before, PLAYERS, playOn } from './players.mjs';
import { findsPlantedBlunder, isBlamed, isSound, mean, withBoards } from './trials.mjs';

describe('reviewGame', () => {
  const careless = playOn(
    createGame({ size: 3, seed: 'careless' }),
    PLAYERS['solver, 1 move in 5 random'],
  );
  const review = reviewGame(careless);

  it('grades each move as rateMoves does, and reports its progress', () => {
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
    for (const { cells, ...reviewed } of withBoards(careless, { moves })) {
      const rated = rateMoves({ cells });
      const { direction, chance, grade } = rated.find((one) => one.direction === reviewed.played);
      const best = grade === 'best' ? direction : rated[0].direction;
      const bestChance = rated[0].chance;
      // A move that passes the first look gets no second, though rateMoves may give its board one.
      if (isSound(reviewed)) assert.ok(!isBlamed({ grade }), `${direction} on ${cells}`);
      else assert.deepEqual(reviewed, { played: direction, best, grade, chance, bestChance });
    }
    assert.equal(new Set(moves.map(({ grade }) => grade)).size, 5);
  });

  it('picks the costliest mistakes, in order and ten moves apart', () => {
    const { moves, moments } = review;
    const costs = moves.map(({ chance, bestChance }) => bestChance - chance);
    assert.ok(moments.length > 1 && moments.includes(costs.indexOf(Math.max(...costs))));
    moments.forEach((index, place) => {
      assert.ok(isBlamed(moves[index]));
      assert.ok(place === 0 || index - moments[place - 1] >= 10);
    });
  });

  it('can leave out the first moves', () => {
    const from = careless.moves - 20;
    assert.deepEqual(reviewGame(careless, { from }).moves, review.moves.slice(from));
  });

  it('gives the same review in steps, whatever is asked between them', () => {
    const steps = reviewSteps(careless);
    const other = createGame({ seed: 'other' });
    for (let done = 1; done <= careless.moves; done++) {
      assert.deepEqual(steps.next().value, { done, total: careless.moves });
      rateMoves(other, { effort: 0.1 });
    }
    assert.deepEqual(steps.next(), { done: true, value: review });
  });

  it('blames neither a forced move nor bad luck', () => {
    const forced = reviewGame(move(createGame({ start: '64 32 16 / 8 4 2 / . . .' }), 'down'));
    assert.deepEqual([forced.accuracy, forced.moves[0].grade], [100, 'best']);

    const start = '64 2 32 / 8 128 16 / . 32 4';
    const games = Array.from({ length: 100 }, (_, seed) =>
      move(createGame({ start, seed: `${seed}` }), 'left'),
    );
    const [unlucky, lucky] = [true, false].map((over) =>
      games.find((game) => isOver(game) === over),
    );
    assert.deepEqual(reviewGame(unlucky), reviewGame(lucky));
  });

  it('blames at most 0.3% of the moves of a perfect game', () => {
    const { accuracy, moves } = reviewGame(PERFECT_GAME);
    assert.ok(accuracy >= 93, `${accuracy}`);
    assert.ok(moves.filter(isBlamed).length <= 0.003 * moves.length);
  });

  it('blames no random move on a roomy board', () => {
    const game = playOn(createGame({ size: 7, seed: 'roomy' }), PLAYERS.random, 300);
    const { moves } = reviewGame(game, { from: 200 });
    assert.deepEqual([...new Set(moves.map(({ grade }) => grade))], ['best']);
  });

  for (const size of [3, 4, 5]) {
    it(`shows a random ${size}x${size} game safe at first, and where it was lost`, () => {
      const game = playOn(createGame({ size, seed: 'story' }), PLAYERS.random);
      assert.ok(reviewGame(before(game, 1)).moves[0].bestChance > 0.95);
      const { moves, moments } = reviewGame(game, { from: Math.max(0, game.moves - 30) });
      assert.ok(moments.some((index) => moves[index].bestChance - moves[index].chance > 0.3));
    });
  }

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
    for (const from of [-1, 0.5, 1, '0', NaN]) {
      assert.throws(
        () => reviewGame(createGame(), { from }),
        /from must be a whole number from 0 to 0/,
      );
    }
  });

  it('ranks players', () => {
    const accuracies = ['random', 'solver, 1 move in 5 random', 'solver'].map((name) =>
      mean(
        ['a', 'b', 'c'].map(
          (seed) => reviewGame(playOn(createGame({ size: 3, seed }), PLAYERS[name], 60)).accuracy,
        ),
      ),
    );
    const [random, sloppy, solver] = accuracies;
    assert.ok(random < sloppy && sloppy < solver && solver >= 97, `${accuracies}`);
  });

  it('finds a planted move that may end the game, whether or not it did', () => {
    const riskOf = (cells, direction) =>
      spawnsOf(slide(cells, direction).cells)
        .filter(isOver)
        .reduce((sum, { chance }) => sum + chance, 0);
    const isReckless = ({ cells, played }) =>
      riskOf(cells, played) > 0.5 && rateMoves({ cells })[0].chance > 0.5;
    const found = ['a', 'b', 'c', 'd'].map((seed) =>
      findsPlantedBlunder({ size: 3, seed, from: 40, moves: 150 }, isReckless),
    );
    assert.ok(found.includes(true) && !found.includes(false), `${found}`);
  });
});
