import type { Texts } from '../../shared/text/faces.js';

/** What is written on a tile. */
interface Caption {
  readonly text: string;
  /** The size of the text, as a share of the tile's side. */
  readonly scale: number;
  /** Whether the digits fit only if they stand closer than usual. */
  readonly isTight?: boolean;
}

const LARGEST_SCALE = 0.46;
/** The share of a tile's width that a line may take. */
const LINE_SHARE = 0.86;
/** Text that wraps fits at this scale over the root of its width. */
const BLOCK_SCALE = 0.75;
/** In em, in a bold font as wide as Verdana. */
const DIGIT_WIDTH = 0.715;
/** The same for tight digits, which may also fill the tile. */
const TIGHT_DIGIT_WIDTH = 0.645;
const SMALLEST_READABLE_PX = 9;
const UNITS = ['kilo', 'mega', 'giga'] as const;

/** Gives the width of a text in em. */
type Ruler = (text: string) => number;

/** Numbers of one length are of one size, whatever the font. Ideographs and M count twice. */
const estimate: Ruler = (text) => text.replace(/[\u2190-\ud7ff]|M/g, '00').length * DIGIT_WIDTH;

let canvas: CanvasRenderingContext2D | null | undefined;

function measure(text: string, fontFamily: string): number {
  canvas ??= document.createElement('canvas').getContext('2d');
  if (!canvas) return estimate(text);
  canvas.font = `800 100px ${fontFamily}`;
  return canvas.measureText(text).width / 100;
}

/** A word is broken only where it would otherwise be smaller than `leastScale`. */
function fit(text: string, widthOf: Ruler, leastScale = 0): Caption {
  const longestWord = text.split(' ').reduce((most, word) => Math.max(most, widthOf(word)), 0);
  const byWord = Math.max(leastScale, LINE_SHARE / longestWord);
  return { text, scale: Math.min(LARGEST_SCALE, byWord, BLOCK_SCALE / Math.sqrt(widthOf(text))) };
}

/** A short number on a small tile is drawn larger than its share, as far as the tile has room. */
function enlarge({ text, scale }: Caption, leastScale: number): Caption {
  const mostScale = Math.min(0.7, DIGIT_WIDTH / TIGHT_DIGIT_WIDTH / estimate(text));
  const isTight = scale < leastScale && scale < mostScale;
  return { text, scale: isTight ? Math.min(leastScale, mostScale) : scale, isTight };
}

/** A tile's label or number, sized to fit. A number is shortened only if it would be unreadable. */
export function captionOf(value: number, tilePx: number, font: string, texts: Texts): Caption {
  const { localizer, faces } = texts;
  const readableScale = SMALLEST_READABLE_PX / tilePx;
  const label = faces[value]?.label;
  if (label) return fit(label, font ? (text) => measure(text, font) : estimate, readableScale);

  const full = fit(localizer.plain(value), estimate);
  const power = Math.min(UNITS.length, Math.floor(Math.round(Math.log2(value)) / 10));
  if (!power || full.scale >= readableScale) return enlarge(full, readableScale);

  const count = localizer.plain(value / 1024 ** power);
  const withUnit = (count: string): Caption =>
    fit(localizer.text(UNITS[power - 1], { count }), estimate);
  const short = enlarge(withUnit(count), readableScale);
  // The space lets the unit drop to a second line.
  const split = withUnit(`${count} `);
  return short.scale >= Math.min(readableScale, split.scale) ? short : split;
}
