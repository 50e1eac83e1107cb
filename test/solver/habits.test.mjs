import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import fc from 'fast-check';
import { createGame, isOver, legalMoves, slide, spawnsOf } from '../../dist/lib/core/src/index.js';
import { slipsOf, soundMoves } from '../../dist/lib/solver/src/index.js';
import { ROOT } from '../../packages/tooling/setup.mjs';
import { playOn } from './players.mjs';

const HABITS = ['last-cell', 'corner', 'spare-move', 'room', 'boxed-in'];

const cellsOf = (start) => createGame({ start }).cells;

/** Each legal move's slips, as the cells by habit. */
function slipsOn(start) {
  const cells = cellsOf(start);
  const byHabit = (direction) =>
    Object.fromEntries(slipsOf(cells, direction).map((slip) => [slip.habit, slip.cells]));
  return Object.fromEntries(legalMoves(cells).map((direction) => [direction, byHabit(direction)]));
}

describe('slipsOf', () => {
  it('finds the move that lifts the largest tile out of its corner', () => {
    assert.deepEqual(slipsOn('. . . . / . . . 2 / 2 4 8 . / 512 256 64 16'), {
      up: { corner: [12, 13, 14, 15], 'boxed-in': [7, 8] },
      right: {},
      down: {},
      left: {},
    });
  });

  it('finds the move that shifts the large tiles beside the corner', () => {
    const { down, left } = slipsOn('128 64 32 4 / 8 . 2 . / 4 . . . / 2 . . .');
    assert.deepEqual([down.corner, left], [[1, 2], {}]);
  });

  it('lets the large tiles merge towards their corner', () => {
    const { left, right } = slipsOn('128 32 32 16 / . . . . / . 2 . . / . . . .');
    assert.deepEqual([left, right], [{}, { corner: [0, 1, 2] }]);
  });

  it('asks for a stray tile to go to a corner, from 32 up', () => {
    assert.deepEqual(slipsOn('. 32 . / . . . / . . .'), {
      right: {},
      down: { corner: [1] },
      left: {},
    });
    assert.deepEqual(slipsOn('. 16 . / . . . / . . .'), { right: {}, down: {}, left: {} });
  });

  it('finds the move after which no new tile can merge', () => {
    // After Right, a new 4 would land beside a 4.
    const { left, right } = slipsOn('2 2 8 / 16 32 64 / 128 256 512');
    assert.deepEqual([left['last-cell'], right], [[2, 5], {}]);
  });

  it('finds the move after which a new tile could force the large tiles to move', () => {
    // After Left, a 4 beside the 2 makes a full block, which can only go down.
    const { left, right } = slipsOn('256 128 64 32 / 16 8 4 2 / 8 . 4 2 / . . . .');
    assert.deepEqual([left, right], [{ 'spare-move': [0, 1, 2, 3] }, {}]);
  });

  it('shows the merges that would have made room, and the tile that was boxed in', () => {
    const { left, right } = slipsOn('2 2 8 / 4 16 2 / 8 4 .');
    assert.deepEqual([left, right], [{}, { room: [0, 1, 3], 'boxed-in': [5] }]);
  });

  it('rings no tile that is boxed in whatever is played', () => {
    // The 2 under the 16 cannot get out. Only Down leaves the 2 in the last row boxed in too.
    assert.deepEqual(slipsOn('2 8 16 / 2 4 2 / 4 2 4'), { up: {}, down: { 'boxed-in': [7] } });
  });

  it('blames no move that was the only one, or that changes nothing', () => {
    const start = '256 128 64 32 / 16 8 4 2 / . . . . / . . . .';
    assert.deepEqual(slipsOn(start), { down: {} });
    assert.deepEqual(slipsOf(cellsOf(start), 'up'), []);
  });

  it('lets the corner go when that saves the game', () => {
    // Left keeps the corner, and leaves the last cell between a 16 and a 32.
    const { left, right } = slipsOn('64 8 8 / 2 4 32 / 4 16 4');
    assert.deepEqual([left['last-cell'], right.corner], [[1, 2, 5], undefined]);
  });
});

describe('soundMoves', () => {
  const cells = cellsOf('256 128 64 32 / 16 8 4 2 / 8 . 4 2 / . . . .');

  it('keeps only the habits that it is given', () => {
    assert.deepEqual(soundMoves(cells, []), legalMoves(cells));
    assert.deepEqual(soundMoves(cells, ['corner']), ['up', 'right', 'left']);
  });

  it('keeps the corner for a player who keeps a spare move or room', () => {
    assert.ok(!soundMoves(cells, ['spare-move']).includes('down'));
    assert.ok(!soundMoves(cells, ['room']).includes('down'));
  });
});

it('names what is wrong with bad input', () => {
  const cells = cellsOf('2 . . / . . . / . . .');
  for (const [call, message] of [
    [() => slipsOf(cells, 'north'), /direction must be up, right, down or left, not "north"/],
    [() => slipsOf([2, 0, 0, 0], 'up'), /cells must be a square number of values from 9 to 64/],
    [() => slipsOf(cells.with(1, 3), 'up'), /cells must be .* powers of two .*, not "3"/],
    [() => slipsOf(null, 'up'), /cells must be .*, not "null"/],
    [() => soundMoves(undefined), /cells must be/],
    [() => soundMoves(cells.with(1, '2')), /cells must be/],
    [() => soundMoves(cells, 'corner'), /habits must be an array of ids, not "corner"/],
    [() => soundMoves(cells, ['Corner']), /habits must be among last-cell, .*, not "Corner"/],
  ]) {
    assert.throws(call, { name: 'RangeError', message });
  }
});

