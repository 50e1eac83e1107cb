import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  click,
  holdNext,
  play,
  secondTab,
  startNetwork,
  startServer,
  stateOf,
  until,
  untilServer,
  untilText,
  visit,
} from './stage.mjs';

const SAVE = 'save?player=ada';

const untilSaved = (page) => untilText(page, '#sync', 'Saved');
const savedOn = (server) => server.call('GET', SAVE);
/** Makes the page ask now, and not at its next poll. */
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** A browser with a network of its own. */
async function signIn(t, server, player = 'Ada') {
  const network = await startNetwork(t, server);
  const page = await visit(t, network, `account/?player=${player}`);
  await untilSaved(page);
  return { page, network };
}

/** Two browsers go on from one game, and the second of them hears of that late. */
async function playBoth(t) {
  const server = await startServer(t);
  const first = await signIn(t, server);
  await play(first.page, 4);
  await untilSaved(first.page);
  const second = await signIn(t, server);
  second.network.carry = () => {};
  const theirs = await play(first.page, 9);
  await untilSaved(first.page);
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
      await untilServer(network.server, SAVE, (save) => save.record === record);
    });

    it('saves the last moves of a tab that is closed while a request is under way', async (t) => {
      const server = await startServer(t);
      const { page, network } = await signIn(t, server);
      holdNext(network, 'PUT');
      const { record } = await play(page, 5);
      await page.goto('about:blank');
      await untilServer(server, SAVE, (save) => save.record === record);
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
    });

    it('or with the other', async (t) => {
      const { server, second, theirs } = await playBoth(t);
      await second.click('[value=theirs]');
      await until(second, { record: theirs.record });
      const { record } = await play(second, 1);
      await untilSaved(second);
      assert.equal((await savedOn(server)).record, record);
    });
  });
}
