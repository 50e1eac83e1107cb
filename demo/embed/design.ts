// What the form holds, exactly as it was typed, and how that is kept between visits.
import { isAllSaved, read, write } from '../page/storage.js';

/** What a tile shows in place of its number. A picture is either `file` or `url`. */
export interface Tile {
  readonly word: string;
  /** A chosen file, scaled down, as a data URL. */
  readonly file: string;
  readonly url: string;
}

export const PLAIN_TILE: Tile = { word: '', file: '', url: '' };

const EMPTY_FIELDS = {
  name: '',
  intro: '',
  size: '4',
  target: '',
  maxMoves: '',
  seed: '',
  start: '',
  theme: 'light',
  language: 'en',
  accent: '',
  radius: '',
  hints: false,
  noUndo: false,
  globalKeys: false,
  noStorage: false,
};

export type Design = Readonly<typeof EMPTY_FIELDS> & {
  /** By tile value. */
  readonly tiles: Readonly<Partial<Record<number, Tile>>>;
};

export const EMPTY_DESIGN: Design = { ...EMPTY_FIELDS, tiles: {} };

/** Every value that a tile can have, from 2 to 2^31. */
export const TILE_VALUES = Array.from({ length: 31 }, (_, index) => 2 ** (index + 1));

export const valuesFrom = (first: number): number[] =>
  TILE_VALUES.filter((value) => value >= first);

export const tileOf = (design: Design, value: number): Tile => design.tiles[value] ?? PLAIN_TILE;

export const isPlain = ({ word, file, url }: Tile): boolean => !(word.trim() || file || url.trim());

/** The design's tiles with these words, by tile value. Their pictures stay. */
export function withWords(design: Design, words: Iterable<[number, string]>): Design['tiles'] {
  const tiles = { ...design.tiles };
  for (const [value, word] of words) tiles[value] = { ...tileOf(design, value), word };
  return tiles;
}

/** Something to tell the author, at the field that it is about. */
export interface Note {
  /** A key of the design, or `tile-8` for a tile's row. */
  readonly field: string;
  /** A mistake stops Copy and Download, and a warning stops neither. */
  readonly kind: 'mistake' | 'stops-download' | 'warning';
  readonly text: string;
  /** A button that mends it. */
  readonly fix?: { readonly label: string; readonly change: Partial<Design> };
}

const STORED_NAME = 'design';

/** The defaults, with each field that `stored` has in the right type. */
function withDefaults<Fields extends object>(defaults: Fields, stored: unknown): Fields {
  const given: Record<string, unknown> = Object(stored);
  const entries = Object.entries(defaults).map(([key, value]) => [
    key,
    typeof given[key] === typeof value ? given[key] : value,
  ]);
  return Object.fromEntries(entries);
}

export function loadDesign(): Design {
  try {
    const stored = JSON.parse(read(STORED_NAME) ?? '{}');
    const values = TILE_VALUES.filter((value) => stored.tiles?.[value]);
    const tiles = values.map((value) => [value, withDefaults(PLAIN_TILE, stored.tiles[value])]);
    return { ...withDefaults(EMPTY_FIELDS, stored), tiles: Object.fromEntries(tiles) };
  } catch {
    return EMPTY_DESIGN;
  }
}

/** Returns whether storage took it. */
export function saveDesign(design: Design): boolean {
  write(STORED_NAME, JSON.stringify(design));
  return isAllSaved();
}
