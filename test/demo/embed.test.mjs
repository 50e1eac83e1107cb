import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { ROOT } from '../harness/browser.mjs';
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

const SEED = `"it's" </script> &amp; \\ é😀`;
const FACES = [`<img src=x onerror="alert(1)">`, `'&lt;\${x}\` 猫`];
const NAME = '<b>Q&A</b>';

/** A page with no word on its encoding, as a careless host has. */
const barePage = (html) => (_, response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>${html}`);

const paste = async (page, name, text) => {
  await page.focus(`[name=${name}]`);
  await page.keyboard.sendCharacter(text);
};

describe('the configurator', () => {
  const routes = {};
  const { visit, urlOf } = useSite(routes);

  async function awkwardSnippet(way) {
    const { page, problems } = await visit('embed.html');
    await allowClipboard(page, urlOf());
    await paste(page, 'seed', SEED);
    await paste(page, 'title', NAME);
    await paste(page, 'faces', FACES.join('\n'));
    await paste(page, 'start', '2 4 . / . . . / . . .');
    await page.select('[name=radius]', '4px');
    await page.click('[name=hints]');
    await page.click('[name=global-keys]');
    await press(page, way);
    await press(page, 'Copy the snippet');
    await untilText(page, '#copied', 'Copied');
    assert.deepEqual(problems, []);
    return { snippet: await clipboardOf(page), previewed: await stateOf(page) };
  }

  async function assertPlays(path, previewed) {
    const { page, problems } = await visit(path);
    assert.deepEqual(await stateOf(page), { ...previewed, seed: SEED });
    await untilText(page, '[part=overlay]', NAME);
    const tiles = await page.$$eval('>>> [part~=tile]', (all) =>
      all
        .filter((tile) => tile.checkVisibility())
        .map((tile) => [tile.textContent.trim(), getComputedStyle(tile).borderRadius]),
    );
    assert.deepEqual(
      tiles,
      FACES.map((face) => [face, '4px']),
    );
    await page.waitForSelector('::-p-aria(Watch)');
    await pressArrows(page);
    assert.ok((await stateOf(page)).moves > 0);
    assert.deepEqual(problems, []);
  }

  it('gives a script-tag snippet that plays on a bare page, awkward text and all', async () => {
    const { snippet, previewed } = await awkwardSnippet('Script tag');
    routes['/site/bare.html'] = barePage(snippet);
    await assertPlays('bare.html', previewed);
  });

  it('gives an npm snippet that plays once it is bundled', async () => {
    const { snippet, previewed } = await awkwardSnippet('npm');
    const [script, contents] = /<script type="module">(.*?)<\/script>/s.exec(snippet);
    // Inside the checkout, the package's name resolves through its own `exports`.
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: ROOT },
      bundle: true,
      write: false,
    });
    routes['/app.js'] = outputFiles[0].text;
    routes['/app.html'] = barePage(snippet.replace(script, '<script src="app.js"></script>'));
    await assertPlays('/app.html', previewed);
  });

  it('starts with two lines, and keeps the last good design when a value is refused', async () => {
    const { page, problems } = await visit('embed.html');
    const twoLines =
      '<script src="tile-merge-game.min.js"></script>\n<tile-merge-game></tile-merge-game>';
    assert.equal(await textOf(page, '#snippet'), twoLines);
    await page.select('[name=size]', '5');
    await paste(page, 'start', '3');
    assert.match(await textOf(page, '#problem'), /^Not applied: start/);
    assert.match(await textOf(page, '#snippet'), /<tile-merge-game size="5">/);
    assert.equal((await stateOf(page)).size, 5);

    await page.keyboard.press('Backspace');
    await page.select('[name=size]', '');
    assert.equal(await textOf(page, '#problem'), '');
    assert.equal((await stateOf(page)).size, 4);
    assert.deepEqual(problems, []);
  });

  it("logs the preview's events, and saves nothing", async () => {
    const { page } = await visit('embed.html');
    await paste(page, 'start', '4 4 . / . . . / . . .');
    await page.select('[name=target]', '8');
    await page.click('>>> [part=overlay] button');
    await page.keyboard.press('ArrowLeft');
    const names = await page.$$eval('#log b', (all) => all.map((one) => one.textContent));
    assert.deepEqual(names.slice(0, 4), [
      'game-won',
      'phase-change',
      'score-change',
      'game-change',
    ]);
    assert.match(await textOf(page, '#log li'), /"score": 8/);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });

  it('offers the built files as downloads', async () => {
    const { page } = await visit('embed.html');
    const links = await page.$$eval('a[download]', (all) => all.map(({ href }) => href));
    const names = ['tile-merge-game.min.js', 'tm-hint.min.js', 'tile-merge.html'];
    assert.deepEqual(links, names.map(urlOf));
    for (const name of names) {
      const served = await (await fetch(urlOf(name))).text();
      assert.ok(served === readFileSync(join(ROOT, 'dist', name), 'utf8'), name);
    }
  });
});
