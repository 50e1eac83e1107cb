import { codeOf, DIRECTIONS, type Direction } from './direction.js';
import { invalidValue } from './invalid-value.js';
import { MOVES_PER_CHARACTER, pack, unpackAt } from './packing.js';
import { parsePosition } from './position.js';
import { hash } from './random.js';
import { resolveSetup, type Setup } from './setup.js';
import { NOTHING_MOVED, sideOf, slideInPlace } from './slide.js';
import { spawn } from './spawn.js';

/** An immutable game. Only this package's functions make one: to store or send it, use its record. */
export interface Game {
  readonly setup: Setup;
  /** Tile values in reading order, 0 for empty. */
  readonly cells: readonly number[];
  readonly score: number;
  /** How many moves have been played. */
  readonly moves: number;
}

/** A position to replay from, so that an undo costs the same however long the game is. */
interface Checkpoint extends Game {
  /** The hashed seed. */
  readonly key: number;
  readonly previous?: Checkpoint;
  /** The moves that led here from `previous`. */
  readonly packed: string;
}

interface History {
  readonly checkpoint: Checkpoint;
  /** The moves since the checkpoint, a digit each. */
  readonly recent: string;
}

const CHECKPOINT_INTERVAL = 32 * MOVES_PER_CHARACTER;
const OPENING_TILES = 2;

// A symbol keeps the history out of JSON; a registered one lets two copies of core share games.
const HISTORY = Symbol.for('tile-merge.history.1');

type GameWithHistory = Game & { readonly [HISTORY]?: History };

function historyOf(game: GameWithHistory): History {
  const history = game[HISTORY];
  if (!history) throw invalidValue('game', 'made by createGame or parseRecord', game);
  return history;
}

function gameAt(checkpoint: Checkpoint): GameWithHistory {
  const { setup, cells, score, moves } = checkpoint;
  return { setup, cells, score, moves, [HISTORY]: { checkpoint, recent: '' } };
}

/** Deals a game. Throws a `RangeError` that names a bad field, its value and what is allowed. */
export function createGame(given: Partial<Setup> = {}): Game {
  const setup = Object.freeze(resolveSetup(given));
  const key = hash(setup.seed) | 0;
  const cells = setup.start
    ? parsePosition(setup.start)
    : Array.from({ length: setup.size ** 2 }, () => 0);
  if (!setup.start) for (let tile = 0; tile < OPENING_TILES; tile++) spawn(cells, key, tile);
  return gameAt({ setup, cells, score: 0, moves: 0, key, packed: '' });
}

/** Like `move`, but takes a direction's code. */
export function advance(game: Game, code: number): GameWithHistory {
  const { checkpoint, recent: earlier } = historyOf(game);
  const { setup } = game;
  const { key } = checkpoint;
  const cells = game.cells.slice();
  const points = slideInPlace(cells, setup.size, code);
  if (points === NOTHING_MOVED) return game;

  spawn(cells, key, OPENING_TILES + game.moves);
  const score = game.score + points;
  const moves = game.moves + 1;
  const recent = earlier + '0123'[code];
  return moves % CHECKPOINT_INTERVAL
    ? { setup, cells, score, moves, [HISTORY]: { checkpoint, recent } }
    : gameAt({ setup, cells, score, moves, key, packed: pack(recent), previous: checkpoint });
}

/** Slides, merges and spawns one tile. Returns the same object when nothing moves. */
export function move(game: Game, direction: Direction): Game {
  return advance(game, codeOf(direction));
}

/** Takes moves back, stopping at the start. The same move then spawns the same tile. */
export function undo(game: Game, steps = 1): Game {
  if (!(steps >= 0) || steps % 1) throw invalidValue('steps', 'a whole number from 0', steps);
  const moves = Math.max(0, game.moves - steps);
  if (moves === game.moves) return game;

  const history = historyOf(game);
  let { checkpoint } = history;
  let packed = pack(history.recent);
  while (checkpoint.previous && checkpoint.moves > moves) {
    packed = checkpoint.packed;
    checkpoint = checkpoint.previous;
  }
  let replayed: Game = gameAt(checkpoint);
  while (replayed.moves < moves) {
    replayed = advance(replayed, unpackAt(packed, replayed.moves - checkpoint.moves));
  }
  return replayed;
}

/** Whether the board holds the target tile, or a larger one. */
export function hasWon(game: Game): boolean {
  return game.cells.some((value) => value >= game.setup.target);
}

/** Whether no direction changes the board. */
export function isOver({ cells }: Pick<Game, 'cells'>): boolean {
  const size = sideOf(cells);
  return cells.every(
    (value, cell) =>
      value && value !== cells[cell + size] && (cell % size === 0 || value !== cells[cell - 1]),
  );
}

/** Every move of the game, packed as in its record. */
export function packedMovesOf(game: Game): string {
  const { checkpoint, recent } = historyOf(game);
  const pieces = [pack(recent)];
  for (let at: Checkpoint | undefined = checkpoint; at; at = at.previous) pieces.push(at.packed);
  return pieces.reverse().join('');
}

/** Every move of the game, in order. */
export function movesOf(game: Game): Direction[] {
  const packed = packedMovesOf(game);
  return Array.from({ length: game.moves }, (_, index) => DIRECTIONS[unpackAt(packed, index)]);
}
