import type { Direction } from '../../../core/src/index.js';
import { codeOf, invalidValue } from '../../../core/src/internal.js';
import { ranksOf, sizeOf } from '../board.js';
import { movesOn, RULES, type Habit, type Move } from './habits.js';
import type { Cells } from './shapes.js';

export interface Slip {
  habit: Habit;
  /** The tiles to highlight, as indices into the board before the move. */
  cells: number[];
}

/** How well a move kept a habit that some move on that board would have broken. */
export interface Verdict extends Slip {
  /** How much worse it keeps the habit than the best choice does. Above 0, the move is a slip. */
  excess: number;
}

const HABITS = RULES.map(({ habit }) => habit);

function checked(cells: Cells): Cells {
  sizeOf(cells);
  ranksOf(cells);
  return cells;
}

function checkHabits(habits: readonly Habit[]): void {
  if (!Array.isArray(habits)) throw invalidValue('habits', 'an array of ids', habits);
  for (const habit of habits) {
    if (!HABITS.includes(habit)) throw invalidValue('habits', `among ${HABITS.join(', ')}`, habit);
  }
}

/**
 * The directions left to a player who keeps these habits, or all of them, in the order up, right,
 * down, left. It is empty only when no move is legal.
 */
export function soundMoves(cells: Cells, habits: readonly Habit[] = HABITS): Direction[] {
  let moves = movesOn(checked(cells));
  checkHabits(habits);
  const included = RULES.map(({ habit, includes }) => habits.includes(habit) && includes);
  for (const { habit, fault } of RULES) {
    if (moves.length < 2 || !(habits.includes(habit) || included.includes(habit))) continue;
    const faults = moves.map(fault);
    const least = Math.min(...faults);
    moves = moves.filter((_, index) => faults[index] === least);
  }
  return moves.map(({ direction }) => direction);
}

export function verdictsOf(cells: Cells, direction: Direction): Verdict[] {
  const moves = movesOn(cells);
  const played = moves.find((move) => move.direction === direction);
  const verdicts: Verdict[] = [];
  if (!played) return verdicts;
  let sound = moves;
  for (const { habit, fault, tiles } of RULES) {
    const faults = moves.map(fault);
    const faultOf = (move: Move): number => faults[moves.indexOf(move)];
    const least = Math.min(...sound.map(faultOf));
    sound = sound.filter((move) => faultOf(move) === least);
    if (Math.max(...faults) === least) continue;
    const excess = faultOf(played) - least;
    const shown = excess > 0 ? [...new Set(tiles(played, sound))].sort((a, b) => a - b) : [];
    verdicts.push({ habit, cells: shown, excess });
  }
  return verdicts;
}

/**
 * The habits that a move breaks when it need not, the most pressing first. A move that changes
 * nothing breaks none.
 */
export function slipsOf(cells: Cells, direction: Direction): Slip[] {
  codeOf(direction);
  return verdictsOf(checked(cells), direction)
    .filter(({ excess }) => excess > 0)
    .map(({ habit, cells }) => ({ habit, cells }));
}
