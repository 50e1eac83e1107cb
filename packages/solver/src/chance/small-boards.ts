import { cachedScore, cacheScore, clearCache, isCached, slotOf } from '../cache.js';
import type { Ranks } from '../evaluation.js';
import { pack } from '../line-tables.js';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO, MAX_PACKED_RANK, searchState } from '../search.js';
import { CODE_OF_ZERO, ILLEGAL, Network } from './network.js';
import { WEIGHTS_3X3 } from './weights-3x3.js';
import { WEIGHTS_4X4 } from './weights-4x4.js';

// The risk of a 3x3 or 4x4 board: expectimax for a few moves, and the network's estimate from there.

/** A move is searched only if it would be the safest were its danger this many steps lower. */
const PRUNING_MARGIN = 12;
/** e to the power of one step, written out because engines round Math.exp differently. */
const ODDS_PER_STEP = 1.0644944589178593;
const MOST_DANGER = 256;

let network: Network;
const networks = new Map<number, Network>();
/** The risk for each danger, from `-MOST_DANGER`. */
const risks = new Float64Array(2 * MOST_DANGER + 1);

function load(size: number): Network {
  const loaded = new Network(size);
  const text = size === 3 ? WEIGHTS_3X3 : WEIGHTS_4X4;
  for (let index = 0; index < text.length; index++) {
    loaded.weights[index] = text.charCodeAt(index) - CODE_OF_ZERO;
  }
  for (let danger = 0, odds = 1; danger <= MOST_DANGER; danger++, odds *= ODDS_PER_STEP) {
    risks[MOST_DANGER + danger] = odds / (1 + odds);
    risks[MOST_DANGER - danger] = 1 / (1 + odds);
  }
  networks.set(size, loaded);
  return loaded;
}

const riskOf = (danger: number): number =>
  risks[MOST_DANGER + Math.max(-MOST_DANGER, Math.min(danger, MOST_DANGER))];

function beforeMove(top: number, bottom: number, depth: number): number {
  searchState.workLeft--;
  const { tops, bottoms, dangers } = network;
  const at = 4 * Math.max(depth, 0);
  const favourite = network.tryMoves(top, bottom, at);
  if (dangers[favourite] === ILLEGAL) return 1;
  if (depth <= 0) return riskOf(dangers[favourite]);

  let least = beforeSpawn(tops[favourite], bottoms[favourite], depth);
  for (let index = at; index < at + 4; index++) {
    if (index === favourite || dangers[index] === ILLEGAL) continue;
    if (riskOf(dangers[index] - PRUNING_MARGIN) < least) {
      least = Math.min(least, beforeSpawn(tops[index], bottoms[index], depth));
    }
  }
  return least;
}

function beforeSpawn(top: number, bottom: number, depth: number): number {
  if (searchState.workLeft < 0) return 0;
  const slot = slotOf(top, bottom);
  if (isCached(slot, top, bottom)) return cachedScore(slot);

  const { size } = network;
  let twos = 0;
  let fours = 0;
  let empty = 0;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const two = 1 << (16 * (row & 1) + 4 * column);
      const inTop = row < 2 ? two : 0;
      const inBottom = two - inTop;
      if ((row < 2 ? top : bottom) & (15 * two)) continue;
      empty++;
      twos += beforeMove(top | inTop, bottom | inBottom, depth - 1);
      fours += beforeMove(top | (2 * inTop), bottom | (2 * inBottom), depth - 2);
    }
  }
  return cacheScore(slot, top, bottom, (CHANCE_OF_TWO * twos + CHANCE_OF_FOUR * fours) / empty);
}

/**
 * The network knows tiles up to `topRank`. Larger ones are lowered into the ranks that no tile has,
 * highest first, which keeps their order and which of them are equal.
 */
function lowered(boards: readonly Ranks[], topRank: number): readonly Ranks[] {
  const present = new Set(boards.flatMap((board) => [...board]));
  let excess = Math.max(...present) - topRank;
  // A new tile is a 2 or a 4, so those two ranks are never free.
  for (let gap = topRank + excess; excess > 0 && gap > 2; gap--) {
    if (present.has(gap)) continue;
    boards = boards.map((board) => board.map((rank) => (rank > gap ? rank - 1 : rank)));
    excess--;
  }
  return boards;
}

/** The risks of the boards that one position's moves leave. `depth` is counted as for a `Search`. */
export function estimateRisks(boards: readonly Ranks[], size: number, depth: number): number[] {
  network = networks.get(size) ?? load(size);
  clearCache();
  return lowered(boards, network.patterns.topRank).map((ranks) => {
    const board = ranks.map((rank) => Math.min(rank, MAX_PACKED_RANK));
    const rowOf = (row: number): number => pack(board.subarray(row * size, (row + 1) * size));
    return beforeSpawn(rowOf(0) | (rowOf(1) << 16), rowOf(2) | (rowOf(3) << 16), depth);
  });
}
