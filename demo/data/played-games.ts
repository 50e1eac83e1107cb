// The games that the player has moved in. A game is known by its size and seed, so it stays one
// game through undos, reloads and other tabs. docs/demo.md lays down the format.

import { parseRecord, type Game } from '../../packages/core/src/index.js';
import { namesAfter, readJson, remove, writeJson } from '../page/storage.js';
import { isCount, isObject, isOptionalFlag, isTime } from './checks.js';

export const SIZES = [3, 4, 5, 6, 7, 8];

export interface Deal {
  readonly size: number;
  readonly seed: string;
}

/** The furthest that the player got. An undo does not lower it. */
export interface Result {
  /** When the game was first played, in milliseconds since 1970. */
  readonly began: number;
  readonly score: number;
  readonly tile: number;
  readonly won: boolean;
}

/** The game as the player left it. */
export interface Progress {
  /** When the game was last played. */
  readonly played: number;
  readonly score: number;
  readonly moves: number;
  readonly over: boolean;
  /** Missing once it has been pruned. */
  readonly record?: string;
}

export interface Marks {
  /** A daily game that was begun after its day. */
  readonly late?: boolean;
  /** The game, or its win, came by import, and so is in another browser's totals already. */
  readonly playedElsewhere?: boolean;
  readonly wonElsewhere?: boolean;
}

export interface PlayedGame extends Deal {
  readonly result: Result;
  /** The first release stored results alone. */
  readonly progress?: Progress;
  readonly marks?: Marks;
}

export function isResult(value: unknown): value is Result {
  if (!isObject(value)) return false;
  const { began, score, tile, won } = value;
  return isTime(began) && isCount(score) && isCount(tile) && typeof won === 'boolean';
}

export function isProgress(value: unknown): value is Progress {
  if (!isObject(value)) return false;
  const { played, score, moves, over, record = '' } = value;
  const areCounts = isTime(played) && isCount(score) && isCount(moves);
  return areCounts && typeof over === 'boolean' && typeof record === 'string';
}

export function isMarks(value: unknown): value is Marks {
  return isObject(value) && Object.values(value).every(isOptionalFlag);
}

export const idOf = ({ size, seed }: Deal): string => `${size}:${seed}`;

export const lastPlayed = ({ result, progress }: PlayedGame): number =>
  progress?.played ?? result.began;

export const finalScoreOf = ({ result, progress }: PlayedGame): number =>
  progress?.score ?? result.score;

export function mergeResults(one: Result, other = one): Result {
  return {
    began: Math.min(one.began, other.began),
    score: Math.max(one.score, other.score),
    tile: Math.max(one.tile, other.tile),
    won: one.won || other.won,
  };
}

export function readGame({ size, seed }: Deal): PlayedGame | undefined {
  const id = idOf({ size, seed });
  const result = readJson(`result:${id}`, isResult);
  if (!result || !SIZES.includes(size)) return undefined;
  const progress = readJson(`progress:${id}`, isProgress);
  return { size, seed, result, progress, marks: readJson(`marks:${id}`, isMarks) };
}

/** Every stored game, the last played first. */
export function readGames(): PlayedGame[] {
  return namesAfter('result:')
    .flatMap((id) => readGame({ size: Number(id[0]), seed: id.slice(2) }) ?? [])
    .sort((a, b) => lastPlayed(b) - lastPlayed(a));
}

/** Writes the parts that are given, and leaves the others. */
export function writeGame(deal: Deal, { result, progress, marks }: Partial<PlayedGame>): void {
  const id = idOf(deal);
  // The result makes the game count, so it comes after the marks that say how.
  if (marks) writeJson(`marks:${id}`, marks);
  if (progress) writeJson(`progress:${id}`, progress);
  if (result) writeJson(`result:${id}`, result);
}

export function removeGame(id: string): void {
  for (const part of ['result', 'progress', 'marks']) remove(`${part}:${id}`);
}

/** The game in a record of the player's own, which may be of any length. */
export function parseOwnRecord(record: string | undefined): Game | undefined {
  const parsed = parseRecord(record ?? '', { maxMoves: Infinity });
  return parsed.ok ? parsed.game : undefined;
}
