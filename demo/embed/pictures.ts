// Turns pictures into data URLs that are small enough to paste into a page.
import { fetchOk } from './resources.js';

/** In pixels: sharp on a tile of a 4 by 4 board, on a screen of double density. */
const LONGEST_SIDE = 256;
/** A canvas that is far larger than this stays blank, with no error. */
const LONGEST_STEP_SIDE = 4096;
const MOST_SVG_BYTES = 30_000;
export const MOST_MEGABYTES = 30;
const TIMEOUT_MS = 20_000;
const FAINTEST_ALPHA = 16;

/** Nothing of the picture can be seen at the size of a tile. */
export class BlankPicture extends Error {}

function loadImage(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error('Not a picture'));
    setTimeout(() => reject(new Error('No answer')), TIMEOUT_MS);
    image.src = src;
  });
}

function asDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

function draw(source: CanvasImageSource, width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas');
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context;
}

function scaleDown(image: HTMLImageElement): string {
  // An SVG may have no size of its own.
  const [width, height] = [image.width || LONGEST_SIDE, image.height || LONGEST_SIDE];
  const finalScale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  // One large step would skip pixels and look jagged, so the size is halved at most each time.
  let source: CanvasImageSource = image;
  const firstScale = Math.min(0.5, LONGEST_STEP_SIDE / Math.max(width, height));
  for (let scale = firstScale; scale > finalScale; scale /= 2) {
    source = draw(source, width * scale, height * scale).canvas;
  }
  const context = draw(source, width * finalScale, height * finalScale);
  const { canvas } = context;

  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const alphas = data.filter((_, index) => index % 4 === 3);
  if (alphas.every((alpha) => alpha < FAINTEST_ALPHA)) throw new BlankPicture();
  const isOpaque = alphas.every((alpha) => alpha === 255);
  // Safari writes PNG when asked for WebP, which is too large for a photograph.
  return canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/webp', 0.85);
}

export const isTooLarge = (picture: Blob): boolean => picture.size > MOST_MEGABYTES * 1e6;

/** Rejects what the browser cannot show as a picture. */
export async function inlinePicture(picture: Blob): Promise<string> {
  const whole = await asDataUrl(picture);
  // Even a picture that is kept as it is gets drawn, which shows whether it is blank.
  const scaled = scaleDown(await loadImage(whole));
  const isSmallSvg = picture.type.startsWith('image/svg') && picture.size <= MOST_SVG_BYTES;
  return isSmallSvg ? whole : scaled;
}

export async function inlinePictureAt(url: string): Promise<string> {
  const response = await fetchOk(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return inlinePicture(await response.blob());
}

/** Rejects if there is no picture. Gives no `copy` if its site lets other pages only show it. */
export async function findPictureAt(url: string, wantsCopy: boolean): Promise<{ copy?: string }> {
  await loadImage(url);
  return wantsCopy ? { copy: await inlinePictureAt(url).catch(() => undefined) } : {};
}

/** The address that was meant, or nothing if the text is not the whole address of a picture. */
export function pictureAddress(typed: string): string | undefined {
  const text = typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'<](.*)["'>]$/, '$1');
  const lacksScheme = /^(\/\/)?[\w-]+(\.[\w-]+)+\//.test(text);
  try {
    const { href } = new URL(lacksScheme ? `https://${text.replace(/^\/\//, '')}` : text);
    return /^(https?:|data:image\/)/.test(href) ? href : undefined;
  } catch {
    return undefined;
  }
}
