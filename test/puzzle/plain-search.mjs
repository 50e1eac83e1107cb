// The rules and a puzzle's goal, written as plainly as can be. It imports nothing of the product.
export const DIRECTIONS = ['up', 'right', 'down', 'left'];

/** The board after a move and the tiles that it made, or nothing if no tile moves. */
export function played(cells, direction) {
  const size = Math.sqrt(cells.length);
  const after = cells.map(() => 0);
  const made = [];
  for (let line = 0; line < size; line++) {
    const places = Array.from({ length: size }, (_, at) =>
      direction === 'left' || direction === 'right' ? line * size + at : at * size + line,
    );
    if (direction === 'right' || direction === 'down') places.reverse();
    const tiles = places.map((place) => cells[place]).filter(Boolean);
    for (let at = 0; at < tiles.length; at++) {
      if (tiles[at] === tiles[at + 1]) {
        tiles.splice(at, 2, 2 * tiles[at]);
        made.push(tiles[at]);
      }
      after[places[at]] = tiles[at];
    }
  }
  return `${after}` === `${cells}` ? undefined : { after, made };
}

export const withAnyTile = (cells) =>
  cells.flatMap((value, at) => (value ? [] : [2, 4].map((tile) => cells.with(at, tile))));

/** The first moves that reach the goal whatever tiles come. */
export function plainSolution({ cells, make, moves }) {
  return DIRECTIONS.filter((direction) => {
    const { after, made } = played(cells, direction) ?? {};
    if (!after || made.includes(make)) return Boolean(after);
    return withAnyTile(after).every((next) => isSure({ cells: next, make, moves: moves - 1 }));
  });
}

export function isSure(puzzle) {
  if (puzzle.moves) return plainSolution(puzzle).length > 0;
  return !puzzle.make && DIRECTIONS.some((direction) => played(puzzle.cells, direction));
}
