// The built site, served under a sub-path to a real browser, and ways to act on it as a player.
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { createGame, isOver, move, toRecord } from '../../dist/lib/core/src/index.js';
import { closePages, open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';

export const DEMO_PREFIX = 'tile-merge-demo:1:';
export const LAPTOP = { width: 1366, height: 650 };
export const PHONE = { width: 390, height: 664, hasTouch: true, isMobile: true };

/** Call it inside a `describe`. `routes` are served beside the site, and may be added to later. */
export function useSite(routes = {}) {
  let browser;
  let server;
  before(async () => {
    [browser, server] = await Promise.all([
      sharedChromium(),
      serve({ root: join(ROOT, 'dist'), routes }),
    ]);
  });
  afterEach(() => closePages(browser));
  after(() => Promise.all([browser.close(), server.close()]));

  const urlOf = (path = '') => new URL(path, `${server.url}/site/`).href;
  return {
    urlOf,
    /** Takes the options of `setUp`. */
    visit: (path, options) => open(browser, urlOf(path), (page) => setUp(page, options)),
  };
}

/**
 * As `useSite`, for tests that need one page at a time. A window is dear, so there is one for each
 * kind of device, and a visit gets its empty storage from a new port. `urlOf` is of the last visit.
 */
export function useSharedWindows() {
  const windows = new Map();
  const servers = [];
  let browser;
  before(async () => (browser = await sharedChromium()));
  after(() => Promise.all([browser, ...servers].map((each) => each.close())));

  async function newWindow() {
    const opened = await open(browser, 'about:blank');
    const { page } = opened;
    const addScript = page.evaluateOnNewDocument.bind(page);
    const scripts = [];
    page.evaluateOnNewDocument = async (...given) => scripts.push(await addScript(...given));
    return { ...opened, scripts };
  }

  const urlOf = (path = '') => new URL(path, `${servers.at(-1).url}/site/`).href;
  return {
    urlOf,
    async visit(path, options = {}) {
      const isPhone = Boolean(options.viewport?.isMobile);
      if (!windows.has(isPhone)) windows.set(isPhone, await newWindow());
      const { page, requests, problems, scripts } = windows.get(isPhone);
      await untilDialogIsLeft(page);
      for (const { identifier } of scripts.splice(0))
        await page.removeScriptToEvaluateOnNewDocument(identifier);
      await page.emulateTimezone();
      await setUp(page, options);
      servers.push(await serve({ root: join(ROOT, 'dist') }));
      requests.length = problems.length = 0;
      await page.goto(urlOf(path));
      return { page, requests, problems };
    },
  };
}

/** A dialog that has closed steps back in the browser's history, which would abort a visit. */
function untilDialogIsLeft(page) {
  return page.waitForFunction(
    () =>
      !history.state?.isDialog ||
      [document, document.querySelector('tm-daily')?.shadowRoot].some((root) =>
        root?.querySelector('dialog[open]'),
      ),
  );
}

/**
 * `stored` is put in the demo's storage once, before the first page loads, and so is `storage`,
 * by whole keys. The service worker, which fetches the whole site, is off without `offline`.
 */
async function setUp(page, options = {}) {
  const { viewport = LAPTOP, scheme = 'light', stored = {}, storage, offline, prepare } = options;
  const demoEntries = Object.entries(stored).map(([name, text]) => [DEMO_PREFIX + name, text]);
  await page.setViewport(viewport);
  await page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: scheme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);
  await page.evaluateOnNewDocument(
    (entries, offline) => {
      if (!offline) delete Navigator.prototype.serviceWorker;
      if (localStorage.length) return;
      for (const [key, text] of entries) localStorage.setItem(key, text);
    },
    [...demoEntries, ...Object.entries(storage ?? {})],
    offline,
  );
  await prepare?.(page);
}

const CYCLE = ['left', 'down', 'right', 'up'];

/** A game played round and round, to its end or for so many moves. */
export function playedGame(setup, moves = Infinity) {
  let game = createGame(setup);
  for (let turn = 0; game.moves < moves && !isOver(game); turn++)
    game = move(game, CYCLE[turn % 4]);
  return game;
}

export const linkTo = (game) => `#game=${toRecord(game)}`;

export const keyOf = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;

export async function pressArrows(page, count = 4) {
  for (let turn = 0; turn < count; turn++) await page.keyboard.press(keyOf(CYCLE[turn % 4]));
}

export function stateOf(page) {
  return page.$eval('tile-merge-game', ({ game, record, phase, guest }) => {
    const { setup, cells, score, moves } = game;
    return { ...setup, cells, score, moves, record, phase, guest };
  });
}

/** Waits until `test(game, value)` holds in the page. */
export async function untilGame(page, test, value) {
  await page.waitForFunction(test, {}, await page.$('tile-merge-game'), value);
}

/** Clicks the button or link with that accessible name, also inside the game. */
export const press = (page, name) => page.locator(`::-p-aria(${name})`).click();

export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent.trim());

/** Waits until the element, which may be inside the game, has that text in it. */
export function untilText(page, selector, text) {
  return page.waitForFunction(
    (selector, text) => {
      const game = document.querySelector('tile-merge-game')?.shadowRoot;
      const node = document.querySelector(selector) ?? game?.querySelector(selector);
      return node?.textContent.includes(text);
    },
    {},
    selector,
    text,
  );
}

export const allowClipboard = (page, url) =>
  page
    .browserContext()
    .overridePermissions(new URL(url).origin, ['clipboard-read', 'clipboard-sanitized-write']);

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** A `prepare` that stops the page's clock at a time. */
export function clockAt(time, zone = 'UTC') {
  return async (page) => {
    await page.emulateTimezone(zone);
    await page.evaluateOnNewDocument((start) => {
      const now = () => start;
      window.Date = class extends Date {
        static now = now;
        constructor(...given) {
          super(...(given.length ? given : [now()]));
        }
      };
    }, Date.parse(time));
  };
}

/** Plays on as `playedGame` does. It calls `move()`, since hundreds of key presses are slow. */
export function playOn(page, moves = Number.MAX_SAFE_INTEGER) {
  return page.$eval(
    'tile-merge-game',
    (game, cycle, moves) => {
      for (let turn = 0; game.game.moves < moves && game.phase !== 'over'; turn++) {
        game.play();
        game.move(cycle[turn % 4]);
      }
    },
    CYCLE,
    moves,
  );
}

/** Presses a button or a link by key, so that no two presses count as a double click. */
export async function activate(page, selector) {
  const found = await page.waitForSelector(selector, { visible: true });
  await (await found.evaluateHandle((node) => node.closest('a, button'))).press('Enter');
}

export async function openDialog(page, name) {
  await activate(page, `#open-${name}`);
  await page.waitForSelector('dialog[open]');
}

export async function closeDialog(page) {
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !document.querySelector('dialog') && !history.state.isDialog);
}

export const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent.replace(/\s+/g, ' ').trim()));
