import { isOver, spawnsOf } from '../../../core/src/index.js';
import { chainsOf, type Cells } from './chain.js';

export type Habit = 'last-cell' | 'corner' | 'chain' | 'wedge';

export interface Rule {
  readonly habit: Habit;
  /** How badly a slid board breaks the habit. */
  fault(slid: Cells): number;
  /** The tiles of a slid board that show it. */
  shown(slid: Cells): number[];
}

const largestOf = (cells: Cells): number[] => {
  const largest = Math.max(...cells);
  return [...cells.keys()].filter((cell) => cells[cell] === largest);
};

function wedgedOf(cells: Cells): number[] {
  const size = Math.sqrt(cells.length);
  return [...cells.keys()].filter((cell) => {
    const much = 4 * cells[cell];
    const isInner = cell % size > 0 && cell % size < size - 1;
    return (
      much &&
      ((cells[cell - size] >= much && cells[cell + size] >= much) ||
        (isInner && cells[cell - 1] >= much && cells[cell + 1] >= much))
    );
  });
}

export const RULES: readonly Rule[] = [
  {
    habit: 'last-cell',
    fault: (slid) =>
      slid.indexOf(0) === slid.lastIndexOf(0)
        ? spawnsOf(slid).reduce((sum, spawn) => sum + (isOver(spawn) ? spawn.chance : 0), 0)
        : 0,
    shown: largestOf,
  },
  {
    habit: 'corner',
    fault: (slid) => Number(Math.max(...slid) >= 32 && !chainsOf(slid).length),
    shown: largestOf,
  },
  {
    habit: 'chain',
    fault: (slid) =>
      -Math.max(
        0,
        ...chainsOf(slid).map((chain) =>
          chain.reduce((sum, cell) => sum + (slid[cell] >= 16 ? slid[cell] : 0), 0),
        ),
      ),
    shown: largestOf,
  },
  { habit: 'wedge', fault: (slid) => wedgedOf(slid).length, shown: wedgedOf },
];
