// The design's words and pictures, laid over those of its theme.
import type { Faces } from '../../packages/element/src/index.js';
import { isPlain, TILE_VALUES, tileOf, type Design, type Note } from './design.js';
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

export const labelOf = (face: Faces[number]): string | undefined =>
  typeof face === 'object' ? face.alt : face;

/** Its `src` to link to and its `copy` to inline, as far as they are to be had. */
function checkUrl(
  typed: string,
  field: string,
  resources: Resources,
  notes: Note[],
): { src?: string; copy?: string } {
  if (!typed.trim()) return {};
  const src = pictureAddress(typed);
  if (!src) {
    const text =
      'Paste the picture’s whole address, starting with https://. For a picture on this device, choose its file.';
    notes.push({ field, kind: 'mistake', text });
    return {};
  }
  const { value: found, hasFailed } = resources.get(`picture ${src}`, () => findPictureAt(src));
  if (hasFailed) {
    const text =
      'No picture was found at this address. Use the address of the picture itself, not of the page that shows it.';
    notes.push({ field, kind: 'mistake', text });
  } else if (!found) {
    notes.push({ field, kind: 'warning', text: 'Loading the picture…' });
  } else if (!found.copy) {
    const text =
      'This picture’s site does not let it be copied into a download. To download your game, save the picture and choose its file.';
    notes.push({ field, kind: 'stops-download', text });
  }
  return found ? { src, copy: found.copy } : {};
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
    const label = word.replace(/\s+/g, ' ').trim();
    const { src, copy } = file ? { src: file, copy: file } : checkUrl(url, field, resources, notes);
    if (src) {
      const alt = label || `${value}`;
      linked[value] = { src, alt };
      inlined[value] = { src: copy ?? src, alt };
    } else if (label) {
      linked[value] = label;
      inlined[value] = label;
      if (/^https?:\/\//i.test(label)) {
        const fix = {
          label: 'Use it as the picture',
          change: { tiles: { ...design.tiles, [value]: { word: '', file: '', url: label } } },
        };
        notes.push({
          field,
          kind: 'warning',
          text: 'The tile will show this address as text.',
          fix,
        });
      } else if (label.split(' ').some((part) => [...part].length > LONGEST_READABLE_WORD)) {
        notes.push({ field, kind: 'warning', text: 'So long a word will be tiny on a phone.' });
      }
    }
  }
  warnOfRepeats(design, linked, notes);
  return { linked, inlined, notes };
}
