import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, legalMoves, move, movesOf } from '../../dist/lib/core/src/index.js';
import { draw, hash } from '../../dist/lib/core/src/random.js';
import { adviceFor, slipsOf, soundMoves } from '../../dist/lib/solver/src/index.js';
import { PERFECT_GAME } from './perfect-game.mjs';
import { before, PLAYERS, playOn } from './players.mjs';

/** Plays at random among the moves that the habits leave, but forgets them on a share of its moves. */
const keeping =
  (habits, forgets = 0) =>
  ({ cells, moves, setup }) => {
    const key = hash(`habits ${setup.seed}`) | 0;
    const allowed = soundMoves(cells, draw(key, 2 * moves) < forgets ? [] : habits);
    return allowed[Math.floor(draw(key, 2 * moves + 1) * allowed.length)];
  };

const gamesOf = (player, { count = 5, size = 4, moves = Infinity } = {}) =>
  Array.from({ length: count }, (_, index) =>
    playOn(createGame({ size, seed: `advice ${index}` }), player, moves),
  );

const habitsFor = (games) => adviceFor(games).map(({ habit }) => habit);

describe('adviceFor', () => {
  const random = gamesOf(PLAYERS.random);

  it('gives a random player its habits in the order to learn them', () => {
    assert.deepEqual(habitsFor(random), ['boxed-in', 'last-cell', 'corner', 'room']);
  });

  it('drops each habit that the player has learnt', () => {
    const learnt = ['boxed-in', 'last-cell', 'corner'];
    assert.deepEqual(habitsFor(gamesOf(keeping(learnt), { count: 10 })), ['spare-move', 'room']);
    assert.deepEqual(habitsFor(gamesOf(keeping(undefined))), []);
  });

  it('has nothing for the solver or for perfect play', () => {
    assert.deepEqual(habitsFor(gamesOf(PLAYERS.solver, { count: 2, moves: 300 })), []);
    assert.deepEqual(habitsFor([PERFECT_GAME]), []);
  });

  it('has nothing to say of no games, no moves or one slip', () => {
    const slipped = move(createGame({ start: '2 2 8 / 16 32 64 / 128 256 512' }), 'left');
    for (const games of [[], [createGame()], [slipped]]) assert.deepEqual(adviceFor(games), []);
  });

  it('asks for more slips in a game that is not lost', () => {
    const [lost] = gamesOf(keeping(undefined, 0.5), { count: 1 });
    const hasCorner = (game) => habitsFor([game]).includes('corner');
    assert.deepEqual([lost, before(lost, lost.moves - 1)].map(hasCorner), [true, false]);
  });

  it('speaks of room only after early losses in dealt games', () => {
    const start = '64 32 16 8 / . . . . / . . . . / . . . .';
    const setUp = random.map(({ setup }) =>
      playOn(createGame({ ...setup, start }), PLAYERS.random),
    );
    const hasRoom = (games) => habitsFor(games).includes('room');
    assert.deepEqual([random, setUp].map(hasRoom), [true, false]);
  });

  it('has a habit for a fixed order of keys, which keeps the corner, after one game', () => {
    const games = gamesOf(PLAYERS['fixed corner order'], { count: 100 });
    // A very short game may have too few slips to show any.
    const unadvised = games.filter((game) => game.moves >= 100 && !habitsFor([game]).length);
    assert.equal(unadvised.length, 0);
  });

  it('has nothing for the solver after one unlucky game, though it has for three', () => {
    const unlucky = playOn(createGame({ size: 3, seed: 'low15' }), PLAYERS.solver);
    assert.ok(unlucky.score < 1500);
    assert.deepEqual([habitsFor([unlucky]), habitsFor(Array(3).fill(unlucky))], [[], ['room']]);
  });

  it('speaks of boxed-in tiles on a large board only after a loss', () => {
    const [lost] = gamesOf(PLAYERS.random, { count: 1, size: 5 });
    assert.equal(habitsFor([lost])[0], 'boxed-in');
    assert.ok(!habitsFor([before(lost, lost.moves - 1)]).includes('boxed-in'));
  });

  it('speaks of the corner on a large board once the opening is over', () => {
    const [game] = gamesOf(keeping(['boxed-in']), { count: 1, size: 5, moves: 1000 });
    assert.deepEqual([habitsFor([game]), habitsFor([before(game, 999)])], [['corner'], []]);
  });

  it('speaks of the corner above 5x5 only as a part of making room', () => {
    const lost = gamesOf(PLAYERS.random, { count: 1, size: 6, moves: Infinity });
    const habits = habitsFor(lost).filter((habit) => habit !== 'last-cell');
    assert.deepEqual(habits, ['boxed-in', 'room']);
  });

  it('counts and lists what slipsOf finds, game by game', () => {
    const fromPosition = createGame({ start: '. . 4 / 2 64 . / . . 128', seed: 'set up' });
    const games = [random[0], createGame(), playOn(fromPosition, PLAYERS.random), random[1]];
    const advice = adviceFor(games);
    assert.ok(advice.length >= 2);
    for (const { habit, kept, outOf, games: tallies, slips } of advice) {
      const slipOf = (cells, direction) =>
        slipsOf(cells, direction).find((slip) => slip.habit === habit);
      const occasions = games.flatMap((played, game) =>
        movesOf(played).flatMap((direction, move) => {
          const { cells } = before(played, move);
          const isAtStake = legalMoves(cells).some((other) => slipOf(cells, other));
          return isAtStake ? { game, move, cells: slipOf(cells, direction)?.cells } : [];
        }),
      );
      const tallyOf = (some) => ({
        kept: some.filter(({ cells }) => !cells).length,
        outOf: some.length,
      });
      assert.deepEqual(
        slips,
        occasions.filter(({ cells }) => cells),
      );
      assert.deepEqual({ kept, outOf }, tallyOf(occasions));
      assert.deepEqual(
        tallies,
        games.map((_, index) => tallyOf(occasions.filter(({ game }) => game === index))),
      );
    }
  });

  it('takes as examples three slips, ten moves apart, that pull the largest tile from its corner', () => {
    const [game] = gamesOf(keeping(undefined, 0.5), { count: 1 });
    const { examples, slips } = adviceFor([game]).find(({ habit }) => habit === 'corner');
    const moves = examples.map(({ move }) => move).sort((a, b) => a - b);
    assert.ok(moves[1] - moves[0] >= 10 && moves[2] - moves[1] >= 10);
    for (const example of examples) {
      assert.deepEqual(
        example,
        slips.find(({ move }) => move === example.move),
      );
      const { cells } = before(game, example.move);
      assert.ok(
        example.cells.some(
          (cell) => [0, 3, 12, 15].includes(cell) && cells[cell] === Math.max(...cells),
        ),
      );
    }
  });

  it('takes no example from a move that breaks a more pressing habit', () => {
    for (const game of gamesOf(PLAYERS.random, { count: 12 })) {
      const { habit, examples } = adviceFor([game])[0];
      const firstSlips = examples.map(
        ({ move }) => slipsOf(before(game, move).cells, movesOf(game)[move])[0].habit,
      );
      assert.deepEqual(new Set(firstSlips), new Set([habit]));
    }
  });

  it('tells whether the later games keep the habit better', () => {
    const trendOf = (games) => adviceFor(games).find(({ habit }) => habit === 'boxed-in').trend;
    const tidier = gamesOf(keeping(['boxed-in'], 0.6));
    assert.equal(trendOf([...random, ...tidier]), 'better');
    assert.equal(trendOf([...tidier, ...random]), 'worse');
    assert.equal(trendOf([...random, ...random]), 'same');
    assert.equal(trendOf([createGame(), random[0]]), undefined);
  });

  it('names what is wrong with bad input', () => {
    assert.throws(() => adviceFor(random[0]), /games must be an array of games/);
    for (const game of [{ cells: [] }, 'tm1-4b', null, undefined]) {
      assert.throws(() => adviceFor([game]), /game must be made by createGame or parseRecord/);
    }
  });
});
