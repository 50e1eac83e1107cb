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

const GAMES = 'games?player=ada';

const untilSaved = (page) => untilText(page, '#sync', 'Saved online');
const untilHeld = (server, record) =>
  untilServer(server, GAMES, ({ backup }) => backup?.includes(record));

/** Makes the page ask now, and not at its next poll. */
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

const goOffline = (network) => (network.carry = () => {});

async function enterName(page, player) {
  await page.locator('input').fill(player);
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
}

/** A browser with a network of its own. */
async function signIn(t, server, player = 'Ada') {
  const network = await startNetwork(t, server);
  const page = await visit(t, network, 'account/');
  await enterName(page, player);
  await untilSaved(page);
  return { page, network };
}

const untilSignedOut = (page) => untilText(page, 'main', 'Start here, finish anywhere');

async function signOut(page, button = 'Sign out') {
  await click(page, button);
  await untilSignedOut(page);
}

/** All that the browser holds, as text. */
const everythingStored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = [Object.entries(localStorage)];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      found.push(await done(database.transaction('lines').objectStore('lines').getAll()));
      database.close();
    }
    return found.flat();
  });

async function finishDaily(page) {
  await click(page, 'Daily');
  await page.$eval('tm-daily tile-merge-game', (game) => {
    for (let turn = 0; game.phase !== 'over'; turn++)
      game.move(['left', 'down', 'right', 'up'][turn % 4]);
  });
  await untilSaved(page);
  const daily = await dailyOf(page);
  await click(page, 'Classic');
  await page.waitForSelector('#classic:focus');
  return daily;
}

const dailyOf = (page) =>
  page.$eval('tm-daily', ({ streak, attempt }) => ({ streak, record: attempt?.record }));

