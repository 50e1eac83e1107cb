import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import {
  createGame,
  isOver,
  move,
  movesOf,
  toRecord,
  undo,
} from '../../../dist/lib/core/src/index.js';
import { bestMove } from '../../../dist/lib/solver/src/index.js';
import { ROOT, serve } from '../../harness/browser.mjs';
import {
  click,
  holdNext,
  play,
  secondTab,
  skipInPage,
  startNetwork,
  startServer,
  stateOf,
  until,
  untilServer,
  untilText,
  visit,
} from './stage.mjs';

const PAST_THE_END_MS = 125_000;

/** A game that the solver has kept alive for so many moves. */
function solved(seed, moves, from = createGame({ seed })) {
  let game = from;
  while (game.moves < moves && !isOver(game)) game = move(game, bestMove(game));
  return game;
}

async function begin(t) {
  const server = await startServer(t);
  const network = await startNetwork(t, server);
  const page = await visit(t, network, 'contest/');
  await click(page, 'Press Space or click to start');
  await until(page, { phase: 'playing', paused: false });
  const id = await page.evaluate(() => localStorage['tile-merge-example:attempt']);
  const untilReceived = (moves) =>
    untilServer(server, `attempt?id=${id}`, (attempt) => attempt.moves >= moves);
  return { server, network, page, untilReceived };
}

async function runOutOfTime(server, page) {
  await Promise.all([server.skip(PAST_THE_END_MS), skipInPage(page, PAST_THE_END_MS)]);
  await until(page, { phase: 'over' });
}

async function enter(page, name) {
  await page.locator('#name').fill(name);
  await page.keyboard.press('Enter');
}

const entriesOf = async (server) => (await server.call('GET', 'leaderboard')).entries;

