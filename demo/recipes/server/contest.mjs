// The contest's back end. It deals the seed, keeps the time and works out the score itself.
// A real one also needs a database, sign-in, rate limits and a check on names: see docs/recipes.md.
import { randomUUID } from 'node:crypto';
import { createGame, toRecord, undo } from 'tile-merge-game/core';
import { Refusal } from './http.mjs';
import { replay } from './replay.mjs';

const MAX_MOVES = 150;
const DURATION_MS = 120_000;
/** Time for the last move to cross the network. */
const GRACE_MS = 3000;
const MAX_NAME_LENGTH = 24;

/** @typedef {{ name: string, score: number }} Entry */
/** @typedef {{ id: string, endsAt: number, game: import('tile-merge-game/core').Game, entry?: Entry }} Attempt */

/** @type {Map<string | null, Attempt>} */
const attempts = new Map();
/** @type {Entry[]} Best first. Of equal scores, the one entered first leads. */
const entries = [];

/** @param {URLSearchParams} query */
function findAttempt(query) {
  const attempt = attempts.get(query.get('id'));
  if (!attempt) throw new Refusal(404, 'There is no such attempt');
  return attempt;
}

/** @param {Attempt} attempt */
const describe = ({ id, endsAt, game, entry }) => ({
  id,
  seed: game.setup.seed,
  msLeft: Math.max(0, endsAt - Date.now()),
  record: toRecord(game),
  moves: game.moves,
  score: game.score,
  rank: entry && entries.indexOf(entry) + 1,
});

/** Markup is left as it is: a name is text, and the page shows it as text. @param {unknown} given */
function checkName(given) {
  const name = (typeof given === 'string' ? given : '')
    .normalize()
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim();
  if (!/[\p{L}\p{N}\p{S}]/u.test(name) || [...name].length > MAX_NAME_LENGTH) {
    throw new Refusal(422, `Give a name of 1 to ${MAX_NAME_LENGTH} characters`);
  }
  return name;
}

/** @type {Record<string, import('./http.mjs').Handler>} */
export const contestRoutes = {
  'POST /api/attempt'() {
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
    const [shorter, longer] = sent.moves > known.moves ? [known, sent] : [sent, known];
    if (toRecord(undo(longer, longer.moves - shorter.moves)) !== toRecord(shorter)) {
      throw new Refusal(409, 'Moves cannot be taken back');
    }
    if (longer !== known) {
      if (attempt.entry) throw new Refusal(409, 'This attempt has been entered already');
      if (Date.now() > attempt.endsAt + GRACE_MS) throw new Refusal(410, 'The time is up');
      attempt.game = longer;
    }
    return describe(attempt);
  },

  // Typing a name is off the clock.
  'POST /api/entry'({ query, body }) {
    const attempt = findAttempt(query);
    if (attempt.entry) throw new Refusal(409, 'This attempt has been entered already');
    attempt.entry = { name: checkName(body.name), score: attempt.game.score };
    entries.push(attempt.entry);
    entries.sort((a, b) => b.score - a.score);
    return describe(attempt);
  },

  'GET /api/leaderboard': () => ({ entries: entries.slice(0, 10) }),
};
