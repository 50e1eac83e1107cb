// A design is a customised game: what the form holds, exactly as it was typed.

/** What a tile shows in place of its number. A picture is either `file` or `url`. */
export interface Tile {
  readonly word: string;
  /** A chosen file, scaled down, as a data URL. */
  readonly file: string;
  readonly url: string;
}

export const PLAIN_TILE: Tile = { word: '', file: '', url: '' };

export const EMPTY_FIELDS = {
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

/** The limit of every field. A browser needs most of a minute to lay out millions of characters. */
export const LONGEST_FIELD = 10_000;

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
  /** The id of the control to mend it in, if that is not `field`. */
  readonly control?: string;
  /** A mistake stops Copy and Download, and a warning stops neither. */
  readonly kind: 'mistake' | 'stops-download' | 'warning';
  readonly text: string;
  /** The control says this itself, so the form does not say it again. */
  readonly isShownByControl?: boolean;
  /** A button that mends it. */
  readonly fix?: { readonly label: string; readonly change: Partial<Design> };
}

const withoutDefaults = (fields: object, defaults: object): object =>
  Object.fromEntries(
    Object.entries(defaults).flatMap(([key, usual]) => {
      const value: unknown = fields[key as keyof object];
      return value === usual ? [] : [[key, value]];
    }),
  );

/**
 * The fields that differ from an empty design, in a fixed order. A link holds this JSON, and its
 * storage key is a hash of it.
 */
export function compactJsonOf(design: Design): string {
  const tiles = TILE_VALUES.filter((value) => !isPlain(tileOf(design, value))).map((value) => [
    value,
    withoutDefaults(tileOf(design, value), PLAIN_TILE),
  ]);
  const fields = withoutDefaults(design, EMPTY_FIELDS);
  return JSON.stringify(tiles.length ? { ...fields, tiles: Object.fromEntries(tiles) } : fields);
}

export const areAlike = (one: Design, other: Design): boolean =>
  compactJsonOf(one) === compactJsonOf(other);

export const isEmpty = (design: Design): boolean => areAlike(design, EMPTY_DESIGN);

/** Returns whether the text is within the limit. Past it, a link could keep a page busy for long. */
export function checkLength(text: string, most: number, field: string, notes: Note[]): boolean {
  if (text.length <= most) return true;
  notes.push({ field, kind: 'mistake', text: `Use at most ${most} characters.` });
  return false;
}
