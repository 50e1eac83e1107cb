// A real browser and a static server, for Node tests and benchmarks.
//
//   const browser = await sharedChromium();    a Puppeteer browser that reaches loopback alone
//   const site = await serve({ root, headers, routes });
//   const { page, requests, problems } = await open(browser, `${site.url}/index.html`);
//   await browser.close(); await site.close();
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { LOOPBACK } from '../../packages/tooling/loopback.mjs';
import { chromiumOptions } from './launch-options.mjs';

/** The checkout. */
export { ROOT } from '../../packages/tooling/setup.mjs';

export const TYPES = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** Takes Puppeteer's launch options; `args` are added to the usual ones. */
export function launchChromium(options) {
  return puppeteer.launch(chromiumOptions(options));
}

/**
 * The Chromium that `npm test` has launched, or a new one for a file that runs alone. Closing it
 * closes only its pages, and leaves the browser to the next file.
 */
export async function sharedChromium() {
  const browserWSEndpoint = process.env.SHARED_CHROMIUM;
  if (!browserWSEndpoint) return launchChromium();
  const browser = await puppeteer.connect({ browserWSEndpoint });
  browser.close = async () => {
    await closePages(browser);
    await browser.disconnect();
  };
  return browser;
}

/** Closes every page that `open` has made. */
export function closePages(browser) {
  const own = browser.browserContexts().filter((each) => each !== browser.defaultBrowserContext());
  return Promise.all(own.map((context) => context.close()));
}

/**
 * Opens `url` in a new page with storage of its own. `requests` collects the URL of each request
 * but the favicon's, and `problems` the text of each uncaught error, console error and warning.
 * `prepare(page)` runs before the page loads.
 */
export async function open(browser, url, prepare) {
  const page = await (await browser.createBrowserContext()).newPage();
  const requests = [];
  const problems = [];
  page.on('request', (request) => {
    if (!/^(data|blob):|\/favicon\.ico$/.test(request.url())) requests.push(request.url());
  });
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warn'].includes(message.type())) problems.push(message.text());
  });
  await prepare?.(page);
  await page.goto(url);
  return { page, requests, problems };
}

/**
 * Serves the folder `root` (if any) on a free loopback port, with `headers` on every response.
 * `routes` maps a path to its body, typed by its extension, or to a `(request, response)` handler.
 * With `compresses`, bodies are gzipped. Gives `{ url, close() }`; the URL has no final slash.
 */
export async function serve({ root, headers = {}, routes = {}, compresses = false } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, `http://${LOOPBACK}`);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const route = routes[pathname];
    if (typeof route === 'function') return route(request, response);

    const file = pathname.replace(/\/$/, '/index.html');
    const body = route ?? (root && (await readFile(join(root, file)).catch(() => undefined)));
    if (body === undefined) return response.writeHead(file === '/favicon.ico' ? 204 : 404).end();
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    if (compresses) response.setHeader('content-encoding', 'gzip');
    response.writeHead(200, { 'content-type': type }).end(compresses ? gzipSync(body) : body);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${server.address().port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
