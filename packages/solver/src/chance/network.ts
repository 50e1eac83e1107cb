import { fillSlides } from '../line-tables.js';
import { MAX_DEPTH } from '../search.js';
import * as transpose from '../transpose.js';
import { fourByFourPatterns, threeByThreePatterns, type Patterns } from './patterns.js';

// A board is two integers of two 16-bit rows each. A 3x3 board leaves the last row and column empty.

const { transposeBlocks, firstHalf, secondHalf } = transpose;

/** The danger of a move that changes nothing. */
export const ILLEGAL = 1 << 20;

/** A stored weight is a whole number of these steps, and one character. */
export const STEPS_PER_UNIT = 16;
export const MOST_STEPS = 43;
export const CODE_OF_ZERO = 83;

/**
 * An n-tuple network. The sum of a slid board's weights is its danger: the logarithm of the odds
 * that it does not last.
 */
export class Network {
  readonly size: number;
  readonly patterns: Patterns;
  readonly weights: Float32Array;
  /** The four moves of the position at each depth: the boards that they leave, and their dangers. */
  readonly tops = new Int32Array(4 * MAX_DEPTH);
  readonly bottoms = new Int32Array(4 * MAX_DEPTH);
  readonly dangers = new Float64Array(4 * MAX_DEPTH);
  private readonly slides: Uint16Array;

  constructor(size: number) {
    this.size = size;
    this.patterns = size === 3 ? threeByThreePatterns() : fourByFourPatterns();
    this.weights = new Float32Array(this.patterns.weightCount);
    this.slides = new Uint16Array(2 << (4 * size));
    fillSlides(this.slides, size);
  }

  dangerOf(top: number, bottom: number): number {
    const { weights, patterns } = this;
    const { found } = patterns;
    const upper = transposeBlocks(top);
    const lower = transposeBlocks(bottom);
    patterns.read(top, bottom, firstHalf(upper, lower), secondHalf(upper, lower));
    let danger = 0;
    for (let index = 0; index < found.length; index++) danger += weights[found[index]];
    return danger;
  }

  /**
   * Makes the four moves, noting them from index `at`, and returns the index of the safest. A move
   * up or down leaves its board transposed, which makes no difference to its danger.
   */
  tryMoves(top: number, bottom: number, at: number): number {
    const { slides, tops, bottoms, dangers } = this;
    const upper = transposeBlocks(top);
    const lower = transposeBlocks(bottom);
    let safest = at;
    for (let direction = 0; direction < 4; direction++) {
      const first = direction & 1 ? firstHalf(upper, lower) : top;
      const second = direction & 1 ? secondHalf(upper, lower) : bottom;
      const towards = direction & 2 ? slides.length >> 1 : 0;
      const a = slides[towards | (first & 0xffff)] | (slides[towards | (first >>> 16)] << 16);
      const b = slides[towards | (second & 0xffff)] | (slides[towards | (second >>> 16)] << 16);
      const index = at + direction;
      tops[index] = a;
      bottoms[index] = b;
      dangers[index] = a === first && b === second ? ILLEGAL : this.dangerOf(a, b);
      if (dangers[index] < dangers[safest]) safest = index;
    }
    return safest;
  }
}
