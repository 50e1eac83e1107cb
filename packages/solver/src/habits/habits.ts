import { isOver, slide, spawnsOf, type Direction, type Spawn } from '../../../core/src/index.js';
import { DIRECTIONS, NOTHING_MOVED, slideInPlace } from '../../../core/src/internal.js';
import {
  boxedInTiles,
  changedLines,
  cornerRows,
  countEmpty,
  mostMerges,
  neighboursOf,
  pairedTiles,
  shifts,
  sideOf,
  strayTiles,
  type Cells,
} from './shapes.js';

export type Habit = 'last-cell' | 'corner' | 'spare-move' | 'room' | 'boxed-in';

/** A legal move, with the board before it and the board that then awaits the new tile. */
export interface Move {
  readonly direction: Direction;
  readonly before: Cells;
  readonly slid: Cells;
}

export interface Rule {
  readonly habit: Habit;
  /** A habit that is part of this one. */
  readonly includes?: Habit;
  /** How badly a move breaks the habit. It is a slip only if another move has less fault. */
  fault(move: Move): number;
  /** The tiles that show a slip, on the board before the move. */
  tiles(move: Move, better: readonly Move[]): number[];
}

/** With more empty cells than this, a boxed-in tile is soon free again. */
const CROWDED = 8;
/** A smaller tile is quick to make again, so it is not worth keeping a spare move to protect it. */
const PRECIOUS_TILE = 256;

/** The board after a slide, or `undefined` if nothing moves. */
function slidOf(before: Cells, code: number): Cells | undefined {
  const slid = before.slice();
  return slideInPlace(slid, sideOf(before), code) === NOTHING_MOVED ? undefined : slid;
}

export function movesOn(before: Cells): Move[] {
  const moves: Move[] = [];
  DIRECTIONS.forEach((direction, code) => {
    const slid = slidOf(before, code);
    if (slid) moves.push({ direction, before, slid });
  });
  return moves;
}

/** Where the tiles in these cells of the slid board came from. */
function originsOf({ before, direction }: Move, cells: number[]): number[] {
  const { paths } = slide(before, direction);
  return paths.filter(({ to }) => cells.includes(to)).map(({ from }) => from);
}

const endingTiles = (slid: Cells): Spawn[] =>
  countEmpty(slid) > 1 ? [] : spawnsOf(slid).filter(isOver);

/** The large tiles that a move shifts out of their place by the corner. */
function shiftedTiles({ before, slid }: Move): number[] {
  const rows = cornerRows(before);
  return shifts(rows, before, slid)
    ? rows.flat().filter((cell) => slid[cell] !== before[cell])
    : [];
}

/** The new tiles that would leave no move that keeps the large tiles in place. */
function forcingTiles(slid: Cells): Spawn[] {
  const rows = cornerRows(slid);
  if (!rows.some(([corner]) => slid[corner] >= PRECIOUS_TILE)) return [];
  const hasSpareMove = (cells: Cells, leastLines: number): boolean =>
    DIRECTIONS.some((_, code) => {
      const next = slidOf(cells, code);
      return (
        next &&
        !shifts(rows, cells, next) &&
        changedLines(cells, next, code % 2 === 1) >= leastLines
      );
    });
  // One tile blocks one line at most. Knowing that saves trying every tile in every cell.
  return hasSpareMove(slid, 2) ? [] : spawnsOf(slid).filter(({ cells }) => !hasSpareMove(cells, 1));
}

/** The boards on which the new tile does the harm that a slip risks. Some slips need no new tile. */
export function harmfulTiles(slid: Cells, habit: Habit): Spawn[] {
  if (habit === 'last-cell') return endingTiles(slid);
  return habit === 'spare-move' ? forcingTiles(slid) : [];
}

/** How many empty cells the board lacks for a whole row, even after the next move's best merges. */
function lackOfRoom({ slid }: Move): number {
  const lack = sideOf(slid) - countEmpty(slid);
  return lack > 0 ? Math.max(0, lack - mostMerges(slid)) : 0;
}

/** The tiles that a move merges, or lines up for a merge. */
export function mergingTiles(move: Move): number[] {
  const ends = slide(move.before, move.direction).paths.map(({ to }) => to);
  const merged = ends.filter((to, index) => ends.indexOf(to) !== index);
  return originsOf(move, [...merged, ...pairedTiles(move.slid)]);
}

/** The tiles that a move leaves boxed in, and a better one does not. */
function needlesslyBoxedIn(move: Move, better: readonly Move[]): number[] {
  const [boxed, ...others] = [move, ...better].map((each) =>
    originsOf(each, boxedInTiles(each.slid)),
  );
  const freed = boxed.filter((cell) => others.some((tiles) => !tiles.includes(cell)));
  // A better move may only merge two of them into one.
  return freed.length ? freed : boxed;
}

/** Each rule chooses among the moves that those before it leave. */
export const RULES: readonly Rule[] = [
  {
    habit: 'last-cell',
    fault: ({ slid }) => endingTiles(slid).reduce((sum, { chance }) => sum + chance, 0),
    tiles: (move) => originsOf(move, neighboursOf(move.slid, move.slid.indexOf(0))),
  },
  {
    habit: 'corner',
    fault: (move) =>
      2 * Math.sign(strayTiles(move.slid).length) + Math.sign(shiftedTiles(move).length),
    tiles: (move) => [...originsOf(move, strayTiles(move.slid)), ...shiftedTiles(move)],
  },
  {
    habit: 'spare-move',
    includes: 'corner',
    fault: ({ slid }) => Math.sign(forcingTiles(slid).length),
    tiles: (move) => originsOf(move, cornerRows(move.slid).flat()),
  },
  {
    habit: 'room',
    includes: 'corner',
    fault: lackOfRoom,
    tiles: (_, better) => better.flatMap(mergingTiles),
  },
  {
    habit: 'boxed-in',
    fault: ({ before, slid }) => (countEmpty(before) > CROWDED ? 0 : boxedInTiles(slid).length),
    tiles: needlesslyBoxedIn,
  },
];
