import { legalMoves, slide, spawnsOf, type Direction } from '../../../../core/src/index.js';
import { areSame, withTile, type Cells } from '../../shared/editing/cells.js';

export interface Step {
  readonly cells: Cells;
  /** The move that led here. An edit has none. */
  readonly move?: Direction;
  /** The tiles have slid, and the new one is yet to be placed. */
  readonly awaitsTile?: boolean;
}

/** A position and the moves and edits that followed. A new step replaces any that lie ahead. */
export class Variation {
  #steps: Step[];
  #index = 0;

  constructor(cells: Cells) {
    this.#steps = [{ cells }];
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  /** Which of the steps is on the board. */
  get index(): number {
    return this.#index;
  }

  get step(): Step {
    return this.#steps[this.#index];
  }

  goTo(index: number): void {
    if (this.#steps[index]) this.#index = index;
  }

  add(step: Step): void {
    this.#steps.splice(++this.#index, Infinity, step);
  }

  edit(cells: Cells): void {
    if (!areSame(cells, this.step.cells)) this.add({ cells });
  }

  /** Returns whether the move could be played. */
  play(move: Direction): boolean {
    const { cells, awaitsTile } = this.step;
    if (awaitsTile || !legalMoves(cells).includes(move)) return false;
    this.add({ cells: slide(cells, move).cells, move, awaitsTile: true });
    return true;
  }

  /** Completes a move, if the game could have dealt that tile there. */
  place(cell: number, tile: number): void {
    const { cells } = this.step;
    if (!cells[cell] && (tile === 2 || tile === 4)) this.#complete(withTile(cells, cell, tile));
  }

  /** Completes a move with the game's own odds. `random` is from 0 up to 1. */
  deal(random: number): void {
    const spawns = spawnsOf(this.step.cells);
    let left = random;
    const dealt = spawns.find(({ chance }) => (left -= chance) < 0) ?? spawns[0];
    if (dealt) this.#complete(dealt.cells);
  }

  #complete(cells: Cells): void {
    const { move, awaitsTile } = this.step;
    if (awaitsTile) this.#steps.splice(this.#index, Infinity, { cells, move });
  }
}
