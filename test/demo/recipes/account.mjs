import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  click,
  holdNext,
  notFound,
  play,
  secondTab,
  startNetwork,
  startServer,
  startStaticHost,
  stateOf,
  until,
  untilServer,
  untilText,
  visit,
} from './stage.mjs';

const SAVE = 'save?player=ada';

const untilSaved = (page) => untilText(page, '#sync', 'Saved');
const savedOn = async (server) => (await server.call('GET', SAVE)).game;

/** The record of the account's game, and then those of its other games. */
async function recordsOn(server) {
  const { game, others } = await server.call('GET', SAVE);
  return [game, ...others].map(({ record }) => record);
}

/** Makes the page ask now, and not at its next poll. */
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** Makes the page's polls come ten times as soon. */
function hurryTimers() {
  const { setTimeout } = window;
  window.setTimeout = (action, ms) => setTimeout(action, ms / 10);
}

/** A browser with a network of its own. */
async function signIn(t, server, player = 'Ada', script) {
  const network = await startNetwork(t, server);
  const page = await visit(t, network, `account/?player=${player}`, script);
  await untilSaved(page);
  return { page, network };
}

/** Two browsers both play, and the second of them hears of that late. */
async function playBoth(t) {
  const server = await startServer(t);
  const first = await signIn(t, server);
  await play(first.page, 4);
  await untilSaved(first.page);
  const second = await signIn(t, server);
  second.network.carry = () => {};
  const theirs = await play(first.page, 9);
  await untilSaved(first.page);
  await click(second.page, 'New game');
  const mine = await play(second.page, 3);
  second.network.mend();
  await comeOnline(second.page);
  await untilText(second.page, '#theirs', '13 moves');
  assert.equal((await stateOf(second.page)).record, mine.record);
  assert.equal((await savedOn(server)).record, theirs.record);
  return { server, first: first.page, second: second.page, mine, theirs };
}

