// Saves go by these, so the same text must give the same hash in every release.

/** It has 32 bits, and is the same for `Aa` and `BB`. */
export function shortHash(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  }
  return hash.toString(36);
}

const MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/** It has 128 bits. The platform's digests are missing on plain HTTP, as in a classroom's network. */
export function longHash(text: string): string {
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
