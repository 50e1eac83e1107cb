// The example server, a browser, and a network between them that a test can spoil.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { launchChromium, open, ROOT, serve } from '../../harness/browser.mjs';

let launched;
export const closeBrowser = async () => (await launched)?.close();

/** Starts demo/verify-server.mjs, until the test `t` ends. */
export async function startServer(t) {
  const child = fork('demo/verify-server.mjs', {
    cwd: ROOT,
    env: { ...process.env, PORT: '0' },
    execArgv: ['--import', './test/demo/recipes/skip-time.mjs'],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  t.after(() => child.kill());
  const [url] = /http:\S+/.exec(await once(child.stdout, 'data'));
  return {
    url,
    async call(method, path, body) {
      const response = await fetch(`${url}api/${path}`, { method, body: JSON.stringify(body) });
      return { status: response.status, ...(await response.json()) };
    },
    async skip(ms) {
      child.send(ms);
      await once(child, 'message');
    },
  };
}

/**
 * Stands before the server. Each API request goes to `network.carry(deliver, method)`, which may
 * deliver it late or never, and gives the answer, or nothing to fail the request.
 */
export async function startNetwork(t, server) {
  const network = { server, mend: () => (network.carry = (deliver) => deliver()) };
  const proxy = createServer(async (request, response) => {
    const { method, url } = request;
    const body = method === 'GET' ? undefined : await buffer(request).catch(() => '');
    const deliver = () => fetch(new URL(url, network.server.url), { method, body }).catch(() => {});
    const answer = await (url.startsWith('/api/') ? network.carry(deliver, method) : deliver());
    if (!answer) return response.writeHead(429).end('A proxy turned this away');
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
    response.end(await answer.text());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => proxy.close().closeAllConnections());
  network.mend();
  network.url = `http://127.0.0.1:${proxy.address().port}/`;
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
export function holdNext(network, wantedMethod) {
  return new Promise((resolve) => {
    network.carry = (deliver, method) => {
      if (method !== wantedMethod) return deliver();
      network.mend();
      return new Promise((answer) => resolve({ deliver, answer }));
    };
  });
}

async function prepare(page) {
  await page.setViewport({ width: 390, height: 664 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.evaluateOnNewDocument(() => {
    const { now } = Date;
    window.skipped = 0;
    Date.now = () => now() + window.skipped;
  });
}

/** Opens an example in a browser of its own. The test fails if the page throws or warns. */
export async function visit(t, { url }, path, script) {
  const browser = await (launched ??= launchChromium());
  const { page, problems } = await open(browser, `${url}site/recipes/${path}`, async (page) => {
    await prepare(page);
    if (script) await page.evaluateOnNewDocument(script);
  });
  const context = page.browserContext();
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      problems.filter(
        (text) => !/^Failed to load resource|^Permissions policy violation/.test(text),
      ),
      [],
    );
  });
  return page;
}

export async function secondTab(page, url = page.url()) {
  const tab = await page.browserContext().newPage();
  await prepare(tab);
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
