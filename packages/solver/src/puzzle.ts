// Puzzles are solved exactly, against the worst new tile at every move.
import { slide, spawnsOf, type Direction } from '../../core/src/index.js';
import {
  DIRECTIONS,
  invalidValue,
  isPowerOfTwo,
  NOTHING_MOVED,
  slideInPlace,
} from '../../core/src/internal.js';
import { ranksOf, sizeOf } from './board.js';
import { countEmpty, type Cells } from './habits/shapes.js';

export interface Puzzle {
  readonly cells: Cells;
  /** The tile to make by a merge. Without it, the goal is to have a move left after `moves`. */
  readonly make?: number;
  readonly moves: number;
}

/** By the board's size. Each further move would make the slowest puzzle many times slower. */
const MOST_MOVES: Readonly<Record<number, number>> = { 3: 8, 4: 6, 5: 4, 6: 3, 7: 3, 8: 3 };

function check({ cells, make, moves }: Puzzle): void {
  const size = sizeOf(cells);
  const most = MOST_MOVES[size];
  ranksOf(cells);
  if (make !== undefined && !(typeof make === 'number' && isPowerOfTwo(make, 4, 2 ** 30))) {
    throw invalidValue('make', 'a power of two from 4 to 2^30', make);
  }
  if (!Number.isInteger(moves) || moves < 1 || moves > most) {
    throw invalidValue('moves', `a whole number from 1 to ${most} on ${size}x${size}`, moves);
  }
}

/** Whether the tile could be made in so many moves if equal tiles always met. */
function hasTilesFor(cells: Cells, make: number, moves: number): boolean {
  // A tile doubles once a move at most, and so does each new 4 from the move after it comes.
  let sum = 0;
  for (const value of cells) if (value < make && value * 2 ** moves >= make) sum += value;
  for (let left = 1; left < moves; left++) if (4 * 2 ** left >= make) sum += 4;
  return sum >= make;
}

/** A slide lowers this sum only by making that tile. */
function sumBelow(cells: Cells, make: number): number {
  let sum = 0;
  for (const value of cells) if (value < make) sum += value;
  return sum;
}

/** One puzzle's goal, on any board that can follow. `moves` always counts those still to play. */
export class PuzzleSearch {
  readonly #size: number;
  readonly #make?: number;
  readonly #known = new Map<string, boolean>();

  /** Throws a `RangeError` for a puzzle that is malformed or past the limit. */
  constructor(puzzle: Puzzle) {
    check(puzzle);
    this.#size = sizeOf(puzzle.cells);
    this.#make = puzzle.make;
  }

  /** The moves that reach the goal whatever tiles come. */
  rightMoves(cells: Cells, moves: number): Direction[] {
    return DIRECTIONS.filter((_, code) => this.#isRight(cells, code, moves));
  }

  /** Whether this move merges two tiles into the one to make. */
  makes(cells: Cells, direction: Direction): boolean {
    return this.#hasMade(cells, slide(cells, direction).cells);
  }

  /** Whether the goal is sure, on a board that has its new tile. */
  isSure(cells: Cells, moves: number): boolean {
    if (this.#make && !hasTilesFor(cells, this.#make, moves)) return false;
    return DIRECTIONS.some((_, code) => this.#isRight(cells, code, moves));
  }

  /** The board with the new tile that leaves the fewest right moves, or that ends the game soonest. */
  withWorstTile(slid: Cells, moves: number): Cells {
    const boards = spawnsOf(slid)
      .sort((a, b) => b.chance - a.chance)
      .map(({ cells }) => cells);
    for (let soon = this.#make ? moves : 0; soon <= moves; soon++) {
      const refuting = boards.find((cells) => !this.isSure(cells, soon));
      if (refuting) return refuting;
    }
    const counts = boards.map((cells) => this.rightMoves(cells, moves).length);
    return boards[counts.indexOf(Math.min(...counts))];
  }

  #hasMade(before: Cells, slid: Cells): boolean {
    const make = this.#make;
    return make !== undefined && sumBelow(slid, make) < sumBelow(before, make);
  }

  #isRight(cells: Cells, code: number, moves: number): boolean {
    const slid = cells.slice();
    if (slideInPlace(slid, this.#size, code) === NOTHING_MOVED) return false;
    // A move fills one cell at most, and a board with an empty cell has a move.
    if (!this.#make) return countEmpty(slid) > moves || this.#isSureAfterAnyTile(slid, moves - 1);
    return this.#hasMade(cells, slid) || (moves > 1 && this.#isSureAfterAnyTile(slid, moves - 1));
  }

  #isSureAfterAnyTile(slid: number[], moves: number): boolean {
    const key = String.fromCharCode(moves, ...slid.map((value) => Math.round(Math.log2(value))));
    let isSure = this.#known.get(key);
    if (isSure !== undefined) return isSure;
    isSure = true;
    for (let cell = 0; isSure && cell < slid.length; cell++) {
      if (slid[cell]) continue;
      for (let tile = 2; isSure && tile <= 4; tile *= 2) {
        slid[cell] = tile;
        isSure = this.isSure(slid, moves);
      }
      slid[cell] = 0;
    }
    this.#known.set(key, isSure);
    return isSure;
  }
}

/**
 * The first moves that reach the goal whatever tiles come, in the order up, right, down, left. It is
 * empty if there is none.
 */
export function solvePuzzle(puzzle: Puzzle): Direction[] {
  if (!puzzle) throw invalidValue('puzzle', 'an object with cells and moves', puzzle);
  return new PuzzleSearch(puzzle).rightMoves(puzzle.cells, puzzle.moves);
}
