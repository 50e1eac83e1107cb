import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  anyCells,
  anyDirection,
  anyGame,
  createGame,
  DIRECTIONS,
  forAll,
  hasWon,
  isOver,
  move,
  movesOf,
  play,
  publicPart,
  SIZES,
  slide,
  statesOf,
  toRecord,
  undo,
} from './samples.mjs';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const valuesOf = (row) => row.split(' ').map((word) => Number(word) || 0);
const from = (start, rest) => createGame({ start, seed: 'rules', ...rest });

/** The board turned a quarter clockwise, which turns each direction into the next. */
function turned(cells) {
  const size = Math.sqrt(cells.length);
  return cells.map((_, cell) => cells[(size - 1 - (cell % size)) * size + Math.floor(cell / size)]);
}

/** The tiles that a move added to the slid board. */
function spawnsOf(before, direction) {
  const slid = slide(before.cells, direction).cells;
  return move(before, direction)
    .cells.map((value, cell) => ({ cell, value, was: slid[cell] }))
    .filter(({ value, was }) => value !== was);
}

describe('slide', () => {
  for (const [row, expected, score] of [
    ['2 2 2 2', '4 4 . .', 8],
    ['2 2 4 .', '4 4 . .', 4],
    ['4 2 2 .', '4 4 . .', 4],
    ['2 2 2 .', '4 2 . .', 4],
    ['2 . . 2', '4 . . .', 4],
    ['2 4 2 .', '2 4 2 .', 0],
    ['. . . 8', '8 . . .', 0],
  ]) {
    it(`turns ${row} into ${expected} for ${score} points`, () => {
      const slid = slide([...valuesOf(row), ...Array(12).fill(0)], 'left');
      assert.deepEqual([slid.cells.slice(0, 4), slid.score], [valuesOf(expected), score]);
    });
  }

  it('conserves value and leaves its input alone', () => {
    forAll([anyCells, anyDirection], (cells, direction) => {
      assert.equal(sum(slide(Object.freeze(cells), direction).cells), sum(cells));
    });
  });

  it('treats the four directions alike', () => {
    forAll([anyCells, anyDirection], (cells, direction) => {
      const next = DIRECTIONS[(DIRECTIONS.indexOf(direction) + 1) % 4];
      const [plain, other] = [slide(cells, direction), slide(turned(cells), next)];
      assert.deepEqual([other.cells, other.score], [turned(plain.cells), plain.score]);
    });
  });

  it('gives each tile one path, and the paths explain the board and the score', () => {
    forAll([anyCells, anyDirection], (cells, direction) => {
      const slid = slide(cells, direction);
      assert.deepEqual(
        slid.paths.map((path) => path.from).sort((a, b) => a - b),
        [...cells.keys()].filter((cell) => cells[cell]),
      );
      const arrivals = cells.map((_, cell) =>
        slid.paths.filter(({ to }) => to === cell).map((path) => cells[path.from]),
      );
      const merges = arrivals.filter((values) => values.length > 1);
      assert.deepEqual(arrivals.map(sum), slid.cells);
      assert.ok(merges.every((values) => values.length === 2 && values[0] === values[1]));
      assert.equal(sum(merges.flat()), slid.score);
    });
  });

  it('refuses a board that is not square', () => {
    assert.throws(() => slide([2, 2, 2], 'up'), /^RangeError: cells must be .*, not "3"$/);
  });
});

