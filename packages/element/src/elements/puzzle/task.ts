// Reads and checks the attributes that define a puzzle.

import { legalMoves, type Direction } from '../../../../core/src/index.js';
import { DIRECTIONS, invalidValue, parseCells } from '../../../../core/src/internal.js';
import { PuzzleSearch, type Puzzle } from '../../../../solver/src/puzzle.js';

export interface Task extends Puzzle {
  /** The first moves that are accepted. There is at least one. */
  readonly answers: readonly Direction[];
  /** It is missing where the author has named the answers. */
  readonly search?: PuzzleSearch;
}

export type Attributes = Readonly<
  Partial<Record<'position' | 'answer' | 'make' | 'moves', unknown>>
>;

const MAX_LENGTH = 100;

/** A Chinese or Japanese keyboard types wide characters. */
const textOf = (given: unknown): string =>
  String(given ?? '')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();

/** Text that is not a number is passed on as it is, so that the error can quote it. */
function numberOf(text: string): number {
  const digits = text.replace(/(?<=^\d{1,3})[,. ](?=\d{3}$)/, '');
  return (/^\d+$/.test(digits) ? Number(digits) : text) as number;
}

function answersOf(text: string, cells: readonly number[]): Direction[] {
  const words = text.length > MAX_LENGTH ? null : text.toLowerCase().match(/[^\s,;/|、"'[\]]+/g);
  const legal = legalMoves(cells);
  return (words ?? [text]).map((word) => {
    const direction = DIRECTIONS.find((each) => each === word);
    if (!direction) throw invalidValue('answer', 'among up, right, down and left', word);
    if (!legal.includes(direction)) throw invalidValue('answer', 'a move that moves a tile', word);
    return direction;
  });
}

/** Throws a `RangeError` that tells the author what to mend. */
export function readTask(given: Attributes): Task {
  if (!given.position) throw new RangeError('position is missing');
  const cells = parseCells(String(given.position), 'position');
  const [answer, make, moves] = [given.answer, given.make, given.moves].map(textOf);
  if (answer && (make || moves)) throw new RangeError('answer cannot go with make or moves');
  if (answer) return { cells, moves: 1, answers: answersOf(answer, cells) };
  if (!moves) throw new RangeError(make ? 'make needs moves' : 'answer or moves is missing');

  const puzzle = { cells, make: make ? numberOf(make) : undefined, moves: numberOf(moves) };
  const search = new PuzzleSearch(puzzle);
  const answers = search.rightMoves(cells, puzzle.moves);
  if (answers.length) return { ...puzzle, answers, search };
  const goal = make ? `makes ${make} within` : 'lasts';
  const count = `${moves} move${puzzle.moves === 1 ? '' : 's'}`;
  throw new RangeError(`No play ${goal} ${count} whatever tiles come, so it is impossible`);
}
