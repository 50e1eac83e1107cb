import { legalMoves, slide, type Direction, type Game } from '../../core/src/index.js';
import { bestMove } from './best-move.js';
import { ranksOf, sizeOf, undoSymmetry, upright } from './board.js';
import { chancesOf } from './chance/chances.js';
import { DEEPEST_EFFORT, effortOf, type EffortOptions } from './effort.js';
import { gradeOf, isFault, isNarrowFault, type Grade } from './grade.js';

export interface RatedMove {
  direction: Direction;
  /** From 0 to 1: the chance that good play lasts `horizonOf(size)` more moves after this one. */
  chance: number;
  /** The share of the best move's chance that this keeps: 1 for the best, and any as good. */
  rating: number;
  /** What a review would call it. */
  grade: Grade;
}

/** No fault is found with a move until it has been searched with this effort. */
const SECOND_LOOK = 20;

/** `bestMove` only breaks near ties here, so more than its default effort would be wasted. */
const preferredMove = (cells: readonly number[], effort: number): Direction | undefined =>
  bestMove({ cells }, { effort: Math.min(effort, 1) });

function lookAt(cells: readonly number[], effort: number): RatedMove[] {
  const size = sizeOf(cells);
  // Where a search stops depends on its order, so all eight images of a board are searched as one.
  const { image, symmetry } = upright(ranksOf(cells), size);
  const turned = Array.from(image, (rank) => rank && 2 ** rank);
  const directions = legalMoves(turned);
  const boards = directions.map((direction) => ranksOf(slide(turned, direction).cells));
  const chances = chancesOf(boards, size, effort);

  // A small lead over `bestMove`'s move is within the network's error, and `bestMove` sees further
  // ahead. Such moves tie, at the lower chance. Larger boards have no network.
  const highest = Math.max(...chances);
  const isClose = (chance: number): boolean => chance > 0 && gradeOf(chance, highest) === 'good';
  const preferred = size <= 4 && chances.some(isClose) && preferredMove(turned, effort);
  const bestChance =
    chances.find((chance, index) => directions[index] === preferred && isClose(chance)) ?? highest;

  return directions.map((direction, index) => {
    const chance = Math.min(chances[index], bestChance);
    return {
      direction: undoSymmetry(direction, symmetry),
      chance,
      rating: chance < bestChance ? chance / bestChance : 1,
      grade: gradeOf(chance, bestChance),
    };
  });
}

/** Only on 4x4 is the second search so shallow that a third often changes a borderline grade. */
function needsThirdLook(cells: readonly number[], rated: readonly RatedMove[]): boolean {
  const bestChance = Math.max(...rated.map(({ chance }) => chance));
  return sizeOf(cells) === 4 && rated.some(({ chance }) => isNarrowFault(chance, bestChance));
}

/**
 * The legal moves, in no order. If the first search leaves one in doubt, a much deeper one follows.
 * From there the depth depends only on the board, so that every caller gets the same answer.
 */
export function gradeMoves(
  cells: readonly number[],
  effort: number,
  isInDoubt = ({ grade }: RatedMove): boolean => isFault(grade),
): RatedMove[] {
  const [second, third] = [SECOND_LOOK, DEEPEST_EFFORT].map((look) => look * Math.min(effort, 1));
  let rated = lookAt(cells, effort);
  if (effort < second) {
    if (!rated.some(isInDoubt)) return rated;
    rated = lookAt(cells, second);
  }
  return effort < third && needsThirdLook(cells, rated) ? lookAt(cells, third) : rated;
}

/** Of equally good moves, `bestMove`'s is first. */
export function bestFirst(
  rated: readonly RatedMove[],
  cells: readonly number[],
  effort: number,
): RatedMove[] {
  const isTie = rated.filter(({ grade }) => grade === 'best').length > 1;
  const preferred = isTie && preferredMove(cells, effort);
  const rank = ({ direction }: RatedMove): number => (direction === preferred ? 0 : 1);
  return [...rated].sort((a, b) => b.chance - a.chance || rank(a) - rank(b));
}

/** Every move that changes the board, best first. Of equally good moves, `bestMove`'s is first. */
export function rateMoves(
  { cells }: Pick<Game, 'cells'>,
  options: EffortOptions = {},
): RatedMove[] {
  const effort = effortOf(options);
  return bestFirst(gradeMoves(cells, effort), cells, effort);
}
