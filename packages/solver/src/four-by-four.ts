import { CACHED_SCORES, isCached, slotOf, cacheScore } from './cache.js';
import { COLUMN_WEIGHTS, ROW_WEIGHTS } from './evaluation.js';
import { buildRowTables, ROW_TABLES } from './row-tables.js';
import {
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  MAX_DEPTH,
  SURVIVAL_BONUS,
  searchState,
  type Ranks,
  type Search,
} from './search.js';

// A board is two 32-bit integers of two rows each, `top` and `bottom`. Its transpose is two more,
// of two columns each, `left` and `right`.

// Local constants, since engines compile those into the hot loops and imports they do not.
const { SLIDES, TOWARDS_END, EDGE_ROWS, INNER_ROWS } = ROW_TABLES;
const [ROW_0, ROW_1, ROW_2, ROW_3] = ROW_WEIGHTS;
const [COLUMN_0, COLUMN_1, COLUMN_2, COLUMN_3] = COLUMN_WEIGHTS;

/** A move whose static score is this far below the best is not searched. */
const PRUNING_MARGIN = 2200;
const ILLEGAL = -Infinity;

// The four moves of the position at each depth: the boards that they leave, and their static scores.
const TOPS = new Int32Array(4 * MAX_DEPTH);
const BOTTOMS = new Int32Array(4 * MAX_DEPTH);
const STATIC_SCORES = new Float64Array(4 * MAX_DEPTH);

function pack(ranks: Ranks): number {
  return ranks.reduceRight((packed, rank) => (packed << 4) | rank, 0);
}

/** Transposes both 2x2 blocks of a half. */
function transposeBlocks(half: number): number {
  return (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);
}

/** The top half of the transposed board. */
function leftOf(top: number, bottom: number): number {
  return (transposeBlocks(top) & 0x00ff00ff) | ((transposeBlocks(bottom) & 0x00ff00ff) << 8);
}

/** The bottom half of the transposed board. */
function rightOf(top: number, bottom: number): number {
  return ((transposeBlocks(top) >>> 8) & 0x00ff00ff) | (transposeBlocks(bottom) & 0xff00ff00);
}

function slideHalf(half: number, towards: number): number {
  return SLIDES[towards | (half & 0xffff)] | (SLIDES[towards | (half >>> 16)] << 16);
}

function score(top: number, bottom: number, left: number, right: number): number {
  return (
    ROW_0 * EDGE_ROWS[top & 0xffff] +
    ROW_1 * INNER_ROWS[top >>> 16] +
    ROW_2 * INNER_ROWS[bottom & 0xffff] +
    ROW_3 * INNER_ROWS[bottom >>> 16] +
    COLUMN_0 * EDGE_ROWS[left & 0xffff] +
    COLUMN_1 * INNER_ROWS[left >>> 16] +
    COLUMN_2 * INNER_ROWS[right & 0xffff] +
    COLUMN_3 * INNER_ROWS[right >>> 16]
  );
}

/** Makes the four moves, noting them from index `at`. Returns the index of the best static score. */
function tryMoves(top: number, bottom: number, at: number): number {
  const left = leftOf(top, bottom);
  const right = rightOf(top, bottom);
  let best = at;
  let bestStaticScore = ILLEGAL;
  for (let direction = 0; direction < 4; direction++) {
    const sideways = direction < 2;
    const towards = direction & 1 ? TOWARDS_END : 0;
    const first = sideways ? top : left;
    const second = sideways ? bottom : right;
    const a = slideHalf(first, towards);
    const b = slideHalf(second, towards);
    let staticScore = ILLEGAL;
    if (a !== first || b !== second) {
      const c = leftOf(a, b);
      const d = rightOf(a, b);
      staticScore = score(
        (TOPS[at + direction] = sideways ? a : c),
        (BOTTOMS[at + direction] = sideways ? b : d),
        sideways ? c : a,
        sideways ? d : b,
      );
      if (staticScore > bestStaticScore) {
        bestStaticScore = staticScore;
        best = at + direction;
      }
    }
    STATIC_SCORES[at + direction] = staticScore;
  }
  return best;
}

function beforeMove(top: number, bottom: number, depth: number): number {
  searchState.workLeft--;
  const at = depth > 0 ? 4 * depth : 0;
  const favourite = tryMoves(top, bottom, at);
  const staticScore = STATIC_SCORES[favourite];
  if (staticScore === ILLEGAL) return searchState.lossScore;
  if (depth <= 0) return Math.max(staticScore, searchState.lossScore + SURVIVAL_BONUS);

  let best = beforeSpawn(TOPS[favourite], BOTTOMS[favourite], depth);
  for (let index = at; index < at + 4; index++) {
    // When the favourite turns out badly, moves with lower static scores are searched too.
    if (
      index !== favourite &&
      STATIC_SCORES[index] + PRUNING_MARGIN > Math.min(staticScore, best)
    ) {
      best = Math.max(best, beforeSpawn(TOPS[index], BOTTOMS[index], depth));
    }
  }
  return best;
}

function beforeSpawn(top: number, bottom: number, depth: number): number {
  if (searchState.workLeft < 0) return 0;
  const slot = slotOf(top, bottom);
  if (isCached(slot, top, bottom)) return CACHED_SCORES[slot];

  let twos = 0;
  let fours = 0;
  let empty = 0;
  for (let shift = 0; shift < 32; shift += 4) {
    if (!((top >>> shift) & 15)) {
      empty++;
      twos += beforeMove(top | (1 << shift), bottom, depth - 1);
      fours += beforeMove(top | (2 << shift), bottom, depth - 2);
    }
    if (!((bottom >>> shift) & 15)) {
      empty++;
      twos += beforeMove(top, bottom | (1 << shift), depth - 1);
      fours += beforeMove(top, bottom | (2 << shift), depth - 2);
    }
  }
  return cacheScore(slot, top, bottom, (CHANCE_OF_TWO * twos + CHANCE_OF_FOUR * fours) / empty);
}

/** Expectimax on a packed 4x4 board, whose ranks must be at most `MAX_PACKED_RANK`. */
export const searchFourByFour: Search = (board, depth) => {
  buildRowTables();
  return beforeSpawn(pack(board.subarray(0, 8)), pack(board.subarray(8)), depth);
};
