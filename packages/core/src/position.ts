import { invalidValue } from './invalid-value.js';

const MAX_LENGTH = 10_000;
const MAX_TILE = 2 ** 30;

/** Rows of values as they are written, with '' for a blank cell. */
type Table = string[][];

export function isPowerOfTwo(value: number, least: number, most: number): boolean {
  return value >= least && value <= most && 2 ** Math.round(Math.log2(value)) === value;
}

function parseCell(word: string): number {
  if (!word || word === '.' || word === '0') return 0;
  if (`${+word}` === word && isPowerOfTwo(+word, 2, MAX_TILE)) return +word;
  throw invalidValue('start', 'made of 0, "." and powers of two from 2 to 2^30', word);
}

/** The text as a table, once for each mark that may end its rows. The likeliest mark is first. */
function possibleTables(text: string): Table[] {
  // Where punctuation or spaces separate the cells, tabs only indent them.
  const cellEnd = /[,;|│]| \d+ \d/.test(text) ? /[,;|│]/ : '\t';
  // Between brackets, a line may break anywhere.
  const lineEnd = /[)\]}]/.test(text) ? /[)\]}],?/ : /[\r\n]/;
  // A one-line field turns pasted line breaks into spaces. A space after a comma is only a space.
  const space = /(?<![,\n ]) /;
  return ['/', lineEnd, ';', '|', space, ',', '\t'].map((rowEnd) =>
    text
      // A ruled table loses its lines, such as `+---+---+`, and the outer bars of its rows.
      .replace(/^(?!.*[\w.]).*[-─]\S.*|^[^\S\r\n]*[|│](.*)[|│] *$/gm, '$1')
      .split(rowEnd)
      .map((row) =>
        // A value ends at white space, punctuation, or an invisible mark in pasted text.
        row.split(cellEnd).flatMap((cell) => cell.match(/[^\s\p{Cf},;|│/()[\]{}"']+/gu) ?? ''),
      )
      .filter((row) => row.length > 1 || row[0]),
  );
}

/** The cells of a position. The Positions section of docs/reference.md has the rules. */
export function parsePosition(position: string): number[] {
  const text = String(position);
  if (text.length > MAX_LENGTH)
    throw invalidValue('start', `at most ${MAX_LENGTH} characters`, text);

  const tables = possibleTables(text);
  const square = tables.find((rows) => rows.every((row) => row.length === rows.length));
  // Text with too few, too many or too long rows for any board is a plain list of values.
  const rows =
    tables.find((rows) => rows.length > 1 && rows.length < 9 && rows[0].length < 10) ?? tables[0];
  // Only in a square table is a blank a cell. Elsewhere it is padding, such as a spare column.
  const cells = (square?.flat() ?? rows.flat().filter(Boolean)).map(parseCell);
  const size = Math.sqrt(cells.length);

  if (!square) {
    rows.forEach((row, index) => {
      const count = row.filter(Boolean).length;
      if (
        (count > 1 && count % Math.round(size)) ||
        // With no 0 or "." anywhere, a blank before a value may be an empty cell after all. So may
        // any blank between tabs, since trimming such text can take away whole rows.
        (cells.every(Boolean) && (text.includes('\t') ? row : row.slice(0, count)).includes(''))
      ) {
        throw invalidValue(
          'start',
          'a square of 3 to 8 rows',
          `${row.length} values in row ${index + 1}`,
        );
      }
    });
  }
  if (size % 1 || size < 3 || size > 8) {
    throw invalidValue('start', 'a square of 3 to 8 rows', `${cells.length} values`);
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
