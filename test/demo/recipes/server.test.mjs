// The back end's rules, with no browser and no network.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { accountRoutes } from '../../../demo/recipes/server/accounts.mjs';
import { contestRoutes } from '../../../demo/recipes/server/contest.mjs';
import { checkName } from '../../../demo/recipes/server/names.mjs';
import { bestMove } from '../../../dist/lib/solver/src/index.js';
import { createGame, DIRECTIONS, move, statesOf, toRecord } from '../../core/samples.mjs';

const HOUR_MS = 3_600_000;

const gameOf = (seed, moves) => statesOf({ seed }, moves).at(-1);

/** A game that leaves the one of `gameOf` at its sixth move. */
function forkOf(seed) {
  const [fifth, sixth] = [gameOf(seed, 5), gameOf(seed, 6)];
  const forks = DIRECTIONS.map((way) => move(fifth, way));
  return forks.find((game) => game !== fifth && toRecord(game) !== toRecord(sixth));
}

const callerOf = (routes) => (route, query, body) =>
  routes[route]({ query: new URLSearchParams(query), body });

describe('a name', () => {
  it('is kept in any script, and loses only what was pasted along with it', () => {
    for (const name of ['Ada L.', '🐙', '👩‍🔬', 'می‌خواهم', 'שרה', '한글', '<b>']) {
      assert.equal(checkName(name), name);
    }
    assert.equal(checkName('\u200f Zoe\u0308\u00a0\nL.\u200e\u200b'), 'Zoë L.');
  });

  it('is refused when nothing of it shows, or it is too long', () => {
    const unseen = ['', ' ', '\u200b', '\u3164', '\u2800', '\uffa0\u115f', '\u00ad', '\ufe0f'];
    for (const name of [...unseen, '\u{e0041}', 'a'.repeat(25), 7, undefined]) {
      assert.throws(() => checkName(name), { status: 422, message: /1 to 24 visible/ });
    }
  });

  it('is refused when it overrides the direction of text', () => {
    for (const mark of '\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069') {
      assert.throws(() => checkName(`Ada${mark}nimda`), { status: 422, message: /direction/ });
    }
  });
});

describe("the contest's back end", () => {
  function open(t, limits) {
    const clock = { now: 0 };
    t.mock.method(Date, 'now', () => clock.now);
    const call = callerOf(contestRoutes(limits));
    function start() {
      const { id, seed } = call('POST /api/attempt');
      return {
        seed,
        read: () => call('GET /api/attempt', { id }),
        send: (game) => call('PUT /api/attempt', { id }, { record: toRecord(game) }),
        enter: (name) => call('POST /api/entry', { id }, { name }),
      };
    }
    return { clock, call, start };
  }

  it('refuses what breaks the rules', (t) => {
    const { seed, send, enter } = open(t).start();
    let tooLong = createGame({ seed });
    while (tooLong.moves < 151) tooLong = move(tooLong, bestMove(tooLong));

    assert.equal(send(gameOf(seed, 10)).moves, 10);
    assert.equal(send(gameOf(seed, 5)).moves, 10);
    assert.throws(() => send(forkOf(seed)), { status: 409, message: /cannot be taken back/ });
    assert.throws(() => send(gameOf('lucky', 12)), /seed is not/);
    assert.throws(() => send(tooLong), /150/);
    assert.throws(() => enter('\u3164'), { status: 422 });
    assert.equal(enter('🐙').rank, 1);
    assert.throws(() => enter('🐙'), { status: 409 });
    assert.throws(() => send(gameOf(seed, 11)), { status: 409, message: /entered already/ });
  });

  it('takes moves until three seconds after the end, and a name for a day', (t) => {
    const { clock, start } = open(t);
    const { seed, send, enter, read } = start();
    clock.now = 123_000;
    assert.equal(send(gameOf(seed, 5)).moves, 5);
    clock.now++;
    assert.throws(() => send(gameOf(seed, 6)), { status: 410 });
    clock.now = 24 * HOUR_MS;
    assert.equal(enter('Ada').score, gameOf(seed, 5).score);
    clock.now = 25 * HOUR_MS;
    assert.throws(read, { status: 404 });
  });

  it('forgets the oldest attempt to make room, but none that is being played', (t) => {
    const { clock, start } = open(t, { maxAttempts: 2 });
    const [first, second] = [start(), start()];
    assert.throws(start, { status: 429 });
    clock.now = HOUR_MS;
    start();
    assert.throws(first.read, { status: 404 });
    assert.equal(second.read().seed, second.seed);
  });

  it('keeps only the best entries', (t) => {
    const { call, start } = open(t, { maxEntries: 2 });
    const ranks = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => {
      const { seed, send, enter } = start();
      if (name === 'Di') send(gameOf(seed, 20));
      return enter(name).rank;
    });
    const names = call('GET /api/leaderboard').entries.map(({ name }) => name);
    assert.deepEqual(
      [ranks, names],
      [
        [1, 2, 3, 1],
        ['Di', 'Ada'],
      ],
    );
  });
});

describe("the account's back end", () => {
  const backupOf = (...seeds) =>
    JSON.stringify({
      format: 'tile-merge-backup',
      version: 3,
      settings: {},
      carried: { totals: {}, bests: {} },
      games: seeds.map((seed) => {
        const game = gameOf(seed, 9);
        const { setup, score, moves } = game;
        const lines = [{ score, moves, record: toRecord(game), played: 1 }];
        const peak = { score, tile: 8, won: false };
        return { storageKey: '', setup, began: 1, played: 1, peak, lines };
      }),
    });
  const seedsIn = ({ backup }) => JSON.parse(backup).games.map(({ setup }) => setup.seed);

  function start(limits) {
    const routes = accountRoutes(limits);
    return (player, text, seen = 'none') =>
      routes[text ? 'POST /api/games' : 'GET /api/games']({
        query: new URLSearchParams({ player, seen }),
        text,
      });
  }

  it('sends games only to a browser that has not seen them, and only their own', () => {
    const call = start();
    const first = call('Ada', backupOf('a'));
    const second = call(' ADA ', backupOf('b'), first.revision);
    assert.equal(second.backup, undefined);
    assert.equal(call('ada', undefined, second.revision).backup, undefined);
    assert.deepEqual(seedsIn(call('ada', undefined, first.revision)), ['a', 'b']);
    assert.equal(call('ada', backupOf('a')).revision, second.revision);
    assert.equal(call('bo').backup, undefined);
  });

  it('refuses what is no backup, or past a limit, and keeps what it had', () => {
    const call = start({ maxPlayers: 1, maxBytes: 900 });
    call('ada', backupOf('a'));
    assert.throws(() => call('ada', '{"record":"x"}'), /not a Tile Merge backup/);
    assert.throws(() => call('ada', backupOf('b').replace('"moves":9', '"moves":8')), /altered/);
    assert.throws(() => call('ada', backupOf('b', 'c', 'd', 'e')), /no room for more games/);
    assert.throws(() => call('bo', backupOf('b')), /no room for another player/);
    assert.deepEqual(seedsIn(call('ada')), ['a']);
  });
});
