import { DIRECTIONS } from '../../../core/src/internal.js';
import { move, slide, type Path } from '../../../core/src/index.js';
import type { Change } from '../state/play-state.js';

/** Where a change took each tile, or `undefined` if it put another game on the board. */
function pathsOfOne({ before, after, cause, direction }: Change): readonly Path[] | undefined {
  if (direction) return slide(before.cells, direction).paths;
  if (cause !== 'undo' || before.moves !== after.moves + 1) return undefined;
  const undone = DIRECTIONS.find((way) => `${move(after, way).cells}` === `${before.cells}`);
  return undone && slide(after.cells, undone).paths.map(({ from, to }) => ({ from: to, to: from }));
}

/** Where a run of changes took each tile. A tile that an undo removes has no path. */
export function pathsOf(changes: readonly Change[]): readonly Path[] | undefined {
  return changes
    .map(pathsOfOne)
    .reduce(
      (first, second) =>
        second &&
        first?.flatMap(({ from, to: via }) =>
          second.filter((path) => path.from === via).map(({ to }) => ({ from, to })),
        ),
    );
}
