// A design as the fragment of a link: `#design=1.DATA.end`. docs/formats.md lays the format
// down. Links that have been sent must open in every later release.
import { readFragment } from 'tile-merge-game/page';
import { compactJsonOf, type Design } from './design.js';
import { readDesign } from './read-design.js';

const VERSION = '1';
/** Firefox opens no address that is much longer. */
const LONGEST_LINK = 1_000_000;
/** A little data can unpack to a great deal. */
const MOST_UNPACKED_BYTES = 3_000_000;

/** Its message is for the person who made or opened the link. */
export class LinkError extends Error {}

const TOO_LARGE = 'The design is too large for a link.';
const DAMAGED = 'The link was damaged on its way. Ask for it again.';

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

async function pack(json: string): Promise<string> {
  const text = new Blob([json]);
  if (text.size > MOST_UNPACKED_BYTES) throw new LinkError(TOO_LARGE);
  const packed = text.stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** The format's checksum makes this reject damaged data. */
async function unpack(data: string): Promise<string> {
  const bytes = fromBase64Url(data);
  // Fed in small pieces, since a browser unpacks all of a piece before it can be stopped.
  let fed = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (stream) =>
      fed < bytes.length ? stream.enqueue(bytes.subarray(fed, (fed += 4096))) : stream.close(),
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size <= MOST_UNPACKED_BYTES) continue;
    await reader.cancel();
    throw new LinkError(TOO_LARGE);
  }
  return new Blob(parts).text();
}

/** Rejects with a `LinkError` if the link would not open. */
export async function writeLink(design: Design, page: string): Promise<string> {
  // `.end` shows that the link is not cut short, and keeps chat apps from dropping a final - or _.
  const link = `${page}#design=${VERSION}.${await pack(compactJsonOf(design))}.end`;
  if (link.length > LONGEST_LINK) throw new LinkError(TOO_LARGE);
  return link;
}

export const hasDesign = (text: string): boolean => readFragment(text).has('design');

/** Takes a link or its fragment, also with text around it. Rejects with a `LinkError`. */
export async function readLink(text: string): Promise<Design> {
  const value = readFragment(text).get('design')?.replace(/\s/g, '');
  if (value === undefined) throw new LinkError('The link has no game in it.');
  if (value.length > LONGEST_LINK) throw new LinkError(TOO_LARGE);
  const [, version, data, end] = /^(\d*)\.?([^.]*)\.?(.{0,3})/.exec(value) ?? [];
  if (Number(version) > Number(VERSION)) {
    throw new LinkError('The link was made by a newer Tile Merge than this site has.');
  }
  if (end !== 'end' && 'end'.startsWith(end)) {
    throw new LinkError('The link was cut short. Ask for all of it: it ends in “.end”.');
  }
  if (version !== VERSION || end !== 'end') throw new LinkError(DAMAGED);

  let given: unknown;
  try {
    given = JSON.parse(await unpack(data));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError(DAMAGED);
  }
  if (given?.constructor !== Object) throw new LinkError(DAMAGED);
  const { design, refused } = readDesign(given);
  if (refused.length) throw new LinkError(`The link’s ${refused[0]}.`);
  return design;
}
