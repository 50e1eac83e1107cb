// The design's words and pictures, laid over those of its theme.
import type { Faces } from 'tile-merge-game';
import {
  checkLength,
  isPlain,
  TILE_VALUES,
  tileOf,
  valuesFrom,
  withWords,
  type Design,
  type Note,
} from './design.js';
import { findPictureAt, pictureAddress } from './pictures.js';
import type { Resources } from './resources.js';

export interface CheckedFaces {
  /** A picture from the web keeps its address. */
  readonly linked: Faces;
  /** Every picture is a data URL. */
  readonly inlined: Faces;
  readonly notes: Note[];
}

const LONGEST_READABLE_WORD = 16;
const LONGEST_WORD = 500;
const SHORTEST_LIST = 3;
/** The commas of 1,000,000 separate no items. */
const ITEM_END = /(?<!\d),|,(?!\d{3}\b)|[;、，；،]/;

export const labelOf = (face: Faces[number]): string | undefined =>
  typeof face === 'object' ? face.alt : face;

/** Gives the picture's `src` once it has loaded, and a `copy` to inline if its site allows one. */
function checkUrl(
  typed: string,
  field: string,
  resources: Resources,
  notes: Note[],
): { src?: string; copy?: string } {
  if (!typed.trim()) return {};
  const control = `${field}-url`;
  const src = pictureAddress(typed);
  if (!src) {
    const text =
      'Paste the picture’s whole address, starting with https://. For a picture on this device, choose its file.';
    notes.push({ field, control, kind: 'mistake', text });
    return {};
  }
  const { value: found, hasFailed } = resources.get(`picture ${src}`, () =>
    findPictureAt(src, resources.copiesPictures),
  );
  if (hasFailed) {
    const text =
      'No picture was found at this address. Use the address of the picture itself, not of the page that shows it.';
    notes.push({ field, control, kind: 'mistake', text });
  } else if (!found) {
    notes.push({ field, control, kind: 'warning', text: 'Loading the picture…' });
  } else if (!found.copy) {
    const text =
      'This picture’s site does not let it be copied into a download. To download your game, save the picture and choose its file.';
    notes.push({ field, control, kind: 'stops-download', text });
  }
  return found ? { src, copy: found.copy } : {};
}

/** A word that was probably meant as something else, or that will not fit. */
function warnOfWord(design: Design, value: number, word: string, notes: Note[]): void {
  const warn = (text: string, fix?: Note['fix']): void => {
    notes.push({ field: `tile-${value}`, kind: 'warning', text, fix });
  };
  const items = word
    .split(ITEM_END)
    .map((item) => item.trim())
    .filter(Boolean)
    .slice(0, valuesFrom(value).length);
  if (/^https?:\/\//i.test(word)) {
    const tiles = { ...design.tiles, [value]: { word: '', file: '', url: word } };
    const fix = { label: 'Use it as the picture', change: { tiles } };
    warn('The tile will show this address as text.', fix);
  } else if (items.length >= SHORTEST_LIST) {
    const tiles = withWords(
      design,
      items.map((item, index) => [value * 2 ** index, item]),
    );
    warn('This whole list will be on one tile.', { label: 'Give each a tile', change: { tiles } });
  } else if (word.split(' ').some((part) => [...part].length > LONGEST_READABLE_WORD)) {
    warn('So long a word will be tiny on a phone.');
  }
}

/** Players could not tell two tiles with one label apart. A tile with no face is labelled by its number. */
function warnOfRepeats(design: Design, faces: Faces, notes: Note[]): void {
  const firstWith = new Map<string, number>();
  for (const value of TILE_VALUES) {
    const face = faces[value] ?? `${value}`;
    const labels = typeof face === 'string' ? [face] : [face.alt, face.src];
    for (const label of labels) {
      const isPicture = typeof face === 'object' && label === face.src;
      const key = isPicture ? label : label.normalize('NFKC').toLowerCase();
      const first = firstWith.get(key);
      if (first === undefined) {
        firstWith.set(key, value);
        continue;
      }
      const edited = isPlain(tileOf(design, value)) ? first : value;
      const what = isPicture ? 'have the same picture' : `are both “${label}”`;
      const text = `Tiles ${first} and ${value} ${what}, but they will not merge.`;
      notes.push({ field: `tile-${edited}`, kind: 'warning', text });
      break;
    }
  }
}

export function checkFaces(design: Design, themeFaces: Faces, resources: Resources): CheckedFaces {
  const notes: Note[] = [];
  const linked = { ...themeFaces };
  const inlined = { ...themeFaces };

  for (const value of TILE_VALUES) {
    const field = `tile-${value}`;
    const { word, file, url } = tileOf(design, value);
    const label = checkLength(word, LONGEST_WORD, field, notes)
      ? word.replace(/\s+/g, ' ').trim()
      : '';
    const { src, copy } = file ? { src: file, copy: file } : checkUrl(url, field, resources, notes);
    if (src) {
      const alt = label || `${value}`;
      linked[value] = { src, alt };
      inlined[value] = { src: copy ?? src, alt };
    } else if (label) {
      linked[value] = label;
      inlined[value] = label;
      warnOfWord(design, value, label, notes);
    }
  }
  warnOfRepeats(design, linked, notes);
  return { linked, inlined, notes };
}
