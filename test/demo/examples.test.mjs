import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../harness/browser.mjs';
import { press, pressArrows, stateOf, textOf, untilText, useSite } from './site.mjs';

const PAGES = readdirSync(join(ROOT, 'demo/examples')).filter((file) => file.endsWith('.html'));

const each = (page, read) => page.$$eval('tile-merge-game', read);

async function playFirst(page) {
  await page.$eval('tile-merge-game', (game) => game.focus());
  await pressArrows(page);
  assert.ok((await stateOf(page)).moves > 0);
}

/** What each example promises. */
const CHECKS = {
  'two-lines': playFirst,
  async setup(page) {
    const { size, target, seed } = await stateOf(page);
    assert.deepEqual([size, target, seed], [5, 128, 'same for all']);
  },
  async puzzle(page) {
    await page.$eval('tile-merge-game', (game) => game.focus());
    for (const key of 'aawa') await page.keyboard.press(key);
    assert.equal((await stateOf(page)).phase, 'won');
  },
  async events(page) {
    await playFirst(page);
    await pressArrows(page, 12);
    assert.match(
      await textOf(page, 'output'),
      new RegExp(`\\b${(await stateOf(page)).score} points`),
    );
  },
  async methods(page) {
    await page.$eval('tile-merge-game', (game) => (game.start = '. . 2 / . . . / . . .'));
    await press(page, 'Left, then down');
    await press(page, 'Take one back');
    assert.equal((await stateOf(page)).moves, 1);
    await press(page, 'Deal again');
    assert.equal((await stateOf(page)).moves, 0);
  },
  async saves(page) {
    await playFirst(page);
    await page.reload();
    assert.deepEqual(await each(page, (all) => all.map(({ game }) => game.moves > 0)), [
      true,
      false,
    ]);
  },
  async records(page) {
    await playFirst(page);
    const record = await textOf(page, '#record');
    assert.deepEqual(await each(page, (all) => all.map((one) => one.record)), [record, record]);
  },
  async faces(page) {
    await untilText(page, '[part~=tile-8]', 'Bloom');
    await page.waitForSelector('>>> [part~=tile-16] img');
  },
  async languages(page) {
    assert.match(await textOf(page, '>>> [part~=new-game]'), /\p{Script=Arabic}/u);
  },
  async styling(page) {
    await page.waitForSelector('>>> [part=controls]', { hidden: true });
    await playFirst(page);
    await page.waitForSelector('>>> [part=controls]', { visible: true });
  },
  async slots(page) {
    const shown = await page.$$eval('[slot]', (all) => all.map((one) => one.checkVisibility()));
    assert.deepEqual(shown, [true, true, false]);
  },
  hints: (page) => page.waitForSelector('::-p-aria(Watch)'),
  async rules(page) {
    assert.equal((await stateOf(page)).moves, 100);
  },
  themes: (page) =>
    page.waitForFunction(() => {
      const games = [...document.querySelectorAll('tile-merge-game')];
      return games.every((game) =>
        game.shadowRoot?.textContent.toLowerCase().includes(game.className),
      );
    }),
};

describe('the examples', () => {
  const { visit, urlOf } = useSite();

  it('are all linked from the site', async () => {
    const { page } = await visit('embed.html');
    const links = await page.$$eval('#examples a', (all) => all.map(({ href }) => href));
    assert.deepEqual(links.sort(), PAGES.map((file) => urlOf(`examples/${file}`)).sort());
  });

  for (const file of PAGES) {
    it(`${file} does what it says`, async () => {
      const { page, requests, problems } = await visit(`examples/${file}`);
      await CHECKS[file.replace('.html', '')](page);
      assert.deepEqual(
        requests.filter((url) => !url.startsWith(urlOf())),
        [],
      );
      assert.deepEqual(problems, []);
    });
  }
});
