// Keeps one game and one best score for each player. A real one takes the player from its session.
import { randomUUID } from 'node:crypto';
import { Refusal } from './http.mjs';
import { MAX_MOVES, replay } from './replay.mjs';

/**
 * @typedef {object} Save
 * @property {string} revision New with each write.
 * @property {number} best
 * @property {string} [record]
 * @property {number} [score]
 * @property {number} [moves]
 * @property {string} [writer] The page that wrote it.
 * @property {number} sequence How many changes that page had made.
 */

/** @type {Save} */
const EMPTY = { revision: '', best: 0, sequence: 0 };
/** @type {Map<string, Save>} */
const saves = new Map();

/** @param {URLSearchParams} query */
function playerOf(query) {
  const player = (query.get('player') ?? '').normalize().trim().toLowerCase();
  if (!player) throw new Refusal(400, 'The address needs a "player"');
  return player;
}

/** @type {(value: unknown) => value is number} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {Record<string, import('./http.mjs').Handler>} */
export const accountRoutes = {
  'GET /api/save': ({ query }) => saves.get(playerOf(query)) ?? EMPTY,

  // Answers with the save as it now stands, whether or not this write was taken.
  'PUT /api/save'({ query, body: { record, best, writer, sequence, revision } }) {
    const player = playerOf(query);
    if (typeof writer !== 'string' || !isCount(sequence) || !isCount(best)) {
      throw new Refusal(400, 'The body needs a text "writer", and counts "sequence" and "best"');
    }
    const { score, moves } = replay(record, { maxMoves: MAX_MOVES });
    const old = saves.get(player) ?? EMPTY;
    // A page may write over its own earlier changes, and over another's only if it has seen them.
    const isTaken = writer === old.writer ? sequence > old.sequence : revision === old.revision;
    const written = { revision: randomUUID(), record: `${record}`, score, moves, writer, sequence };
    const save = { ...(isTaken ? written : old), best: Math.max(old.best, best) };
    saves.set(player, save);
    return save;
  },
};
