// What can be seen on the board that sets a played move apart from a better one. No fact names the
// better move, so that finding it stays a puzzle. They explain a mistake that breaks no habit.

import { slide, type Direction } from '../../../../core/src/index.js';

type Cells = readonly number[];

export type FactName = 'MissedMerge' | 'MissedPair' | 'LessRoom';

/** Something that is true of the played move, and not of the better one. */
export interface Fact {
  /** Its sentence is the message `review` + name. */
  readonly name: FactName;
  /** The cells of the tiles that it names, in that order, on the board before the move. */
  readonly tiles: readonly number[];
  /** Empty cells once the new tile has come: after the played move, and after the better one. */
  readonly room?: readonly [fewer: number, more: number];
}

/** A board after a slide and before its new tile. */
interface Outcome {
  readonly cells: Cells;
  /** Where each tile went, by the cell that it came from. */
  readonly placeOf: ReadonlyMap<number, number>;
}

type Finder = (cells: Cells, played: Outcome, better: Outcome) => Fact | undefined;
type Pair = readonly [number, number];

/** A smaller tile is not why a move was a mistake, unless the board is crowded. */
const LARGE_TILE = 16;
/** A board is crowded with at most this share of its cells empty. */
const CROWDED = 0.25;

function outcomeOf(cells: Cells, direction: Direction): Outcome {
  const slid = slide(cells, direction);
  return { cells: slid.cells, placeOf: new Map(slid.paths.map(({ from, to }) => [from, to])) };
}

const placeAfter = ({ placeOf }: Outcome, cell: number): number => placeOf.get(cell) ?? cell;

const emptyCount = (cells: Cells): number => cells.filter((value) => !value).length;

const largestFirst = (cells: Cells): number[] =>
  [...cells.keys()].filter((cell) => cells[cell]).sort((a, b) => cells[b] - cells[a]);

function neighboursOf({ length }: Cells, cell: number): number[] {
  const size = Math.sqrt(length);
  const column = cell % size;
  return [
    cell - size,
    cell + size,
    column > 0 ? cell - 1 : -1,
    column < size - 1 ? cell + 1 : -1,
  ].filter((other) => other >= 0 && other < length);
}

const areNeighbours = (cells: Cells, [one, other]: Pair): boolean =>
  neighboursOf(cells, one).includes(other);

/** Every two tiles of one value, the largest first. */
function twinsOf(cells: Cells): Pair[] {
  const tiles = largestFirst(cells);
  return tiles.flatMap((one, index) =>
    tiles
      .slice(index + 1)
      .filter((other) => cells[other] === cells[one])
      .map((other): Pair => [one, other]),
  );
}

const merges = (outcome: Outcome, [one, other]: Pair): boolean =>
  placeAfter(outcome, one) === placeAfter(outcome, other);

/** Whether one move could merge two tiles of this value. */
function canMerge(cells: Cells, value: number): boolean {
  const twins = twinsOf(cells).filter(([one]) => cells[one] === value);
  return (['left', 'up'] as const).some((direction) => {
    const outcome = outcomeOf(cells, direction);
    return twins.some((pair) => merges(outcome, pair));
  });
}

/** Twins whose value the played move neither merges nor leaves ready to merge. */
function wastedTwins(cells: Cells, played: Outcome, better: Outcome): Pair[] {
  const isCrowded = emptyCount(cells) <= CROWDED * cells.length;
  // Small tiles matter only for the room that they make.
  const isRoomAtStake = isCrowded && emptyCount(better.cells) >= emptyCount(played.cells);
  const twins = twinsOf(cells);
  const isWasted = (value: number): boolean =>
    (value >= LARGE_TILE || isRoomAtStake) &&
    !twins.some((pair) => cells[pair[0]] === value && merges(played, pair)) &&
    !canMerge(played.cells, value);
  const wasted = [...new Set(cells)].filter(isWasted);
  return twins.filter(([one]) => wasted.includes(cells[one]));
}

const missedMerge: Finder = (cells, played, better) => {
  const tiles = wastedTwins(cells, played, better).find((pair) => merges(better, pair));
  return tiles && { name: 'MissedMerge', tiles };
};

const missedPair: Finder = (cells, played, better) => {
  const tiles = wastedTwins(cells, played, better).find(
    ([one, other]) =>
      !canMerge(cells, cells[one]) &&
      areNeighbours(cells, [placeAfter(better, one), placeAfter(better, other)]),
  );
  return tiles && { name: 'MissedPair', tiles };
};

const lessRoom: Finder = (_, played, better) => {
  const [fewer, more] = [played, better].map(({ cells }) => emptyCount(cells) - 1);
  return more > fewer && more >= 2 * fewer
    ? { name: 'LessRoom', tiles: [], room: [fewer, more] }
    : undefined;
};

/** The weightiest first. */
const FINDERS = [missedMerge, missedPair, lessRoom];

/** The weightiest fact that sets the played move apart from the better one, if any does. */
export function factAbout(cells: Cells, played: Direction, better: Direction): Fact | undefined {
  const outcomes = [outcomeOf(cells, played), outcomeOf(cells, better)] as const;
  for (const find of FINDERS) {
    const fact = find(cells, ...outcomes);
    if (fact) return fact;
  }
  return undefined;
}
