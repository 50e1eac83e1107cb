export type Cells = readonly number[];

const WINDINGS = new Map<number, number[][]>();

/** The eight ways to wind over a board from a corner: along an edge, back beside it, and so on. */
function windingsOf(size: number): number[][] {
  let windings = WINDINGS.get(size);
  if (windings) return windings;
  windings = Array.from({ length: 8 }, (_, symmetry) =>
    Array.from({ length: size * size }, (_, step) => {
      let row = Math.floor(step / size);
      let column = row % 2 ? size - 1 - (step % size) : step % size;
      if (symmetry & 1) row = size - 1 - row;
      if (symmetry & 2) column = size - 1 - column;
      return symmetry & 4 ? column * size + row : row * size + column;
    }),
  );
  WINDINGS.set(size, windings);
  return windings;
}

/** The cells of each run of tiles that starts with the largest in a corner, and never rises. */
export function chainsOf(cells: Cells): number[][] {
  const largest = Math.max(...cells);
  return windingsOf(Math.sqrt(cells.length))
    .filter(([corner]) => cells[corner] === largest)
    .map((winding) => {
      let length = 1;
      while (cells[winding[length]] && cells[winding[length]] <= cells[winding[length - 1]])
        length++;
      return winding.slice(0, length);
    });
}
