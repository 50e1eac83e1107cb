// "Play from here": a game that nothing saves or counts.
import {
  createGame,
  move,
  movesOf,
  toRecord,
  undo,
  type Game,
} from '../../../../core/src/index.js';
import { formatPosition } from '../../../../core/src/internal.js';
import type { Cells } from '../../shared/editing/cells.js';
import type { Variation } from './variation.js';

/** These events are stopped, so that a page that counts games does not count this one. */
const GAME_EVENTS = [
  'game-change',
  'score-change',
  'phase-change',
  'game-won',
  'game-over',
  'game-settings-change',
];

export function keepGameEventsIn(root: EventTarget): void {
  for (const type of GAME_EVENTS) root.addEventListener(type, (event) => event.stopPropagation());
}

/** The record of a new game from these cells. Gives none for tiles that no game can start with. */
export function recordFrom(cells: Cells): string | undefined {
  try {
    return toRecord(createGame({ start: formatPosition(cells) }));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Adds a game's moves to a variation, if the game began on one of its boards. */
export function addMovesOf(game: Game, variation: Variation): void {
  let played = undo(game, game.moves);
  if (!variation.goToBoard(played.cells)) return;
  for (const direction of movesOf(game)) {
    played = move(played, direction);
    variation.add({ cells: played.cells, move: direction });
  }
}
