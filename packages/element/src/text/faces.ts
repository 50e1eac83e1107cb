import { isPowerOfTwo } from '../../../core/src/position.js';
import type { Warn } from '../warn.js';
import { acceptedEntries } from './entries.js';

/** What a tile shows in place of its number: a label, or an image. */
export type Face = string | { readonly src: string; readonly alt: string };

/** Faces by tile value. */
export type Faces = Readonly<Partial<Record<number, Face>>>;

function isFace(value: string, face: unknown): boolean {
  const { src, alt = '' } = Object(face) as Record<string, unknown>;
  const isImage = typeof src === 'string' && typeof alt === 'string';
  return isPowerOfTwo(+value, 2, Infinity) && (isImage || typeof face === 'string');
}

/** An embedder's faces, checked. An image counts only once it has loaded. */
export class FaceSet {
  readonly #faces: Faces;
  /** Holding the images keeps them in the browser's cache, so that tiles show them at once. */
  readonly #images = new Map<Face | undefined, HTMLImageElement>();

  constructor(given: unknown, warn: Warn, onImageLoad: () => void) {
    const allowed = 'labels or { src, alt } by tile value';
    const faces = acceptedEntries<Face>('faces', given, allowed, isFace, warn);
    this.#faces = faces;
    for (const face of Object.values(faces)) {
      if (typeof face === 'string') continue;
      const image = new Image();
      image.onload = () => {
        this.#images.set(face, image);
        onImageLoad();
      };
      image.src = face.src;
    }
  }

  labelOf(value: number): string | undefined {
    const face = this.#faces[value];
    return typeof face === 'string' ? face : undefined;
  }

  imageOf(value: number): string | undefined {
    return this.#images.get(this.#faces[value])?.src;
  }

  /** What a screen reader calls the tile. */
  nameOf(value: number): string | undefined {
    const face = this.#faces[value];
    return typeof face === 'string' ? face : face?.alt;
  }
}