export function describeAccount() {
  describe('games that follow their player', () => {
    it('brings the game under way, the best score and the streak to another browser', async (t) => {
      const server = await startServer(t);
      const { page } = await signIn(t, server);
      const daily = await finishDaily(page);
      const { best } = await play(page, 15);
      await click(page, 'New game');
      await play(page, 3);
      await page.keyboard.press('u');
      const { record } = await stateOf(page);
      await untilSaved(page);

      const other = await signIn(t, server, ' ADA ');
      await until(other.page, { record, best });
      assert.deepEqual([await dailyOf(other.page), daily.streak], [daily, 1]);
      await untilText(other.page, '#count', '3 games');
      const later = await play(other.page, 5);
      await until(page, { record: later.record });
      const stranger = await signIn(t, server, 'Bo');
      assert.deepEqual(
        [(await stateOf(stranger.page)).best, await dailyOf(stranger.page)],
        [0, { streak: 0 }],
      );
    });

    it('opens on the game that was last played anywhere, but replaces no board that is in play', async (t) => {
      const server = await startServer(t);
      const [laptop, phone] = [await signIn(t, server), await signIn(t, server)];
      const left = await play(laptop.page, 12);
      await until(phone.page, { record: left.record });
      await click(phone.page, 'New game');
      const { record } = await play(phone.page, 4);
      await untilText(laptop.page, '#count', '2 games');
      assert.equal((await stateOf(laptop.page)).record, left.record);
      await untilHeld(server, record);
      await laptop.page.reload();
      await until(laptop.page, { record });
    });

    it('replaces no board that is in play in another tab', async (t) => {
      const server = await startServer(t);
      const [laptop, phone] = [await signIn(t, server), await signIn(t, server)];
      const tab = await secondTab(laptop.page);
      await untilSaved(tab);
      const { record } = await play(laptop.page, 12);
      await until(phone.page, { record });
      await click(phone.page, 'New game');
      await play(phone.page, 4);
      await untilText(tab, '#count', '2 games');
      assert.equal((await stateOf(tab)).record, record);
    });

    it('opens a second tab on the game that the player has just chosen in the first', async (t) => {
      const { page } = await signIn(t, await startServer(t));
      const { record } = await play(page, 12);
      await click(page, 'New game');
      await play(page, 4);
      await untilSaved(page);
      await page.reload();
      await page.locator('#games button:not([hidden])').click();
      await until(page, { record });
      const tab = await secondTab(page);
      await untilSaved(tab);
      assert.equal((await stateOf(tab)).record, record);
    });

    it('keeps a chosen game through a reload, until another device plays', async (t) => {
      const server = await startServer(t);
      const { page } = await signIn(t, server);
      const { record } = await play(page, 12);
      await click(page, 'New game');
      const left = await play(page, 4);
      await untilText(page, '#games', '4 moves');
      await page.locator('#games button:not([hidden])').click();
      await until(page, { record });
      await untilHeld(server, left.record);
      await page.reload();
      await untilSaved(page);
      assert.equal((await stateOf(page)).record, record);

      const phone = await signIn(t, server);
      await until(phone.page, { record: left.record });
      await until(page, { record: (await play(phone.page, 3)).record });
      await signOut(page);
      assert.deepEqual(await everythingStored(page), []);
    });

    it('keeps both ways on from one board, asks nothing, and lets the player go on with either', async (t) => {
      const server = await startServer(t);
      const [first, second] = [await signIn(t, server), await signIn(t, server)];
      await until(second.page, { record: (await play(first.page, 8)).record });
      goOffline(second.network);
      const theirs = await play(first.page, 9);
      for (let press = 0; press < 3; press++) await second.page.keyboard.press('u');
      await second.page.$eval('#classic', (game) =>
        ['up', 'right', 'up', 'right'].map((way) => game.move(way)),
      );
      const mine = await stateOf(second.page);
      await untilText(second.page, '#sync', 'Offline');
      second.network.mend();
      await comeOnline(second.page);
      await untilText(second.page, '#games', `${theirs.moves} moves`);
      assert.equal((await stateOf(second.page)).record, mine.record);
      await second.page.locator('#games button:not([hidden])').click();
      await until(second.page, { record: theirs.record });
      await untilText(second.page, '#games', `${mine.moves} moves`);
      for (const { record } of [mine, theirs]) await untilHeld(server, record);
    });

    it('sends the last moves of a page that is left, or else at the next visit', async (t) => {
      const server = await startServer(t);
      const { page, network } = await signIn(t, server);
      const url = page.url();
      holdNext(network, 'POST');
      const sent = await play(page, 5);
      await page.goto('about:blank');
      await untilHeld(server, sent.record);

      await page.goto(url);
      await untilSaved(page);
      goOffline(network);
      const unsent = await play(page, 5);
      await page.goto('about:blank');
      network.mend();
      await page.goto(url);
      await untilHeld(server, unsent.record);
    });

    it('leaves nothing in any tab after sign-out, and has it all again at the next sign-in', async (t) => {
      const server = await startServer(t);
      const { page } = await signIn(t, server);
      const daily = await finishDaily(page);
      const { record, best } = await play(page, 9);
      const tab = await secondTab(page);
      await until(tab, { record });
      await page.bringToFront();
      await signOut(page);
      await untilSignedOut(tab);
      assert.deepEqual(await everythingStored(page), []);
      const databases = await page.evaluate(() => indexedDB.databases());
      assert.doesNotMatch(databases.map(({ name }) => name).join(), /ada/i);
      await tab.close();

      await enterName(page, 'Ada');
      await until(page, { record, best });
      assert.deepEqual(await dailyOf(page), daily);
    });

    it('says so when a sign-out could not erase the games', async (t) => {
      const { page } = await signIn(t, await startServer(t));
      const { record } = await play(page, 3);
      await untilSaved(page);
      await page.evaluate(() => {
        IDBObjectStore.prototype.clear = () => {
          throw new DOMException('Blocked', 'UnknownError');
        };
      });
      // On a phone held sideways, the button is far down the page.
      await page.setViewport({ ...page.viewport(), width: 568, height: 320 });
      await signOut(page);
      const warning = await page.waitForSelector('#not-erased', { visible: true });
      assert.ok(await warning.isIntersectingViewport({ threshold: 1 }));

      await enterName(page, 'Ada');
      await until(page, { record });
      await signOut(page);
      assert.equal(await page.$eval('#not-erased', ({ hidden }) => hidden), true);
      assert.deepEqual(await everythingStored(page), []);
    });

    it('erases no move that is made, as by another tab, while the sign-out is on its way', async (t) => {
      const { page, network } = await signIn(t, await startServer(t));
      const held = holdNext(network, 'GET');
      await click(page, 'Sign out');
      const { deliver, answer } = await held;
      await page.$eval('#classic', (game) =>
        ['left', 'down', 'right'].map((way) => game.move(way)),
      );
      goOffline(network);
      answer(await deliver());
      await page.waitForSelector('#unsent', { visible: true });
      assert.ok((await stateOf(page)).moves > 0);
    });

    it('gives the page back after one timeout when the server hangs at sign-out', async (t) => {
      const { page, network } = await signIn(t, await startServer(t));
      await play(page, 3);
      await untilSaved(page);
      network.carry = () => new Promise(() => {});
      let timeouts = 0;
      const count = () => timeouts++;
      page.on('requestfailed', count);
      t.after(() => page.off('requestfailed', count));
      await comeOnline(page);
      await click(page, 'Sign out');
      await page.waitForSelector('#unsent', { visible: true });
      assert.ok(timeouts <= 1, `after ${timeouts}`);
    });

    it('stays signed in while moves cannot be sent, unless the player insists', async (t) => {
      const { page, network } = await signIn(t, await startServer(t));
      goOffline(network);
      const { record } = await play(page, 5);
      await click(page, 'Sign out');
      await page.waitForSelector('#unsent', { visible: true });
      assert.equal((await stateOf(page)).record, record);
      await page.setOfflineMode(true);
      await signOut(page, 'Sign out anyway').finally(() => page.setOfflineMode(false));
      assert.deepEqual(await everythingStored(page), []);
    });

    it("takes a proxy's 404 for a passing fault, even as its first answer", async (t) => {
      const server = await startServer(t);
      const { page, network } = await signIn(t, server);
      for (const text of ['Offline', 'Saved here only']) {
        network.carry = notFound;
        if (text !== 'Offline') await page.reload();
        const { record } = await play(page, 2);
        await untilText(page, '#sync', text);
        network.mend();
        await comeOnline(page);
        await untilHeld(server, record);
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
        const host = await startStaticHost(t, { routes: { '/api/games': answer } });
        const page = await visit(t, host, 'account/');
        await enterName(page, 'Ada');
        await page.waitForSelector('#no-server', { visible: true });
      }
    });
  });
}
