import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { filesIn, ROOT } from '../../../packages/tooling/setup.mjs';
import { FORMER_WORKER, WORKER, workerFiles } from '../../../packages/tooling/plugins/site.mjs';
import { activate, openDialog, pressArrows, stateOf, useSite } from '../site.mjs';
import { firstWorker, hostSite, SITE, uncheckedWorker } from './host.mjs';

const { visit } = useSite();

const POLLING = { polling: 50 };

const releaseOf = (page) => page.$eval('meta[name=release]', (meta) => meta.content);

/** Plays until the site is cached, and gives the page. */
async function install(host) {
  const visited = await visit(host.url, { offline: true });
  await visited.page.waitForSelector('tile-merge-game:defined');
  await pressArrows(visited.page);
  await visited.page.waitForFunction(() => navigator.serviceWorker.controller, POLLING);
  return visited;
}

/** Waits until the worker that the host has now is active or has failed. Browsers look for it after a visit. */
const untilNewWorker = (page, otherStates = []) =>
  page.evaluate(async (otherStates) => {
    // It waits for the page's own call, which may change the worker's name.
    const address = document.querySelector('meta[name=service-worker]').content;
    const registration = await navigator.serviceWorker.register(address);
    await registration.update().catch(() => 'The host has no such file.');
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant', ...otherStates].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
  }, otherStates);

const untilRelease = (page, name) =>
  page.waitForSelector(`html:has(meta[name=release][content=${name}]) tile-merge-game:defined`);

const clearBrowserCache = async (page) =>
  (await page.createCDPSession()).send('Network.clearBrowserCache');

async function goOffline(host, page) {
  host.network = 'down';
  await clearBrowserCache(page);
}

/** Those of the addresses that the page cannot load. */
const failing = (page, addresses) =>
  page.evaluate(async (addresses) => {
    const loads = (address) =>
      fetch(address).then(
        ({ ok }) => ok,
        () => false,
      );
    const results = await Promise.all(addresses.map(loads));
    return addresses.filter((_, index) => !results[index]);
  }, addresses);

/** Waits until `test(addresses, value)` holds for what the caches have. */
function untilCached(page, test, value) {
  const addresses = async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  };
  return page.waitForFunction(`(${addresses})().then((all) => (${test})(all, ${value}))`, POLLING);
}

async function assertPlays(page) {
  await page.waitForSelector('tile-merge-game:defined');
  const { moves } = await stateOf(page);
  await pressArrows(page);
  assert.ok((await stateOf(page)).moves > moves);
}

/** Closes the page, and opens the site in a new one, as a player who comes back later. */
async function comeBack(page, host, fragment = '') {
  const next = await page.browserContext().newPage();
  await page.close();
  await next.goto(host.url + fragment);
  return next;
}

