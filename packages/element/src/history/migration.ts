// Converts a game from version 1 of the database, or from a backup of version 1 or 2. Those kept a
// deal's best line, and the line that the player had undone it to.

import type { Setup } from '../../../core/src/index.js';
import { parseSeed } from '../shared/dates.js';
import { dailyKeyOf } from '../shared/identity.js';
import { checksumIn } from '../shared/journal.js';
import {
  isBrowserLists,
  isCells,
  isCount,
  isDay,
  isFlag,
  isPeak,
  isSetup,
  isText,
  LATEST_TIME,
  optional,
  shape,
} from './checks.js';
import type { Peak, PlayedLine, StoredGame } from './stored-game.js';

export interface OldLine extends Omit<PlayedLine, 'played' | 'ended'> {
  readonly over: boolean;
}

export interface OldGame extends Pick<
  StoredGame,
  'winTime' | 'day' | 'countedBy' | 'winCountedBy'
> {
  readonly setup: Setup;
  readonly began: number;
  readonly played: number;
  readonly peak: Peak;
  readonly best?: OldLine;
  readonly undone?: { readonly line: OldLine; readonly at: number };
}

const isOldLine = shape<OldLine>({
  score: isCount,
  over: isFlag,
  moves: optional(isCount),
  cells: isCells,
  record: optional(isText),
  time: optional(isCount),
});

export const isOldGame = shape<OldGame>({
  setup: isSetup,
  began: isCount,
  played: isCount,
  peak: isPeak,
  best: optional(isOldLine),
  undone: optional(shape<{ line: OldLine; at: number }>({ line: isOldLine, at: isCount })),
  winTime: optional(isCount),
  day: isDay,
  countedBy: isBrowserLists,
  winCountedBy: isBrowserLists,
});

/** The old format has no storage key or move limit, so the game gets the defaults. */
export function migrateGame({ best, undone, ...game }: OldGame): StoredGame {
  // The old format accepted impossible dates. Treat those as unknown.
  const [began, played] = [game.began, game.played].map((time) => (time <= LATEST_TIME ? time : 0));
  const lineAt = ({ over, ...line }: OldLine, time: number): PlayedLine => ({
    ...line,
    played: time,
    ended: over ? time : undefined,
  });
  const left = undone && undone.line.record !== best?.record ? best : undefined;
  const shown = undone?.line ?? best;
  const series = game.day && parseSeed(game.setup.seed)?.series;
  return {
    ...game,
    storageKey: series ? dailyKeyOf(series) : '',
    maxMoves: undefined,
    began,
    played,
    lines: [
      shown ? lineAt(shown, played) : [],
      left ? lineAt(left, Math.max(0, played - 1)) : [],
    ].flat(),
    undone: left?.record ? { [checksumIn(left.record)]: played } : undefined,
    day: series ? game.day : undefined,
  };
}
