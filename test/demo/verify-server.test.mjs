import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { ROOT } from '../../packages/tooling/setup.mjs';
import { statesOf, toRecord } from '../core/samples.mjs';

const SEED = 'week 1';

function claimFor(setup) {
  const game = statesOf({ seed: SEED, ...setup }, 40).at(-1);
  return { record: toRecord(game), score: game.score };
}

describe('the example server that verifies scores', () => {
  const honest = claimFor({});
  let server;
  let url;

  before(async () => {
    server = spawn(process.execPath, ['demo/verify-server.mjs'], {
      cwd: ROOT,
      env: { ...process.env, PORT: '0', SEED },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
  });

  after(() => server.kill());

  async function post(claim) {
    const body = typeof claim === 'string' ? claim : JSON.stringify(claim);
    const response = await fetch(url, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  }

  async function assertRefused(claim, status, error) {
    const answer = await post(claim);
    assert.deepEqual([answer.status, answer.ok], [status, false]);
    assert.match(answer.error, error);
  }

  it('listens on loopback', () => assert.equal(new URL(url).hostname, '127.0.0.1'));

  it('accepts an honest claim', async () => {
    const accepted = { status: 200, ok: true, score: honest.score, moves: 40 };
    assert.deepEqual(await post(honest), accepted);
    assert.deepEqual(await post(`\uFEFF${JSON.stringify(honest)}\r\n`), accepted);
  });

  it('refuses a score that the record does not earn', async () => {
    await assertRefused({ ...honest, score: 9000 }, 422, new RegExp(`${honest.score}, not 9000`));
  });

  it('refuses a legal game with another setup', async () => {
    const setups = { size: 5, target: 64, seed: 'lucky', start: '512 '.repeat(16) };
    for (const [field, value] of Object.entries(setups)) {
      await assertRefused(
        claimFor({ [field]: value }),
        422,
        new RegExp(`record's ${field} is not`),
      );
    }
  });

  it('refuses a damaged record', async () => {
    await assertRefused({ ...honest, record: honest.record.slice(0, -1) }, 422, /cut short/);
  });

  it('refuses what is no claim', async () => {
    for (const body of ['', '{"record":']) await assertRefused(body, 400, /not JSON/);
    for (const claim of [null, [], { record: honest.record }, { ...honest, record: 1 }]) {
      await assertRefused(claim, 400, /needs a text "record"/);
    }
    assert.equal((await fetch(url)).status, 405);
  });

  it('answers HEAD as GET, with no body', async () => {
    for (const path of ['site/recipes/contest/', 'api/leaderboard']) {
      const [head, get] = await Promise.all(
        ['HEAD', 'GET'].map((method) => fetch(url + path, { method })),
      );
      const typeOf = ({ headers }) => headers.get('content-type');
      assert.deepEqual([head.status, typeOf(head), await head.text()], [200, typeOf(get), '']);
    }
  });

  it("adds a folder's slash, and serves nothing outside the site", async () => {
    for (const folder of ['site', 'site/recipes/account']) {
      const answer = await fetch(`${url}${folder}?player=Ada`);
      assert.deepEqual([answer.status, answer.url], [200, `${url}${folder}/?player=Ada`]);
    }
    assert.equal((await fetch(`${url}site/none`)).status, 404);
    assert.equal((await fetch(`${url}site/..%2f..%2fpackage.json`)).status, 405);
  });

  it('refuses a large body without waiting for its end, and goes on serving', async () => {
    const upload = request(url, { method: 'POST' });
    upload.write(' '.repeat(60_000));
    const [response] = await once(upload, 'response');
    upload.destroy();
    assert.equal(response.statusCode, 413);
    assert.equal((await post(honest)).status, 200);
  });
});
