import { draw } from './random.js';
import { sideOf } from './slide.js';

const CHANCE_OF_TWO = 0.9;
const CHANCE_OF_FOUR = 0.1;

/** A board with its new tile. */
export interface Spawn {
  readonly cells: readonly number[];
  /** From 0 to 1. */
  readonly chance: number;
}

/** Puts a game's tile number `serial` in an empty cell. Tiles 0 and 1 are the opening deal. */
export function spawn(cells: number[], key: number, serial: number): void {
  let empty = 0;
  for (let cell = 0; cell < cells.length; cell++) if (!cells[cell]) empty++;

  let toSkip = Math.floor(draw(key, 2 * serial) * empty);
  let cell = 0;
  for (; cells[cell] || toSkip > 0; cell++) {
    if (!cells[cell]) toSkip--;
  }
  cells[cell] = draw(key, 2 * serial + 1) < CHANCE_OF_TWO ? 2 : 4;
}

/** Every board that a new tile can make: for each empty cell in turn, with a 2 and with a 4. */
export function spawnsOf(cells: readonly number[]): Spawn[] {
  sideOf(cells);
  const empty = [...cells.keys()].filter((cell) => !cells[cell]);
  const withTile = (at: number, tile: number, chance: number): Spawn => ({
    cells: cells.map((value, cell) => (cell === at ? tile : value)),
    chance: chance / empty.length,
  });
  return empty.flatMap((at) => [withTile(at, 2, CHANCE_OF_TWO), withTile(at, 4, CHANCE_OF_FOUR)]);
}