describe('after one visit', () => {
  it('the whole site works offline, and when responses stall', async (t) => {
    const host = await hostSite(t, { isWhole: true });
    const { page, problems } = await install(host);
    const { record } = await stateOf(page);
    await goOffline(host, page);
    await page.goto(`${host.url}?from=home-screen`);
    await page.waitForSelector('tile-merge-game:defined');
    assert.equal((await stateOf(page)).record, record);
    assert.deepEqual(problems, []);
    assert.deepEqual(await failing(page, filesIn(SITE)), [
      WORKER,
      'pictures/preview.png',
      FORMER_WORKER,
    ]);

    host.network = 'stalled';
    await page.reload();
    await assertPlays(page);
  });

  it('the downloads work offline', async (t) => {
    const host = await hostSite(t, { isWhole: true });
    const { page } = await install(host);
    const downloadPath = mkdtempSync(join(tmpdir(), 'tile-merge-downloads-'));
    t.after(() => rmSync(downloadPath, { recursive: true }));
    const browser = await page.browser().target().createCDPSession();
    const browserContextId = page.browserContext().id;
    const behaviour = { behavior: 'allow', eventsEnabled: true, downloadPath, browserContextId };
    await browser.send('Browser.setDownloadBehavior', behaviour);
    await goOffline(host, page);

    for (const [path, file] of [
      ['embed.html', 'tile-merge.html'],
      ['examples/two-lines.html', 'tile-merge-game.min.js'],
    ]) {
      await page.goto(host.url + path);
      const ended = new Promise((resolve) =>
        browser.on(
          'Browser.downloadProgress',
          ({ state }) => state !== 'inProgress' && resolve(state),
        ),
      );
      await page.locator(`a[download][href$="${file}"]`).click();
      assert.equal(await ended, 'completed');
      assert.ok(
        readFileSync(join(downloadPath, file)).equals(readFileSync(join(SITE, file))),
        file,
      );
    }
  });

  it("the worker leaves a neighbour's pages and files alone", async (t) => {
    const host = await hostSite(t);
    host.routes['/games/tm/blog/'] = (_, response) =>
      response.setHeader('content-type', 'text/html').end('<p>');
    host.routes['/games/tm/blog/film'] = ({ headers }, response) =>
      response.end(JSON.stringify([headers.range, headers.referer]));
    const { page } = await install(host);
    const answered = [];
    page.on(
      'response',
      (response) => response.url().includes('blog') && answered.push(response.fromServiceWorker()),
    );
    await page.goto(`${host.url}blog/`);
    const seen = await page.evaluate(async () =>
      (await fetch('film', { headers: { range: 'bytes=5-' } })).json(),
    );
    assert.deepEqual(seen, ['bytes=5-', `${host.url}blog/`]);
    assert.deepEqual(answered, [false, false]);
  });

  it('a cache that lacks a script of another screen gives the game when the host fails', async (t) => {
    const host = await hostSite(t);
    const { page } = await install(host);
    const wasCached = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return cache.delete((await cache.keys()).find(({ url }) => url.includes('share-dialog')));
    });
    assert.ok(wasCached);
    host.network = 'stalled';
    await clearBrowserCache(page);
    await page.reload();
    await assertPlays(page);
    host.routes['/games/tm/'] = (_, response) => response.writeHead(503).end('Down');
    await page.reload();
    await assertPlays(page);
  });

  it('the next visit refills caches that another app has cleared', async (t) => {
    const host = await hostSite(t);
    const { page } = await install(host);
    const count = await page.evaluate(async () => {
      const [name] = await caches.keys();
      const { length } = await (await caches.open(name)).keys();
      await caches.delete(name);
      return length;
    });
    await page.reload();
    await untilCached(page, (files, count) => files.length === count, count);
    await goOffline(host, page);
    await page.reload();
    await assertPlays(page);
    assert.deepEqual(await failing(page, host.bundles()), []);
  });
});

