import type { Direction } from '../../core/src/index.js';
import { invalidValue, isPowerOfTwo } from '../../core/src/internal.js';
import { MAX_RANK, type Ranks } from './evaluation.js';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from './search.js';

/** The side of the board that the cells make. Throws if they make none. */
export function sizeOf(cells: readonly number[]): number {
  const size = Math.sqrt(cells?.length);
  if (size >= 3 && size <= 8 && Number.isInteger(size)) return size;
  throw invalidValue('cells', 'a square number of values from 9 to 64', cells?.length ?? cells);
}

function rankOf(value: number): number {
  if (value === 0) return 0;
  if (typeof value === 'number' && isPowerOfTwo(value, 2, 2 ** MAX_RANK)) {
    return Math.round(Math.log2(value));
  }
  throw invalidValue('cells', `the numbers 0 and powers of two from 2 to 2^${MAX_RANK}`, value);
}

/** Throws if a cell is neither empty nor a tile. */
export function ranksOf(cells: readonly number[]): Ranks {
  const ranks = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) ranks[cell] = rankOf(cells[cell]);
  return ranks;
}

/** The eight rotations and reflections of a board. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

export function applySymmetry(ranks: Ranks, size: number, symmetry: number): Ranks {
  const image = new Uint8Array(ranks.length);
  for (let cell = 0; cell < ranks.length; cell++) {
    let row = Math.floor(cell / size);
    let column = cell % size;
    if (symmetry & 1) row = size - 1 - row;
    if (symmetry & 2) column = size - 1 - column;
    image[cell] = ranks[symmetry & 4 ? column * size + row : row * size + column];
  }
  return image;
}

/** Converts a direction on a rotated or reflected board back to one on the original. */
export function undoSymmetry(direction: Direction, symmetry: number): Direction {
  const directions = ['up', 'down', 'left', 'right'] as const;
  let index = directions.indexOf(direction);
  if (symmetry & (index < 2 ? 1 : 2)) index ^= 1;
  return directions[symmetry & 4 ? index ^ 2 : index];
}

/**
 * The board's canonical form: all eight rotations and reflections of a board give the same image.
 */
export function upright(board: Ranks, size: number): { image: Ranks; symmetry: number } {
  return SYMMETRIES.map((symmetry) => ({
    image: applySymmetry(board, size, symmetry),
    symmetry,
  })).reduce((one, other) => {
    const cell = one.image.findIndex((rank, index) => rank !== other.image[index]);
    return cell >= 0 && other.image[cell] > one.image[cell] ? other : one;
  });
}

/** The chance that a board that awaits its spawn will have a move after it. */
export function chanceOfNextMove(ranks: Ranks, size: number): number {
  const empty = ranks.indexOf(0);
  const isStuckAfter = (spawn: number): boolean =>
    ranks
      .map((rank, cell) => (cell === empty ? spawn : rank))
      .every(
        (rank, cell, board) =>
          rank && rank !== board[cell + size] && (cell % size === 0 || rank !== board[cell - 1]),
      );
  return (isStuckAfter(1) ? 0 : CHANCE_OF_TWO) + (isStuckAfter(2) ? 0 : CHANCE_OF_FOUR);
}
