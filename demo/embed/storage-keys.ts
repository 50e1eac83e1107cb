// Which saves a design gets. Saves exist under short keys, which two designs can share. So the
// first design to be used in this browser claims its short key, and any other gets a long one.
import { longHash, shortHash } from '../page/hashes.js';
import { read, write } from '../page/storage.js';
import { compactJsonOf, isPlain, TILE_VALUES, tileOf, type Design } from './design.js';

interface Keys {
  readonly short: string;
  readonly long: string;
}

const keysOf = (kind: 'game' | 'link', json: string): Keys => ({
  short: `${kind}-${shortHash(json)}`,
  long: `${kind}-${longHash(json)}`,
});

const keyAmong = ({ short, long }: Keys): string => ((read(short) ?? long) === long ? short : long);

function claim({ short, long }: Keys): void {
  if (!read(short)) write(short, long);
}

/**
 * The keys of a design with no name come from its tiles, so different tiles get different saves.
 */
function keysByTiles(design: Design): Keys | undefined {
  const tiles = TILE_VALUES.map((value) => tileOf(design, value));
  if (design.name.trim() || tiles.every(isPlain)) return undefined;
  return keysOf('game', JSON.stringify(tiles));
}

/** Games with other names get other saves. */
export function storageKeyOf(design: Design): string | undefined {
  const keys = keysByTiles(design);
  return keys ? keyAmong(keys) : design.name.trim() || undefined;
}

export function claimStorageKey(design: Design): void {
  const keys = keysByTiles(design);
  if (keys) claim(keys);
}

/**
 * A link's key is a hash of its whole design, so a link cannot choose to open the site's own saves.
 */
export function claimLinkKey(design: Design): string {
  const keys = keysOf('link', compactJsonOf(design));
  claim(keys);
  return keyAmong(keys);
}
