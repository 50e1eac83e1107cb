import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  createGame,
  isOver,
  move,
  movesOf,
  parseRecord,
  toRecord,
  undo,
} from '../../../dist/lib/core/src/index.js';
import { bestMove } from '../../../dist/lib/solver/src/index.js';
import {
  click,
  holdNext,
  notFound,
  play,
  secondTab,
  skipInPage,
  startNetwork,
  startServer,
  startStaticHost,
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

const attemptIdOf = (page) => page.evaluate(() => localStorage['tile-merge-example:attempt']);

async function begin(t) {
  const server = await startServer(t);
  const network = await startNetwork(t, server);
  const page = await visit(t, network, 'contest/');
  await click(page, 'Press Space or click to start');
  await until(page, { phase: 'playing', paused: false });
  const id = await attemptIdOf(page);
  const untilReceived = (moves) =>
    untilServer(server, `attempt?id=${id}`, (attempt) => attempt.moves >= moves);
  return { id, server, network, page, untilReceived };
}

async function runOutOfTime(server, page) {
  server.skip(PAST_THE_END_MS);
  await skipInPage(page, PAST_THE_END_MS);
  await until(page, { phase: 'over' });
}

async function enter(page, name) {
  await page.locator('#name').fill(name);
  await page.keyboard.press('Enter');
}

const entriesOf = async (server) => (await server.call('GET', 'leaderboard')).entries;

export function describeContest() {
  describe('the contest', () => {
    it('says that the leaderboard failed, and brings it by itself', async (t) => {
      const network = await startNetwork(t, await startServer(t));
      network.carry = () => undefined;
      const page = await visit(t, network, 'contest/');
      await page.waitForSelector('#no-leaderboard', { visible: true });
      network.mend();
      await page.waitForSelector('#no-entries', { visible: true });
      await page.waitForSelector('#no-leaderboard', { hidden: true });
    });

    it('brings the leaderboard after a first answer that a static host would give', async (t) => {
      const network = await startNetwork(t, await startServer(t));
      network.carry = notFound;
      const page = await visit(t, network, 'contest/');
      await page.waitForSelector('#no-server', { visible: true });
      network.mend();
      await page.waitForSelector('#no-entries', { visible: true });
      await page.waitForSelector('#no-server', { hidden: true });
    });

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

    it('draws its pictures to the edges and its clock clear, and puts the form before Try again', async (t) => {
      const { server, page } = await begin(t);
      const picture = await page.waitForSelector('>>> [part~=picture]', { visible: true });
      assert.ok(await picture.evaluate((img) => img.offsetWidth === img.parentNode.offsetWidth));

      await page.setViewport({ width: 640, height: 360 });
      const [movesLeft, clock] = await Promise.all(
        ['>>> .status > b', '#clock'].map(async (name) => (await page.$(name)).boundingBox()),
      );
      assert.ok(movesLeft.y + movesLeft.height <= clock.y, 'Sideways, the clock stands clear');

      await runOutOfTime(server, page);
      await page.waitForSelector('#name:focus');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Tab');
      await page.waitForSelector('>>> [part~=try-again]:focus', { visible: true });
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
      const { record, moves } = await play(page, 8);
      await untilReceived(moves);
      server.skip(61_000);
      await page.reload();
      await until(page, { record, phase: 'playing', paused: false });
      await untilText(page, '#clock', '0:');
      await untilReceived((await play(page, 1)).moves);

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

    it("follows another tab's new round with one request, and writes nothing over its save", async (t) => {
      const { server, network, page } = await begin(t);
      const tab = await secondTab(page);
      await until(tab, { seed: (await stateOf(page)).seed, paused: false });
      await page.bringToFront();
      await runOutOfTime(server, page);
      const asked = [];
      tab.on('request', (request) => asked.push(request.url()));
      await tab.evaluate(() => {
        const { setItem } = Storage.prototype;
        window.written = [];
        Storage.prototype.setItem = function (key, value) {
          window.written.push(key);
          setItem.call(this, key, value);
        };
      });

      const held = holdNext(network, 'GET', 'attempt');
      await click(page, 'Try again');
      const { deliver, answer } = await held;
      await until(page, { phase: 'playing', paused: false });
      const { seed, record } = await play(page, 2);
      // The server has a move whose save has yet to reach the tab.
      const id = await attemptIdOf(page);
      const ahead = solved(seed, 3, parseRecord(record).game);
      await server.call('PUT', `attempt?id=${id}`, { record: toRecord(ahead) });
      answer(await deliver());
      await until(tab, { seed, paused: false });

      assert.deepEqual(await tab.evaluate(() => window.written), []);
      assert.equal(asked.filter((url) => url.endsWith(id)).length, 1);
      assert.equal((await stateOf(page)).record, record);
    });

    it('stays with the newest round when the answer about an older one comes late', async (t) => {
      const { server, network, page } = await begin(t);
      const held = holdNext(network, 'GET', 'attempt');
      const tab = await secondTab(page);
      const { deliver, answer } = await held;
      await page.bringToFront();
      await runOutOfTime(server, page);
      await click(page, 'Try again');
      await until(page, { phase: 'playing', paused: false });
      const id = await attemptIdOf(page);
      await until(tab, { record: (await play(page, 2)).record });

      const late = tab.waitForResponse((response) => response.url().includes('attempt?id='));
      answer(await deliver());
      await (await late).text();
      await until(tab, { record: (await play(page, 2)).record });
      assert.equal(await attemptIdOf(tab), id);
    });

    it('lets an entrant who closed the tab enter what they had played', async (t) => {
      const { server, page, untilReceived } = await begin(t);
      const { record, score } = await play(page, 12);
      const tab = await secondTab(page, 'about:blank');
      const url = page.url();
      await page.close();
      await untilReceived(12);
      server.skip(10 * PAST_THE_END_MS);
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
      server.skip(PAST_THE_END_MS);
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
      await page.waitForSelector('#banner button', { visible: true });
      await page.keyboard.press('ArrowLeft');
      assert.equal((await stateOf(page)).moves, 0);
      network.mend();
      await page.click('#banner button');
      await until(page, { paused: false });
      assert.equal((await play(page, 2)).moves, 2);
    });

    it('goes back to the title when the server has forgotten the attempt', async (t) => {
      const { network, page } = await begin(t);
      network.server = await startServer(t);
      await page.reload();
      await untilText(page, '#banner', 'no longer knows');
      await until(page, { phase: 'title', paused: false });
    });

    it('is a practice round on a static host', async (t) => {
      const page = await visit(t, await startStaticHost(t), 'contest/');
      await page.waitForSelector('#no-server', { visible: true });
      await page.keyboard.press('Space');
      await until(page, { phase: 'playing', paused: false });
      await play(page, 3);
      await skipInPage(page, PAST_THE_END_MS);
      await untilText(page, '#note', 'practice');
    });

    it('warns while moves do not arrive, and enters no lower score unannounced', async (t) => {
      const { server, network, page, untilReceived } = await begin(t);
      const { score } = await play(page, 6);
      await untilReceived(6);
      network.carry = notFound;
      await play(page, 15);
      await untilText(page, '#banner', 'cannot reach');
      assert.equal((await stateOf(page)).phase, 'playing');
      await runOutOfTime(server, page);
      await untilText(page, '#note', `So far, ${score} points`);

      // Only the request that Send makes gets through.
      await page.type('#name', 'Ada');
      await page.evaluate(() => {
        for (let timer = setInterval(() => {}); timer; timer--) clearInterval(timer);
      });
      network.mend();
      await page.keyboard.press('Enter');
      await untilText(page, '#note', `too late, so ${score} points count`);
      assert.deepEqual(await entriesOf(server), []);
      await page.keyboard.press('Enter');
      await untilText(page, '#note', `You are number 1, with ${score} points`);
    });

    it('keeps a score that Try again left behind, also through a reload', async (t) => {
      const { server, page, untilReceived } = await begin(t);
      const { score } = await play(page, 12);
      await untilReceived(12);
      await runOutOfTime(server, page);
      await click(page, 'Try again');
      await untilText(page, '#banner', 'still send your last score');
      await page.reload();
      await page.locator('#earlier-name').fill('Ada');
      await click(page, `Send ${score} points`);
      await untilText(page, '#earlier-note', 'You are number 1');
      await untilText(page, '#leaderboard', 'Ada');
      assert.deepEqual(await entriesOf(server), [{ name: 'Ada', score }]);
    });

    it('lists five earlier scores in every tab, and keeps the others', async (t) => {
      const { server, page } = await begin(t);
      const finishRound = async (moves) => {
        const { score } = await play(page, moves);
        const path = `attempt?id=${await attemptIdOf(page)}`;
        await untilServer(server, path, (attempt) => attempt.score === score);
        await runOutOfTime(server, page);
        return score;
      };
      const tryAgain = async () => {
        await click(page, 'Try again');
        await until(page, { phase: 'playing', paused: false });
      };
      const scores = [];
      for (let round = 0; round < 6; round++) {
        scores.push(await finishRound(20));
        await tryAgain();
      }
      // The newest is listed even if it is the lowest.
      const bestFirst = (scores) => scores.toSorted((a, b) => b - a);
      const listed = bestFirst([...bestFirst(scores.slice(0, 5)).slice(0, 4), scores[5]]);
      const untilListed = (tab, wanted = listed) =>
        tab.waitForFunction(
          (buttons) => document.querySelector('#earlier-scores').textContent === buttons,
          { polling: 25 },
          wanted.map((score) => `Send ${score} points`).join(''),
        );

      await finishRound(20);
      const tab = await secondTab(page);
      await untilListed(tab);
      await page.bringToFront();
      await enter(page, 'Ada');
      await untilText(page, '#note', 'You are number 1');
      await tryAgain();
      await until(tab, { seed: (await stateOf(page)).seed, paused: false });
      assert.equal(await tab.$eval('#banner', (banner) => banner.hidden), true);
      await untilListed(tab);
      await page.reload();
      await untilListed(page);
      await page.locator('#earlier-name').fill('Ada');
      await page.click('#earlier-scores button');
      await untilListed(page, bestFirst(scores).slice(1));
    });

    it('keeps the score of a failed Try again, though another tab still shows that round', async (t) => {
      const { server, network, page, untilReceived } = await begin(t);
      const { score } = await play(page, 12);
      await untilReceived(12);
      await runOutOfTime(server, page);
      network.carry = () => {};
      await click(page, 'Try again');
      await page.waitForSelector('#banner button', { visible: true });
      network.mend();
      const tab = await secondTab(page);
      await until(tab, { phase: 'over', paused: false });
      await tab.waitForNetworkIdle({ idleTime: 100 });
      await tab.close();
      await page.click('#banner button');
      await until(page, { paused: false });
      await page.reload();
      await untilText(page, '#earlier-scores', `Send ${score} points`);
    });

    it("goes on from the server's moves when they differ from its own", async (t) => {
      const { id, server, page, untilReceived } = await begin(t);
      const dealt = createGame({ seed: (await stateOf(page)).seed });
      const [theirs, mine] = ['up', 'down', 'left', 'right'].filter(
        (way) => move(dealt, way) !== dealt,
      );
      const record = toRecord(move(dealt, theirs));
      await server.call('PUT', `attempt?id=${id}`, { record });
      await page.$eval('tile-merge-game', (game, way) => game.move(way), mine);
      await untilText(page, '#banner', 'another tab');
      await until(page, { record });
      await play(page, 3);
      await untilReceived(4);
    });

    it('says when the server does not know the round, and sends on in case it does again', async (t) => {
      const { server, network, page, untilReceived } = await begin(t);
      network.server = await startServer(t);
      await play(page, 2);
      await untilText(page, '#banner', 'no longer knows');
      network.server = server;
      await untilReceived(2);
      await page.waitForSelector('#banner', { hidden: true });
    });
  });
}
