import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { render } from '@lit-labs/ssr';
import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
import { html } from 'lit';
import '../../dist/lib/element/src/elements/daily/index.js';
import { open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';

const SCRIPTS = ['dist/tm-daily.min.js', 'dist/tile-merge-game.min.js'];
const MARKUP = '<tm-daily><tile-merge-game autofocus></tile-merge-game></tm-daily>';
const tagOf = (address) => `<script src="${address}"></script>`;

/** Plays by the keys, reloads at once without the game's save, and gives what the history kept. */
async function playAndReload({ page, problems }) {
  await page.waitForSelector('tm-daily:defined tile-merge-game:focus');
  for (const key of ['Left', 'Down', 'Right', 'Up']) await page.keyboard.press(`Arrow${key}`);
  const record = await page.$eval('tile-merge-game', (game) => (game.clearSaved(), game.record));
  await page.reload();
  await page.waitForSelector('tm-daily >>> .lit', { visible: true });
  assert.equal(await page.$eval('tile-merge-game', (game) => game.record), record);
  assert.deepEqual(problems, []);
}

describe('the module of <tm-daily>', () => {
  it('can be rendered by a server, which opens no day', async () => {
    const page = await collectResult(render(html`<tm-daily date="2027-03-05"></tm-daily>`));
    assert.match(page, /<template shadowroot/);
    assert.doesNotMatch(page, /<time/);
  });
});

describe('the script of <tm-daily>', () => {
  let browser;
  before(async () => (browser = await sharedChromium()));
  after(() => browser.close());

  it('works before the game’s script and the markup, under a strict policy', async (test) => {
    const [daily, game] = SCRIPTS.map((path) => tagOf(`/${path}`));
    const site = await serve({
      root: ROOT,
      headers: { 'content-security-policy': "default-src 'self'" },
      routes: { '/': `<!doctype html>${daily}${MARKUP}${game}` },
    });
    test.after(() => site.close());
    await playAndReload(await open(browser, `${site.url}/`));
  });

  it('works after them, from a file', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'tm-daily-'));
    test.after(() => rmSync(folder, { recursive: true }));
    const [daily, game] = SCRIPTS.map((path) => tagOf(pathToFileURL(join(ROOT, path))));
    writeFileSync(join(folder, 'page.html'), `<!doctype html>${game}${MARKUP}${daily}`);
    await playAndReload(await open(browser, pathToFileURL(join(folder, 'page.html')).href));
  });
});
