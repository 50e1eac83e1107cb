// The transposition table: the scores of the boards met so far, each under a key of two integers.

const BITS = 14;
const keys = new Int32Array(2 << BITS);

export const CACHED_SCORES = new Float64Array(1 << BITS);

export function slotOf(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b) >>> (32 - BITS);
}

export function isCached(slot: number, first: number, second: number): boolean {
  return keys[2 * slot] === first && keys[2 * slot + 1] === second;
}

export function cacheScore(slot: number, first: number, second: number, score: number): number {
  keys[2 * slot] = first;
  keys[2 * slot + 1] = second;
  CACHED_SCORES[slot] = score;
  return score;
}

export function clearCache(): void {
  keys.fill(0);
}
