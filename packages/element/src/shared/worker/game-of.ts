import { parseRecord, type Game } from '../../../../core/src/index.js';

/** A game cannot be posted to a worker, so it comes as its record. */
export function gameOf(record: string): Game {
  const parsed = parseRecord(record, { maxMoves: Infinity });
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.game;
}
