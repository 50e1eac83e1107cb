// What can be seen on the board that sets a played move apart from a better one. No fact names the
// better move, so that finding it stays a puzzle.

import { legalMoves, slide, spawnsOf, type Direction } from '../../../../core/src/index.js';

type Cells = readonly number[];

export type FactName =
  | 'CertainLoss'
  | 'RiskedLoss'
  | 'LeftCorner'
  | 'RiskedCorner'
  | 'LeftEdge'
  | 'MissedMerge'
  | 'MissedPair'
  | 'Separated'
  | 'ShutIn'
  | 'LessRoom'
  | 'MissedCorner';

/** Something that is true of the played move, and not of the better one. */
export interface Fact {
  /** Its sentence is the message `review` + name. */
  readonly name: FactName;
  /** The cells of the tiles that it names, in that order, on the board before the move. */
  readonly tiles: readonly number[];
  readonly chance?: number;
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
const LEAST_LOSS_RISK = 0.05;
const LEAST_CORNER_RISK = 0.15;
/** A tile is shut in when each neighbour is at least this many times as large. */
const SHUT_IN_RATIO = 4;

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

const isCorner = (cells: Cells, cell: number): boolean => neighboursOf(cells, cell).length === 2;

const isOnEdge = (cells: Cells, cell: number): boolean => neighboursOf(cells, cell).length < 4;

const areNeighbours = (cells: Cells, [one, other]: Pair): boolean =>
  neighboursOf(cells, one).includes(other);

function chanceThat(cells: Cells, holds: (spawned: Cells) => boolean): number {
  return spawnsOf(cells).reduce((sum, spawn) => (holds(spawn.cells) ? sum + spawn.chance : sum), 0);
}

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

const staysWhole = (cells: Cells, outcome: Outcome, cell: number): boolean =>
  outcome.cells[placeAfter(outcome, cell)] === cells[cell];

/** Whether one move could merge two tiles of this value. */
function canMerge(cells: Cells, value: number): boolean {
  const twins = twinsOf(cells).filter(([one]) => cells[one] === value);
  return (['left', 'up'] as const).some((direction) => {
    const outcome = outcomeOf(cells, direction);
    return twins.some((pair) => merges(outcome, pair));
  });
}

/** The cell of the largest tile, if it is large and has no equal before or after either move. */
function leaderOf(cells: Cells, ...outcomes: Outcome[]): number | undefined {
  const [cell] = largestFirst(cells);
  const isAlone = (board: Cells): boolean =>
    board.filter((value) => value >= cells[cell]).length === 1;
  const isLeader = isAlone(cells) && outcomes.every((outcome) => isAlone(outcome.cells));
  return isLeader && cells[cell] >= LARGE_TILE ? cell : undefined;
}

const loss: Finder = (_, played, better) => {
  const isDead = (spawned: Cells): boolean => !legalMoves(spawned).length;
  const chance = chanceThat(played.cells, isDead);
  if (chance - chanceThat(better.cells, isDead) < LEAST_LOSS_RISK) return undefined;
  const isCertain = spawnsOf(played.cells).every(({ cells }) => isDead(cells));
  return isCertain ? { name: 'CertainLoss', tiles: [] } : { name: 'RiskedLoss', tiles: [], chance };
};

const leftCorner: Finder = (cells, played, better) => {
  const cell = leaderOf(cells, played, better);
  if (cell === undefined || !isCorner(cells, cell)) return undefined;
  if (placeAfter(better, cell) !== cell) return undefined;
  const place = placeAfter(played, cell);
  if (!isCorner(cells, place)) return { name: 'LeftCorner', tiles: [cell] };
  if (place !== cell) return undefined;

  const mustLeave = (spawned: Cells): boolean => {
    const places = legalMoves(spawned).map((next) => placeAfter(outcomeOf(spawned, next), cell));
    return places.length > 0 && !places.some((next) => isCorner(cells, next));
  };
  const chance = chanceThat(played.cells, mustLeave);
  const isRisk = chance - chanceThat(better.cells, mustLeave) >= LEAST_CORNER_RISK;
  return isRisk ? { name: 'RiskedCorner', tiles: [cell], chance } : undefined;
};

const leftEdge: Finder = (cells, played, better) => {
  const cell = leaderOf(cells, played, better);
  if (cell === undefined || !isOnEdge(cells, cell)) return undefined;
  const hasLeft =
    isOnEdge(cells, placeAfter(better, cell)) && !isOnEdge(cells, placeAfter(played, cell));
  return hasLeft ? { name: 'LeftEdge', tiles: [cell] } : undefined;
};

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

/** Tiles merge in order of size, so a large one belongs beside the next smaller. */
const separated: Finder = (cells, played, better) => {
  const isSingle = (cell: number): boolean =>
    [cells, played.cells, better.cells].every(
      (board) => board.filter((value) => value === cells[cell]).length === 1,
    );
  const large = largestFirst(cells).filter((cell) => cells[cell] >= LARGE_TILE);
  const tiles = large
    .slice(1)
    .map((other, index): Pair => [large[index], other])
    .find((pair) => {
      const stayTogether = (outcome: Outcome): boolean =>
        areNeighbours(cells, [placeAfter(outcome, pair[0]), placeAfter(outcome, pair[1])]);
      const isParted = areNeighbours(cells, pair) && stayTogether(better) && !stayTogether(played);
      return isParted && pair.every(isSingle);
    });
  return tiles && { name: 'Separated', tiles };
};

const shutIn: Finder = (cells, played, better) => {
  const isShutIn = (board: Cells, cell: number): boolean =>
    board[cell] > 0 &&
    neighboursOf(board, cell).every((other) => board[other] >= SHUT_IN_RATIO * board[cell]);
  const countIn = (board: Cells): number => board.filter((_, cell) => isShutIn(board, cell)).length;
  if (countIn(played.cells) <= countIn(better.cells)) return undefined;
  const cell = largestFirst(cells).findLast(
    (each) =>
      staysWhole(cells, played, each) &&
      isShutIn(played.cells, placeAfter(played, each)) &&
      !isShutIn(cells, each) &&
      !isShutIn(better.cells, placeAfter(better, each)),
  );
  return cell === undefined ? undefined : { name: 'ShutIn', tiles: [cell] };
};

const lessRoom: Finder = (_, played, better) => {
  const [fewer, more] = [played, better].map(({ cells }) => emptyCount(cells) - 1);
  return more > fewer && more >= 2 * fewer
    ? { name: 'LessRoom', tiles: [], room: [fewer, more] }
    : undefined;
};

const missedCorner: Finder = (cells, played, better) => {
  const cell = leaderOf(cells, played, better);
  if (cell === undefined || isCorner(cells, cell)) return undefined;
  const isMissed =
    isCorner(cells, placeAfter(better, cell)) && !isCorner(cells, placeAfter(played, cell));
  return isMissed ? { name: 'MissedCorner', tiles: [cell] } : undefined;
};

/** The weightiest first. */
const FINDERS = [
  loss,
  leftCorner,
  leftEdge,
  missedMerge,
  missedPair,
  separated,
  shutIn,
  lessRoom,
  missedCorner,
];

/** The weightiest fact that sets the played move apart from the better one, if any does. */
export function factAbout(cells: Cells, played: Direction, better: Direction): Fact | undefined {
  const outcomes = [outcomeOf(cells, played), outcomeOf(cells, better)] as const;
  for (const find of FINDERS) {
    const fact = find(cells, ...outcomes);
    if (fact) return fact;
  }
  return undefined;
}
