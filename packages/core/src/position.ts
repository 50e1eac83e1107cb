import { invalidValue } from './invalid-value.js';

const MAX_LENGTH = 10_000;
const MAX_TILE = 2 ** 30;
/** What stands between values, with the quotes and invisible marks that come with pasted text. */
const SEPARATORS = /[\s\p{Cf},;/|()[\]{}"']+/u;

export function isPowerOfTwo(value: number, least: number, most: number): boolean {
  return value >= least && value <= most && 2 ** Math.round(Math.log2(value)) === value;
}

function parseCell(word: string): number {
  if (word === '.' || word === '0') return 0;
  if (/^[1-9]\d*$/.test(word) && isPowerOfTwo(+word, 2, MAX_TILE)) return +word;
  throw invalidValue('start', 'made of 0, "." and powers of two from 2 to 2^30', word);
}

/** The cells of a position, however its values are separated. */
export function parsePosition(position: string): number[] {
  const text = String(position);
  if (text.length > MAX_LENGTH)
    throw invalidValue('start', `at most ${MAX_LENGTH} characters`, text);

  const cells = text.split(SEPARATORS).filter(Boolean).map(parseCell);
  const size = Math.sqrt(cells.length);
  // A 4x4 table with seven blank cells must not pass as a 3x3 board.
  const rows = text.match(/.+/g) ?? [];
  if (rows.length > size && rows.every((row) => row.split(/[,;\t]/).length === rows.length)) {
    throw invalidValue('start', 'written with 0 or "." in each empty cell', text);
  }
  if (size % 1 || size < 3 || size > 8) {
    throw invalidValue('start', '9, 16, 25, 36, 49 or 64 values', `${cells.length} values`);
  }
  if (!cells.some(Boolean)) throw invalidValue('start', 'a position with a tile', text);
  return cells;
}

/** The one spelling of a position that setups hold, such as `2 2 . / . 4 . / . . .`. */
export function formatPosition(cells: readonly number[]): string {
  const size = Math.sqrt(cells.length);
  return cells
    .map((value, cell) => (cell && cell % size === 0 ? '/ ' : '') + (value || '.'))
    .join(' ');
}
