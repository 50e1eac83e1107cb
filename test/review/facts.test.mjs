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
const walls = ({ size }, { row, col }) => [row, col].filter((at) => at % (size - 1) === 0).length;
const isCornered = (board, cell) => walls(board, follow(board, cell)) === 2;
const isAtEdge = (board, cell) => walls(board, follow(board, cell)) > 0;
const room = ({ size, tiles }) => size * size - tiles.length;
const couldMerge = (board, value) => nextBoards(board).some(({ merged }) => merged.includes(value));

function touch(board, one, other) {
  const [a, b] = [follow(board, one), follow(board, other)];
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
}

function isSurrounded(board, cell) {
  const { row, col, value } = follow(board, cell);
  return Object.values(STEPS)
    .map(([down, across]) => [row + down, col + across])
    .every((place) => !isInside(board, ...place) || tileAt(board, ...place)?.value >= 4 * value);
}

function chanceOf(board, holds) {
  let tenths = 0;
  for (let cell = 0; cell < board.size ** 2; cell++) {
    const [row, col] = [Math.floor(cell / board.size), cell % board.size];
    if (tileAt(board, row, col)) continue;
    const holdsWith = (value) =>
      holds({ ...board, tiles: [...board.tiles, { value, row, col, from: [] }] });
    tenths += 9 * holdsWith(2) + holdsWith(4);
  }
  return tenths / 10 / room(board);
}

const deathRisk = (board) => chanceOf(board, (dealt) => !nextBoards(dealt).length);
const cornerRisk = (board, cell) =>
  chanceOf(board, (dealt) => {
    const boards = nextBoards(dealt);
    return boards.length > 0 && boards.every((next) => !isCornered(next, cell));
  });
const isNear = (one, other) => Math.abs(one - other) < 1e-9;
const valueOf = (board, cell) => follow(board, cell).value;

/** "The 64" must be one tile, which the played move leaves a 64. */
const isTheOnly = ({ now, played }, cell) =>
  valueOf(played, cell) === valueOf(now, cell) &&
  now.tiles.filter(({ value }) => value === valueOf(now, cell)).length === 1;

const isWasted = ({ now, played }, [one, other]) =>
  valueOf(now, one) === valueOf(now, other) &&
  !played.merged.includes(valueOf(now, one)) &&
  !couldMerge(played, valueOf(now, one));

/** What a reader takes each sentence to claim. All of a list must hold. */
const CLAIMS = {
  CertainLoss: ({ played, better }) => [deathRisk(played) === 1, deathRisk(better) < 1],
  RiskedLoss: ({ played, better }, { chance }) => [
    isNear(chance, deathRisk(played)),
    chance < 0.995,
    deathRisk(better) < chance,
  ],
  LeftCorner: (boards, { tiles: [cell] }) => [
    isTheOnly(boards, cell),
    isCornered(boards.now, cell) && isCornered(boards.better, cell),
    !isCornered(boards.played, cell),
  ],
  RiskedCorner: (boards, { tiles: [cell], chance }) => [
    isTheOnly(boards, cell),
    Object.values(boards).every((board) => isCornered(board, cell)),
    isNear(chance, cornerRisk(boards.played, cell)),
    cornerRisk(boards.better, cell) < chance,
  ],
  MissedCorner: (boards, { tiles: [cell] }) => [
    isTheOnly(boards, cell),
    !isCornered(boards.now, cell) && !isCornered(boards.played, cell),
    isCornered(boards.better, cell),
  ],
  LeftEdge: (boards, { tiles: [cell] }) => [
    isTheOnly(boards, cell),
    isAtEdge(boards.now, cell) && isAtEdge(boards.better, cell),
    !isAtEdge(boards.played, cell),
  ],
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
  Separated: (boards, { tiles }) => [
    tiles.every((cell) => isTheOnly(boards, cell)),
    touch(boards.now, ...tiles) && touch(boards.better, ...tiles),
    !touch(boards.played, ...tiles),
  ],
  ShutIn: ({ now, played, better }, { tiles: [cell] }) => [
    valueOf(played, cell) === valueOf(now, cell),
    isSurrounded(played, cell),
    !isSurrounded(now, cell) && !isSurrounded(better, cell),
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
    // A corner that may be forced is too rare to count on.
    checkBoard(cellsOf('. . . / 2 . 2 / 16 4 .'), seen);
    assert.deepEqual([...seen].sort(), Object.keys(CLAIMS).sort());
  });

  it('do not offer to bring together two tiles that are side by side already', () => {
    const cells = cellsOf('. . . . / 16 16 . . / 2 . . . / 4 8 . .');
    assert.deepEqual(factAbout(cells, 'down', 'up'), undefined);
    assert.deepEqual(factAbout(cells, 'down', 'left'), { name: 'MissedMerge', tiles: [4, 5] });
  });

  it('point at the tile that left its corner', () => {
    const cells = cellsOf('. . . . / . . . . / 2 . . . / 64 8 2 .');
    assert.deepEqual(factAbout(cells, 'right', 'up'), undefined);
    const held = cellsOf('. . . . / . 2 . . / 2 . . . / 64 8 2 .');
    assert.deepEqual(factAbout(held, 'right', 'down'), { name: 'LeftCorner', tiles: [12] });
  });
});
