// Checks the design's board and rules one field at a time, so that a mistake affects only its
// field.
import { createGame, isOver, type Game } from 'tile-merge-game/core';
import type { Design, Note } from './design.js';
import { wholeNumberOf } from './pasted-text.js';

export const SIZES = [3, 4, 5, 6, 7, 8];
export const SMALLEST_TARGET = 8;

export interface Rules {
  /** A game made from the setup's valid fields. */
  readonly game: Game;
  /** An attribute that is not wanted is `undefined`. */
  readonly attributes: Record<string, string | undefined>;
  readonly notes: Note[];
}

/** The game, or the rules' reason for refusing the setup. */
export function tryGame(setup: Parameters<typeof createGame>[0]): Game | RangeError {
  try {
    return createGame(setup);
  } catch (error) {
    if (error instanceof RangeError) return error;
    throw error;
  }
}

function checkStart(start: string, size: number, notes: Note[]): Game | undefined {
  if (!start.trim()) return undefined;
  const game = tryGame({ start });
  if (game instanceof RangeError) {
    const text = 'The text of the starting position cannot be read as a board.';
    notes.push({ field: 'start', kind: 'mistake', text, isShownByControl: true });
    return undefined;
  }
  const found = game.setup.size;
  if (found !== size) {
    notes.push({
      field: 'start',
      kind: 'mistake',
      text: `This has ${found ** 2} cells, but a ${size} × ${size} board has ${size ** 2}.`,
      fix: { label: `Use a ${found} × ${found} board`, change: { size: `${found}` } },
    });
    return undefined;
  }
  if (isOver(game)) {
    const text = 'No tile can move, so this game is over before it begins.';
    notes.push({ field: 'start', kind: 'warning', text });
  }
  return game;
}

function checkTarget(
  text: string,
  size: number,
  start: Game | undefined,
  notes: Note[],
): number | undefined {
  if (!text) return undefined;
  const target = Number(text);
  if (!(tryGame({ size, target, start: start?.setup.start }) instanceof RangeError)) return target;
  const largest = Math.max(0, ...(start?.cells ?? []));
  if (largest >= target) {
    const clash = {
      kind: 'mistake',
      text: `The starting position already has a ${largest}, but the game is won at ${text}.`,
      fix: { label: `Win at ${2 * largest}`, change: { target: `${2 * largest}` } },
    } as const;
    // Either field may be the one that was just changed, and they are in different cards.
    notes.push({ ...clash, field: 'start' }, { ...clash, field: 'target' });
  } else {
    notes.push({
      field: 'target',
      kind: 'mistake',
      text: `A ${size} × ${size} board is too small to make ${text}. Choose a smaller tile, or a larger board.`,
    });
  }
  return undefined;
}

function checkSeed(text: string, notes: Note[]): string | undefined {
  const seed = text.trim();
  if (!(tryGame({ seed }) instanceof RangeError)) return seed || undefined;
  notes.push({ field: 'seed', kind: 'mistake', text: 'Use at most 100 characters.' });
  return undefined;
}

function checkMaxMoves(text: string, notes: Note[]): string | undefined {
  if (!text.trim()) return undefined;
  const count = wholeNumberOf(text);
  if (count && Number.isSafeInteger(count)) return `${count}`;
  notes.push({
    field: 'maxMoves',
    kind: 'mistake',
    text: 'Type a whole number from 1, such as 50, or leave this empty for no limit.',
  });
  return undefined;
}

export function checkRules(design: Design): Rules {
  const notes: Note[] = [];
  const size = Number(design.size);
  const position = checkStart(design.start, size, notes);
  const start = position?.setup.start;
  const target = checkTarget(design.target, size, position, notes);
  const seed = checkSeed(design.seed, notes);
  const attributes = {
    size: start || size === 4 ? undefined : `${size}`,
    start,
    target: target?.toString(),
    seed,
    'max-moves': checkMaxMoves(design.maxMoves, notes),
  };
  return { game: createGame({ size, start, target, seed }), attributes, notes };
}
