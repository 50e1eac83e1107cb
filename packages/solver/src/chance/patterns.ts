import { mirror } from '../line-tables.js';

// A pattern is a few neighbouring cells. The network has a weight for each way of filling one, and
// patterns that are rotations or reflections of each other share their weights.

/** The patterns of one size of board. */
export interface Patterns {
  /** Larger ranks count as this one. */
  readonly topRank: number;
  readonly weightCount: number;
  /** The indices of a board's weights, as `read` last left them. */
  readonly found: Int32Array;
  /** Takes a board's rows and then its columns, two to an integer. */
  readonly read: (top: number, bottom: number, left: number, right: number) => void;
}

const PACKED = 1 << 16;

/** For each packed line, its ranks as the digits of a number. */
function digitsTable(topRank: number): Uint16Array {
  const digits = new Uint16Array(PACKED);
  for (let line = 1; line < PACKED; line++) {
    digits[line] = digits[line >> 4] * (topRank + 1) + Math.min(line & 15, topRank);
  }
  return digits;
}

/** For each packed line, a bit for each rank from 8 upwards that it holds. */
function tileSetTable(topRank: number): Uint16Array {
  const sets = new Uint16Array(PACKED);
  for (let line = 1; line < PACKED; line++) {
    sets[line] = sets[line >> 4] | ((1 << Math.min(line & 15, topRank)) >> 3);
  }
  return sets;
}

/** Numbers the fillings of four cells, with one number for a filling and its reflection. */
function numberFillings(
  digits: Uint16Array,
  reflect: (cells: number) => number,
): { indices: Uint16Array; count: number } {
  const indices = new Uint16Array(PACKED);
  const known = new Int32Array(PACKED).fill(-1);
  let count = 0;
  for (let cells = 0; cells < PACKED; cells++) {
    const filling = Math.min(digits[cells], digits[reflect(cells)]);
    if (known[filling] < 0) known[filling] = count++;
    indices[cells] = known[filling];
  }
  return { indices, count };
}

// A 2x2 square is packed as its outer row and then its inner one.
const flipSquare = (square: number): number => ((square & 0x0f0f) << 4) | ((square >> 4) & 0x0f0f);
const transposeSquare = (square: number): number =>
  (square & 0xf00f) | ((square & 0xf0) << 4) | ((square >> 4) & 0xf0);
const squareAt = (shift: number, outer: number, inner: number): number =>
  ((outer >> shift) & 0xff) | (((inner >> shift) & 0xff) << 8);

/** Each line, each 2x2 square that touches an edge, and the set of tiles on the board. */
export function fourByFourPatterns(): Patterns {
  const topRank = 13;
  const digits = digitsTable(topRank);
  const sets = tileSetTable(topRank);
  const { indices: lines, count } = numberFillings(digits, (line) => mirror(line, 4));
  const { indices: edges } = numberFillings(digits, flipSquare);
  const { indices: corners, count: cornerCount } = numberFillings(digits, transposeSquare);
  const [innerLines, edgeSquares, cornerSquares] = [count, 2 * count, 3 * count];
  const tileSets = cornerSquares + cornerCount;
  const found = new Int32Array(17);

  function readSide(at: number, outer: number, inner: number): void {
    found[at] = lines[outer];
    found[at + 1] = innerLines + lines[inner];
    found[at + 2] = edgeSquares + edges[squareAt(4, outer, inner)];
  }

  function readCorners(at: number, outer: number, inner: number): void {
    found[at] = cornerSquares + corners[squareAt(0, outer, inner)];
    found[at + 1] = cornerSquares + corners[flipSquare(squareAt(8, outer, inner))];
  }

  function read(top: number, bottom: number, left: number, right: number): void {
    const first = top & 0xffff;
    const second = top >>> 16;
    const third = bottom & 0xffff;
    const fourth = bottom >>> 16;
    readSide(0, first, second);
    readSide(3, fourth, third);
    readSide(6, left & 0xffff, left >>> 16);
    readSide(9, right >>> 16, right & 0xffff);
    readCorners(12, first, second);
    readCorners(14, fourth, third);
    found[16] = tileSets + (sets[first] | sets[second] | sets[third] | sets[fourth]);
  }

  return { topRank, weightCount: tileSets + (1 << (topRank - 2)), found, read };
}

/** Each edge with two cells of the line beside it, each middle line, and the set of tiles. */
export function threeByThreePatterns(): Patterns {
  const topRank = 9;
  const digits = digitsTable(topRank);
  const sets = tileSetTable(topRank);
  const mirrored = new Uint16Array(1 << 12).map((_, line) => mirror(line, 3));
  const lineCount = digits[0xfff] + 1;
  const middleLines = lineCount * (digits[0xff] + 1);
  const tileSets = middleLines + lineCount;
  const found = new Int32Array(11);

  function readSide(at: number, outer: number, inner: number): void {
    found[at] = digits[outer] + lineCount * digits[inner & 0xff];
    found[at + 1] = digits[mirrored[outer]] + lineCount * digits[mirrored[inner] & 0xff];
  }

  function read(top: number, bottom: number, left: number, right: number): void {
    const row = top >>> 16;
    const column = left >>> 16;
    readSide(0, top & 0xffff, row);
    readSide(2, bottom, row);
    readSide(4, left & 0xffff, column);
    readSide(6, right, column);
    found[8] = middleLines + Math.min(digits[row], digits[mirrored[row]]);
    found[9] = middleLines + Math.min(digits[column], digits[mirrored[column]]);
    found[10] = tileSets + (sets[top & 0xffff] | sets[row] | sets[bottom]);
  }

  return { topRank, weightCount: tileSets + (1 << (topRank - 2)), found, read };
}
