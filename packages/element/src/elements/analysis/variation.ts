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
  /** The latest tile that was placed by hand, and the step that it made. */
  #placed?: { readonly step: Step; readonly cell: number };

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

  copy(): Variation {
    const copy = new Variation(this.step.cells);
    copy.#steps = [...this.#steps];
    copy.#index = this.#index;
    return copy;
  }

  goTo(index: number): void {
    if (this.#steps[index]) this.#index = index;
  }

  /** Goes to the last step with these cells, and returns whether there is one. */
  goToBoard(cells: Cells): boolean {
    const index = this.#steps.findLastIndex((step) => areSame(step.cells, cells));
    this.goTo(index);
    return index >= 0;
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
    const { cells, awaitsTile } = this.step;
    if (awaitsTile && cells[cell] === 0 && (tile === 2 || tile === 4)) this.#put(cell, tile);
  }

  /** Whether the board on show has just had its new tile placed by hand, with no step after it. */
  get canCorrect(): boolean {
    return this.step === this.#placed?.step && this.step === this.#steps.at(-1);
  }

  /** Gives that tile another value. */
  correct(tile: 2 | 4): void {
    const cell = this.#placed?.cell ?? 0;
    if (this.canCorrect && this.step.cells[cell] !== tile) this.#put(cell, tile);
  }

  /** Completes a move with the game's own odds. `random` is from 0 up to 1. */
  deal(random: number): void {
    const spawns = spawnsOf(this.step.cells);
    let left = random;
    const dealt = spawns.find(({ chance }) => (left -= chance) < 0) ?? spawns[0];
    if (dealt && this.step.awaitsTile) this.#complete(dealt.cells);
  }

  #put(cell: number, tile: number): void {
    this.#complete(withTile(this.step.cells, cell, tile));
    this.#placed = { step: this.step, cell };
  }

  #complete(cells: Cells): void {
    this.#steps.splice(this.#index, Infinity, { cells, move: this.step.move });
  }
}
