// The script tag and the single file, on bare and on strict pages.
import assert from 'node:assert/strict';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';
import {
  assertPlays,
  assertPlaysWithNoClick,
  clickToStart,
  drawnCells,
  pressKeys,
  propertiesOf,
  TAG,
} from './player.mjs';

const FILE = '/tile-merge-game.min.js';
const SCRIPT = `<script src="${FILE}"></script>`;
const GAME = '<tile-merge-game seed="built"></tile-merge-game>';

describe('the built files', () => {
  let browser;
  before(async () => (browser = await sharedChromium()));
  after(() => browser.close());

  /** Opens a page with the given body, on a site that serves dist/. */
  async function visit(t, body, { headers, routes, prepare } = {}) {
    const site = await serve({
      root: join(ROOT, 'dist'),
      headers,
      routes: { '/': `<!doctype html>${body}`, ...routes },
    });
    t.after(() => site.close());
    return { site, ...(await open(browser, site.url, prepare)) };
  }

  describe('a script tag', () => {
    it('plays on a bare page, and requests nothing else', async (t) => {
      const { page, site, requests, problems } = await visit(t, SCRIPT + GAME);
      await clickToStart(page);
      await assertPlays(page);
      assert.deepEqual(requests, [`${site.url}/`, site.url + FILE]);
      assert.deepEqual(problems, []);
    });

    it('keeps the game across a reload', async (t) => {
      const { page } = await visit(t, `${SCRIPT}<tile-merge-game></tile-merge-game>`);
      await clickToStart(page);
      await assertPlays(page);
      const saved = await propertiesOf(page, 'record', 'best');
      await page.reload();
      assert.deepEqual(await propertiesOf(page, 'record', 'best'), saved);
    });

    it('sets no global', async (t) => {
      const { page } = await visit(t, GAME);
      const globals = async () => {
        const client = await page.createCDPSession();
        const { names } = await client.send('Runtime.globalLexicalScopeNames');
        const keys = await page.evaluate(() =>
          [window, Symbol].flatMap(Reflect.ownKeys).map(String),
        );
        return [...names, ...keys].filter((name) => !/^_*(puppeteer|aria)/i.test(name));
      };
      const atFirst = await globals();
      for (const url of [FILE, '/tm-hint.min.js']) await page.addScriptTag({ url });
      await clickToStart(page);
      await assertPlays(page);
      assert.deepEqual(
        (await globals()).filter((name) => !atFirst.includes(name)),
        [],
      );
    });

    it("plays beside a page's own Lit, and leaves that one's version list alone", async (t) => {
      const contents = `import { html, render } from 'lit';
        render(html\`<h1>Ours</h1>\`, document.querySelector('header'));`;
      const options = { stdin: { contents, resolveDir: ROOT }, bundle: true, write: false };
      const { page, problems } = await visit(
        t,
        `<header></header><script src="/own.js"></script>${SCRIPT}${GAME}`,
        { routes: { '/own.js': (await build(options)).outputFiles[0].text } },
      );
      await clickToStart(page);
      await assertPlays(page);
      assert.equal(await page.$eval('header h1', (heading) => heading.textContent), 'Ours');
      assert.equal(await page.evaluate('litHtmlVersions.length'), 1);
      assert.deepEqual(problems, []);
    });

    it('may be there twice', async (t) => {
      const { page, problems } = await visit(t, SCRIPT + GAME + SCRIPT);
      await clickToStart(page);
      await assertPlays(page);
      assert.deepEqual(problems, []);
    });

    it('may come late, after properties were set', async (t) => {
      const { page, problems } = await visit(t, '<tile-merge-game autofocus></tile-merge-game>');
      await page.$eval(TAG, (game) => {
        Object.assign(game, { start: '8 . 8 . . . . . .', noUndo: true, faces: { 16: 'Oak' } });
      });
      await page.addScriptTag({ url: FILE });
      assert.deepEqual((await drawnCells(page)).slice(0, 3), ['8', '', '8']);
      await pressKeys(page, ['ArrowLeft', 'u']);
      assert.equal((await drawnCells(page))[0], 'Oak');

      await page.$eval(TAG, (game) => (game.faces = { 16: 'Elm' }));
      assert.equal((await drawnCells(page))[0], 'Elm');
      assert.deepEqual(problems, []);
    });

    const strict = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

    it("plays under default-src 'self' with Trusted Types, to both endings", async (t) => {
      const { page, problems } = await visit(t, SCRIPT + GAME, {
        headers: { 'content-security-policy': strict },
      });
      await clickToStart(page);
      await assertPlays(page);
      await page.$eval(TAG, async (game) => {
        Object.assign(game, { size: 3, target: 8 });
        for (let turn = 0; game.phase !== 'over'; turn++) {
          game.play();
          game.move(['left', 'up', 'right', 'down'][turn % 4]);
          await game.updateComplete;
        }
      });
      assert.deepEqual(problems, []);

      const inject = () => document.body.setHTMLUnsafe('<p>');
      await assert.rejects(page.evaluate(inject), /TrustedHTML/, 'the policy must be in force');
    });

    it('may be there twice under that policy', async (t) => {
      const { page, problems } = await visit(t, SCRIPT + GAME + SCRIPT, {
        headers: { 'content-security-policy': `${strict} 'allow-duplicates'` },
      });
      await clickToStart(page);
      await assertPlays(page);
      assert.deepEqual(problems, []);
    });

    it('plays in a sandboxed frame, with one warning that it cannot save', async (t) => {
      const frameTag = '<iframe sandbox="allow-scripts" src="/game" width="500" height="580">';
      const { page, problems } = await visit(t, `${frameTag}</iframe>`, {
        routes: { '/game': `<!doctype html>${SCRIPT}${GAME}` },
      });
      const frame = await (await page.$('iframe')).contentFrame();
      await clickToStart(frame);
      await assertPlays(frame);
      assert.equal(problems.length, 1, String(problems));
      assert.match(problems[0], /^<?tile-merge-game.*(stor|sav)/i);
    });
  });

  describe('the single file', () => {
    it('plays from disk, alone in a folder, with no click and no request', async (t) => {
      const folder = await mkdtemp(join(tmpdir(), 'tile merge '));
      t.after(() => rm(folder, { recursive: true }));
      const file = join(folder, 'tile-merge.html');
      await copyFile(join(ROOT, 'dist/tile-merge.html'), file);

      const { href } = pathToFileURL(file);
      const { page, requests, problems } = await open(browser, href);
      await assertPlaysWithNoClick(page);
      assert.deepEqual(requests, [href]);
      assert.deepEqual(problems, []);
    });
  });
});
