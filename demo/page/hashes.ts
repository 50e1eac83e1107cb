// Storage keys are made from these, so the same text must give the same hash in every release.

/** A 32-bit hash, which collides easily: `Aa` and `BB` give the same one. */
export function shortHash(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  }
  return hash.toString(36);
}

const MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/** A 128-bit hash. `crypto.subtle` is not used, since it is missing on plain HTTP. */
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
