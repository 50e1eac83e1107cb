import { isPowerOfTwo } from '../../../../core/src/internal.js';
import type { Warn } from '../warn.js';
import { acceptedEntries } from './entries.js';
import type { Localizer } from './localizer.js';
import type { MessageKey } from './messages.js';

/** What a tile shows in place of its number: a label, or an image. */
export type Face = string | { readonly src: string; readonly alt: string };

/** Faces by tile value. */
export type Faces = Readonly<Partial<Record<number, Face>>>;

/** The game's messages, and its tiles' faces as far as they can be shown. */
export interface Texts {
  readonly localizer: Localizer<MessageKey>;
  readonly faces: ShownFaces;
}

/** By tile value. A picture has its `src` only once it has loaded. */
export type ShownFaces = Readonly<
  Partial<Record<number, { readonly label?: string; readonly alt?: string; readonly src?: string }>>
>;

/** A cell's content in full, as it is spoken. */
export function nameOf(value: number, { localizer, faces }: Texts): string {
  if (!value) return localizer.text('empty');
  return faces[value]?.label || faces[value]?.alt || localizer.plain(value);
}

const MAX_QUOTED_ADDRESS = 200;

function isFace(key: string, face: unknown): boolean {
  const { src, alt = '' } = Object(face) as Record<string, unknown>;
  const isImage = typeof src === 'string' && typeof alt === 'string';
  const isTileValue = key === `${Number(key)}` && isPowerOfTwo(Number(key), 2, Infinity);
  return isTileValue && (isImage || typeof face === 'string');
}

/** Checks an embedder's faces, and loads their pictures. */
export class FaceLoader {
  readonly #warn: Warn;
  readonly #onLoad: () => void;
  #source: unknown;
  /** Cleared when it is out of date. */
  #shown?: ShownFaces;
  /** By address. Holding an image keeps it in the browser's cache, so that tiles show it at once. */
  #images = new Map<string, HTMLImageElement>();

  constructor(warn: Warn, onLoad: () => void) {
    this.#warn = warn;
    this.#onLoad = onLoad;
  }

  /** The faces, without the pictures that are still loading. Each picture is loaded only once. */
  show(given: unknown): ShownFaces {
    if (this.#shown && given === this.#source) return this.#shown;
    const allowed = 'labels or { src, alt } by tile value (2, 4, 8 and so on)';
    const faces = acceptedEntries<Face>('faces', given, allowed, isFace, this.#warn);
    const earlier = this.#images;
    this.#source = given;
    this.#images = new Map();
    const entries = Object.entries(faces).map(([value, face]) => {
      if (typeof face === 'string') return [value, { label: face }];
      const { src, alt } = face;
      const image = earlier.get(src) ?? this.#load(src);
      this.#images.set(src, image);
      return [value, { alt, src: image.onload ? undefined : src }];
    });
    return (this.#shown = Object.fromEntries(entries));
  }

  /** `onload` is cleared once the image has loaded, so it also marks one that has not. */
  #load(src: string): HTMLImageElement {
    const image = new Image();
    image.referrerPolicy = 'no-referrer';
    image.onload = () => {
      image.onload = null;
      this.#shown = undefined;
      this.#onLoad();
    };
    image.onerror = () => this.#warn(`cannot load the face ${src.slice(0, MAX_QUOTED_ADDRESS)}`);
    image.src = src;
    return image;
  }
}
