import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT, serve } from '../harness/browser.mjs';
import {
  closeDialog,
  openDialog,
  openHistory,
  press,
  pressArrows,
  stateOf,
  untilText,
  useSite,
} from './site.mjs';

const SITE = join(ROOT, 'dist/site');

/** A copy of the site on a server of its own, which a test can change and shut down. */
async function hostCopy(t) {
  const root = mkdtempSync(join(tmpdir(), 'tile-merge-site-'));
  const folder = join(root, 'some/where');
  cpSync(SITE, folder, { recursive: true });
  // Many hosts let a browser keep every file for a while, which must not hold a release back.
  const server = await serve({ root, headers: { 'cache-control': 'max-age=600' } });
  let closing;
  const shutDown = () => (closing ??= server.close());
  t.after(async () => {
    await shutDown();
    rmSync(root, { recursive: true });
  });
  return { url: `${server.url}/some/where/`, folder, shutDown };
}

/** Changes the copy as a release does: new addresses for the bundles, and the old ones gone. */
function release(folder) {
  const rename = (text) =>
    text
      .replaceAll('chunks/', 'next/chunks/')
      .replaceAll('?v=', '?v=next')
      .replace('<title>', '<title>Next ');
  cpSync(join(folder, 'chunks'), join(folder, 'next/chunks'), { recursive: true });
  rmSync(join(folder, 'chunks'), { recursive: true });
  for (const file of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|html)$/.test(file)) continue;
    const text = readFileSync(join(folder, file), 'utf8');
    const moved = file.startsWith('next') ? text.replaceAll('"../', '"../../') : rename(text);
    const isWorker = file === 'service-worker.js';
    writeFileSync(join(folder, file), isWorker ? moved.replace(/"[\da-f]{10}"/g, '"next"') : moved);
  }
}

async function playUntilInstalled(page) {
  await pressArrows(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

describe('the installed site', () => {
  const { visit } = useSite();

  it('works offline after one visit, with hints, languages, themes and history', async (t) => {
    const { url, shutDown } = await hostCopy(t);
    const { page, problems } = await visit(url, { offline: true });
    await playUntilInstalled(page);
    const { record } = await stateOf(page);
    await shutDown();
    await (await page.createCDPSession()).send('Network.clearBrowserCache');

    await page.goto(`${url}?from=home-screen`);
    assert.equal((await stateOf(page)).record, record);
    await press(page, 'Hint');
    await page.waitForFunction(() =>
      /Hint: \w/.test(document.querySelector('tm-hint')?.shadowRoot.textContent),
    );
    await openHistory(page, 'Calendar');
    await closeDialog(page);
    await openDialog(page, '#open-settings');
    await press(page, 'Picnic');
    await page.waitForSelector('>>> [part~=tile] img', { visible: true });
    await page.select('#language', 'de');
    await untilText(page, '[part~=new-game]', 'Neues Spiel');
    assert.deepEqual(problems, []);
  });

  it('shows a new release at the next visit, and leaves an open game all that it needs', async (t) => {
    const { url, folder, shutDown } = await hostCopy(t);
    const { page, problems } = await visit(url, { offline: true });
    await playUntilInstalled(page);
    release(folder);

    const next = await page.browserContext().newPage();
    await next.goto(url);
    assert.equal(await next.title(), 'Next Tile Merge');
    await next.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await next.waitForFunction(async () => (await navigator.serviceWorker.ready).waiting);

    await page.bringToFront();
    await openHistory(page, 'Calendar');
    assert.equal(await page.title(), 'Tile Merge');
    assert.deepEqual(problems, []);

    await shutDown();
    await page.reload();
    await openHistory(page, 'Calendar');
    assert.equal(await page.title(), 'Next Tile Merge');
  });

  it('has a manifest that Chromium accepts, and pictures of the sizes that it names', async () => {
    const { page } = await visit();
    const { errors, data } = await (await page.createCDPSession()).send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    const preview = await page.$eval('[property="og:image"]', (meta) => meta.content);
    for (const { src, sizes } of [...JSON.parse(data).icons, { src: preview, sizes: '1200x630' }]) {
      const png = readFileSync(join(SITE, src));
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
  });

  it('names its service worker only when built, so that the source is never served stale', () => {
    const namesWorker = (page) => readFileSync(page, 'utf8').includes('service-worker');
    assert.deepEqual([join(SITE, 'index.html'), join(ROOT, 'demo/index.html')].map(namesWorker), [
      true,
      false,
    ]);
  });
});