it('a bundle of the habits holds no weights', async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: "export { adviceFor, slipsOf, soundMoves } from 'tile-merge-game/solver';",
      resolveDir: ROOT,
    },
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  assert.ok(outputFiles[0].text.length < 20_000, `${outputFiles[0].text.length} bytes`);
});

/** A quarter turn and a reflection, which together make all eight symmetries. */
const TURNS = [
  {
    cellOf: (row, column, size) => column * size + size - 1 - row,
    directions: { up: 'right', right: 'down', down: 'left', left: 'up' },
  },
  {
    cellOf: (row, column, size) => column * size + row,
    directions: { up: 'left', right: 'down', down: 'right', left: 'up' },
  },
];

/** Boards of any tiles, packed to the top, from a corner player's games, and all but dead. */
function boardsOf(size) {
  const tiles = (top) => fc.integer({ min: 0, max: top }).map((rank) => rank && 2 ** rank);
  const any = fc
    .constantFrom(2, 6, 9, 40)
    .chain((top) => fc.array(tiles(top), { minLength: size ** 2, maxLength: size ** 2 }));
  const packed = fc.tuple(fc.nat(size ** 2 - 1), fc.nat(size ** 2 - 1)).map(([gap, count]) =>
    Array.from({ length: size ** 2 }, (_, cell) => {
      const [row, column] = [Math.floor(cell / size), cell % size];
      if (!row) return 2 ** (7 + size - column);
      return cell === gap || cell > count ? 0 : 2 ** (1 + ((row + column) % 3));
    }),
  );
  const player = ({ cells }) => soundMoves(cells, ['corner']).at(-1);
  const played = fc
    .tuple(fc.nat(), fc.nat(300))
    .map(([seed, moves]) => playOn(createGame({ size, seed: `${seed}` }), player, moves).cells);
  const full = fc
    .array(fc.integer({ min: 1, max: 40 }), { minLength: size ** 2, maxLength: size ** 2 })
    .map((ranks) => ranks.map((rank, cell) => (cell < 2 ? 2 : 2 ** rank)));
  return fc.oneof(any, packed, played, full).map(Object.freeze);
}

for (const size of [3, 4, 5, 6, 7, 8]) {
  describe(`on any ${size}x${size} board`, () => {
    const boards = fc.sample(boardsOf(size), { seed: size, numRuns: 300 });
    const slips = boards.flatMap((cells) =>
      legalMoves(cells).flatMap((direction) =>
        slipsOf(cells, direction).map((slip) => ({ board: cells, direction, ...slip })),
      ),
    );

    it('rotations and reflections are treated alike', () => {
      for (const { cellOf, directions } of TURNS) {
        const image = (cell) => cellOf(Math.floor(cell / size), cell % size, size);
        for (const [index, cells] of boards.entries()) {
          const turned = [];
          cells.forEach((value, cell) => (turned[image(cell)] = value));
          const habits = HABITS.filter((_, bit) => (index >> bit) & 1);
          assert.deepEqual(
            soundMoves(turned, habits.toReversed()).sort(),
            soundMoves(cells, habits)
              .map((direction) => directions[direction])
              .sort(),
          );
          for (const direction of legalMoves(cells)) {
            assert.deepEqual(
              slipsOf(turned, directions[direction]),
              slipsOf(cells, direction).map(({ habit, cells }) => ({
                habit,
                cells: cells.map(image).sort((a, b) => a - b),
              })),
            );
          }
        }
      }
    });

    it('the sound moves are the legal ones with no slip, and there is one until the end', () => {
      for (const cells of boards) {
        const sound = soundMoves(cells);
        assert.deepEqual(
          sound,
          legalMoves(cells).filter((direction) => !slipsOf(cells, direction).length),
        );
        assert.equal(sound.length > 0, legalMoves(cells).length > 0);
      }
    });

    it('every slip points at tiles', () => {
      assert.deepEqual(new Set(slips.map(({ habit }) => habit)), new Set(HABITS));
      for (const { board, cells } of slips)
        assert.ok(cells.length && cells.every((cell) => board[cell]));
    });

    it('a slip that warns of the new tile is borne out by some new tile', () => {
      const losesLargeTile = (cells) => (direction) => {
        const { paths } = slide(cells, direction);
        return paths.some(({ from, to }) => from !== to && cells[from] >= 16);
      };
      const warnings = {
        'last-cell': isOver,
        'spare-move': ({ cells }) => legalMoves(cells).every(losesLargeTile(cells)),
      };
      for (const { board, direction, habit } of slips.filter(({ habit }) => habit in warnings)) {
        assert.ok(spawnsOf(slide(board, direction).cells).some(warnings[habit]), `${board}`);
      }
    });
  });
}
