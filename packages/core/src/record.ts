// The format is laid down in docs/records.md. Records must open in every later release.

import { advance, createGame, packedMovesOf, type Game } from './game.js';
import { MOVES_PER_CHARACTER, unpackAt } from './packing.js';
import { parsePosition } from './position.js';
import { hash } from './random.js';

export interface ParseOptions {
  /** Longer games are refused. The default is 200,000: no 4x4 game is that long. */
  readonly maxMoves?: number;
}

type ErrorCode = 'malformed' | 'newer-version' | 'too-long' | 'illegal-move';

export type ParseResult =
  | { readonly ok: true; readonly game: Game }
  | { readonly ok: false; readonly error: { readonly code: ErrorCode; readonly message: string } };

const VERSION = 1;
const DEFAULT_MAX_MOVES = 200_000;
export const CHECKSUM_LENGTH = 7;
/** Room for the longest setup. With two characters a move, it leaves plenty for white space. */
const SPARE_LENGTH = 10_000;
const FIELDS = /^tm1-(\d)(\w)(\w*)-(\w*)-(\d+)-([\w-]*)$/;

export const checksumOf = (body: string): string =>
  hash(body).toString(36).padStart(CHECKSUM_LENGTH, '0');

const encodeTile = (value: number): string => Math.round(Math.log2(value || 1)).toString(36);

const decodeTile = (digit: string): number => (digit === '0' ? 0 : 2 ** parseInt(digit, 36));

const encodeSeed = (seed: string): string =>
  seed.replace(/[^a-z\d]/gi, (unit) => `_${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const decodeSeed = (text: string): string =>
  text.replace(/_(.{4})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** The whole game as one URL-safe word. */
export function toRecord(game: Game): string {
  const { size, target, seed, start } = game.setup;
  const tiles = [target, ...(start ? parsePosition(start) : [])].map(encodeTile).join('');
  const body = `tm${VERSION}-${size}${tiles}-${encodeSeed(seed)}-${game.moves}-${packedMovesOf(game)}`;
  return body + checksumOf(body);
}

/**
 * A record's moves as a digit each, read without a replay. One game continues another if its digits
 * begin with the other's.
 */
export function moveDigitsOf(record: string): string {
  const [, , , , , moves = '0', packed = ''] = FIELDS.exec(record.slice(0, -CHECKSUM_LENGTH)) ?? [];
  const length = Math.min(+moves, packed.length * MOVES_PER_CHARACTER);
  return Array.from({ length }, (_, index) => unpackAt(packed, index)).join('');
}

function refuse(code: ErrorCode, problem: string): ParseResult {
  return { ok: false, error: { code, message: `The record ${problem}` } };
}

/** Replays a record, so the score is computed and never trusted. It never throws. */
export function parseRecord(text: string, options?: ParseOptions): ParseResult {
  const maxMoves = options?.maxMoves ?? DEFAULT_MAX_MOVES;
  const tooLong = refuse('too-long', `is longer than the limit of ${maxMoves} moves`);
  const damaged = refuse('malformed', 'is cut short or altered');
  if (typeof text !== 'string') return refuse('malformed', 'is not text');
  if (!(text.length <= 2 * maxMoves + SPARE_LENGTH)) return tooLong;

  const record = text.replace(/[\s\p{Cf}]+/gu, '');
  const version = /^tm(\d{1,3})-/.exec(record)?.[1];
  if (!version) return refuse('malformed', `does not begin with "tm${VERSION}-"`);
  if (+version > VERSION) return refuse('newer-version', `is in the newer format ${version}`);

  const body = record.slice(0, -CHECKSUM_LENGTH);
  const fields = FIELDS.exec(body);
  if (!fields || body + checksumOf(body) !== record) return damaged;

  const [, size, target, start, seed, moves, packed] = fields;
  if (+moves > maxMoves) return tooLong;
  if (packed.length !== Math.ceil(+moves / MOVES_PER_CHARACTER)) return damaged;

  let game: Game;
  try {
    game = createGame({
      size: +size,
      target: decodeTile(target),
      seed: decodeSeed(seed),
      start: start ? [...start].map(decodeTile).join() : undefined,
    });
  } catch (error) {
    return refuse('malformed', `has a bad setup: ${(error as RangeError).message}`);
  }
  for (let index = 0; index < +moves; index++) {
    game = advance(game, unpackAt(packed, index));
    if (game.moves === index) return refuse('illegal-move', `has an illegal move ${index + 1}`);
  }
  // A game has one record, so no other spelling can pass as a different game.
  return toRecord(game) === record ? { ok: true, game } : damaged;
}
