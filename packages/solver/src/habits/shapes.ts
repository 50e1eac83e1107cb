// Patterns that a player can see on a board. Rotating or reflecting the board changes none of them.

export type Cells = readonly number[];

/** The least tile that is worth a corner. */
const CORNER_TILE = 32;
/** The least tile that is worth keeping in place beside it. */
const LARGE_TILE = 16;

interface Grid {
  readonly neighbours: number[][];
  /** Each edge, from each of its two corners. */
  readonly edges: number[][];
  readonly rows: number[][];
  readonly columns: number[][];
}

/** By the number of cells. */
const GRIDS: Grid[] = [];

function makeGrid(size: number): Grid {
  const places = [...Array(size).keys()];
  const rows = places.map((row) => places.map((column) => row * size + column));
  const columns = places.map((column) => rows.map((row) => row[column]));
  const edges = [rows[0], rows[size - 1], columns[0], columns[size - 1]];
  const neighbours = rows.flatMap((cells, row) =>
    places.map((column) =>
      [
        cells[column - 1],
        cells[column + 1],
        columns[column][row - 1],
        columns[column][row + 1],
      ].filter((cell) => cell !== undefined),
    ),
  );
  return { neighbours, edges: edges.flatMap((edge) => [edge, [...edge].reverse()]), rows, columns };
}

const gridOf = ({ length }: Cells): Grid => (GRIDS[length] ??= makeGrid(Math.sqrt(length)));

function where(cells: Cells, test: (value: number, cell: number) => boolean): number[] {
  const found = [];
  for (let cell = 0; cell < cells.length; cell++) if (test(cells[cell], cell)) found.push(cell);
  return found;
}

function largestOf(cells: Cells): number {
  let largest = 0;
  for (const value of cells) if (value > largest) largest = value;
  return largest;
}

export function countEmpty(cells: Cells): number {
  let count = 0;
  for (const value of cells) if (!value) count++;
  return count;
}

export const sideOf = (cells: Cells): number => gridOf(cells).rows.length;

/** In how many rows, or else columns, two boards differ. */
export function changedLines(before: Cells, after: Cells, inRows: boolean): number {
  const { rows, columns } = gridOf(before);
  return (inRows ? rows : columns).filter((line) =>
    line.some((cell) => before[cell] !== after[cell]),
  ).length;
}

export const neighboursOf = (cells: Cells, cell: number): number[] =>
  gridOf(cells).neighbours[cell];

/** The largest tiles, if they are worth a corner and none is in one. */
export function strayTiles(cells: Cells): number[] {
  const largest = largestOf(cells);
  if (largest < CORNER_TILE || gridOf(cells).edges.some((edge) => cells[edge[0]] === largest))
    return [];
  return where(cells, (value) => value === largest);
}

/**
 * The largest tile in its corner, and the large tiles that descend from it along an edge. It gives
 * the edge that holds most, or several if they tie.
 */
export function cornerRows(cells: Cells): number[][] {
  const largest = largestOf(cells);
  let rows: number[][] = [];
  if (largest < CORNER_TILE) return rows;
  let most = 0;
  for (const edge of gridOf(cells).edges) {
    if (cells[edge[0]] !== largest) continue;
    let sum = 0;
    let length = 0;
    for (let limit = largest; length < edge.length; length++) {
      const value = cells[edge[length]];
      if (value < LARGE_TILE || value > limit) break;
      sum += limit = value;
    }
    if (sum < most) continue;
    if (sum > most) rows = [];
    most = sum;
    rows.push(edge.slice(0, length));
  }
  return rows;
}

/** Whether a slide shifts all of these rows. A merge towards the corner is no shift. */
export function shifts(rows: number[][], before: Cells, slid: Cells): boolean {
  return (
    rows.length > 0 &&
    rows.every((row) => {
      const changed = row.find((cell) => slid[cell] !== before[cell]);
      return changed !== undefined && slid[changed] < before[changed];
    })
  );
}

/** The tiles that have a larger tile or a wall on every side. */
export function boxedInTiles(cells: Cells): number[] {
  const { neighbours } = gridOf(cells);
  return where(
    cells,
    (value, cell) => value > 0 && neighbours[cell].every((next) => cells[next] > value),
  );
}

/** The tiles that are next to an equal one in their row or column, across any gap. */
export function pairedTiles(cells: Cells): number[] {
  const { rows, columns } = gridOf(cells);
  return [...rows, ...columns].flatMap((line) => {
    const tiles = line.filter((cell) => cells[cell]);
    return tiles.filter((cell, at) =>
      [tiles[at - 1], tiles[at + 1]].some((next) => cells[next] === cells[cell]),
    );
  });
}

/** The most merges that one move can make. */
export function mostMerges(cells: Cells): number {
  const mergesIn = (lines: number[][]): number => {
    let merges = 0;
    for (const line of lines) {
      let open = 0;
      for (const cell of line) {
        if (!cells[cell]) continue;
        if (cells[cell] === open) merges++;
        open = cells[cell] === open ? 0 : cells[cell];
      }
    }
    return merges;
  };
  const { rows, columns } = gridOf(cells);
  return Math.max(mergesIn(rows), mergesIn(columns));
}
