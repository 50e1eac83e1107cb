import type { Setup } from '../../../core/src/index.js';
import { parseSeed } from '../shared/dates.js';
import { idOf, shownLineOf, type StoredGame } from './stored-game.js';

/** A game as the player left it. Its score, tile, win, cells and record describe one board. */
export interface PlayedGame {
  readonly id: string;
  readonly setup: Setup;
  /** When it was first and last played, in milliseconds since 1970. */
  readonly began: number;
  readonly played: number;
  readonly score: number;
  /** The largest tile, or 0 where an earlier release kept only the score. */
  readonly tile: number;
  readonly won: boolean;
  readonly over: boolean;
  /** These three may be missing where an earlier release dropped the moves. */
  readonly moves?: number;
  readonly cells?: readonly number[];
  readonly record?: string;
  /** The play clock, and what it showed at the winning move, in milliseconds. */
  readonly time?: number;
  readonly winTime?: number;
  /** Marks a daily game's attempt. A late one was begun after its day. */
  readonly day?: { readonly series: string; readonly date: string; readonly late: boolean };
}

function describe(entry: StoredGame): PlayedGame {
  const { setup, began, played, peak } = entry;
  const { score = peak.score, over = true, moves, cells, record, time } = shownLineOf(entry) ?? {};
  // Without the cells, the peak's tile is this board's only if the peak's score is too.
  const tile = cells ? Math.max(...cells) : score === peak.score ? peak.tile : 0;
  const won = tile >= setup.target;
  const day = entry.day && parseSeed(setup.seed);
  return {
    id: idOf(setup),
    setup,
    began,
    played,
    score,
    tile,
    won,
    over,
    moves,
    cells,
    record,
    time,
    winTime: won ? entry.winTime : undefined,
    day: day && { ...day, late: entry.day === 'late' },
  };
}

const described = new WeakMap<StoredGame, PlayedGame>();

/** The same object for as long as the entry stays the same. */
export function playedGameOf(entry: StoredGame): PlayedGame {
  const game = described.get(entry) ?? describe(entry);
  described.set(entry, game);
  return game;
}
