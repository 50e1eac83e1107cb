export type Cells = readonly number[];

export const sizeOf = (cells: Cells): number => Math.sqrt(cells.length);

export const emptyCells = (size: number): Cells => Array<number>(size * size).fill(0);

export const areSame = (one: Cells, other: Cells): boolean => `${one}` === `${other}`;

export const withTile = (cells: Cells, at: number, tile: number): Cells =>
  cells.map((value, cell) => (cell === at ? tile : value));

/** Cuts rows and columns off the bottom and the right, or adds empty ones there. */
export function resized(cells: Cells, size: number): Cells {
  const before = sizeOf(cells);
  return emptyCells(size).map((_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return row < before && column < before ? cells[row * before + column] : 0;
  });
}