for (const [name, makeWorker] of [
  ['the first worker', firstWorker],
  ['the unchecked worker', uncheckedWorker],
  ["today's worker", (folder) => workerFiles(folder, 1)],
]) {
  describe(`a release after one with ${name}`, () => {
    async function installFirst(t) {
      const host = await hostSite(t);
      await host.release('first', makeWorker);
      return { host, ...(await install(host)) };
    }

    it('leaves an open game all that it needs, and shows at the next load', async (t) => {
      const { host, page, problems } = await installFirst(t);
      const firstBundles = host.bundles();
      await host.release('second');
      await untilNewWorker(page);
      await goOffline(host, page);

      const other = await page.browserContext().newPage();
      await other.goto(host.url);
      assert.equal(await releaseOf(other), 'second');
      await other.close();
      await page.bringToFront();
      await assertPlays(page);
      assert.equal(await releaseOf(page), 'first');
      assert.deepEqual(await failing(page, firstBundles), []);
      assert.deepEqual(problems, []);

      const later = await comeBack(page, host);
      await untilCached(later, (files) => !files.some((file) => file.includes('/first-')));
      assert.deepEqual(await failing(later, host.bundles()), []);
    });

    it('works offline in the one tab that was reloaded into it', async (t) => {
      const { host, page } = await installFirst(t);
      await host.release('second');
      await page.reload();
      await untilNewWorker(page);
      await page.reload();
      await untilRelease(page, 'second');
      await goOffline(host, page);
      await activate(page, 'a[href="#daily"]');
      await page.waitForSelector('tm-daily:defined');
      await openDialog(page, 'settings');
      await page.reload();
      await untilRelease(page, 'second');
    });

    it('stays when the host serves the older worker once more', async (t) => {
      const { host, page } = await installFirst(t);
      const olderWorker = await (await fetch(host.url + FORMER_WORKER)).text();
      await host.release('second');
      await untilNewWorker(page);
      // This tab still has the older page, and so asks for the name that it knows.
      const address = await page.$eval('meta[name=service-worker]', (meta) => meta.content);
      host.routes[`/games/tm/${address}`] = (_, response) =>
        response.writeHead(200, { 'content-type': 'text/javascript' }).end(olderWorker);
      // The worker of 0.1.0 waits for its tabs to close.
      await untilNewWorker(page, makeWorker === firstWorker ? ['installed'] : []);
      await page.reload();
      assert.equal(await releaseOf(page), 'second');
      await assertPlays(page);
    });

    it('stays when the host goes back to the whole older release', async (t) => {
      const { host, page } = await installFirst(t);
      await host.release('second');
      await untilNewWorker(page);
      await page.reload();
      await untilRelease(page, 'second');
      await page.waitForFunction(
        (name) => navigator.serviceWorker.controller.scriptURL.endsWith(name),
        POLLING,
        WORKER,
      );
      await host.release('first', makeWorker);
      await untilNewWorker(page);
      const later = await comeBack(page, host);
      assert.equal(await releaseOf(later), 'second');
      await assertPlays(later);
    });

    it('once shown, does not give way to the older one, though it is not cached yet', async (t) => {
      const { host, page } = await installFirst(t);
      await host.release('second');
      for (const name of [WORKER, FORMER_WORKER]) {
        host.routes[`/games/tm/${name}`] = (_, response) => response.writeHead(503).end();
      }
      await page.reload({ ignoreCache: true });
      await untilRelease(page, 'second');
      await untilCached(page, (files) => !files.some((file) => file.includes('/tm/index.html')));
      await page.reload();
      assert.equal(await releaseOf(page), 'second');
      await goOffline(host, page);
      await page.reload().catch(() => undefined);
      assert.equal((await page.$('meta[name=release][content=first]')) === null, true);
    });
  });
}

describe('a visit ends on a working game', () => {
  it('when the host served the old page with the new worker', async (t) => {
    const host = await hostSite(t);
    await host.release('first');
    const { page } = await install(host);
    host.lagBehind();
    await host.release('second');
    await untilNewWorker(page);
    const later = await comeBack(page, host);
    await untilRelease(later, 'first');
    await assertPlays(later);
    await untilNewWorker(later);

    host.catchUp();
    await untilNewWorker(later);
    await later.reload();
    assert.equal(await releaseOf(later), 'second');
    await assertPlays(later);
  });

  it('when the unchecked worker has cached the wrong page, with no reload by hand', async (t) => {
    const host = await hostSite(t);
    await host.release('first', uncheckedWorker);
    const { page } = await install(host);
    host.lagBehind();
    await host.release('second', uncheckedWorker);
    await untilNewWorker(page);
    host.catchUp();
    const later = await comeBack(page, host);
    await untilCached(later, (files) => !files.some((file) => file.includes('/first-')));
    await clearBrowserCache(later);

    await host.release('third');
    const blank = await comeBack(later, host, '#daily');
    await untilRelease(blank, 'third');
    await blank.waitForSelector('tm-daily:defined');
  });

  for (const [damage, pattern, text] of [
    ['is gone', '.'],
    ['has lost its page', 'index.html'],
    ['has lost its script', 'play-main'],
    ['has a wrong page', 'index.html', 'Sign in to the Wi-Fi'],
    ['has a wrong script', 'play-main.*js', '<!doctype html>'],
  ]) {
    it(`when the cache ${damage}, with the same release on the host or another`, async (t) => {
      const host = await hostSite(t);
      await host.release('first');
      const { page } = await install(host);
      for (const name of ['first', 'second']) {
        await untilCached(page, (files, count) => files.length >= count, host.fileCount());
        await page.evaluate(
          async (pattern, text) => {
            const cache = await caches.open((await caches.keys())[0]);
            for (const key of (await cache.keys()).filter(({ url }) => url.match(pattern))) {
              await (text ? cache.put(key, new Response(text)) : cache.delete(key));
            }
          },
          pattern,
          text,
        );
        await host.release(name);
        // The tab's memory would supply a script, and the worker would not be asked for it.
        await clearBrowserCache(page);
        await page.reload();
        await untilRelease(page, name);
        await assertPlays(page);
      }
    });
  }
});

