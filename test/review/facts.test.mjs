// Each sentence is checked as a reader would check it, on a grid with its own rules of sliding.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, legalMoves, move } from '../../dist/lib/core/src/index.js';
import { factAbout } from '../../dist/lib/element/src/elements/review/facts.js';

const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };
const WAYS = Object.keys(STEPS);

/** A board is its size and its tiles. A tile knows the first cells of those that it was made from. */
function boardOf(cells) {
  const size = Math.sqrt(cells.length);
  const tiles = cells
    .map((value, cell) => ({ value, row: Math.floor(cell / size), col: cell % size, from: [cell] }))
    .filter(({ value }) => value);
  return { size, tiles };
}

const tileAt = ({ tiles }, row, col) => tiles.find((each) => each.row === row && each.col === col);
const isInside = ({ size }, ...lines) => lines.every((line) => line >= 0 && line < size);

/** Walks each tile a cell at a time, the foremost first. Gives `undefined` if none can move. */
function pushed({ size, tiles }, way) {
  const [down, across] = STEPS[way];
  const lead = ({ row, col }) => row * down + col * across;
  const board = { size, tiles: [], merged: [] };
  let hasMoved = false;
  for (const tile of tiles
    .map((each) => ({ ...each, isNew: false }))
    .sort((a, b) => lead(b) - lead(a))) {
    const ahead = () => [tile.row + down, tile.col + across];
    while (isInside(board, ...ahead()) && !tileAt(board, ...ahead())) {
      [tile.row, tile.col] = ahead();
      hasMoved = true;
    }
    const next = tileAt(board, ...ahead());
    if (next?.value === tile.value && !next.isNew) {
      Object.assign(next, {
        value: 2 * tile.value,
        isNew: true,
        from: [...next.from, ...tile.from],
      });
      board.merged.push(tile.value);
      hasMoved = true;
    } else board.tiles.push(tile);
  }
  return hasMoved ? board : undefined;
}

const nextBoards = (board) => WAYS.map((way) => pushed(board, way)).filter(Boolean);
const follow = ({ tiles }, cell) => tiles.find(({ from }) => from.includes(cell));
const room = ({ size, tiles }) => size * size - tiles.length;
const couldMerge = (board, value) => nextBoards(board).some(({ merged }) => merged.includes(value));

function touch(board, one, other) {
  const [a, b] = [follow(board, one), follow(board, other)];
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
}

const valueOf = (board, cell) => follow(board, cell).value;

const isWasted = ({ now, played }, [one, other]) =>
  valueOf(now, one) === valueOf(now, other) &&
  !played.merged.includes(valueOf(now, one)) &&
  !couldMerge(played, valueOf(now, one));

/** What a reader takes each sentence to claim. All of a list must hold. */
const CLAIMS = {
  MissedMerge: (boards, { tiles }) => [
    isWasted(boards, tiles),
    follow(boards.better, tiles[0]) === follow(boards.better, tiles[1]),
  ],
  MissedPair: (boards, { tiles }) => [
    isWasted(boards, tiles),
    !touch(boards.now, ...tiles) && !couldMerge(boards.now, valueOf(boards.now, tiles[0])),
    touch(boards.better, ...tiles),
    tiles.every((cell) => valueOf(boards.better, cell) === valueOf(boards.now, cell)),
  ],
  LessRoom: ({ played, better }, { room: [fewer, more] }) => [
    fewer === room(played) - 1 && more === room(better) - 1,
    fewer < more,
  ],
};

/** Checks the fact for every two moves of a board, and adds their names to `seen`. */
function checkBoard(cells, seen) {
  const now = boardOf(cells);
  const ways = WAYS.filter((way) => pushed(now, way));
  for (const played of ways) {
    for (const better of ways.filter((way) => way !== played)) {
      const fact = factAbout(cells, played, better);
      if (!fact) continue;
      const boards = { now, played: pushed(now, played), better: pushed(now, better) };
      const broken = CLAIMS[fact.name](boards, fact).findIndex((holds) => !holds);
      assert.equal(broken, -1, `${JSON.stringify(fact)}: ${played}, not ${better}, on ${cells}`);
      seen.add(fact.name);
    }
  }
}

const cellsOf = (text) => text.match(/\d+|\./g).map((tile) => Number(tile) || 0);

describe('facts about a mistake', () => {
  it('say nothing that misleads, on random boards and in games', () => {
    const seen = new Set();
    const tile = fc.integer({ min: 0, max: 8 }).map((power) => power && 2 ** power);
    const board = fc
      .constantFrom(9, 9, 16, 16, 25)
      .chain((length) => fc.array(tile, { minLength: length, maxLength: length }));
    fc.assert(
      fc.property(board, (cells) => checkBoard(cells, seen)),
      { seed: 25, numRuns: 250 },
    );
    for (const seed of ['a', 'b', 'c', 'd']) {
      let game = createGame({ size: seed === 'a' ? 4 : 3, seed });
      for (let legal; (legal = legalMoves(game.cells)).length; game = move(game, legal[0])) {
        checkBoard(game.cells, seen);
      }
    }
    assert.deepEqual([...seen].sort(), Object.keys(CLAIMS).sort());
  });

  it('do not offer to bring together two tiles that are side by side already', () => {
    const cells = cellsOf('. . . . / 16 16 . . / 2 . . . / 4 8 . .');
    assert.deepEqual(factAbout(cells, 'down', 'up'), undefined);
    assert.deepEqual(factAbout(cells, 'down', 'left'), { name: 'MissedMerge', tiles: [4, 5] });
  });
});
