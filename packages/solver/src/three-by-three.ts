import { cachedScore, cacheScore, isCached, slotOf } from './cache.js';
import { LineTables, pack } from './line-tables.js';
import {
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  searchState,
  SURVIVAL_BONUS,
  type Search,
} from './search.js';

// A board is three packed rows. It has so few successors that most are found in the cache, and
// the search sees far without pruning.

const tables = new LineTables(3);

// Copied to local constants, which engines inline in the hot loops. They do not inline imports.
const { slides: SLIDES, scores: SCORES } = tables;
const state = searchState;
const LINES = 1 << 12;

/** The lines that cross three parallel lines. */
const first = (a: number, b: number, c: number): number =>
  (a & 15) | ((b & 15) << 4) | ((c & 15) << 8);
const second = (a: number, b: number, c: number): number =>
  ((a >> 4) & 15) | (b & 0xf0) | ((c & 0xf0) << 4);
const third = (a: number, b: number, c: number): number =>
  (a >> 8) | ((b >> 4) & 0xf0) | (c & 0xf00);

function afterMove(top: number, middle: number, bottom: number, depth: number): number {
  if (depth > 0) return beforeSpawn(top, middle, bottom, depth);
  const score =
    SCORES[top] +
    SCORES[LINES | middle] +
    SCORES[(2 * LINES) | bottom] +
    SCORES[(3 * LINES) | first(top, middle, bottom)] +
    SCORES[(4 * LINES) | second(top, middle, bottom)] +
    SCORES[(5 * LINES) | third(top, middle, bottom)];
  return Math.max(score, state.lossScore + SURVIVAL_BONUS);
}

function beforeMove(top: number, middle: number, bottom: number, depth: number): number {
  state.workLeft--;
  const left = first(top, middle, bottom);
  const centre = second(top, middle, bottom);
  const right = third(top, middle, bottom);
  let best = state.lossScore;
  for (let towards = 0; towards <= LINES; towards += LINES) {
    let a = SLIDES[towards | top];
    let b = SLIDES[towards | middle];
    let c = SLIDES[towards | bottom];
    if (a !== top || b !== middle || c !== bottom) best = Math.max(best, afterMove(a, b, c, depth));
    a = SLIDES[towards | left];
    b = SLIDES[towards | centre];
    c = SLIDES[towards | right];
    if (a !== left || b !== centre || c !== right) {
      best = Math.max(best, afterMove(first(a, b, c), second(a, b, c), third(a, b, c), depth));
    }
  }
  return best;
}

function beforeSpawn(top: number, middle: number, bottom: number, depth: number): number {
  const upper = top | (middle << 12);
  const slot = slotOf(upper, bottom);
  if (isCached(slot, upper, bottom)) return cachedScore(slot);
  if (state.workLeft < 0) return 0;

  let twos = 0;
  let fours = 0;
  let empty = 0;
  for (let shift = 0; shift < 12; shift += 4) {
    if (!((top >> shift) & 15)) {
      empty++;
      twos += beforeMove(top | (1 << shift), middle, bottom, depth - 1);
      fours += beforeMove(top | (2 << shift), middle, bottom, depth - 2);
    }
    if (!((middle >> shift) & 15)) {
      empty++;
      twos += beforeMove(top, middle | (1 << shift), bottom, depth - 1);
      fours += beforeMove(top, middle | (2 << shift), bottom, depth - 2);
    }
    if (!((bottom >> shift) & 15)) {
      empty++;
      twos += beforeMove(top, middle, bottom | (1 << shift), depth - 1);
      fours += beforeMove(top, middle, bottom | (2 << shift), depth - 2);
    }
  }
  return cacheScore(slot, upper, bottom, (CHANCE_OF_TWO * twos + CHANCE_OF_FOUR * fours) / empty);
}

/** Expectimax on a packed 3x3 board, whose ranks must be at most `MAX_PACKED_RANK`. */
export const searchThreeByThree: Search = (board, depth, evaluation) => {
  tables.load(evaluation);
  const [top, middle, bottom] = [0, 3, 6].map((start) => pack(board.subarray(start, start + 3)));
  return beforeSpawn(top, middle, bottom, depth);
};
