import { slide, type Direction } from '../../packages/core/src/index.js';
import { DIRECTIONS } from '../../packages/core/src/internal.js';

type Cells = readonly number[];

/** Something that is true of the played move and not of the better one. `text` names its sentence. */
export type Fact =
  | { readonly text: 'certainLoss' }
  | { readonly text: 'riskedLoss'; readonly chance: number }
  | { readonly text: 'leftCorner' | 'missedCorner' | 'leftEdge'; readonly tile: number }
  | { readonly text: 'missedMerge' | 'missedPair'; readonly tile: number }
  | { readonly text: 'separated'; readonly tile: number; readonly other: number }
  | { readonly text: 'riskedCorner'; readonly tile: number; readonly chance: number }
  | { readonly text: 'lessRoom'; readonly fewer: number; readonly more: number };

/** Smaller tiles and chances are true, but not why a move was a mistake. */
const LEAST_TILE = 16;
const LEAST_CORNER_RISK = 0.25;

/** The boards that the possible moves leave. */
function outcomesOf(cells: Cells): Cells[] {
  return DIRECTIONS.map((direction) => slide(cells, direction).cells).filter((slid) =>
    slid.some((value, cell) => value !== cells[cell]),
  );
}

/** The chance that `holds` is true once a tile has spawned. */
function chanceAfterSpawn(cells: Cells, holds: (spawned: Cells) => boolean): number {
  const empty = [...cells.keys()].filter((cell) => !cells[cell]);
  let tenths = 0;
  for (const cell of empty) {
    if (holds(cells.with(cell, 2))) tenths += 9;
    if (holds(cells.with(cell, 4))) tenths += 1;
  }
  return tenths / (10 * empty.length);
}

/** Whether a corner holds the tile, or one that it has merged into. */
function isCornered(cells: Cells, tile: number): boolean {
  const size = Math.sqrt(cells.length);
  return [0, size - 1, cells.length - size, cells.length - 1].some((cell) => cells[cell] >= tile);
}

/** Whether a cell along an edge holds the tile, or one that it has merged into. */
function isOnEdge(cells: Cells, tile: number): boolean {
  const size = Math.sqrt(cells.length);
  const isOuter = (line: number): boolean => line === 0 || line === size - 1;
  return cells.some(
    (value, cell) => value >= tile && (isOuter(cell % size) || isOuter(Math.floor(cell / size))),
  );
}

function areNeighbours(cells: Cells, one: number, other: number): boolean {
  const size = Math.sqrt(cells.length);
  return cells.some((value, cell) => {
    const right = (cell + 1) % size === 0 ? 0 : cells[cell + 1];
    const next = [right, cells[cell + size]];
    return (value === one && next.includes(other)) || (value === other && next.includes(one));
  });
}

/** The values of the pairs that a move merges. */
function mergedBy(cells: Cells, direction: Direction): number[] {
  const slid = slide(cells, direction);
  return slid.paths
    .filter(({ from, to }) => slid.cells[to] !== cells[from])
    .map(({ from }) => cells[from]);
}

/** The largest of these pairs that the played move misses. One that the next could merge is only put off. */
function largestMissed(pairs: Cells, cells: Cells, played: Direction): number {
  const after = slide(cells, played).cells;
  const putOff = DIRECTIONS.flatMap((next) => mergedBy(after, next));
  const notMissed = [...mergedBy(cells, played), ...putOff];
  return Math.max(0, ...pairs.filter((tile) => !notMissed.includes(tile)));
}

function lossFact(played: Cells, best: Cells): Fact | undefined {
  const [chance, bestChance] = [played, best].map((cells) =>
    chanceAfterSpawn(cells, (spawned) => !outcomesOf(spawned).length),
  );
  if (chance <= bestChance) return undefined;
  return chance === 1 ? { text: 'certainLoss' } : { text: 'riskedLoss', chance };
}

function cornerFact(cells: Cells, played: Cells, best: Cells): Fact | undefined {
  const tile = Math.max(...cells);
  if (tile < LEAST_TILE || !isCornered(best, tile)) return undefined;
  if (!isCornered(played, tile)) {
    return { text: isCornered(cells, tile) ? 'leftCorner' : 'missedCorner', tile };
  }
  if (Math.max(...played) !== tile) return undefined;

  const mustLeave = (spawned: Cells): boolean => {
    const outcomes = outcomesOf(spawned);
    return outcomes.length > 0 && !outcomes.some((outcome) => isCornered(outcome, tile));
  };
  const chance = chanceAfterSpawn(played, mustLeave);
  const isRisk = chance >= LEAST_CORNER_RISK && chance > chanceAfterSpawn(best, mustLeave);
  return isRisk ? { text: 'riskedCorner', tile, chance } : undefined;
}

function mergeFact(cells: Cells, played: Direction, best: Direction): Fact | undefined {
  const tile = largestMissed(mergedBy(cells, best), cells, played);
  return tile >= LEAST_TILE ? { text: 'missedMerge', tile } : undefined;
}

function edgeFact(cells: Cells, played: Cells, best: Cells): Fact | undefined {
  const tile = Math.max(...cells);
  const hasLeft = isOnEdge(cells, tile) && isOnEdge(best, tile) && !isOnEdge(played, tile);
  return hasLeft && tile >= LEAST_TILE ? { text: 'leftEdge', tile } : undefined;
}

/** Tiles are merged in order of size, so each large one belongs beside the next smaller. */
function neighbourFact(cells: Cells, played: Cells, best: Cells): Fact | undefined {
  const large = [...new Set(cells)].filter((tile) => tile >= LEAST_TILE).sort((a, b) => b - a);
  const countOf = (board: Cells, tile: number): number =>
    board.filter((value) => value === tile).length;
  // With two of a kind, or a merge, it would not be clear which tile is meant.
  const isSingle = (tile: number): boolean =>
    [cells, played, best].every((board) => countOf(board, tile) === 1);
  for (const [index, other] of large.slice(1).entries()) {
    const tile = large[index];
    const [now, afterPlayed, afterBest] = [cells, played, best].map((board) =>
      areNeighbours(board, tile, other),
    );
    if (now && afterBest && !afterPlayed && isSingle(tile) && isSingle(other)) {
      return { text: 'separated', tile, other };
    }
  }
  return undefined;
}

/** Two tiles that only the better move puts side by side. */
function pairFact(cells: Cells, played: Direction, best: Direction): Fact | undefined {
  const afterBest = slide(cells, best).cells;
  const paired = afterBest.filter((tile) => areNeighbours(afterBest, tile, tile));
  const tile = largestMissed(paired, cells, played);
  return tile >= LEAST_TILE ? { text: 'missedPair', tile } : undefined;
}

function roomFact(played: Cells, best: Cells): Fact | undefined {
  const [fewer, more] = [played, best].map((cells) => cells.filter((value) => !value).length);
  return more >= fewer + 2 && more >= 2 * fewer ? { text: 'lessRoom', fewer, more } : undefined;
}

/** The weightiest fact that sets the played move apart from the better one, if any does. */
export function factAbout(cells: Cells, played: Direction, best: Direction): Fact | undefined {
  const afterPlayed = slide(cells, played).cells;
  const afterBest = slide(cells, best).cells;
  return (
    lossFact(afterPlayed, afterBest) ??
    cornerFact(cells, afterPlayed, afterBest) ??
    edgeFact(cells, afterPlayed, afterBest) ??
    mergeFact(cells, played, best) ??
    pairFact(cells, played, best) ??
    neighbourFact(cells, afterPlayed, afterBest) ??
    roomFact(afterPlayed, afterBest)
  );
}