describe('move', () => {
  it('spawns one 2 or 4 in an empty cell, or returns the same game', () => {
    forAll([anyGame, anyDirection], (game, direction) => {
      const slid = slide(game.cells, direction);
      const next = move(game, direction);
      if (String(slid.cells) === String(game.cells)) return assert.equal(next, game);
      const [spawn, ...others] = spawnsOf(game, direction);
      assert.ok(spawn.was === 0 && [2, 4].includes(spawn.value) && others.length === 0);
      assert.deepEqual([next.score, next.moves], [game.score + slid.score, game.moves + 1]);
    });
  });

  it('never changes the game that it is given', () => {
    forAll([anyGame], (game) => {
      const before = structuredClone([publicPart(game), toRecord(game)]);
      for (const direction of DIRECTIONS) undo(move(game, direction), 2);
      assert.deepEqual([publicPart(game), toRecord(game)], before);
    });
  });

  it('gives an equal game for an equal setup and equal moves', () => {
    forAll([anyGame], (game) =>
      assert.deepEqual(play(createGame(game.setup), movesOf(game)), game),
    );
  });

  it('refuses an unknown direction', () => {
    for (const direction of ['north', 'UP', 0, undefined, 'length']) {
      const error = new RangeError(`direction must be up, right, down or left, not "${direction}"`);
      assert.throws(() => move(createGame(), direction), error);
      assert.throws(() => slide(createGame().cells, direction), error);
    }
  });

  it('refuses a game that went through JSON', () => {
    const copy = JSON.parse(JSON.stringify(createGame()));
    assert.deepEqual(Object.keys(copy), ['setup', 'cells', 'score', 'moves']);
    assert.throws(() => move(copy, 'up'), /game must be made by createGame or parseRecord/);
  });
});

describe('spawns', () => {
  /** Fails when a count is over four standard deviations from what its chance predicts. */
  function assertOdds(count, trials, chance) {
    const deviation = Math.sqrt(trials * chance * (1 - chance));
    assert.ok(Math.abs(count - trials * chance) < 4 * deviation, `${count} of ${trials}`);
  }

  it('open a game with two tiles, on every size', () => {
    for (const size of SIZES) {
      for (let seed = 0; seed < 200; seed++) {
        const { cells, score, moves } = createGame({ size, seed: `${seed}` });
        assert.deepEqual([cells.length, score, moves], [size * size, 0, 0]);
        assert.match(String(cells.filter(Boolean)), /^[24],[24]$/);
      }
    }
  });

  it('are 90% twos within one long game', () => {
    const totals = statesOf({ size: 8, seed: 'odds' }, 50_000).map(({ cells }) => sum(cells));
    assert.equal(totals.length, 50_001);
    assertOdds(totals.filter((total, at) => total - totals[at - 1] === 2).length, 50_000, 0.9);
  });

  it('fall evenly on the empty cells, 90% twos in each, over seeds that are much alike', () => {
    const spawns = Array.from(
      { length: 24_000 },
      (_, seed) => spawnsOf(from('. . 8 . . . . . .', { seed: `day ${seed}` }), 'left')[0],
    );
    for (let cell = 1; cell < 9; cell++) {
      const here = spawns.filter((spawn) => spawn.cell === cell);
      assertOdds(here.length, spawns.length, 1 / 8);
      assertOdds(here.filter(({ value }) => value === 2).length, here.length, 0.9);
    }
  });
});

describe('endings', () => {
  it('wins on reaching the target, and plays on', () => {
    const before = from('8 8 . / . . . / . . .', { target: 16 });
    const won = move(before, 'left');
    const later = move(won, 'down');
    assert.deepEqual([before, won, later].map(hasWon), [false, true, true]);
    assert.equal(later.moves, 2);
  });

  it('stays won when the target tile merges into a larger one', () => {
    const game = play(from('4 4 . / 4 4 . / . . .', { target: 8 }), ['left', 'up']);
    assert.deepEqual([game.cells[0], game.cells.includes(8), hasWon(game)], [16, false, true]);
  });

  it('is not over while a full board can merge', () => {
    assert.equal(isOver(from('2 4 2 / 4 2 4 / 2 8 8')), false);
    assert.equal(isOver(from('2 4 2 / 4 2 8 / 2 4 8')), false);
  });

  it('does not take the end of a row for a neighbour of the next', () => {
    assert.equal(isOver(from('2 4 8 / 8 2 4 / 4 8 2')), true);
  });

  it('is over exactly when no direction moves', () => {
    let ends = 0;
    forAll([anyGame], (game) => {
      const isStuck = DIRECTIONS.every((direction) => move(game, direction) === game);
      assert.equal(isOver(game), isStuck);
      if (isStuck) ends++;
    });
    assert.ok(ends > 0);
  });
});
