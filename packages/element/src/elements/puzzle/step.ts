// A try at a puzzle, one move at a time.

import { isOver, slide, spawnsOf, type Direction } from '../../../../core/src/index.js';
import { harmfulTiles } from '../../../../solver/src/habits/habits.js';
import { slipsOf } from '../../../../solver/src/habits/slips.js';
import type { PuzzleSearch } from '../../../../solver/src/puzzle.js';
import { HABIT_KEYS } from '../../shared/habits/messages.js';
import { breaks } from '../../shared/habits/ranking.js';
import { newCell, pictureOf } from '../../shared/habits/slip-picture.js';
import type { PuzzleKey } from './messages.js';
import type { Task } from './task.js';

/** The state of a try, after some of its moves. */
export interface Step {
  readonly cells: readonly number[];
  readonly movesLeft: number;
  /**
   * The moves that still reach the goal whatever tiles come. It is empty once the try has ended.
   */
  readonly answers: readonly Direction[];
  readonly outcome?: 'solved' | 'failed';
  /** The move that led here. */
  readonly played?: Direction;
  /** The cell of the tile that was dealt after it. */
  readonly dealt?: number;
  /** Why the try has failed, and the cells that show it. */
  readonly reason?: PuzzleKey;
  readonly highlight?: readonly number[];
}

type Ending = Pick<Step, 'cells' | 'dealt' | 'reason' | 'highlight'>;

export const firstStep = ({ cells, moves, answers }: Task): Step => ({
  cells,
  movesLeft: moves,
  answers,
});

function byTile(slid: readonly number[], cells: readonly number[], reason: PuzzleKey): Ending {
  const dealt = newCell(slid, cells);
  return { cells, dealt, highlight: [dealt], reason: isOver({ cells }) ? 'puzzleEnded' : reason };
}

/** Explains a wrong move by a habit that it breaks and a right answer keeps. */
function missedAnswer({ cells, answers }: Step, played: Direction): Ending {
  const slid = slide(cells, played).cells;
  for (const slip of slipsOf(cells, played)) {
    const answer = answers.find((each) => !breaks(slipsOf(cells, each), slip.habit));
    if (!answer) continue;
    const reason = `${HABIT_KEYS[slip.habit]}Slip` as const;
    const [harmful] = harmfulTiles(slid, slip.habit);
    if (harmful) return byTile(slid, harmful.cells, reason);
    const { cells: shown, highlight, after } = pictureOf(cells, played, slip, answer);
    return { cells: shown, highlight, reason: after ? reason : 'puzzlePairs' };
  }
  return { cells: slid, reason: 'puzzleWrong' };
}

function missedGoal(search: PuzzleSearch, slid: readonly number[], movesLeft: number): Ending {
  const ending = byTile(slid, search.withWorstTile(slid, movesLeft), 'puzzleSpoilt');
  const isTilesFault = spawnsOf(slid).some(({ cells }) => search.isSure(cells, movesLeft));
  if (isTilesFault || ending.reason === 'puzzleEnded') return ending;
  return { ...ending, reason: 'puzzleNoWay', highlight: [] };
}

/** Plays a move that changes the board. */
export function nextStep({ search, make }: Task, step: Step, played: Direction): Step {
  const slid = slide(step.cells, played).cells;
  const movesLeft = step.movesLeft - 1;
  const end = (outcome: Step['outcome'], ending: Ending): Step => ({
    ...ending,
    played,
    movesLeft,
    answers: [],
    outcome,
  });

  if (!step.answers.includes(played)) {
    if (!search) return end('failed', missedAnswer(step, played));
    if (make && !movesLeft) return end('failed', { cells: slid, reason: 'puzzleNotMade' });
    return end('failed', missedGoal(search, slid, movesLeft));
  }
  if (!search || search.makes(step.cells, played)) return end('solved', { cells: slid });
  const cells = search.withWorstTile(slid, movesLeft);
  const dealt = newCell(slid, cells);
  if (!movesLeft) return end('solved', { cells, dealt });
  return { cells, dealt, played, movesLeft, answers: search.rightMoves(cells, movesLeft) };
}
