import { draw } from './random.js';

const CHANCE_OF_TWO = 0.9;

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
