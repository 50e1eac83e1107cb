// Reads what is pasted into the form from a spreadsheet or a document.
import { TILE_VALUES, valuesFrom } from './design.js';

/** A spreadsheet quotes a cell that holds a line break, and doubles the quotes inside it. */
const QUOTED_CELL = /(?<=^|[\t\n])"((?:[^"\t]|"")*)"(?=$|[\t\n])/g;
const LIST_MARKER = /^(\d+[.)]|[-*•])\s+/;
/** Such as 1,024 or 1 024. */
const GROUPED_NUMBER = /^\d{1,3}([,.'\s]\d{3})+$/;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function tableOf(text: string): string[][] {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(QUOTED_CELL, (cell, inside: string) =>
      /["\n]/.test(inside) ? tidy(inside.replaceAll('""', '"')) : cell,
    )
    .split('\n')
    .map((line) => line.split('\t').map(tidy));
}

/** The whole number that is written, in any width of digit, with or without thousands separators. */
export function wholeNumberOf(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const isWhole = /^\d+$/.test(plain) || GROUPED_NUMBER.test(plain);
  return isWhole ? Number(plain.replace(/\D/g, '')) : undefined;
}

/** A table with tile values in its first column, perhaps under a heading, says where each word goes. */
function wordsByValue(rows: string[][]): Map<number, string> | undefined {
  const hasHeading = wholeNumberOf(rows[0][0]) === undefined;
  const body = rows.slice(hasHeading ? 1 : 0).filter((row) => row.some(Boolean));
  const words = new Map(body.map(([value, word = '']) => [wholeNumberOf(value) ?? 0, word]));
  const isByValue =
    (rows.length > 1 || rows[0].length === 2) &&
    [...words.keys()].every((value) => TILE_VALUES.includes(value)) &&
    [...words.values()].some(Boolean);
  return isByValue ? words : undefined;
}

function wordsInOrder(rows: string[][]): string[] {
  if (rows.length === 1) return rows[0];
  const lines = rows.map((row) => tidy(row.join(' ')));
  const filled = lines.filter(Boolean);
  const isMarkedList = filled.every((line) => LIST_MARKER.test(line));
  return isMarkedList ? filled.map((line) => line.replace(LIST_MARKER, '')) : lines;
}

/** The words of a list by tile value, from the tile `first` on. Empty if the text is no list. */
export function readWordList(text: string, first: number): Map<number, string> {
  if (!/[\t\r\n]/.test(text.trim())) return new Map();
  const rows = tableOf(text.trim());
  const words = wordsInOrder(rows);
  const values = valuesFrom(first).slice(0, words.length);
  return wordsByValue(rows) ?? new Map(values.map((value, index) => [value, words[index]]));
}
