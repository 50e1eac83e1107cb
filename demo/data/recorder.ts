import { hasWon, isOver, toRecord, type Game } from '../../packages/core/src/index.js';
import type { TileMergeGame } from '../../packages/element/src/index.js';
import { dailyDateOf, today } from './dates.js';
import { isPractice } from './days.js';
import { idOf, lastPlayed, mergeResults, readGame, writeGame } from './played-games.js';

/** The game whose latest moves are not in its stored progress yet, and when they were made. */
let pending: { game: Game; played: number } | undefined;

function writeProgress(game: Game, played: number): void {
  const { score, moves } = game;
  const progress = { played, score, moves, over: isOver(game), record: toRecord(game) };
  writeGame(game.setup, { progress });
}

/** Brings the stored games up to date. Call it before reading their progress. */
export function flushProgress(): void {
  if (pending) writeProgress(pending.game, pending.played);
  pending = undefined;
}

function recordMove(game: Game): void {
  if (isPractice(game)) return;
  const date = dailyDateOf(game.setup);
  const known = readGame(game.setup);
  const now = Date.now();
  const reached = {
    began: now,
    score: game.score,
    tile: Math.max(...game.cells),
    won: hasWon(game),
  };
  const isLate = !known && date !== undefined && date < today();
  writeGame(game.setup, {
    result: mergeResults(reached, known?.result),
    marks: isLate ? { late: true } : undefined,
  });

  // A record costs as much as its game is long, so it is not written at every move. The daily
  // game's is, because that record decides which attempt counts.
  pending = { game, played: now };
  if (date || !known || isOver(game)) flushProgress();
}

/**
 * Takes up a saved game that is ahead of its stored progress, as after a crash. The first release
 * stored no progress at all, and its daily save counts only if it is the day's best attempt.
 */
export function recoverProgress(game: Game): void {
  const known = readGame(game.setup);
  if (!known || game.moves <= (known.progress?.moves ?? 0)) return;
  const isBestAttempt = !known.progress && game.score === known.result.score;
  if (isBestAttempt || !isPractice(game)) writeProgress(game, lastPlayed(known));
}

/** Keeps the player's own games, from the element's events. */
export function recordGames(element: TileMergeGame): void {
  element.addEventListener('game-change', ({ detail: { cause } }) => {
    const { game, guest } = element;
    if (guest || (pending && idOf(pending.game.setup) !== idOf(game.setup))) flushProgress();
    if (guest || game.moves === 0) return;
    if (cause === 'move' || cause === 'undo') {
      recordMove(game);
    } else {
      // Another tab may have played on, and then the moves that wait here are out of date.
      pending = undefined;
      recoverProgress(game);
    }
  });
  document.addEventListener('visibilitychange', flushProgress);
  addEventListener('pagehide', flushProgress);
}
