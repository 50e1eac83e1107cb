// Keeps a game and a best score for each player, and any game that was played beside it.
// A real one takes the player from its session.
import { randomUUID } from 'node:crypto';
import { toRecord } from 'tile-merge-game/core';
import { Refusal } from './http.mjs';
import { checkName } from './names.mjs';
import { isPartOf, MAX_MOVES, replay } from './replay.mjs';

const MAX_OTHER_GAMES = 5;
const MAX_ID_LENGTH = 64;

/**
 * @typedef {object} Write
 * @property {import('tile-merge-game/core').Game} game
 * @property {string} writer The page that sent it.
 * @property {number} sequence How many changes that page had made.
 * @property {string} basedOn The revision that the page had seen.
 */

/**
 * @typedef {object} Account
 * @property {string} revision New with each change of `current`.
 * @property {number} best
 * @property {Write} [current]
 * @property {Write[]} others Games that are not the current one, because two pages both played.
 */

/** @type {Account} */
const EMPTY = { revision: '', best: 0, others: [] };

/** @type {(value: unknown) => value is number} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {(value: unknown) => value is string} */
const isId = (value) => typeof value === 'string' && value.length <= MAX_ID_LENGTH;

/** @param {URLSearchParams} query */
const playerOf = (query) => checkName(query.get('player')).toLowerCase();

/** @param {Write} write */
const describeGame = ({ game }) => ({
  record: toRecord(game),
  score: game.score,
  moves: game.moves,
});

/** @param {Account} account */
const describe = ({ revision, best, current, others }) => ({
  revision,
  best,
  game: current && describeGame(current),
  writer: current?.writer,
  sequence: current?.sequence,
  others: others.map(describeGame),
});

/**
 * The account after a write. Whichever of two games does not go on is kept among the others.
 * @param {Account} account
 * @param {Write} write
 * @returns {Account}
 */
function withWrite(account, write) {
  const { current, others } = account;
  const fromSameRun = others.find(
    ({ writer, basedOn }) => writer === write.writer && basedOn === write.basedOn,
  );
  const earlier = current?.writer === write.writer ? current : fromSameRun;
  if (earlier && write.sequence <= earlier.sequence) return account;

  // A page may write over its own changes, and over another's if it has seen or goes on with them.
  const isTaken =
    !current ||
    current.writer === write.writer ||
    write.basedOn === account.revision ||
    isPartOf(current.game, write.game);
  if (!isTaken) {
    if (isPartOf(write.game, current.game)) return account;
    return {
      ...account,
      others: keep(
        others.filter((each) => each !== fromSameRun),
        write,
      ),
    };
  }

  const rest = others.filter(({ game }) => !isPartOf(game, write.game));
  // Going on with one of the other games swaps it with the current one.
  const isSwap = current && rest.length < others.length && !isPartOf(current.game, write.game);
  return {
    ...account,
    revision: randomUUID(),
    current: write,
    others: isSwap ? keep(rest, { ...current, writer: '' }) : rest,
  };
}

/**
 * Newest first. Past the limit, the shortest of the earlier games makes room.
 * @param {Write[]} others
 * @param {Write} write
 */
function keep(others, write) {
  const rest = others.filter(({ game }) => !isPartOf(game, write.game));
  const longest = rest
    .toSorted((a, b) => b.game.moves - a.game.moves)
    .slice(0, MAX_OTHER_GAMES - 1);
  return [write, ...rest.filter((each) => longest.includes(each))];
}

/** @returns {Record<string, import('./http.mjs').Handler>} */
export function accountRoutes({ maxPlayers = 200 } = {}) {
  /** @type {Map<string, Account>} */
  const accounts = new Map();

  return {
    'GET /api/save': ({ query }) => describe(accounts.get(playerOf(query)) ?? EMPTY),

    // Answers with the account as it now stands, whether or not this write became its game.
    'PUT /api/save'({ query, body: { record, best, writer, sequence, revision } }) {
      const player = playerOf(query);
      if (!writer || !isId(writer) || !isId(revision) || !isCount(sequence) || !isCount(best)) {
        const texts = `texts "writer" and "revision" of up to ${MAX_ID_LENGTH} characters`;
        throw new Refusal(400, `The body needs ${texts}, and counts "sequence" and "best"`);
      }
      if (!accounts.has(player) && accounts.size >= maxPlayers) {
        throw new Refusal(403, 'The server has no room for another player');
      }
      const game = replay(record, { maxMoves: MAX_MOVES });
      const old = accounts.get(player) ?? EMPTY;
      const account = {
        ...withWrite(old, { game, writer, sequence, basedOn: revision }),
        best: Math.max(old.best, best),
      };
      accounts.set(player, account);
      return describe(account);
    },
  };
}
