import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../dist/lib/core/src/index.js';
import {
  LAPTOP,
  PHONE,
  press,
  pressArrows,
  stateOf,
  textOf,
  untilGame,
  untilText,
  useSite,
} from './site.mjs';

/** Sets the page's clock, which a test can move on through `localStorage.now`. */
const clockAt = (time, zone) => async (page) => {
  await page.emulateTimezone(zone);
  await page.evaluateOnNewDocument((time) => {
    window.Date = class extends Date {
      constructor(given = localStorage.now ?? time) {
        super(given);
      }
    };
  }, time);
};

describe('the play page', () => {
  const { visit, urlOf } = useSite();

  it('plays with no click, and fetches only what it needs from its own folder', async () => {
    const { page, requests, problems } = await visit();
    await page.keyboard.press('Space');
    assert.equal((await stateOf(page)).phase, 'playing');
    await pressArrows(page);
    assert.ok((await stateOf(page)).moves > 0);
    assert.equal(await page.evaluate(() => scrollY), 0);

    const unwanted = /hint|themes|\/(ar|de|es|fr|ja|pt|zh)-/;
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(urlOf()) || unwanted.test(url)),
      [],
    );
    assert.deepEqual(problems, []);
  });

  it('shows the whole board on the first screen, in either direction of writing', async () => {
    const phones = [
      [390, 664],
      [320, 568],
      [844, 340],
      [667, 320],
      [568, 320],
      [768, 950],
    ];
    const screens = [LAPTOP, ...phones.map(([width, height]) => ({ width, height }))];
    for (const [language, word] of [
      ['de', 'Teilen'],
      ['ar', 'مشاركة'],
    ]) {
      const { page } = await visit('', { stored: { language } });
      await untilText(page, '#share', word);
      await page.keyboard.press('Space');
      await page.waitForSelector('>>> [part=overlay]', { hidden: true });
      for (const screen of screens) {
        await page.setViewport(screen);
        const where = `${language} at ${screen.width}x${screen.height}`;
        for (const part of ['board', 'header']) {
          const { x, y, width, height } = await (await page.$(`>>> [part=${part}]`)).boundingBox();
          const isInside =
            x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
          assert.ok(isInside, `the ${part}, ${where}`);
          if (part === 'board') assert.ok(width >= 280, `a board of ${width}px, ${where}`);
        }
        const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(pageWidth, screen.width, where);
      }
    }
  });

  it('plays by touch', async () => {
    const { page } = await visit('', { viewport: PHONE });
    await page.tap('>>> [part=overlay] button');
    await page.waitForSelector('>>> [part=overlay]', { hidden: true });
    for (const [dx, dy] of [
      [-90, 0],
      [90, 0],
      [0, -90],
    ]) {
      await page.touchscreen.touchStart(195, 350);
      await page.touchscreen.touchMove(195 + dx, 350 + dy);
      await page.touchscreen.touchEnd();
    }
    await untilGame(page, ({ game }) => game.moves > 0);
    assert.equal(await page.evaluate(() => scrollY), 0);
  });

  it('remembers the size, the theme and the language', async () => {
    const { page, problems } = await visit();
    await page.click('#sizes [value="6"]');
    await press(page, 'Phosphor');
    await page.select('#language', 'de');
    await page.reload();
    await untilText(page, '[part~=new-game]', 'Neues Spiel');
    await untilText(page, '[part=overlay]', 'Phosphor');
    assert.equal((await page.$$('>>> [part=cell]')).length, 36);
    assert.equal(await textOf(page, '#hint'), 'Tipp');
    assert.equal(await page.$eval('html', (html) => html.lang), 'de');
    const pressed = await page.$$eval('.settings [aria-pressed=true]', (all) =>
      all.map((one) => one.value),
    );
    assert.deepEqual(pressed, ['6', 'phosphor']);
    assert.deepEqual(problems, []);
  });

  it('lets Light and Dark overrule the system, in the game too', async () => {
    const { page } = await visit('', { scheme: 'dark' });
    const board = () =>
      page.$eval('>>> [part=board]', (node) => getComputedStyle(node).backgroundColor);
    const system = await board();
    await press(page, 'Light');
    assert.notEqual(await board(), system);
    await press(page, 'Dark');
    assert.equal(await board(), system);
  });

  it('gives the keys back to the game after a choice by pointer', async () => {
    const { page } = await visit();
    await page.click('#sizes [value="5"]');
    await page.keyboard.press('Space');
    assert.equal((await stateOf(page)).phase, 'playing');
  });

  it("opens in the browser's language", async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        Object.defineProperty(navigator, 'languages', { value: ['nl', 'ar-EG', 'en'] });
      });
    const { page } = await visit('', { prepare });
    await page.waitForSelector('html[lang=ar][dir=rtl]');
    assert.equal(await textOf(page, '#daily'), 'يومي');
  });

  it('ignores stored choices that it does not know, and leaves them there', async () => {
    const stored = { size: '12', theme: 'constructor', language: '__proto__', mode: '{' };
    const { page, problems } = await visit('', { stored });
    await pressArrows(page);
    const { size, moves } = await stateOf(page);
    assert.deepEqual([size, moves > 0, problems], [4, true, []]);
    assert.equal(await page.evaluate(() => localStorage['tile-merge-demo:1:size']), '12');
  });

  it('deals the same daily game on the same date anywhere, with no undo and no hints', async () => {
    const expected = createGame({ seed: 'daily-2027-03-05' }).cells;
    for (const prepare of [
      clockAt('2027-03-04T16:00Z', 'Asia/Tokyo'),
      clockAt('2027-03-06T07:00Z', 'America/Los_Angeles'),
    ]) {
      const { page } = await visit('', { prepare, stored: { size: '6' } });
      await press(page, 'Daily');
      assert.deepEqual((await stateOf(page)).cells, expected);
      assert.match(await textOf(page, '#tagline'), /^March 5/);
      await pressArrows(page);
      const { record } = await stateOf(page);
      await page.keyboard.press('u');
      assert.equal((await stateOf(page)).record, record);
      assert.equal(await (await page.$('#hint')).isVisible(), false);
    }
  });

  it('keeps the daily game through a reload, and the classic game beside it', async () => {
    const { page } = await visit('', { prepare: clockAt('2027-03-05T12:00Z', 'UTC') });
    await pressArrows(page);
    const classic = (await stateOf(page)).record;
    await press(page, 'Daily');
    await pressArrows(page);
    const daily = (await stateOf(page)).record;
    await page.reload();
    assert.equal((await stateOf(page)).record, daily);

    await page.evaluate(() => (localStorage.now = '2027-03-06T12:00Z'));
    await page.reload();
    assert.equal((await stateOf(page)).record, classic);
    await press(page, 'Daily');
    assert.equal((await stateOf(page)).seed, 'daily-2027-03-06');
  });

  it('fetches the solver for the first hint, and gives that hint', async () => {
    const { page, requests, problems } = await visit();
    await press(page, 'Hint');
    await page.waitForFunction(() =>
      /Hint: \w/.test(document.querySelector('tm-hint')?.shadowRoot.textContent),
    );
    assert.equal(requests.filter((url) => url.includes('hint')).length, 1);
    assert.deepEqual(problems, []);
  });

  it("plays Watch as a guest, outside the player's statistics", async () => {
    const { page } = await visit();
    await press(page, 'Watch');
    await untilGame(page, ({ guest, game }) => guest && game.moves > 1);
    await press(page, 'Back to my game');
    assert.equal((await stateOf(page)).moves, 0);
    assert.equal(await textOf(page, '#games'), '0');
  });

  it('says so when a download fails, and plays on', async () => {
    const { page } = await visit();
    await page.setOfflineMode(true);
    for (const want of [() => press(page, 'Hint'), () => page.select('#language', 'fr')]) {
      await want();
      await untilText(page, '#notice-text', 'could not be loaded');
      await press(page, 'Close');
    }
    await pressArrows(page);
    assert.ok((await stateOf(page)).moves > 0);
  });
});
