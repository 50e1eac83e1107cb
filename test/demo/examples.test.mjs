import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import arabic from '../../dist/lib/element/src/locales/ar.js';
import german from '../../dist/lib/element/src/locales/de.js';
import { ROOT, serve } from '../harness/browser.mjs';
import { barePage } from './bare-page.mjs';
import {
  allowClipboard,
  clipboardOf,
  press,
  pressArrows,
  stateOf,
  textOf,
  untilText,
  useSite,
} from './site.mjs';

const PAGES = readdirSync(join(ROOT, 'demo/examples')).filter((file) =>
  readFileSync(join(ROOT, 'demo/examples', file), 'utf8').includes('show-code.ts'),
);

const each = (page, read) => page.$$eval('tile-merge-game', read);

async function playFirst(page) {
  const before = (await stateOf(page)).moves;
  await page.$eval('tile-merge-game', (game) => game.focus());
  await pressArrows(page);
  assert.ok((await stateOf(page)).moves > before);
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
    await page.waitForSelector('>>> [part~=tile-8]::-p-text(Bloom)', { visible: true });
    await page.waitForSelector('>>> [part~=tile-16] img', { visible: true });
  },
  async languages(page) {
    await untilText(page, '[part~=new-game]', arabic.newGame);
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
  async analysis(page) {
    const position = () => page.$eval('tm-analysis', (analysis) => analysis.position);
    await page.waitForSelector('>>> [part~=move][part~=primary]', { visible: true });
    const before = await position();
    await page.locator('>>> [part~=move][part~=primary]').click();
    assert.notEqual(await position(), before);
  },
  async article(page) {
    await page.waitForSelector('tm-replay >>> [part~=arrow]', { visible: true });
    await page.waitForSelector('[slot=move-53]', { visible: true });
    await page.$eval('#find', (puzzle) => puzzle.focus());
    await page.keyboard.press('ArrowDown');
    await page.waitForSelector('#find >>> [part~=wrong-arrow]', { visible: true });
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowLeft');
    await page.waitForSelector('#find [slot=solved]', { visible: true });
    assert.equal(await page.$('tm-puzzle >>> [part=notice]'), null);
  },
  async daily(page) {
    await page.waitForSelector('>>> [part~=streak]', { visible: true });
    assert.match((await stateOf(page)).seed, /^example-\d{4}-\d\d-\d\d$/);
    await playFirst(page);
  },
  async sound(page) {
    await page.locator('tm-sound >>> button').click();
    await page.waitForSelector('tm-sound >>> button:is([aria-pressed=true], [aria-checked=true])', {
      visible: true,
    });
  },
  async replay(page) {
    await page.$eval('tm-replay', (replay) => replay.focus());
    await page.keyboard.press('End');
    assert.ok((await page.$eval('tm-replay', ({ move }) => move)) > 0);
  },
  review: (page) => page.waitForSelector('tm-review >>> [part~=summary]', { visible: true }),
  hints: (page) => page.waitForSelector('::-p-aria(Watch)'),
  async rules(page) {
    await page.waitForSelector('tile-merge-game:defined');
    assert.equal((await stateOf(page)).moves, 100);
  },
  async themes(page) {
    await page.waitForFunction(() =>
      [...document.querySelectorAll('tile-merge-game')].every((game) =>
        game.shadowRoot?.textContent.toLowerCase().includes(game.className),
      ),
    );
    const accents = await each(page, (all) =>
      all.map((game) => getComputedStyle(game).getPropertyValue('--tm-accent')),
    );
    assert.equal(new Set(accents.filter(Boolean)).size, 3);
  },
};

/** The examples with a game whose check does not play it. */
const ONLY_LOOKED_AT = [
  'setup',
  'faces',
  'languages',
  'slots',
  'sound',
  'hints',
  'rules',
  'themes',
];

describe('the examples', () => {
  const routes = {};
  const { visit, urlOf } = useSite(routes);

  /** Does what the example's page says, on a host that has nothing else. Returns the new page's address. */
  async function copyToEmptyHost(t, page) {
    await allowClipboard(page, urlOf());
    await press(page, 'Copy');
    await page.waitForSelector('#copied::-p-text(Copied)');
    const code = await clipboardOf(page);
    assert.equal(code, await textOf(page, '#code'));
    const files = await page.$$eval('#source a', (all) => all.map((a) => [a.download, a.href]));
    const copied = { '/page.html': barePage(code) };
    for (const [file, address] of files) copied[`/${file}`] = await (await fetch(address)).text();
    const host = await serve({ routes: copied });
    t.after(() => host.close());
    return `${host.url}/page.html`;
  }

  it('are all linked from the site', async () => {
    const { page } = await visit('embed.html');
    const links = await page.$$eval('#examples a', (all) => all.map(({ href }) => href));
    assert.deepEqual(
      links.filter((link) => link.includes('/examples/')).sort(),
      PAGES.map((file) => urlOf(`examples/${file}`)).sort(),
    );
    for (const link of links) assert.equal((await fetch(link)).status, 200, link);
  });

  for (const file of PAGES) {
    const name = file.replace('.html', '');
    it(`${file} does what it says, and so does its code in an empty page`, async (t) => {
      const example = await visit(`examples/${file}`);
      await CHECKS[name](example.page);
      assert.deepEqual(
        example.requests.filter((url) => !url.startsWith(urlOf())),
        [],
      );

      const pasted = await visit(await copyToEmptyHost(t, example.page));
      await CHECKS[name](pasted.page);
      if (ONLY_LOOKED_AT.includes(name)) await playFirst(pasted.page);
      assert.deepEqual([...example.problems, ...pasted.problems], []);
    });
  }

  it("a language's script translates the games in that language, whenever they come", async () => {
    routes['/site/german.html'] = barePage(`<html lang="de-AT">
      <script src="tile-merge-game.de.min.js"></script>
      <tile-merge-game messages='{ "name": "Mein Spiel" }'></tile-merge-game>
      <tile-merge-game lang="en"></tile-merge-game>
      <script src="tile-merge-game.min.js"></script>`);
    const { page, problems } = await visit('german.html');
    await page.evaluate(() => document.body.append(document.createElement('tile-merge-game')));
    await untilText(page, '[part~=overlay]', 'Mein Spiel');
    const labels = await each(page, async (all) => {
      await Promise.all(all.map((game) => game.updateComplete));
      return all.map((game) =>
        game.shadowRoot.querySelector('[part~=new-game]').textContent.trim(),
      );
    });
    assert.deepEqual(labels, [german.newGame, 'New game', german.newGame]);
    assert.deepEqual(problems, []);
  });
});
