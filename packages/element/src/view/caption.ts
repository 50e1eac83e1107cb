import type { Texts } from '../text/faces.js';

/** What is written on a tile. */
interface Caption {
  readonly text: string;
  /** The size of the text, as a share of the tile's side. */
  readonly scale: number;
}

const LARGEST_SCALE = 0.46;
/** One digit's scale if it alone filled a line, in a bold font as wide as Verdana. */
const LINE_SCALE = 1.2;
const SMALLEST_READABLE_PX = 9;
const UNITS = ['kilo', 'mega', 'giga'] as const;

function fit(text: string): Caption {
  // Ideographs take the width of two digits. So do emoji, which are two code units already.
  const widthOf = (word: string): number => word.replace(/[\u2190-\ud7ff]|[MW]/g, '00').length;
  const longestWord = text.split(' ').reduce((most, word) => Math.max(most, widthOf(word)), 0);
  const roomForAllLines = 0.9 / Math.sqrt(widthOf(text));
  return { text, scale: Math.min(LARGEST_SCALE, LINE_SCALE / longestWord, roomForAllLines) };
}

/** A tile's label or number, sized to fit, and shortened only if it would be unreadable. */
export function captionOf(value: number, tilePx: number, { localizer, faces }: Texts): Caption {
  const isReadable = ({ scale }: Caption): boolean => scale * tilePx >= SMALLEST_READABLE_PX;
  const label = faces[value]?.label;
  const full = fit(label || localizer.plain(value));
  const power = Math.min(UNITS.length, Math.floor(Math.round(Math.log2(value)) / 10));
  if (label || !power || isReadable(full)) return full;

  const count = localizer.plain(value / 1024 ** power);
  const short = fit(localizer.text(UNITS[power - 1], { count }));
  // The space lets the unit drop to a second line.
  return isReadable(short) ? short : fit(localizer.text(UNITS[power - 1], { count: `${count} ` }));
}
