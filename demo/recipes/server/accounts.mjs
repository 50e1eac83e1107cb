// Keeps each player's history as one text, which the library merges. A real server takes the player
// from its session, and reads, merges and writes that text in one transaction.
import { randomUUID } from 'node:crypto';
import { mergeBackups } from 'tile-merge-game/history';
import { Refusal } from './http.mjs';
import { checkName } from './names.mjs';

/** Some thousands of games. */
const MAX_BYTES = 2_000_000;

/**
 * @typedef {object} Account
 * @property {string} id Another one tells a browser that what it sent before is no longer here.
 * @property {string} revision New with each change.
 * @property {string} [backup]
 */

/** @type {Account} */
const EMPTY = { id: '', revision: '' };

/** @param {URLSearchParams} query */
const playerOf = (query) => checkName(query.get('player')).toLowerCase();

/**
 * A browser that had seen the account as it was before its request needs no games back.
 * @type {(account: Account, isSeen: boolean) => Account}
 */
const answerOf = ({ id, revision, backup }, isSeen) => ({
  id,
  revision,
  backup: isSeen ? undefined : backup,
});

/** @returns {Record<string, import('./http.mjs').Handler>} */
export function accountRoutes({ maxPlayers = 100, maxBytes = MAX_BYTES } = {}) {
  /** @type {Map<string, Account>} */
  const accounts = new Map();

  /** @param {import('./http.mjs').Input} input */
  function read({ query }) {
    const account = accounts.get(playerOf(query)) ?? EMPTY;
    return answerOf(account, query.get('seen') === account.revision);
  }

  /** @param {import('./http.mjs').Input} input */
  function merge({ query, text }) {
    const player = playerOf(query);
    const before = accounts.get(player) ?? EMPTY;
    if (before === EMPTY && accounts.size >= maxPlayers) {
      throw new Refusal(403, 'The server has no room for another player');
    }
    const merged = mergeBackups(before.backup, text);
    if (!merged.ok) throw new Refusal(422, merged.error.message);
    const { backup, changed } = merged;
    if (backup.length > maxBytes) throw new Refusal(403, 'The account has no room for more games');
    if (changed)
      accounts.set(player, { id: before.id || randomUUID(), revision: randomUUID(), backup });
    return answerOf(accounts.get(player) ?? EMPTY, query.get('seen') === before.revision);
  }

  return { 'GET /api/games': read, 'POST /api/games': Object.assign(merge, { maxBytes }) };
}
