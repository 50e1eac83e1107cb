// What a board is given, checked, and how one position follows from another.

import { slide, type Path } from '../../../../core/src/index.js';
import {
  DIRECTIONS,
  invalidValue,
  isPowerOfTwo,
  parseCells,
} from '../../../../core/src/internal.js';
import type { Warn } from '../../shared/warn.js';

export const EMPTY: readonly number[] = Object.freeze(Array<number>(16).fill(0));

const isCells = (given: unknown): given is number[] =>
  Array.isArray(given) &&
  [9, 16, 25, 36, 49, 64].includes(given.length) &&
  Array.from(given).every((value) => value === 0 || isPowerOfTwo(value, 2, Infinity));

/** Frozen cells, from core's array or from any way of writing a position. Throws a `RangeError`. */
export function checkCells(name: string, given: unknown): readonly number[] {
  if (isCells(given)) return Object.freeze(given.map(Number));
  const text = String(given ?? '');
  return text.trim() ? Object.freeze(parseCells(text, name)) : EMPTY;
}

/** The cells that a list names. */
export function checkHighlight(given: unknown, cellCount: number, warn: Warn): Set<number> {
  const cells = new Set<number>();
  for (const word of String(given ?? '').match(/[^\s,;[\]]+/g) ?? []) {
    if (/^\d+$/.test(word) && Number(word) < cellCount) cells.add(Number(word));
    else warn(invalidValue('highlight', `cells from 0 to ${cellCount - 1}`, word).message);
  }
  return cells;
}

/** Where the tiles went, if one move leads from `before` to `after`, with or without its new tile. */
export function pathsBetween(
  before: readonly number[],
  after: readonly number[],
): readonly Path[] | undefined {
  if (before.length !== after.length) return undefined;
  return DIRECTIONS.map((direction) => slide(before, direction)).find(({ cells }) => {
    const [odd, more] = [...cells.keys()].filter((cell) => cells[cell] !== after[cell]);
    const isSpawn = !cells[odd] && after[odd] <= 4 && more === undefined;
    return `${cells}` !== `${before}` && (odd === undefined || isSpawn);
  })?.paths;
}
