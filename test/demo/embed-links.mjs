// Design links, made as docs/formats.md lays the format down and with none of the demo's code.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';

/** Links that have been released, with their designs and saves. Add to them, and change none. */
export const GOLDEN = JSON.parse(readFileSync(new URL('golden-links.json', import.meta.url)));

export const fragmentOfText = (text) => `#design=1.${deflateSync(text).toString('base64url')}.end`;

export const fragmentOf = (design) => fragmentOfText(JSON.stringify(design));
