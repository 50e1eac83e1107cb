import { EDGE, INNER, scoreLine } from './evaluation.js';

// A row of a 4x4 board is 16 bits: four ranks, the leftmost in the lowest four bits.
const ROWS = 1 << 16;

/** The largest rank that fits in four bits: the tile 32768. */
export const MAX_PACKED_RANK = 15;

/** Each row slid towards its start and, from `TOWARDS_END` on, towards its end. */
const SLIDES = new Uint16Array(2 * ROWS);
const TOWARDS_END = ROWS;

// The score of each row, as an edge line and as an inner one.
const EDGE_ROWS = new Float32Array(ROWS);
const INNER_ROWS = new Float32Array(ROWS);

export const ROW_TABLES = { SLIDES, TOWARDS_END, EDGE_ROWS, INNER_ROWS };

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
      shift += 4;
      slid |= rank << shift;
      mergeable = rank;
    }
  }
  return slid;
}

/** Fills the tables, the first time only. */
export function buildRowTables(): void {
  if (built) return;
  built = true;
  const ranks = new Uint8Array(4);
  for (let row = 0; row < ROWS; row++) {
    SLIDES[row] = slideLeft(row);
    SLIDES[TOWARDS_END + mirror(row)] = mirror(SLIDES[row]);
    for (let place = 0; place < 4; place++) ranks[place] = (row >> (4 * place)) & 15;
    EDGE_ROWS[row] = scoreLine(EDGE, ranks, 0, 1, 4);
    INNER_ROWS[row] = scoreLine(INNER, ranks, 0, 1, 4);
  }
}
