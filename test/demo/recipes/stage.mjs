// The example server, a browser, and a network between them that a test can spoil.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { accountRoutes } from '../../../demo/recipes/server/accounts.mjs';
import { contestRoutes } from '../../../demo/recipes/server/contest.mjs';
import { answerWith } from '../../../demo/recipes/server/http.mjs';
import { ROOT, serve } from '../../harness/browser.mjs';
import { borrowPage } from '../shared-pages.mjs';

// The back end reads this process's clock, which a test can move on.
const { now } = Date;
let skippedMs = 0;
Date.now = () => now() + skippedMs;

/** Serves `listener` on a free loopback port until the test `t` ends, and gives its address. */
async function listen(t, listener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The back end of demo/verify-server.mjs. It runs in this process, since a new one costs CPU. */
export async function startServer(t) {
  const url = await listen(t, answerWith({ ...contestRoutes(), ...accountRoutes() }));
  return {
    url,
    async call(method, path, body) {
      const response = await fetch(`${url}api/${path}`, { method, body: JSON.stringify(body) });
      return { status: response.status, ...(await response.json()) };
    },
    skip: (ms) => (skippedMs += ms),
  };
}

/**
 * Stands before the server. Each API request goes to `network.carry(deliver, method, url)`,
 * which may deliver it late or never, and gives the answer, or nothing to fail the request.
 */
export async function startNetwork(t, server) {
  const network = { server, mend: () => (network.carry = (deliver) => deliver()) };
  const siteFiles = answerWith({});
  network.mend();
  network.url = await listen(t, async (request, response) => {
    const { method, url } = request;
    if (!url.startsWith('/api/')) return siteFiles(request, response);
    const body = method === 'GET' ? undefined : await buffer(request).catch(() => '');
    const deliver = () => fetch(new URL(url, network.server.url), { method, body }).catch(() => {});
    const answer = await network.carry(deliver, method, url);
    if (!answer) return response.writeHead(429).end('A proxy turned this away');
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
    response.end(await answer.text());
  });
  return network;
}

/** Serves the built site with no back end. Takes `serve`'s options. */
export async function startStaticHost(t, options) {
  const host = await serve({ root: join(ROOT, 'dist'), ...options });
  t.after(() => host.close());
  return { url: `${host.url}/` };
}

/** What a proxy answers in place of the server. */
export const notFound = () => new Response('Not found', { status: 404 });

/** Holds back the next API request. Resolves, once it is made, to `{ deliver, answer }`. */
export function holdNext(network, wantedMethod, path = '') {
  return new Promise((resolve) => {
    network.carry = (deliver, method, url) => {
      if (method !== wantedMethod || !url.startsWith(`/api/${path}`)) return deliver();
      network.mend();
      return new Promise((answer) => resolve({ deliver, answer }));
    };
  });
}

const VIEWPORT = { width: 390, height: 664 };

function allowSkippingTime() {
  const { now } = Date;
  window.skipped = 0;
  Date.now = () => now() + window.skipped;
  // Or the clicks before and after a skipped round could count as one double click.
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return get.call(this) + window.skipped;
    },
  });
}

/** Opens a recipe as a browser with no past would. The test fails if the page throws or warns. */
export async function visit(t, { url }, path, script) {
  const { page, problems } = await borrowPage(t, `${url}site/recipes/${path}`, {
    viewport: VIEWPORT,
    scripts: [allowSkippingTime, ...(script ? [script] : [])],
  });
  const isExpected = (text) => /^Failed to load resource|^Permissions policy violation/.test(text);
  t.after(() =>
    assert.deepEqual(
      problems.filter((text) => !isExpected(text)),
      [],
    ),
  );
  return page;
}

export async function secondTab(page, url = page.url()) {
  const tab = await page.browserContext().newPage();
  await tab.setViewport(VIEWPORT);
  await tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await tab.evaluateOnNewDocument(allowSkippingTime);
  await tab.goto(url);
  return tab;
}

export const skipInPage = (page, ms) => page.evaluate((ms) => (window.skipped += ms), ms);

export const stateOf = (page) =>
  page.$eval('tile-merge-game', ({ game, record, phase, paused, best, score }) => {
    return { seed: game.setup.seed, moves: game.moves, record, phase, paused, best, score };
  });

// A tab in the background draws no frames, so waits poll on a timer.
const POLLING = { polling: 25 };

/** Waits until the game has these properties. */
export const until = (page, wanted) =>
  page.waitForFunction(
    (wanted) => {
      const game = document.querySelector('tile-merge-game');
      return Object.entries(wanted).every(([name, value]) => game?.[name] === value);
    },
    POLLING,
    wanted,
  );

export const untilText = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector).innerText.includes(text),
    POLLING,
    selector,
    text,
  );

export const click = (page, name) => page.locator(`::-p-aria(${name})`).click();

/**
 * Makes so many moves, or fewer if the game ends, and gives the state then. A key takes far longer
 * than a call, so only the last two moves are made with the arrow keys.
 */
export async function play(page, count) {
  const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
  const goal = await page.$eval(
    'tile-merge-game',
    (game, count) => {
      const goal = game.game.moves + count;
      for (let turn = 0; game.game.moves < goal - 2 && turn < 4 * count; turn++) {
        game.move(['left', 'down', 'right', 'up'][turn % 4]);
      }
      return goal;
    },
    count,
  );
  let state = await stateOf(page);
  for (let turn = 0; state.moves < goal && state.phase !== 'over'; turn++) {
    assert.ok(turn < 4 * count, 'The keys do not play');
    await page.keyboard.press(keys[turn % 4]);
    state = await stateOf(page);
  }
  return state;
}

/** Asks the server again and again until it has what `check` wants. */
export async function untilServer(server, path, check) {
  const deadline = Date.now() + 30_000;
  while (!check(await server.call('GET', path))) assert.ok(Date.now() < deadline, `No ${check}`);
}
