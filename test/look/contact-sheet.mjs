// Draws every screen of the demo at five sizes, light and dark, as one picture for each size.
//
//   npm run sheet -- [--site dist/site] [--out folder] [--sizes 360x600,664x320] [--schemes dark]
import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { toRecord } from '../../dist/lib/core/src/index.js';
import { activate, openDialog, playedGame, playOn, pressArrows } from '../demo/site.mjs';
import { launchChromium, open, ROOT, serve } from '../harness/browser.mjs';

const { values: options } = parseArgs({
  options: {
    site: { type: 'string', default: join(ROOT, 'dist/site') },
    out: { type: 'string' },
    sizes: { type: 'string', default: '360x600,390x844,664x320,1366x768,1920x1080' },
    schemes: { type: 'string', default: 'light,dark' },
  },
});

const SHEET_WIDTH = 2000;
const RECORD = toRecord(playedGame({ seed: 'sheet' }));

const until = (page, selector) => page.waitForSelector(selector, { visible: true });

async function go(page, fragment, selector) {
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await until(page, selector);
}

/** Each screen is reached from the one before. */
const SCREENS = {
  title: (page) => page.waitForFunction(() => customElements.get('tm-hint')),
  async playing(page) {
    await page.keyboard.press('Space');
    await playOn(page, 60);
  },
  async 'game over'(page) {
    await playOn(page);
    await until(page, '.share');
  },
  replay: (page) => go(page, `game=${RECORD}&move=40`, 'tm-replay >>> tm-board'),
  async review(page) {
    await page.evaluate((record) => {
      location.hash = `review=${record}`;
      return new Promise((done) => addEventListener('review-ready', done, true));
    }, RECORD);
  },
  async analysis(page) {
    await go(page, 'analysis=2-4-2-0/64-32-8-4/2-64-32-8/32-128-64-16', 'tm-analysis >>> tm-board');
    await until(page, 'tm-analysis >>> ::-p-text(%)');
  },
  async win(page) {
    await go(page, 'play=0-0-0-2/0-0-4-8/16-32-8-4/1024-1024-64-16', '#game');
    await page.$eval('#game', (game) => (game.play(), game.move('left')));
  },
  learn: (page) => go(page, 'learn', '.lessons'),
  lesson: (page) => go(page, 'learn=corner', '.lesson-page'),
  async puzzle(page) {
    await go(page, 'learn=spare-move&step=2', 'tm-puzzle >>> tm-board');
    await page.keyboard.press('ArrowLeft');
    await until(page, 'tm-puzzle >>> .failed');
  },
  'lesson end': (page) => go(page, 'learn=corner&step=5', '.lesson-page a'),
  daily: (page) => go(page, 'daily', 'tm-daily >>> button'),
  async 'daily result'(page) {
    await pressArrows(page, 1);
    await playOn(page);
  },
  'your games': (page) => go(page, 'games', '.habit[aria-busy=false]'),
  async settings(page) {
    await go(page, '', '#game');
    await activate(page, '#game >>> .try-again');
    await openDialog(page, 'settings');
  },
};

async function picturesOf(browser, url, width, height, scheme) {
  const isPhone = Math.min(width, height) < 500;
  const { page } = await open(browser, url, async (opened) => {
    await opened.setViewport({ width, height, hasTouch: isPhone, isMobile: isPhone });
    await opened.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: scheme },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    await opened.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
  });
  const pictures = [];
  for (const [name, reach] of Object.entries(SCREENS)) {
    await reach(page);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const picture = await page.screenshot({ encoding: 'base64' });
    pictures.push(`<div>${name}, ${scheme}<img src="data:image/png;base64,${picture}"></div>`);
  }
  await page.browserContext().close();
  return pictures;
}

const out = options.out ?? (await mkdtemp(join(tmpdir(), 'contact-sheet-')));
await mkdir(out, { recursive: true });
const [browser, site] = await Promise.all([launchChromium(), serve({ root: options.site })]);
try {
  for (const size of options.sizes.split(',')) {
    const [width, height] = size.split('x').map(Number);
    const pictures = [];
    for (const scheme of options.schemes.split(',')) {
      pictures.push(...(await picturesOf(browser, `${site.url}/`, width, height, scheme)));
    }
    const { page } = await open(browser, 'about:blank');
    await page.setViewport({ width: SHEET_WIDTH, height: 100 });
    await page.setContent(`<style>
      body { display: grid; grid: auto / repeat(${width < height ? 6 : 3}, 1fr); gap: 8px; font: 14px sans-serif }
      img { display: block; width: 100% }
    </style>${pictures.join('')}`);
    const path = resolve(out, `${size}.png`);
    await page.screenshot({ path, fullPage: true });
    console.log(path);
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
