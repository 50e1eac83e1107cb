import { legalMoves, slide, type Direction } from '../../../core/src/index.js';
import { invalidValue } from '../../../core/src/internal.js';
import { ranksOf, sizeOf } from '../board.js';
import type { Cells } from './chain.js';
import { RULES, type Habit, type Rule } from './habits.js';

export interface Slip {
  habit: Habit;
  /** The tiles to highlight, as indices into the board before the move. */
  cells: number[];
}

function keeping(rule: Rule, cells: Cells, moves: Direction[]): Direction[] {
  const faults = moves.map((direction) => rule.fault(slide(cells, direction).cells));
  return moves.filter((_, index) => faults[index] === Math.min(...faults));
}

export function soundMoves(cells: Cells, habits?: readonly Habit[]): Direction[] {
  sizeOf(cells);
  ranksOf(cells);
  const unknown = habits?.find((id) => !RULES.some(({ habit }) => habit === id));
  if (unknown) throw invalidValue('habits', RULES.map(({ habit }) => habit).join(', '), unknown);
  return RULES.filter(({ habit }) => habits?.includes(habit) ?? true).reduce(
    (moves, rule) => keeping(rule, cells, moves),
    legalMoves(cells),
  );
}

/** Each habit that was at stake, with the tiles that show it if the move broke it. */
export function judge(cells: Cells, direction: Direction): { habit: Habit; cells?: number[] }[] {
  const { cells: slid, paths } = slide(cells, direction);
  let moves = legalMoves(cells);
  if (!moves.includes(direction)) return [];
  return RULES.flatMap((rule) => {
    const before = moves.length;
    moves = keeping(rule, cells, moves);
    const { habit } = rule;
    if (rule.fault(slid) <= rule.fault(slide(cells, moves[0]).cells)) {
      return moves.length < before ? [{ habit }] : [];
    }
    const shown = rule.shown(slid);
    return [{ habit, cells: paths.filter(({ to }) => shown.includes(to)).map(({ from }) => from) }];
  });
}

export function slipsOf(cells: Cells, direction: Direction): Slip[] {
  sizeOf(cells);
  ranksOf(cells);
  return judge(cells, direction).filter((verdict): verdict is Slip => 'cells' in verdict);
}
