// The ways in which people and their programs write a board. Each takes rows of words.
import { inspect } from 'node:util';

export function rowsOf(cells, empty) {
  const size = Math.sqrt(cells.length);
  const words = cells.map((value) => String(value || empty));
  return Array.from({ length: size }, (_, row) => words.slice(row * size, (row + 1) * size));
}

const joined = (cellEnd, rowEnd) => (rows) => rows.map((row) => row.join(cellEnd)).join(rowEnd);

const withNumbers = (rows) =>
  rows.map((row) => row.map((word) => (/\d/.test(word) ? +word : word)));

const barred = (row, bar) => bar + row.map((word) => ` ${word.padStart(4)} `).join(bar) + bar;

const ruled = (bar, cross, dash) => (rows) => {
  const rule = cross + rows.map(() => dash.repeat(6)).join(cross) + cross;
  return [rule, ...rows.flatMap((row) => [barred(row, bar), rule])].join('\n');
};

/** These keep a blank cell's place. */
export const TABLES = {
  'a spreadsheet range': joined('\t', '\r\n'),
  'a spreadsheet range on one line': joined('\t', ' '),
  CSV: joined(',', '\n'),
  'CSV with spaces': joined(', ', '\r'),
  'quoted CSV': (rows) => rows.map((row) => `"${row.join('";"')}"`).join('\r\n'),
  'commas and slashes': joined(',', '/'),
  'commas and semicolons': joined(',', '; '),
  'JSON rows': (rows) => JSON.stringify(withNumbers(rows)),
  'indented JSON rows': (rows) => JSON.stringify(withNumbers(rows), null, '\t'),
  tuples: (rows) => `(${joined(', ', '), (')(rows)})`,
  'a ruled table': ruled('|', '+', '-'),
  'a table of box lines': ruled('│', '┼', '─'),
  'a table of double lines': ruled('║', '╬', '═'),
  'a table of heavy lines': ruled('┃', '╋', '━'),
  'a table ruled with equals signs': ruled('|', '+', '='),
  'a Markdown table': ([first, ...rest]) =>
    [first, first.map(() => ':-:'), ...rest].map((row) => barred(row, '|')).join('\n'),
};

/** These need a mark in each empty cell. */
export const LISTS = {
  'spaces and slashes': joined(' ', ' / '),
  'spaces and lines': joined(' ', '\n\t\t'),
  'spaces and bars': joined(' ', ' | '),
  'spaces and tabs': joined(' ', '\t'),
  'slashes and lines': joined('/', '\n'),
  'lines that end in a comma': joined(', ', ',\n'),
  'CSV with a spare column': (rows) => rows.map((row) => `${row},\n`).join(''),
  'a value a line': joined('\n', '\n'),
  'a list with spaces': joined(' ', ' '),
  'a list with slashes': joined('/', '/'),
  'a list with tabs': joined('\t', '\t'),
  'a wrapped list': (rows) => joined(' ', ' ')(rows).replace(/(\S+ ){11}/g, '$&\n'),
  'a JSON list': (rows) => JSON.stringify(withNumbers(rows).flat()),
  'a list from a console': (rows) => inspect(withNumbers(rows).flat()),
};
