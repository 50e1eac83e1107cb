// Seeds must deal the same games for ever: nothing in this file may change its results.

/** 32-bit FNV-1a over the text's UTF-16 code units. */
export function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  }
  return state >>> 0;
}

/** The 32-bit finaliser of MurmurHash3. */
function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * The number at `index` in the key's endless sequence, from 0 up to 1. Reading by index leaves
 * no state to rewind, so an undo cannot reroll a spawn.
 */
export function draw(key: number, index: number): number {
  return (mix(mix(index + 1) ^ key) >>> 0) / 2 ** 32;
}