export function describeContest() {
  describe('the contest', () => {
    it('ends at move 150, takes a name as text once, and deals anew for Try again', async (t) => {
      const { server, page } = await begin(t);
      const { seed } = await stateOf(page);
      const game = solved(seed, 151);
      const opening = toRecord(undo(game, 11));
      await page.$eval('tile-merge-game', (game, record) => game.restore(record), opening);
      for (const way of movesOf(game).slice(-11)) {
        await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
      }
      const { moves, score, phase } = await stateOf(page);
      assert.deepEqual([moves, phase], [150, 'over']);

      const name = '<img src=x onerror=f()>';
      await page.waitForSelector('#name:focus');
      await page.keyboard.type(name);
      await page.locator('#entry button').click({ count: 2 });
      await untilText(page, '#note', `You are number 1, with ${score.toLocaleString('en')} points`);
      await untilText(page, '#leaderboard', name);
      assert.equal(await page.$('#leaderboard img'), null);
      assert.deepEqual(await entriesOf(server), [{ name, score }]);

      await page.reload();
      await untilText(page, '#note', 'You are number 1');
      await click(page, 'Try again');
      await until(page, { phase: 'playing', paused: false });
      const next = await play(page, 1);
      assert.deepEqual([next.seed === seed, next.moves, next.best], [false, 1, score]);
    });

    it('draws its pictures to the edges, and puts the form before Try again', async (t) => {
      const { server, page } = await begin(t);
      const picture = await page.waitForSelector('>>> tm-board [part~=picture]', { visible: true });
      assert.ok(await picture.evaluate((img) => img.offsetWidth === img.parentNode.offsetWidth));
      await runOutOfTime(server, page);
      await page.waitForSelector('#name:focus');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Tab');
      await page.waitForSelector('>>> [part~=try-again]:focus');
    });

    it('gives the keys to the form after a reload, so that a space in a name loses no score', async (t) => {
      const { server, page, untilReceived } = await begin(t);
      const { score } = await play(page, 6);
      await untilReceived(6);
      await runOutOfTime(server, page);
      await page.reload();
      await page.waitForSelector('#name:focus');
      await page.keyboard.type('Ada Lee\n');
      await untilText(page, '#note', 'You are number 1');
      assert.deepEqual(await entriesOf(server), [{ name: 'Ada Lee', score }]);
    });

    it('keeps its board and its clock through a reload and in a second tab', async (t) => {
      const { server, page, untilReceived } = await begin(t);
      const { record } = await play(page, 8);
      await server.skip(61_000);
      await page.reload();
      await until(page, { record, phase: 'playing', paused: false });
      await untilText(page, '#clock', '0:');
      await play(page, 1);

      const tab = await secondTab(page);
      await until(tab, { record: (await stateOf(page)).record, paused: false });
      const last = await play(tab, 8);
      await untilReceived(last.moves);
      await runOutOfTime(server, tab);
      await enter(tab, 'Ada');
      await untilText(tab, '#note', 'You are number 1');

      await page.bringToFront();
      await until(page, { record: last.record, phase: 'over' });
      await untilText(page, '#note', 'You are number 1');
      assert.deepEqual(await entriesOf(server), [{ name: 'Ada', score: last.score }]);

      await click(page, 'Try again');
      await until(page, { phase: 'playing', paused: false });
      await until(tab, { record: (await play(page, 2)).record, paused: false });
    });

    it('lets an entrant who closed the tab enter what they had played', async (t) => {
      const { server, page, untilReceived } = await begin(t);
      const { record, score } = await play(page, 12);
      const tab = await secondTab(page, 'about:blank');
      const url = page.url();
      await page.close();
      await untilReceived(12);
      await server.skip(10 * PAST_THE_END_MS);
      await tab.goto(url);
      await until(tab, { record, phase: 'over' });
      await enter(tab, '   ');
      await untilText(tab, '#note', 'Give a name');
      await enter(tab, ' Ada\u00a0 L. ');
      await untilText(tab, '#note', 'You are number 1');
      assert.deepEqual(await entriesOf(server), [{ name: 'Ada L.', score }]);
    });

    it('counts no move that arrives late, and says so', async (t) => {
      const { server, page, untilReceived } = await begin(t);
      const { score } = await play(page, 6);
      await untilReceived(6);
      await server.skip(PAST_THE_END_MS);
      await play(page, 15);
      await runOutOfTime(server, page);
      await untilText(page, '#note', `too late, so ${score} points count`);
      await enter(page, 'Ada');
      await untilText(page, '#leaderboard', 'Ada');
      assert.deepEqual(await entriesOf(server), [{ name: 'Ada', score }]);
    });

    it('gets over failed requests for a move, an entry and a new attempt', async (t) => {
      const { server, network, page, untilReceived } = await begin(t);
      network.carry = () => {};
      const { score } = await play(page, 10);
      network.mend();
      await untilReceived(10);
      await runOutOfTime(server, page);

      network.carry = () => {};
      await enter(page, 'Ada');
      await untilText(page, '#note', 'cannot reach');
      const held = holdNext(network, 'POST');
      await page.keyboard.press('Enter');
      const { deliver, answer } = await held;
      await deliver();
      answer();
      await untilText(page, '#note', `You are number 1, with ${score.toLocaleString('en')} points`);

      network.carry = () => {};
      await click(page, 'Try again');
      await page.waitForSelector('#retry', { visible: true });
      await page.keyboard.press('ArrowLeft');
      assert.equal((await stateOf(page)).moves, 0);
      network.mend();
      await page.click('#retry');
      await until(page, { paused: false });
      assert.equal((await play(page, 2)).moves, 2);
    });

    it('goes back to the title when the server has forgotten the attempt', async (t) => {
      const { network, page } = await begin(t);
      network.server = await startServer(t);
      await page.reload();
      await page.waitForSelector('#no-entries', { visible: true });
      await until(page, { phase: 'title', paused: false });
    });

    it('is a practice round on a static host', async (t) => {
      const host = await serve({ root: join(ROOT, 'dist') });
      t.after(() => host.close());
      const page = await visit(t, { url: `${host.url}/` }, 'contest/');
      await page.waitForSelector('#no-server', { visible: true });
      await page.keyboard.press('Space');
      await until(page, { phase: 'playing', paused: false });
      await play(page, 3);
      await skipInPage(page, PAST_THE_END_MS);
      await untilText(page, '#note', 'practice');
    });

    it('has a server that refuses what breaks the rules', async (t) => {
      const { call, url } = await startServer(t);
      const { id, seed } = await call('POST', 'attempt', {});
      const send = (game) => call('PUT', `attempt?id=${id}`, { record: toRecord(game) });
      const name = (name) => call('POST', `entry?id=${id}`, { name });
      const [early, later] = [solved(seed, 5), solved(seed, 10)];
      const other = ['up', 'down', 'left', 'right']
        .map((way) => move(early, way))
        .find((game) => game !== early && toRecord(game) !== toRecord(solved(seed, 6)));

      assert.equal((await send(later)).moves, 10);
      assert.equal((await send(early)).moves, 10);
      assert.match((await send(solved(seed, 12, other))).error, /cannot be taken back/);
      assert.match((await send(solved('lucky', 12))).error, /seed is not/);
      assert.match((await send(solved(seed, 151))).error, /150/);
      for (const bad of ['', '\u200b', 'a'.repeat(25), 7, undefined]) {
        assert.equal((await name(bad)).status, 422);
      }
      assert.equal((await name('🐙')).rank, 1);
      assert.equal((await name('🐙')).status, 409);
      assert.equal((await send(solved(seed, 11))).status, 409);
      assert.equal((await call('GET', 'attempt?id=none')).status, 404);
      assert.equal((await fetch(`${url}site/..%2f..%2fpackage.json`)).status, 405);
    });
  });
}
