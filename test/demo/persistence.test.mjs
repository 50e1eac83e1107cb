// What the site offers a player whose browser may delete their games.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { activate, playOn, textOf, untilText, useSite } from './site.mjs';

const { visit } = useSite();
const DAY_MS = 24 * 3_600_000;

async function visitWith(isPersistent, stored = {}) {
  const prepare = (page) =>
    page.evaluateOnNewDocument((isPersistent) => {
      // Chromium's own offer to install may come at any moment.
      addEventListener(
        'beforeinstallprompt',
        (event) => event.isTrusted && event.stopImmediatePropagation(),
      );
      navigator.storage.persist = navigator.storage.persisted = async () => isPersistent;
    }, isPersistent);
  const { page } = await visit('', { prepare, stored: { size: '3', ...stored } });
  // The hints come with the history.
  await page.waitForSelector('tm-hint:defined');
  await activate(page, 'a[href="#games"]');
  await page.waitForSelector('.backup');
  await activate(page, '#back');
  await page.waitForSelector('.classic-screen');
  return page;
}

/** Plays so many games to their end, and gives the notice that stands after each. */
async function noticesAfter(page, games) {
  const notices = [];
  while (notices.length < games) {
    await page.$eval('tile-merge-game', (game) => game.newGame());
    await playOn(page);
    notices.push(await textOf(page, '.notice p'));
  }
  return notices;
}

describe('where persistent storage is refused', () => {
  it('the fifth game brings the offer of an export, once, and only until play goes on', async () => {
    const page = await visitWith(false);
    assert.deepEqual(await noticesAfter(page, 4), ['', '', '', '']);
    assert.match((await noticesAfter(page, 1))[0], /may delete your games/);
    assert.equal(await textOf(page, '.notice .button'), 'Export');
    await page.$eval('tile-merge-game', (game) => game.undo());
    assert.equal(await textOf(page, '.notice p'), '');
    assert.deepEqual(await noticesAfter(page, 1), ['']);
  });

  it('the offer comes again after a month, and is the install where there is one', async () => {
    const page = await visitWith(false, { 'backup-offered': `${Date.now() - 31 * DAY_MS}` });
    await page.evaluate(() => {
      const prompt = async () => (window.wasPrompted = true);
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await noticesAfter(page, 5);
    await untilText(page, '.notice', 'Install the game');
    await activate(page, '.notice .button');
    assert.equal(await page.evaluate(() => window.wasPrompted), true);
  });

  it('a game that was begun while the browser asked is left alone', async () => {
    const page = await visitWith(false);
    await noticesAfter(page, 4);
    await page.evaluate(() => {
      navigator.storage.persisted = () => new Promise((resolve) => (window.answer = resolve));
    });
    await noticesAfter(page, 1);
    await page.$eval('tile-merge-game', (game) => (game.newGame(), window.answer(false)));
    assert.equal(await textOf(page, '.notice p'), '');
  });
});

describe('where it is granted', () => {
  it('nothing is offered', async () => {
    assert.deepEqual(await noticesAfter(await visitWith(true), 6), Array(6).fill(''));
  });
});
