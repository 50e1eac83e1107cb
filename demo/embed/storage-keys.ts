// Which saves a design gets. The same design must get the same ones in every release.
import { shortHash } from '../page/short-hash.js';
import { read, write } from '../page/storage.js';
import { compactJsonOf, isPlain, TILE_VALUES, tileOf, type Design } from './design.js';

const MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/** It has 128 bits. The platform's digests are missing on plain HTTP, as in a classroom's network. */
function longHash(text: string): string {
  const parts = MULTIPLIERS.map((multiplier) => {
    let hash = multiplier;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(36).padStart(7, '0');
  });
  return parts.join('');
}

/** Games with other names get other saves. Without a name, other tiles make another game. */
export function storageKeyOf(design: Design, themeName?: string): string | undefined {
  const tiles = TILE_VALUES.map((value) => tileOf(design, value));
  if (design.name.trim()) return design.name.trim();
  return tiles.every(isPlain) ? themeName : `game-${longHash(JSON.stringify(tiles))}`;
}

/**
 * A link cannot choose its saves: they go by its whole design, apart from all of the site's own.
 * Saves exist under the short key, which two designs can share, so the first to open here claims it.
 */
export function claimLinkKey(design: Design): string {
  const json = compactJsonOf(design);
  const [short, long] = [`link-${shortHash(json)}`, `link-${longHash(json)}`];
  if (!read(short)) write(short, long);
  return read(short) === long ? short : long;
}