export function describeAccount() {
  describe('the game that follows its player', () => {
    it('goes on after a reload, in a second tab and in another browser, storing nothing', async (t) => {
      const server = await startServer(t);
      const { page } = await signIn(t, server);
      const { best } = await play(page, 15);
      await click(page, 'New game');
      await play(page, 3);
      await page.keyboard.press('u');
      const { record } = await stateOf(page);
      await untilSaved(page);
      await page.reload();
      await until(page, { record, best, guest: false });
      const tab = await secondTab(page);
      await until(tab, { record, best });

      const other = await signIn(t, server, '+ADA+');
      await until(other.page, { record, best });
      const later = await play(other.page, 5);
      await until(tab, { record: later.record });
      assert.equal(await tab.evaluate(() => localStorage.length), 0);
      assert.equal((await stateOf((await signIn(t, server, 'Bo')).page)).best, 0);
    });

    it('keeps the saved game when New game is pressed by mistake', async (t) => {
      const { page } = await signIn(t, await startServer(t));
      const { record } = await play(page, 5);
      await click(page, 'New game');
      await untilSaved(page);
      await page.reload();
      await until(page, { record });
    });

    it('waits for a slow first answer, and is not rolled back by a slow later one', async (t) => {
      const server = await startServer(t);
      const { page, network } = await signIn(t, server);
      const { record } = await play(page, 3);
      await untilSaved(page);
      let held = holdNext(network, 'GET');
      await page.reload();
      await page.keyboard.press('ArrowLeft');
      assert.equal((await stateOf(page)).moves, 0);
      let request = await held;
      request.answer(await request.deliver());
      await until(page, { record, paused: false });

      for (const method of ['GET', 'PUT']) {
        held = holdNext(network, method);
        await (method === 'GET' ? comeOnline(page) : play(page, 1));
        request = await held;
        const oldAnswer = await request.deliver();
        const later = await play(page, 4);
        request.answer(oldAnswer);
        await untilSaved(page);
        assert.equal((await stateOf(page)).record, later.record);
        assert.equal((await savedOn(server)).record, later.record);
      }
    });

    it('gets over a lost answer, a request that arrives out of order, and a lost save', async (t) => {
      const server = await startServer(t);
      const { page, network } = await signIn(t, server);
      for (const isLate of [false, true]) {
        const held = holdNext(network, 'PUT');
        await play(page, 1);
        const { deliver, answer } = await held;
        if (!isLate) await deliver();
        answer();
        await untilText(page, '#sync', 'Offline');
        const { record } = await play(page, 3);
        await untilSaved(page);
        if (isLate) await deliver();
        assert.equal((await savedOn(server)).record, record);
        assert.equal(await page.$('dialog[open]'), null);
      }
      const { record } = await stateOf(page);
      network.server = await startServer(t);
      await comeOnline(page);
      await untilServer(network.server, SAVE, (save) => save.game?.record === record);
    });

    it('saves the last moves of a tab that is closed while a request is under way', async (t) => {
      const server = await startServer(t);
      const { page, network } = await signIn(t, server);
      holdNext(network, 'PUT');
      const { record } = await play(page, 5);
      await page.goto('about:blank');
      await untilServer(server, SAVE, (save) => save.game?.record === record);
    });

    it('asks when two browsers both played, and can go on with this one', async (t) => {
      const { server, first, second, mine, theirs } = await playBoth(t);
      await second.click('[value=mine]');
      await untilSaved(second);
      assert.equal((await savedOn(server)).record, mine.record);
      await comeOnline(first);
      await until(first, { record: mine.record, best: Math.max(mine.best, theirs.best) });
      await click(second, 'Back to last game');
      await until(second, { record: theirs.record });
      await untilServer(server, SAVE, (save) => save.game.record === theirs.record);
      assert.deepEqual(await recordsOn(server), [theirs.record, mine.record]);
    });

    it('or with the other, and leads back to this one though an earlier game was longer', async (t) => {
      const server = await startServer(t);
      const [first, second] = [await signIn(t, server), await signIn(t, server)];
      await play(second.page, 21);
      await untilSaved(second.page);
      second.network.carry = () => {};
      await click(second.page, 'New game');
      const mine = await play(second.page, 14);
      await comeOnline(first.page);
      await until(first.page, { record: (await savedOn(server)).record });
      const theirs = await play(first.page, 2);
      await untilSaved(first.page);
      second.network.mend();
      await comeOnline(second.page);

      await second.page.locator('[value=theirs]').click();
      await until(second.page, { record: theirs.record });
      await untilText(second.page, '#other-games', '14 moves');
      assert.deepEqual(await recordsOn(server), [theirs.record, mine.record]);
      await click(second.page, 'Back to last game');
      await until(second.page, { record: mine.record });
    });

    it('decides nothing when the question is dismissed, and keeps both games for later', async (t) => {
      const server = await startServer(t);
      const { page, network } = await signIn(t, server);
      const saved = await play(page, 12);
      await untilSaved(page);
      network.carry = () => {};
      await page.reload();
      await untilText(page, '#sync', 'Offline');
      await play(page, 3);
      network.mend();
      await comeOnline(page);
      await page.waitForSelector('dialog[open]');
      for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
      assert.ok(await page.$('dialog[open]'));
      await page.keyboard.press('Escape');

      await page.waitForSelector('tile-merge-game:focus');
      const { record } = await play(page, 1);
      await untilServer(server, SAVE, ({ others }) => others[0].record === record);
      assert.deepEqual(await recordsOn(server), [saved.record, record]);
      await page.click('#choose');
      await untilText(page, '#mine', '4 moves');

      await page.reload();
      await until(page, { record: saved.record });
      await page.locator('#other-games button').click();
      await untilText(page, '#other-games', '12 moves');
      await until(page, { record });
      assert.deepEqual(await recordsOn(server), [record, saved.record]);
    });

    it("takes a proxy's 404 for a passing fault, even as its first answer", async (t) => {
      const server = await startServer(t);
      const { page, network } = await signIn(t, server, 'Ada', hurryTimers);
      for (const text of ['Offline', 'Not saved']) {
        network.carry = notFound;
        if (text === 'Not saved') await page.reload();
        else await play(page, 2);
        await untilText(page, '#sync', text);
        network.mend();
        await untilSaved(page);
        assert.equal((await savedOn(server)).moves, 2);
      }
    });

    it('has no back end on a host that answers with its home page, or with 403', async (t) => {
      for (const [status, type, body] of [
        [200, 'text/html', '<h1>Home</h1>'],
        [403, 'application/xml', '<Error/>'],
        [403, 'application/json', '{"message":"Forbidden"}'],
      ]) {
        const answer = (_, response) =>
          response.writeHead(status, { 'content-type': type }).end(body);
        const host = await startStaticHost(t, { routes: { '/api/save': answer } });
        const page = await visit(t, host, 'account/');
        await page.waitForSelector('#no-server', { visible: true });
      }
    });
  });
}
