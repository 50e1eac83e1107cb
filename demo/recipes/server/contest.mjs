// The contest's back end. It deals the seed, keeps the time and works out the score itself.
// A real one also needs a database, sign-in, rate limits and moderation: see docs/recipes.md.
import { randomUUID } from 'node:crypto';
import { createGame, toRecord } from 'tile-merge-game/core';
import { Refusal } from './http.mjs';
import { checkName } from './names.mjs';
import { isPartOf, replay } from './replay.mjs';

const MAX_MOVES = 150;
const DURATION_MS = 120_000;
/** Time for the last move to cross the network. */
const GRACE_MS = 3000;
/** How long after its end an attempt can still be entered. */
const KEPT_MS = 24 * 60 * 60 * 1000;

/** @typedef {{ name: string, score: number }} Entry */
/** @typedef {{ id: string, endsAt: number, game: import('tile-merge-game/core').Game, entry?: Entry }} Attempt */

/** @returns {Record<string, import('./http.mjs').Handler>} */
export function contestRoutes({ maxAttempts = 10_000, maxEntries = 10_000 } = {}) {
  /** @type {Map<string | null, Attempt>} Oldest first. */
  const attempts = new Map();
  /** @type {Entry[]} Best first. Of equal scores, the one entered first leads. */
  const entries = [];

  /** @param {URLSearchParams} query */
  function findAttempt(query) {
    const attempt = attempts.get(query.get('id'));
    if (!attempt || Date.now() > attempt.endsAt + KEPT_MS) {
      throw new Refusal(404, 'The contest no longer knows this round');
    }
    return attempt;
  }

  /** Forgets attempts when they expire, or earlier for lack of room, but none that is being played. */
  function makeRoom() {
    for (const [id, { endsAt }] of attempts) {
      const keptMs = attempts.size < maxAttempts ? KEPT_MS : GRACE_MS;
      if (Date.now() <= endsAt + keptMs) break;
      attempts.delete(id);
    }
    if (attempts.size >= maxAttempts) throw new Refusal(429, 'The contest is full for the moment');
  }

  /** @param {Attempt} attempt */
  const describe = ({ id, endsAt, game, entry }) => ({
    id,
    seed: game.setup.seed,
    msLeft: Math.max(0, endsAt - Date.now()),
    record: toRecord(game),
    moves: game.moves,
    score: game.score,
    // All entries that have dropped off the list share the place after it.
    rank: entry && (entries.indexOf(entry) + 1 || maxEntries + 1),
  });

  return {
    'POST /api/attempt'() {
      makeRoom();
      const game = createGame({ seed: randomUUID() });
      const attempt = { id: randomUUID(), endsAt: Date.now() + DURATION_MS, game };
      attempts.set(attempt.id, attempt);
      return describe(attempt);
    },

    'GET /api/attempt': ({ query }) => describe(findAttempt(query)),

    // A record holds no time, so the page sends it after each move, and its arrival is what is timed.
    'PUT /api/attempt'({ query, body }) {
      const attempt = findAttempt(query);
      const known = attempt.game;
      const sent = replay(body.record, { seed: known.setup.seed, maxMoves: MAX_MOVES });
      // Requests can arrive out of order, so a shorter game is ignored, not refused.
      if (!isPartOf(sent, known)) {
        if (!isPartOf(known, sent)) throw new Refusal(409, 'Moves cannot be taken back');
        if (attempt.entry) throw new Refusal(409, 'This attempt has been entered already');
        if (Date.now() > attempt.endsAt + GRACE_MS) throw new Refusal(410, 'The time is up');
        attempt.game = sent;
      }
      return describe(attempt);
    },

    // Typing a name is off the clock.
    'POST /api/entry'({ query, body }) {
      const attempt = findAttempt(query);
      if (attempt.entry) throw new Refusal(409, 'This attempt has been entered already');
      attempt.entry = { name: checkName(body.name), score: attempt.game.score };
      entries.push(attempt.entry);
      entries.sort((a, b) => b.score - a.score).splice(maxEntries);
      return describe(attempt);
    },

    'GET /api/leaderboard': () => ({ entries: entries.slice(0, 10) }),
  };
}
