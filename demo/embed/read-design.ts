// Reads a design from storage or from a link. Either may hold what no control of the form can give.
import { LANGUAGES } from '../text/languages.js';
import { CORNERS, THEMES } from './appearance.js';
import {
  EMPTY_FIELDS,
  LONGEST_FIELD,
  PLAIN_TILE,
  TILE_VALUES,
  valuesFrom,
  type Design,
} from './design.js';
import { SIZES, SMALLEST_TARGET } from './rules.js';

type Limits = Partial<Record<string, (text: string) => boolean>>;

/** What each menu, picker and file chooser can give. Some of these values are written into CSS. */
const LIMITS: Limits = {
  size: (text) => SIZES.some((size) => `${size}` === text),
  target: (text) => valuesFrom(SMALLEST_TARGET).some((value) => `${value}` === text),
  theme: (text) => Object.hasOwn(THEMES, text),
  language: (text) => Object.hasOwn(LANGUAGES, text),
  accent: (text) => /^#[\da-f]{6}$/i.test(text),
  radius: (text) => CORNERS.some(([value]) => value === text),
  file: (text) => /^data:image\/[\w.+-]+;base64,[\w+/=]+$/.test(text),
};

const isPicture = (key: string, text: string): boolean =>
  key === 'file' || (key === 'url' && text.includes('data:image/'));

/**
 * The defaults, overridden by each valid field of `given`. Invalid fields are added to `refused`.
 */
function readFields<Fields extends object>(
  defaults: Fields,
  given: unknown,
  refused: string[],
): Fields {
  const found: Record<string, unknown> = Object(given);
  const entries = Object.entries(defaults).map(([key, usual]) => {
    const value = found[key] ?? usual;
    const isAllowed = (text: string): boolean => text === usual || (LIMITS[key]?.(text) ?? true);
    if (typeof value !== typeof usual || !isAllowed(`${value}`)) {
      refused.push(`“${key}” is not one that the form offers`);
      return [key, usual];
    }
    const text = `${value}`;
    if (text.length <= LONGEST_FIELD || isPicture(key, text)) return [key, value];
    refused.push(`“${key}” is over ${LONGEST_FIELD.toLocaleString('en')} characters long`);
    return [key, text.slice(0, LONGEST_FIELD)];
  });
  return Object.fromEntries(entries);
}

/** `refused` lists the invalid fields. Each of those is truncated, or reset to its default. */
export function readDesign(given: unknown): { design: Design; refused: string[] } {
  const refused: string[] = [];
  const givenTiles: Record<number, unknown> = Object(Object(given).tiles);
  const tiles = TILE_VALUES.filter((value) => givenTiles[value]).map((value) => [
    value,
    readFields(PLAIN_TILE, givenTiles[value], refused),
  ]);
  const fields = readFields(EMPTY_FIELDS, given, refused);
  return { design: { ...fields, tiles: Object.fromEntries(tiles) }, refused };
}
