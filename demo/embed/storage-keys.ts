// Which saves a design gets. Saves exist under short keys, which two designs can share. So the
// first design to be used in this browser claims its short key, and any other gets a long one.
import { longHash, shortHash } from '../page/hashes.js';
import { read, write } from '../page/storage.js';
import { compactJsonOf, isPlain, TILE_VALUES, tileOf, type Design } from './design.js';

function keyOf(kind: 'game' | 'link', json: string, claims: boolean): string {
  const [short, long] = [shortHash, longHash].map((hash) => `${kind}-${hash(json)}`);
  if (claims && !read(short)) write(short, long);
  return (read(short) ?? long) === long ? short : long;
}

/** Games with other names get other saves. Without a name, other tiles make another game. */
export function storageKeyOf(design: Design, { claims = false } = {}): string | undefined {
  const tiles = TILE_VALUES.map((value) => tileOf(design, value));
  if (design.name.trim()) return design.name.trim();
  return tiles.every(isPlain) ? undefined : keyOf('game', JSON.stringify(tiles), claims);
}

/** A link cannot choose its saves: they go by its whole design, apart from all of the site's own. */
export const claimLinkKey = (design: Design): string => keyOf('link', compactJsonOf(design), true);
