import { isOver, slide, type Game } from '../../../core/src/index.js';
import { isWin, type Change } from '../state/play-state.js';
import type { Wording } from './wording.js';

const list = (values: readonly number[], wording: Wording): string =>
  values.map((value) => wording.nameOf(value)).join(', ');

/** One row of the board, counted from 1. */
export function narrateRow(
  { cells, setup: { size } }: Game,
  row: number,
  wording: Wording,
): string {
  const tiles = list(cells.slice((row - 1) * size, row * size), wording);
  return wording.say('row', { row, tiles });
}

/** The tiles that `game` has and `earlier` has not. */
function narrateSpawns(game: Game, earlier: readonly number[], wording: Wording): string[] {
  const { size } = game.setup;
  return game.cells.flatMap((value, cell) =>
    value && !earlier[cell]
      ? wording.say('spawned', {
          tile: wording.nameOf(value),
          row: Math.floor(cell / size) + 1,
          column: (cell % size) + 1,
        })
      : [],
  );
}

/** What another tab or a new setup brings is not the player's doing, and goes unsaid. */
export const isWorthSaying = ({ cause, direction, starts }: Change): boolean =>
  cause !== 'restore' && Boolean(cause ?? direction ?? starts);

/** Which game is now on the board. A fresh one is told by its tiles. */
function narrateArrival(game: Game, guest: boolean, wording: Wording): string {
  const score = wording.say('scoreSoFar', { score: wording.grouped(game.score) });
  return [
    wording.say(guest ? 'guest' : game.moves ? 'resumed' : 'dealt'),
    ...(game.moves ? [score] : narrateSpawns(game, [], wording)),
  ].join(' ');
}

/** What a change did, briefly, for a player who cannot see it. */
export function narrate(change: Change, guest: boolean, wording: Wording): string {
  const { before, after, cause, direction } = change;
  if (cause === 'undo' && before.moves) return wording.say('undone');
  if (!direction) return narrateArrival(after, guest, wording);
  if (!cause) return wording.say('blocked');

  const { cells, paths } = slide(before.cells, direction);
  const merged = paths.filter(({ to }, index) => to === paths[index - 1]?.to);
  const tiles = list(
    merged.map(({ to }) => cells[to]),
    wording,
  );
  return [
    tiles && wording.say('merged', { tiles }),
    ...narrateSpawns(after, cells, wording),
    isWin(change) && wording.say('won', { target: wording.nameOf(after.setup.target) }),
    isOver(after) && wording.say('over'),
  ]
    .filter(Boolean)
    .join(' ');
}
