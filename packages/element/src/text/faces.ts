import { isPowerOfTwo } from '../../../core/src/internal.js';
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
  readonly #warn: Warn;
  readonly #onImageLoad: () => void;
  #faces: Faces = {};
  /** By address. Holding an image keeps it in the browser's cache, so that tiles show it at once. */
  #images = new Map<string, HTMLImageElement>();
  readonly #loaded = new WeakSet<HTMLImageElement>();

  constructor(warn: Warn, onImageLoad: () => void) {
    this.#warn = warn;
    this.#onImageLoad = onImageLoad;
  }

  /** Replaces the faces. An image that is still among them is not loaded again. */
  take(given: unknown): void {
    const allowed = 'labels or { src, alt } by tile value';
    const faces = acceptedEntries<Face>('faces', given, allowed, isFace, this.#warn);
    const earlier = this.#images;
    const onload = ({ target }: Event): void => {
      this.#loaded.add(target as HTMLImageElement);
      this.#onImageLoad();
    };
    this.#faces = faces;
    this.#images = new Map();
    for (const face of Object.values(faces)) {
      if (typeof face === 'string') continue;
      const { src } = face;
      const load = (): HTMLImageElement => Object.assign(new Image(), { onload, src });
      this.#images.set(src, earlier.get(src) ?? load());
    }
  }

  labelOf(value: number): string | undefined {
    const face = this.#faces[value];
    return typeof face === 'string' ? face : undefined;
  }

  imageOf(value: number): string | undefined {
    const face = this.#faces[value];
    const image = typeof face === 'object' ? this.#images.get(face.src) : undefined;
    return image && this.#loaded.has(image) ? image.src : undefined;
  }

  /** What a screen reader calls the tile. */
  nameOf(value: number): string | undefined {
    const face = this.#faces[value];
    return typeof face === 'string' ? face : face?.alt;
  }
}
