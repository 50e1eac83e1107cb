import { codeOf, DIRECTIONS, type Direction } from './direction.js';
import { invalidValue } from './invalid-value.js';

/** Where one tile goes, as cell indices. The two tiles of a merge share their `to`. */
export interface Path {
  readonly from: number;
  readonly to: number;
}

export interface Slide {
  readonly cells: readonly number[];
  /** The points that the merges earn. */
  readonly score: number;
  /** One for each tile, moved or not. */
  readonly paths: readonly Path[];
}

export const NOTHING_MOVED = -1;

/** The side of the square that the cells make. Throws if they make none. */
export function sideOf(cells: readonly number[]): number {
  const size = Math.sqrt(cells?.length);
  if (size % 1 === 0) return size;
  throw invalidValue('cells', 'a square number of values', cells?.length);
}

/** Slides `cells` in place and returns the points earned, or `NOTHING_MOVED`. */
export function slideInPlace(cells: number[], size: number, code: number, paths?: Path[]): number {
  const sideways = code % 2 === 1;
  const towardsEnd = code === 1 || code === 2;
  const along = sideways ? 1 : size;
  const across = sideways ? size : 1;
  const step = towardsEnd ? -along : along;
  let points = 0;
  let moved = false;

  for (let line = 0; line < size; line++) {
    const edge = line * across + (towardsEnd ? (size - 1) * along : 0);
    let to = edge - step;
    let mergeable = 0;
    for (let place = 0, from = edge; place < size; place++, from += step) {
      const value = cells[from];
      if (!value) continue;
      cells[from] = 0;
      if (value === mergeable) {
        cells[to] = value * 2;
        points += value * 2;
        mergeable = 0;
      } else {
        to += step;
        cells[to] = value;
        mergeable = value;
      }
      if (to !== from) moved = true;
      paths?.push({ from, to });
    }
  }
  return moved ? points : NOTHING_MOVED;
}

/** Slides and merges a board's tiles, with no spawn. */
export function slide(cells: readonly number[], direction: Direction): Slide {
  const size = sideOf(cells);
  const slid = [...cells];
  const paths: Path[] = [];
  const points = slideInPlace(slid, size, codeOf(direction), paths);
  return { cells: slid, score: Math.max(points, 0), paths };
}

/** The directions that change a board, in the order up, right, down, left. */
export function legalMoves(cells: readonly number[]): Direction[] {
  const size = sideOf(cells);
  return DIRECTIONS.filter((_, code) => slideInPlace([...cells], size, code) !== NOTHING_MOVED);
}
