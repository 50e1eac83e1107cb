import { cachedScore, cacheScore, isCached, slotOf } from './cache.js';
import { LineTables, pack } from './line-tables.js';
import {
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  MAX_DEPTH,
  searchState,
  SURVIVAL_BONUS,
  type Search,
} from './search.js';
import * as transpose from './transpose.js';

// A board is two 32-bit integers of two rows each, `top` and `bottom`. Its transpose is two more,
// of two columns each, `left` and `right`.

const tables = new LineTables(4);

// Copied to local constants, which engines inline in the hot loops. They do not inline imports.
const { slides: SLIDES, scores: SCORES } = tables;
const { transposeBlocks, firstHalf, secondHalf } = transpose;
const state = searchState;
const LINES = 1 << 16;
const COLUMNS = 4 * LINES;
const ILLEGAL = -Infinity;

// The four moves of the position at each depth: the boards that they leave, and their static scores.
const TOPS = new Int32Array(4 * MAX_DEPTH);
const BOTTOMS = new Int32Array(4 * MAX_DEPTH);
const STATIC_SCORES = new Float64Array(4 * MAX_DEPTH);

const slideHalf = (half: number, towards: number): number =>
  SLIDES[towards | (half & 0xffff)] | (SLIDES[towards | (half >>> 16)] << 16);

/** The score of four rows (`from` 0) or four columns (`from` `COLUMNS`). */
const scoreLines = (from: number, a: number, b: number): number =>
  SCORES[from | (a & 0xffff)] +
  SCORES[from | LINES | (a >>> 16)] +
  SCORES[from | (2 * LINES) | (b & 0xffff)] +
  SCORES[from | (3 * LINES) | (b >>> 16)];

/**
 * Makes the four moves, noting their boards and static scores from index `at`.
 * Returns the index of the best static score.
 */
function tryMoves(top: number, bottom: number, at: number): number {
  const topBlocks = transposeBlocks(top);
  const bottomBlocks = transposeBlocks(bottom);
  const left = firstHalf(topBlocks, bottomBlocks);
  const right = secondHalf(topBlocks, bottomBlocks);
  let best = at;
  let bestScore = ILLEGAL;
  for (let direction = 0; direction < 4; direction++) {
    const sideways = direction < 2;
    const towards = (direction & 1) << 16;
    const first = sideways ? top : left;
    const second = sideways ? bottom : right;
    const a = slideHalf(first, towards);
    const b = slideHalf(second, towards);
    let score = ILLEGAL;
    if (a !== first || b !== second) {
      const aBlocks = transposeBlocks(a);
      const bBlocks = transposeBlocks(b);
      const c = firstHalf(aBlocks, bBlocks);
      const d = secondHalf(aBlocks, bBlocks);
      const along = sideways ? 0 : COLUMNS;
      score = scoreLines(along, a, b) + scoreLines(along ^ COLUMNS, c, d);
      TOPS[at + direction] = sideways ? a : c;
      BOTTOMS[at + direction] = sideways ? b : d;
      if (score > bestScore) {
        bestScore = score;
        best = at + direction;
      }
    }
    STATIC_SCORES[at + direction] = score;
  }
  return best;
}

/** The score of a position at which the search ends. */
function atHorizon(top: number, bottom: number): number {
  state.workLeft--;
  const score = STATIC_SCORES[tryMoves(top, bottom, 0)];
  return score === ILLEGAL ? state.lossScore : Math.max(score, state.lossScore + SURVIVAL_BONUS);
}

function beforeMove(top: number, bottom: number, depth: number): number {
  if (depth <= 0) return atHorizon(top, bottom);
  state.workLeft--;
  const at = 4 * depth;
  const favourite = tryMoves(top, bottom, at);
  const staticScore = STATIC_SCORES[favourite];
  if (staticScore === ILLEGAL) return state.lossScore;

  let best = beforeSpawn(TOPS[favourite], BOTTOMS[favourite], depth);
  for (let index = at; index < at + 4; index++) {
    if (index === favourite) continue;
    // When the favourite turns out badly, moves with lower static scores are searched too.
    if (STATIC_SCORES[index] + state.pruningMargin > Math.min(staticScore, best)) {
      best = Math.max(best, beforeSpawn(TOPS[index], BOTTOMS[index], depth));
    }
  }
  return best;
}

function beforeSpawn(top: number, bottom: number, depth: number): number {
  if (state.workLeft < 0) return 0;
  const slot = slotOf(top, bottom);
  if (isCached(slot, top, bottom)) return cachedScore(slot);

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
export const searchFourByFour: Search = (board, depth, evaluation) => {
  tables.load(evaluation);
  return beforeSpawn(pack(board.subarray(0, 8)), pack(board.subarray(8)), depth);
};
