import { budget } from './budget.js';
import { buildRowTables, SCORES, SLID_LEFT, SLID_RIGHT } from './row-tables.js';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO, type Ranks, type Search } from './search.js';

// A board is two 32-bit integers, `top` and `bottom`, of two rows each.

const CACHE_BITS = 14;
const cachedBoards = new Int32Array(2 << CACHE_BITS);
const cachedValues = new Float64Array(1 << CACHE_BITS);

let lost = 0;

function pack(ranks: Ranks): number {
  return ranks.reduceRight((packed, rank) => (packed << 4) | rank, 0);
}

/** Transposes both 2x2 blocks of a half. */
function turnBlocks(half: number): number {
  return (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);
}

/** The top half of the transposed board. */
function leftOf(top: number, bottom: number): number {
  return (turnBlocks(top) & 0x00ff00ff) | ((turnBlocks(bottom) & 0x00ff00ff) << 8);
}

/** The bottom half of the transposed board. */
function rightOf(top: number, bottom: number): number {
  return ((turnBlocks(top) >>> 8) & 0x00ff00ff) | (turnBlocks(bottom) & 0xff00ff00);
}

function slideHalf(half: number, table: Uint16Array): number {
  return table[half & 0xffff] | (table[half >>> 16] << 16);
}

function scoreRows(top: number, bottom: number): number {
  return (
    SCORES[top & 0xffff] + SCORES[top >>> 16] + SCORES[bottom & 0xffff] + SCORES[bottom >>> 16]
  );
}

function beforeMove(top: number, bottom: number, depth: number): number {
  budget.left--;
  const left = leftOf(top, bottom);
  const right = rightOf(top, bottom);
  let best = lost;
  for (let code = 0; code < 4; code++) {
    const table = code & 2 ? SLID_RIGHT : SLID_LEFT;
    const first = code & 1 ? top : left;
    const second = code & 1 ? bottom : right;
    const a = slideHalf(first, table);
    const b = slideHalf(second, table);
    if (a === first && b === second) continue;
    const c = leftOf(a, b);
    const d = rightOf(a, b);
    const value =
      depth <= 0
        ? scoreRows(a, b) + scoreRows(c, d)
        : code & 1
          ? beforeSpawn(a, b, depth)
          : beforeSpawn(c, d, depth);
    if (value > best) best = value;
  }
  return best;
}

function beforeSpawn(top: number, bottom: number, depth: number): number {
  if (budget.left < 0) return 0;
  const slot = Math.imul(Math.imul(top, 0x9e3779b1) ^ bottom, 0x85ebca6b) >>> (32 - CACHE_BITS);
  if (cachedBoards[2 * slot] === top && cachedBoards[2 * slot + 1] === bottom) {
    return cachedValues[slot];
  }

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
  cachedBoards[2 * slot] = top;
  cachedBoards[2 * slot + 1] = bottom;
  return (cachedValues[slot] = (CHANCE_OF_TWO * twos + CHANCE_OF_FOUR * fours) / empty);
}

/** Expectimax on packed 4x4 boards, whose ranks must be below `MAX_PACKED_RANK`. */
export const searchFourByFour: Search = (boards, depth, valueOfLoss) => {
  buildRowTables();
  // Nothing is kept from an earlier search, so that the answer depends on the board alone.
  cachedBoards.fill(0);
  lost = valueOfLoss;
  return boards.map((board) => beforeSpawn(pack(board.slice(0, 8)), pack(board.slice(8)), depth));
};
