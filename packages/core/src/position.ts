import { invalidValue } from './invalid-value.js';

const MAX_LENGTH = 10_000;
const MAX_TILE = 2 ** 30;

/** Rows of values as they are written, with '' for a blank cell. */
type Table = string[][];

export function isPowerOfTwo(value: number, least: number, most: number): boolean {
  return value >= least && value <= most && 2 ** Math.round(Math.log2(value)) === value;
}

function parseCell(word: string, name: string): number {
  if (!word || word === '.' || word === '0') return 0;
  if (`${+word}` === word && isPowerOfTwo(+word, 2, MAX_TILE)) return +word;
  throw invalidValue(name, 'made of 0, "." and powers of two from 2 to 2^30', word);
}

/** A Chinese or Japanese keyboard types wide characters, and an HTML editor no-break spaces. */
function withPlainCharacters(text: string): string {
  return text.replace(/[\uff01-\uff5e\p{Zs}]/gu, (character) => character.normalize('NFKC'));
}

/** The other ways to write an empty cell, each as a word of its own. */
const EMPTY_CELL = /(?<![^\s\p{Cf},;|│┃║/([{"'])([-–—_]|null)(?![^\s\p{Cf},;|│┃║/)\]}"'])/giu;

/**
 * Rewrites empty cells as dots. `|-|-|-|` is taken as a Markdown table's separator line, unless the
 * board needs it as a row to be square.
 */
function withDots(text: string): string {
  const rows = text.replace(EMPTY_CELL, '.').match(/^.*[\w.]/gm)?.length;
  return text.replace(/.+/g, (line) => {
    const isRule = /^\|?-(\|-)+\|?$/.test(line.trim()) && line.match(/-/g)?.length !== rows;
    return isRule ? line : line.replace(EMPTY_CELL, '.');
  });
}

/** Removes the borders of a text table, and leaves a `|` between its cells. */
function withoutRules(ruled: string): string {
  // A border, such as `+---+---+`, is a line with dashes and no value.
  const text = ruled.replace(/[│┃║]/g, '|').replace(/^(?!.*[\w.]).*[-=─━═]\S.*/gm, '');
  // In a table with no frame, a bar that begins a row comes after a blank cell.
  const hasFrame = !/^ *[\w.].*\||\|.*[\w.] *$/m.test(text);
  return hasFrame ? text.replace(/^[^\S\r\n]*\|(.*)\| *$/gm, '$1') : text;
}

/** The text as a table, once for each mark that may end its rows. The likeliest mark is first. */
function possibleTables(text: string): Table[] {
  // Where punctuation or spaces separate the cells, tabs only indent them.
  const cellEnd = /[,;|]| \d+ \d/.test(text) ? /[,;|]/ : '\t';
  // Between brackets, a line may break anywhere.
  const lineEnd = /[)\]}]/.test(text) ? /[)\]}],?/ : /[\r\n]/;
  // A one-line field turns pasted line breaks into spaces. A space after a comma is only a space.
  const space = /(?<![,\n ]) /;
  // A value ends at white space, punctuation, or an invisible mark in pasted text.
  const value = /[^\s\p{Cf},;|/()[\]{}"']+/gu;
  return ['/', lineEnd, ';', '|', space, ',', '\t'].map((rowEnd) =>
    text
      .split(rowEnd)
      .map((row) => row.split(cellEnd).flatMap((cell) => cell.match(value) ?? ''))
      .filter((row) => row.length > 1 || row[0]),
  );
}

/** For an error: the first row that differs from the others, or else the shape of the whole. */
function describeShape(rows: Table): string {
  const lengths = rows.map((row) => row.length);
  const median = [...lengths].sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const odd = lengths.findIndex((length) => length !== median);
  const values = (count: number): string => `${count} value${count === 1 ? '' : 's'}`;
  if (odd >= 0) return `${values(lengths[odd])} in row ${odd + 1}`;
  const isList = rows.length < 2 || median < 2;
  return isList ? values(rows.flat().length) : `${rows.length} rows of ${values(median)}`;
}

/**
 * The cells of any position, also an empty one. Errors call it `name`. The Positions section of
 * docs/reference.md has the rules.
 */
export function parseCells(position: string, name = 'position'): number[] {
  const text = String(position);
  if (text.length > MAX_LENGTH) throw invalidValue(name, `at most ${MAX_LENGTH} characters`, text);

  const tables = possibleTables(withoutRules(withDots(withPlainCharacters(text))));
  const square = tables.find((rows) => rows.every((row) => row.length === rows.length));
  // Text with too few, too many or too long rows for any board is a plain list of values.
  const rows =
    square ??
    tables.find((rows) => rows.length > 1 && rows.length < 9 && rows[0].length < 10) ??
    tables[0];
  // A blank counts as a cell only in a square table. Elsewhere it is padding, such as a spare
  // column.
  const cells = rows
    .flat()
    .filter((word) => square || word)
    .map((word) => parseCell(word, name));
  const size = Math.sqrt(cells.length);

  const isDoubtful = (row: string[]): boolean => {
    const count = row.filter(Boolean).length;
    // A line may hold one value, or several whole rows.
    const isUneven = count > 1 && count % size > 0;
    // With no 0 or "." anywhere, a blank before a value may be an empty cell after all. So may
    // any blank between tabs, since trimming such text can take away whole rows.
    const hasBlank = (text.includes('\t') ? row : row.slice(0, count)).includes('');
    return isUneven || (hasBlank && cells.every(Boolean));
  };
  if (size % 1 || size < 3 || size > 8 || (!square && rows.some(isDoubtful))) {
    throw invalidValue(name, 'a square of 3 to 8 rows', describeShape(rows));
  }
  return cells;
}

/** The cells that a game starts from. */
export function parsePosition(start: string): number[] {
  const cells = parseCells(start, 'start');
  if (!cells.some(Boolean)) throw invalidValue('start', 'a position with a tile', String(start));
  return cells;
}

/** The one spelling of a position that setups hold, such as `2 2 . / . 4 . / . . .`. */
export function formatPosition(cells: readonly number[]): string {
  const size = Math.sqrt(cells.length);
  return cells
    .map((value, cell) => (cell && cell % size === 0 ? '/ ' : '') + (value || '.'))
    .join(' ');
}
