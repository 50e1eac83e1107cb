import {
  move,
  slide,
  type Direction,
  type Game,
  type Path,
} from '../../../../../core/src/index.js';
import { DIRECTIONS } from '../../../../../core/src/internal.js';

export type Phase = 'title' | 'playing' | 'won' | 'over';
export type Cause = 'move' | 'undo' | 'new' | 'load' | 'restore';
export type Ending = 'stuck' | 'max-moves' | 'ended';

/** The fields of a change that only some actions have. */
export interface Details {
  /** The direction of a move, also of one that moved nothing. */
  readonly direction?: Direction;
  /** Where each tile went, in a move or its undo. It is missing when the whole game is replaced. */
  readonly paths?: readonly Path[];
  /** The values of the tiles that a move made. */
  readonly merged?: readonly number[];
  /** The cell of the tile that a move added. */
  readonly spawn?: number;
  /** Whether a move made the target tile on a board that had none. */
  readonly wins?: boolean;
  /** Whether a move overtook an earlier game's best score. */
  readonly beatsBest?: boolean;
  /** Why the game is over, if this action ended it. */
  readonly ending?: Ending;
}

/** All that one action did. With no `cause` the board is as it was, though the phase may not be. */
export interface Change extends Details {
  readonly cause?: Cause;
  readonly before: Game;
  readonly after: Game;
  readonly phaseBefore: Phase;
  readonly phase: Phase;
  readonly best: number;
  readonly movesLeft: number;
  readonly guest: boolean;
}

export function traceMove(before: Game, after: Game, direction: Direction): Details {
  const { cells, paths } = slide(before.cells, direction);
  return {
    direction,
    paths,
    merged: paths.filter(({ to }, at) => to === paths[at - 1]?.to).map(({ to }) => cells[to]),
    spawn: cells.findIndex((value, cell) => value !== after.cells[cell]),
  };
}

/** The paths of the move that was taken back, reversed. */
export function traceUndo(before: Game, after: Game): Path[] | undefined {
  const undone = DIRECTIONS.find((each) => `${move(after, each).cells}` === `${before.cells}`);
  return undone && slide(after.cells, undone).paths.map(({ from, to }) => ({ from: to, to: from }));
}
