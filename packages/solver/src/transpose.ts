// For a board that is packed in two halves, of two 16-bit rows each.

/** Transposes both 2x2 blocks of a half. */
export const transposeBlocks = (half: number): number =>
  (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);

/** The halves of the transposed board, from halves whose blocks are transposed already. */
export const firstHalf = (a: number, b: number): number =>
  (a & 0x00ff00ff) | ((b & 0x00ff00ff) << 8);
export const secondHalf = (a: number, b: number): number =>
  ((a >>> 8) & 0x00ff00ff) | (b & 0xff00ff00);
