// Chooses the board and the highlighted cells that show a slip: a move that breaks a habit.
import { css, html, type TemplateResult } from 'lit';
import { slide, type Direction } from '../../../../core/src/index.js';
import { harmfulTiles, mergingTiles } from '../../../../solver/src/habits/habits.js';
import type { Slip } from '../../../../solver/src/index.js';
import type { Localizer } from '../text/localizer.js';

export interface SlipPicture {
  readonly cells: readonly number[];
  readonly highlight: readonly number[];
  /** The move, if `cells` are as it leaves them, before the new tile. */
  readonly after?: Direction;
}

/** Whether the slip shows on the board after the move. Only a missed merge does not. */
const leavesTrace = ({ habit }: Slip): boolean => habit !== 'room';

/** Where the new tile is. */
export const newCell = (slid: readonly number[], dealt: readonly number[]): number =>
  slid.findIndex((value, cell) => value !== dealt[cell]);

export function pictureOf(
  before: readonly number[],
  move: Direction,
  slip: Slip,
  advised: Direction,
): SlipPicture {
  if (leavesTrace(slip)) {
    const { cells } = slide(before, move);
    // If the harm would come from a new tile, highlight the empty cells where it could appear.
    const harmful = harmfulTiles(cells, slip.habit).map((spawn) => newCell(cells, spawn.cells));
    const highlight = harmful.length ? [...new Set(harmful)] : ringsAfter(before, move, slip);
    return { cells, highlight, after: move };
  }
  // Highlight only the advised move's pairs: those of several moves could not be told apart.
  const { cells: slid } = slide(before, advised);
  const pairs = mergingTiles({ before, direction: advised, slid });
  const shown = slip.cells.filter((cell) => pairs.includes(cell));
  return { cells: before, highlight: advised !== move && shown.length ? shown : slip.cells };
}

/** The cells to ring on the board that follows a move. */
export function ringsAfter(
  before: readonly number[],
  move: Direction,
  slip?: Slip,
): readonly number[] {
  if (!slip || !leavesTrace(slip)) return [];
  const { paths } = slide(before, move);
  return [...new Set(paths.filter(({ from }) => slip.cells.includes(from)).map(({ to }) => to))];
}

/** A label that says that the board shows the position after this move. */
export const afterTag = (
  localizer: Pick<Localizer<'habitAfter' | Direction>, 'html' | 'text'>,
  move: Direction,
): TemplateResult =>
  html`<b class="after">${localizer.html('habitAfter', { direction: localizer.text(move) })}</b>`;

/** It sits on the board's top edge, where it hides no number. */
export const afterTagStyles = css`
  .after {
    z-index: 1;
    padding-inline: var(--_space-s);
    border: 2px solid var(--_paper);
    border-radius: 1em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: clamp(var(--_text-xs), 3.5cqmin, 1em);
    translate: 0 calc(0.5em - 50cqmin);
    pointer-events: none;
  }
`;
