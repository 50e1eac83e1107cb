// Reads positions and tiles as people type them: in numbers, or in the words on the tiles.
import { parseCells } from '../../../../core/src/internal.js';
import type { PositionEditorMessages } from './messages.js';

/** The words that tiles show, or that describe their pictures, by tile value. */
export type TileWords = ReadonlyMap<number, string>;

/** Why a text is no position. */
export interface Problem {
  readonly key: keyof PositionEditorMessages;
  readonly values?: Readonly<Record<string, string>>;
  /** The rules' own error, for the console. */
  readonly cause: string;
}

export type Reading = { readonly cells: readonly number[] } | { readonly problem: Problem };

/** Every tile that a position can hold. */
export const TILE_VALUES = Array.from({ length: 30 }, (_, index) => 2 ** (index + 1));

const SEPARATOR = String.raw`[\s,;|/()[\]{}"']`;
/** A number such as 1,024, 1.024 or 1 024. */
const GROUPED_NUMBER = /(?<![\w.])[1-9]\d{0,2}(?:[,.'\p{Zs}]\d{3})+(?![\w.])/gu;
/** What a chat puts around a block of text. */
const CODE_FENCE = /^```\w*$/gm;

const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

/**
 * Replaces tiles' words with their values. It skips a word that two tiles share, or that is a
 * number.
 */
function withValuesForWords(text: string, words: TileWords): string {
  const tiles = [...words].map(([value, word]) => ({ value, word: folded(word).trim() }));
  const usable = tiles
    .filter(({ word }) => /[^\d.]/.test(word))
    .filter(({ word }) => tiles.filter((other) => other.word === word).length === 1)
    .sort((a, b) => b.word.length - a.word.length);
  if (!usable.length) return text;
  const choices = usable.map(({ word }) => `(${word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')})`);
  const anyWord = new RegExp(
    `(?<=^|${SEPARATOR})(?:${choices.join('|')})(?=$|${SEPARATOR})`,
    'giu',
  );
  return text
    .normalize('NFKC')
    .replace(anyWord, (_, ...groups: unknown[]) => `${usable[groups.findIndex(Boolean)].value}`);
}

/** `16,384` is one tile, since 384 is none. `2,128` is two, since 2128 is none. */
function withoutGrouping(text: string): string {
  return text.replace(GROUPED_NUMBER, (grouped) => {
    const digits = grouped.replace(/\D/g, '');
    return TILE_VALUES.includes(Number(digits)) ? digits : grouped;
  });
}

/**
 * Turns core's error, which is in English and for programmers, into a problem to show the player.
 */
function explain({ message: cause }: RangeError): Problem {
  const [, word] = /powers of two.*?, not "(.*)"$/s.exec(cause) ?? [];
  const [, rows, count, row] =
    /not "(?:(\d+) rows of )?(\d+) values?(?: in row (\d+))?"$/.exec(cause) ?? [];
  if (word) return { cause, key: 'editorNotATile', values: { word } };
  if (cause.includes(' characters, not')) return { cause, key: 'editorTooLong' };
  if (row) return { cause, key: 'editorUnevenRow', values: { row } };
  if (rows) return { cause, key: 'editorNotSquare', values: { rows, columns: count } };
  return { cause, key: 'editorNoRows', values: { count } };
}

function parse(text: string): Reading {
  try {
    return { cells: parseCells(text) };
  } catch (error) {
    if (error instanceof RangeError) return { problem: explain(error) };
    throw error;
  }
}

/** Reads the text as `start` would. Only if that fails does it try the tiles' words. */
export function readPosition(text: string, words: TileWords): Reading {
  const plain = parse(text);
  if ('cells' in plain || plain.problem.key === 'editorTooLong') return plain;
  return parse(withoutGrouping(withValuesForWords(text.replace(CODE_FENCE, ''), words)));
}

/** The smallest tile whose number, or else whose word, begins with what has been typed. */
export function tileBeginning(typed: string, words: TileWords): number | undefined {
  const start = folded(typed);
  return (
    TILE_VALUES.find((value) => `${value}`.startsWith(start)) ??
    TILE_VALUES.find((value) => folded(words.get(value) ?? '').startsWith(start))
  );
}
