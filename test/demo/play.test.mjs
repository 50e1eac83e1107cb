import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  openDialog,
  PHONE,
  pickSize,
  press,
  pressArrows,
  stateOf,
  textOf,
  totalsOf,
  untilGame,
  untilText,
  useSite,
} from './site.mjs';

describe('the play page', () => {
  const { visit, urlOf } = useSite();

  it('plays with no click, and fetches only what the first move needs, from its own folder', async () => {
    const { page, requests, problems } = await visit();
    await page.keyboard.press('Space');
    assert.equal((await stateOf(page)).phase, 'playing');
    await pressArrows(page);
    assert.ok((await stateOf(page)).moves > 0);
    assert.equal(await page.evaluate(() => scrollY), 0);

    // These two are fetched after the first move.
    const scripts = requests.filter((url) => /\.js$/.test(url) && !/housekeeping|prune/.test(url));
    assert.equal(scripts.length, 1, `${scripts}`);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(urlOf()) || url.includes('themes')),
      [],
    );
    assert.deepEqual(problems, []);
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
    await pickSize(page, 6);
    await openDialog(page, '#open-settings');
    await press(page, 'Phosphor');
    await page.select('#language', 'de');
    await page.reload();
    await untilText(page, '[part~=new-game]', 'Neues Spiel');
    await untilText(page, '[part=overlay]', 'Phosphor');
    assert.equal((await page.$$('>>> [part=cell]')).length, 36);
    assert.equal(await textOf(page, '#hint'), 'Tipp');
    assert.equal(await page.$eval('html', (html) => html.lang), 'de');
    const pressed = await page.$$eval('#settings-dialog [aria-pressed=true]', (all) =>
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
    await openDialog(page, '#open-settings');
    await press(page, 'Light');
    assert.notEqual(await board(), system);
    await press(page, 'Dark');
    assert.equal(await board(), system);
  });

  it('gives the keys back to the game after a choice by pointer', async () => {
    const { page } = await visit();
    await pickSize(page, 5);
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

  it('plays with the keys that were chosen', async () => {
    const { page } = await visit();
    const movesAfter = async (keys, letters) => {
      await openDialog(page, '#open-settings');
      await page.select('#keys', keys);
      await page.reload();
      const before = await stateOf(page);
      await page.keyboard.type(letters);
      return (await stateOf(page)).moves - before.moves;
    };
    assert.equal(await movesAfter('arrows', 'wasdhjkl'), 0);
    assert.equal(await movesAfter('wasd', 'hjkl'), 0);
    assert.ok((await movesAfter('vim', 'hjkl')) > 0);
  });

  it('makes no move behind a dialog, and closes it on a tap outside', async () => {
    const { page } = await visit();
    await openDialog(page, '#open-settings');
    await pressArrows(page);
    assert.equal((await stateOf(page)).moves, 0);
    await page.mouse.click(5, 5);
    await page.waitForSelector('dialog[open]', { hidden: true });
    await page.waitForSelector('#game:focus');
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
    assert.deepEqual(await totalsOf(page), [0, 0, 0, 0]);
  });

  it('says so when a download fails, and plays on', async () => {
    const { page } = await visit();
    await page.setOfflineMode(true);
    for (const want of [
      () => press(page, 'Hint'),
      () => press(page, 'Your games'),
      () => page.select('#language', 'fr'),
    ]) {
      await want();
      await untilText(page, '#notice-text', 'could not be loaded');
      await press(page, 'Close');
    }
    await pressArrows(page);
    assert.ok((await stateOf(page)).moves > 0);
  });
});
