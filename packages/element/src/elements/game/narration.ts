// What a player who cannot see the board is told.

import type { Game } from '../../../../core/src/index.js';
import type { Change } from './state/change.js';
import type { Announcer } from '../../shared/text/announcer.js';
import { nameOf, type Texts } from '../../shared/text/faces.js';

const listOf = (values: readonly number[], texts: Texts): string =>
  values.map((value) => nameOf(value, texts)).join(', ');

/** One row of the board, counted from 1. */
export function narrateRow({ cells, setup: { size } }: Game, row: number, texts: Texts): string {
  const tiles = listOf(cells.slice((row - 1) * size, row * size), texts);
  return texts.localizer.text('row', { row, tiles });
}

function narrateSpawn({ cells, setup: { size } }: Game, cell: number, texts: Texts): string {
  return texts.localizer.text('spawned', {
    tile: nameOf(cells[cell], texts),
    row: Math.floor(cell / size) + 1,
    column: (cell % size) + 1,
  });
}

/** Says which game has come to the board. For a new game, it reads out the tiles. */
function narrateArrival({ after: game, guest }: Change, texts: Texts): string[] {
  const { localizer } = texts;
  const score = localizer.text('scoreSoFar', { score: localizer.grouped(game.score) });
  if (game.moves) return [localizer.text(guest ? 'guest' : 'resumed'), score];
  return [
    localizer.text(guest ? 'guest' : 'dealt'),
    ...game.cells.map((value, cell) => (value ? narrateSpawn(game, cell, texts) : '')),
  ];
}

function narrateTiles(change: Change, texts: Texts): string[] {
  const { after, cause, direction, paths, merged = [], spawn } = change;
  const { localizer } = texts;
  if (spawn !== undefined) {
    const merges = merged.length ? localizer.text('merged', { tiles: listOf(merged, texts) }) : '';
    return [merges, narrateSpawn(after, spawn, texts)];
  }
  if (direction) return [localizer.text('blocked')];
  if (paths) return [localizer.text('undone')];
  return cause || !change.ending ? narrateArrival(change, texts) : [];
}

/** Changes from another tab or a new setup are not the player's doing, and are not announced. */
function isWorthSaying({ cause, direction, ending, phaseBefore, phase }: Change): boolean {
  const leavesTitle = phaseBefore === 'title' && phase !== 'title';
  return cause !== 'restore' && Boolean(cause ?? direction ?? ending ?? leavesTitle);
}

/**
 * Says briefly what a change did. A win or a game over is left out if its dialog gets focus, since
 * screen readers then read the dialog.
 */
function narrate(change: Change, hasFocus: boolean, texts: Texts): string {
  const { after, wins, ending, movesLeft, beatsBest } = change;
  const { localizer } = texts;
  const dialogSpeaks = hasFocus && change.phaseBefore === 'playing' && (wins || ending);
  const outcome = [
    beatsBest && localizer.text('newBest'),
    wins && localizer.text('won', { target: nameOf(after.setup.target, texts) }),
    ending && localizer.text('over'),
  ];
  return [
    ...narrateTiles(change, texts),
    !ending && movesLeft < Infinity && localizer.text('movesLeft', { count: movesLeft }),
    ...(dialogSpeaks ? [] : outcome),
  ]
    .filter(Boolean)
    .join(' ');
}

export function announceChange(
  change: Change,
  game: Element,
  announcer: Announcer,
  texts: Texts,
): void {
  if (!game.isConnected || !isWorthSaying(change)) return;
  const getText = (): string => narrate(change, Boolean(game.shadowRoot?.activeElement), texts);
  // Leaving the title is no move, so it must not make the first one count as fast play.
  if (change.cause ?? change.direction) announcer.announceWhenQuiet(getText);
  else announcer.announceNow(getText);
}
