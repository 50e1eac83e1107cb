import { createGame, parseRecord, toRecord, undo } from 'tile-merge-game/core';
import { Refusal } from './http.mjs';

export const MAX_MOVES = 150_000;
const SETUP_FIELDS = /** @type {const} */ (['size', 'start', 'target', 'seed']);

/** @typedef {import('tile-merge-game/core').Game} Game */

/**
 * Whether `whole` is the same game as `part`, at the same move or further on.
 * @type {(part: Game, whole: Game) => boolean}
 */
export const isPartOf = (part, whole) =>
  part.moves <= whole.moves && toRecord(undo(whole, whole.moves - part.moves)) === toRecord(part);

/**
 * The game of a record, which must be a dealt 4x4 game. With no `seed`, any seed will do.
 * @param {unknown} record
 * @param {{ seed?: string, maxMoves: number }} rules
 */
export function replay(record, { seed, maxMoves }) {
  if (typeof record !== 'string') throw new Refusal(400, 'The body needs a text "record"');
  const result = parseRecord(record, { maxMoves });
  if (!result.ok) throw new Refusal(422, result.error.message);

  // Without this check, a player could pick an easy position.
  const { setup } = result.game;
  const expected = createGame({ size: 4, seed: seed ?? setup.seed }).setup;
  const field = SETUP_FIELDS.find((name) => setup[name] !== expected[name]);
  if (field) throw new Refusal(422, `The record's ${field} is not the contest's`);
  return result.game;
}
