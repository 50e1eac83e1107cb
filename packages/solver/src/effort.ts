import { invalidValue } from '../../core/src/internal.js';
import type { Ranks } from './evaluation.js';

export interface EffortOptions {
  /** How much work to spend, as a multiple of the default: above 0 and at most 1000. */
  readonly effort?: number;
}

const MAX_EFFORT = 1000;

/**
 * The effort of the deepest search. An analysis ends on it, and a review uses it for the chances
 * that it quotes and to confirm a borderline fault.
 */
export const DEEPEST_EFFORT = 200;

export function effortOf({ effort = 1 }: EffortOptions): number {
  if (typeof effort === 'number' && effort > 0 && effort <= MAX_EFFORT) return effort;
  throw invalidValue('effort', `a number above 0 and at most ${MAX_EFFORT}`, effort);
}

/** Work is counted in 4x4 positions, and stated here for an effort of 1. */
export interface Budget {
  /** The work that is enough on a board with no large tile. */
  readonly least: number;
  /** By how much each different large tile multiplies that. */
  readonly perLargeTile: number;
  /** No call does more: a search that reaches this is given up for the one before it. */
  readonly most: number;
  /** By how much each search is deeper than the one before, and how deep the last may be. */
  readonly depthStep: number;
  readonly maxDepth: number;
}

/**
 * The work after which a search goes no deeper. Games are lost when many different large tiles
 * crowd the board, just before they merge into one, so that is where the work goes.
 */
export function enoughWork(board: Ranks, size: number, budget: Budget): number {
  // From 8 on 3x3, from 32 on 4x4, from 128 on 5x5.
  const large = new Set(board.filter((rank) => rank > 2 * size - 4)).size;
  let work = budget.least;
  for (let tile = 0; tile < large; tile++) work *= budget.perLargeTile;
  // The next depth costs more with every empty cell, and is wasted unless it can be finished.
  const empty = board.filter((rank) => !rank).length;
  return Math.min(work, budget.most / (2 + empty));
}
