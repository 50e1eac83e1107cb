import type { Budget } from './effort.js';
import type { Weights } from './evaluation.js';
import { MAX_PACKED_RANK } from './search.js';

/** Every number that decides how the solver plays. The tuner fits all but the budget. */
export interface Tuning {
  readonly weights: Weights;
  /** What losing costs, as a multiple of the worth of the largest tile. */
  readonly loss: number;
  /** See `searchState`. */
  readonly pruningMargin: number;
  readonly budget: Budget;
}

const EDGE = {
  tile: 4,
  equal: 5.5,
  half: 1.75,
  quarter: 1.5,
  smaller: 1.5,
  larger: 10,
  afterGap: 5,
  empty: 2,
};
const INNER = {
  tile: 0.5,
  equal: 5.75,
  half: 1.85,
  quarter: 1.25,
  smaller: 1.25,
  larger: 12,
  afterGap: 4,
  empty: 2,
};

/** For every board that has no tuning of its own. */
export const GENERAL: Tuning = {
  weights: {
    growth: 1.7,
    earlyGrowth: 1.55,
    topRow: EDGE,
    otherRows: INNER,
    leftColumn: EDGE,
    otherColumns: INNER,
    rows: [1, 1.2, 0.9, 1],
    columns: [0.55, 1.05, 2.3, 0.9],
  },
  loss: 25,
  pruningMargin: 2200,
  budget: {
    least: 400,
    perLargeTile: 1.7,
    most: 70_000,
    depthStep: 1,
    maxDepth: 12,
  },
};

/** From `tune.mjs 3x3 --generations 30 --work 600`. */
export const THREE_BY_THREE: Tuning = {
  weights: {
    growth: 1.72,
    earlyGrowth: 1.78,
    topRow: {
      tile: 5.54,
      equal: 6.64,
      half: 2.01,
      quarter: 1.39,
      smaller: 1.44,
      larger: 10.6,
      afterGap: 6.26,
      empty: 2.18,
    },
    otherRows: {
      tile: 0.406,
      equal: 6.2,
      half: 1.99,
      quarter: 1.26,
      smaller: 1.28,
      larger: 14.4,
      afterGap: 4.22,
      empty: 1.67,
    },
    leftColumn: {
      tile: 4.98,
      equal: 5.87,
      half: 1.61,
      quarter: 1.46,
      smaller: 1.81,
      larger: 8.86,
      afterGap: 6.36,
      empty: 2.51,
    },
    otherColumns: {
      tile: 0.453,
      equal: 5.44,
      half: 1.68,
      quarter: 1.33,
      smaller: 1.36,
      larger: 12.9,
      afterGap: 3.51,
      empty: 2.11,
    },
    rows: [0.939, 1.22, 1.3],
    columns: [0.703, 1.05, 1.57],
  },
  loss: 18.8,
  pruningMargin: Infinity,
  budget: { least: 130, perLargeTile: 2.5, most: 200_000, depthStep: 2, maxDepth: 31 },
};

/** Once there is a 1024, more of the work goes to crowded boards and less to the others. */
const LATE_FOUR_BY_FOUR: Tuning = {
  ...GENERAL,
  budget: { least: 150, perLargeTile: 2.1, most: 200_000, depthStep: 1, maxDepth: 16 },
};

/**
 * From `tune.mjs 4x4 --generations 80`. Only for boards like those it was fitted on: on others
 * these weights leave two equal large tiles diagonal to each other, where they never merge.
 */
export const FOUR_BY_FOUR_ENDGAME: Tuning = {
  weights: {
    growth: 1.71,
    earlyGrowth: 1.53,
    topRow: {
      tile: 3.87,
      equal: 7.67,
      half: 1.96,
      quarter: 1.96,
      smaller: 1.22,
      larger: 8.1,
      afterGap: 5.61,
      empty: 2.3,
    },
    otherRows: {
      tile: 0.486,
      equal: 6.22,
      half: 3.19,
      quarter: 1.79,
      smaller: 1.12,
      larger: 21.8,
      afterGap: 3.59,
      empty: 1.85,
    },
    leftColumn: {
      tile: 2.37,
      equal: 3.23,
      half: 1.91,
      quarter: 2.59,
      smaller: 1.65,
      larger: 11.2,
      afterGap: 6.52,
      empty: 2.84,
    },
    otherColumns: {
      tile: 0.829,
      equal: 5.93,
      half: 0.943,
      quarter: 1.08,
      smaller: 1.24,
      larger: 8.94,
      afterGap: 3.66,
      empty: 2.24,
    },
    rows: [1.1, 2.31, 1.07, 0.97],
    columns: [0.544, 0.733, 2.75, 0.615],
  },
  loss: 14.1,
  pruningMargin: 831,
  budget: LATE_FOUR_BY_FOUR.budget,
};

export function tuningFor(cells: readonly number[]): Tuning {
  const largest = Math.max(...cells);
  // The other tunings count on the speed of a packed board.
  if (cells.length > 16 || largest >= 1 << MAX_PACKED_RANK) return GENERAL;
  if (cells.length === 9) return THREE_BY_THREE;
  if (largest < 1024) return GENERAL;
  // Such as one each of 8192, 4096, 2048 and 1024.
  const isEndgame =
    largest >= 8192 &&
    [1, 2, 4, 8].every((part) => cells.filter((value) => value === largest / part).length === 1);
  return isEndgame ? FOUR_BY_FOUR_ENDGAME : LATE_FOUR_BY_FOUR;
}
