import { slide, type Direction } from '../../packages/core/src/index.js';

type Cells = readonly number[];

/** Something that is true of the played move and not of the better one. `text` names its sentence. */
export type Fact =
  | { readonly text: 'certainLoss' }
  | { readonly text: 'riskedLoss'; readonly chance: number }
  | { readonly text: 'leftCorner' | 'missedCorner' | 'missedMerge'; readonly tile: number }
  | { readonly text: 'riskedCorner'; readonly tile: number; readonly chance: number }
  | { readonly text: 'lessRoom'; readonly fewer: number; readonly more: number };

const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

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

/** The values of the pairs that a move merges. */
function mergedBy(cells: Cells, direction: Direction): number[] {
  const slid = slide(cells, direction);
  return slid.paths
    .filter(({ from, to }) => slid.cells[to] !== cells[from])
    .map(({ from }) => cells[from]);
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

/** A merge that the next move could still make was only put off. */
function mergeFact(cells: Cells, played: Direction, best: Direction): Fact | undefined {
  const after = slide(cells, played).cells;
  const notMissed = [mergedBy(cells, played), ...DIRECTIONS.map((next) => mergedBy(after, next))];
  const missed = mergedBy(cells, best).filter((tile) => !notMissed.flat().includes(tile));
  const tile = Math.max(0, ...missed);
  return tile >= LEAST_TILE ? { text: 'missedMerge', tile } : undefined;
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
    mergeFact(cells, played, best) ??
    roomFact(afterPlayed, afterBest)
  );
}
