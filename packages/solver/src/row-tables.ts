import { scorePair, scoreTile } from './evaluation.js';

// A row of a 4x4 board is 16 bits: four ranks, the leftmost in the lowest four bits.
const ROWS = 1 << 16;

/** The largest rank that fits in four bits: the tile 32768. */
export const MAX_PACKED_RANK = 15;

export const SLID_LEFT = new Uint16Array(ROWS);
export const SLID_RIGHT = new Uint16Array(ROWS);
export const SCORES = new Float32Array(ROWS);

let built = false;

function mirror(row: number): number {
  return (row >> 12) | ((row >> 4) & 0xf0) | ((row << 4) & 0xf00) | ((row & 15) << 12);
}

function slideLeft(row: number): number {
  let slid = 0;
  for (let shift = -4, mergeable = 0; row; row >>= 4) {
    const rank = row & 15;
    if (!rank) continue;
    if (rank === mergeable && rank < MAX_PACKED_RANK) {
      slid += 1 << shift;
      mergeable = 0;
    } else {
      slid |= (mergeable = rank) << (shift += 4);
    }
  }
  return slid;
}

/** Fills the tables, the first time only. */
export function buildRowTables(): void {
  if (built) return;
  built = true;
  for (let row = 0; row < ROWS; row++) {
    SLID_LEFT[row] = slideLeft(row);
    SLID_RIGHT[mirror(row)] = mirror(SLID_LEFT[row]);
    let score = scoreTile(row >> 12);
    for (let shift = 0; shift < 12; shift += 4) {
      const rank = (row >> shift) & 15;
      score += scoreTile(rank) + scorePair(rank, (row >> (shift + 4)) & 15);
    }
    SCORES[row] = score;
  }
}
