// The transposition table: the scores of the boards met so far, each under a key of two integers.

const BITS = 16;

/** Three integers a slot: the two of the key, and the `generation` in which it was written. */
const keys = new Int32Array(3 << BITS);
const scores = new Float64Array(1 << BITS);
let generation = 1;

export function slotOf(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b) >>> (32 - BITS);
}

export function isCached(slot: number, first: number, second: number): boolean {
  const at = 3 * slot;
  return keys[at] === first && keys[at + 1] === second && keys[at + 2] === generation;
}

export function cachedScore(slot: number): number {
  return scores[slot];
}

export function cacheScore(slot: number, first: number, second: number, score: number): number {
  keys[3 * slot] = first;
  keys[3 * slot + 1] = second;
  keys[3 * slot + 2] = generation;
  scores[slot] = score;
  return score;
}

export function clearCache(): void {
  generation = (generation + 1) | 0;
}