describe('a release', () => {
  it('that a hard reload has shown stays, though its worker failed half way', async (t) => {
    const host = await hostSite(t);
    await host.release('first', uncheckedWorker);
    const { page } = await install(host);
    await host.release('second');
    host.routes['/games/tm/tile-merge.html'] = (_, response) => response.writeHead(503).end();
    await untilNewWorker(page);
    const countsPages = (files, count) =>
      files.filter((file) => file.includes('/tm/index.html')).length === count;
    await untilCached(page, countsPages, 2);
    await page.reload({ ignoreCache: true });
    await untilRelease(page, 'second');
    await untilCached(page, countsPages, 1);
    await page.reload();
    assert.equal(await releaseOf(page), 'second');
  });

  it('that was built by a clock in the future gives way to the next', async (t) => {
    const host = await hostSite(t);
    await host.release('early', (folder) => workerFiles(folder, Date.now() + 1e9));
    const { page } = await install(host);
    await host.release('next');
    await untilNewWorker(page);
    await page.reload();
    assert.equal(await releaseOf(page), 'next');
  });

  it('that is withdrawn, by building the one before again, is not what offline players keep', async (t) => {
    const host = await hostSite(t);
    await host.release('good');
    const { page } = await install(host);
    for (const name of ['bad', 'good']) {
      await host.release(name);
      await untilNewWorker(page);
    }
    await goOffline(host, page);
    await page.reload();
    assert.equal(await releaseOf(page), 'good');
    await assertPlays(page);
  });
});

describe('on a host that redirects to clean addresses', () => {
  const pages = filesIn(SITE).filter(
    (file) => file.endsWith('.html') && file !== 'tile-merge.html',
  );

  for (const [slash, name] of [
    ['', 'with no final slash'],
    ['/', 'with a final slash'],
  ]) {
    it(`every page finds its files ${name}`, async (t) => {
      const host = await hostSite(t, { slash, isWhole: true });
      const { page } = await visit(host.url);
      await assertPlays(page);
      const session = await page.createCDPSession();
      // The examples are all alike.
      for (const path of pages.filter((path) => !/^examples\/(?!two)/.test(path))) {
        // After a redirect, `page.goto` can wait for ever for Puppeteer's account of the response.
        const loaded = new Promise((resolve) => page.once('load', resolve));
        await session.send('Page.navigate', { url: host.url + path });
        await loaded;
        const files = await page.$$eval('script[src], link[href]', (all) =>
          all.map((each) => each.src ?? each.href),
        );
        assert.deepEqual(await failing(page, files), [], path);
        const styles = await page.$$eval('link[rel=stylesheet]', (all) =>
          all.map(({ sheet }) => sheet.cssRules.length),
        );
        assert.ok(!styles.includes(0), path);
      }
    });
  }

  it('the site is cached from an address with no slash, and then works offline', async (t) => {
    const host = await hostSite(t, { slash: '' });
    const { page } = await visit(host.url.slice(0, -1), { offline: true });
    await assertPlays(page);
    assert.equal(page.url().split('#')[0], host.url);
    await page.waitForFunction(
      async () => (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated',
      POLLING,
    );
    await goOffline(host, page);
    await page.reload();
    await assertPlays(page);
    await page.goto(`${host.url}embed`);
    await page.waitForSelector('>>> tile-merge-game:defined', { visible: true });
  });
});

describe('the built site', () => {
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
