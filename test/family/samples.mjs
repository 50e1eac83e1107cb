// One of each element, as a page would write it, and a site to show them on.
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { createGame, isOver, move, toRecord } from '../../dist/lib/core/src/index.js';
import { closePages, open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';

let game = createGame({ size: 3, seed: 'family' });
for (let turn = 0; !isOver(game); turn++)
  game = move(game, ['left', 'down', 'right', 'up'][turn % 4]);

export const RECORD = toRecord(game);
export const POSITION = '2 4 8 16 / 32 64 128 256 / . . . . / . . . 2';

export const SAMPLES = {
  'tile-merge-game': '<tile-merge-game></tile-merge-game>',
  'tm-analysis': `<tm-analysis position="${POSITION}"></tm-analysis>`,
  'tm-board': `<tm-board position="${POSITION}"></tm-board>`,
  'tm-daily': '<tm-daily><tile-merge-game size="3"></tile-merge-game></tm-daily>',
  'tm-hint': '<tile-merge-game><tm-hint slot="actions"></tm-hint></tile-merge-game>',
  'tm-position-editor': `<tm-position-editor position="${POSITION}"></tm-position-editor>`,
  'tm-puzzle': `<tm-puzzle position="${POSITION}" moves="2">Last two moves.</tm-puzzle>`,
  'tm-replay': `<tm-replay record="${RECORD}" autoplay></tm-replay>`,
  'tm-review': `<tm-review record="${RECORD}"></tm-review>`,
  'tm-sound': '<tile-merge-game><tm-sound slot="actions"></tm-sound></tile-merge-game>',
};

/** Without it, Puppeteer does not notice what appears in a shadow root. */
export const VISIBLE = { visible: true };

export const AUTOLOAD = '<script type="module" src="/elements/autoload.js"></script>';

/** Gives `visit(body, { routes, headers, prepare })`, which opens a page on a site that serves dist/. */
export function usePages() {
  let browser;
  const sites = [];
  before(async () => (browser = await sharedChromium()));
  afterEach(async () => {
    await closePages(browser);
    await Promise.all(sites.splice(0).map((site) => site.close()));
  });
  after(() => browser.close());

  return async function visit(body, { routes, headers, prepare } = {}) {
    const page = `<!doctype html><html lang="en">${body}`;
    const site = await serve({
      root: join(ROOT, 'dist'),
      headers,
      routes: { '/': page, ...routes },
    });
    sites.push(site);
    return open(browser, site.url, prepare);
  };
}

/** Waits until every element of the page is defined, and has been drawn and measured. */
export async function untilDrawn(page) {
  await page.waitForFunction(() => !document.querySelector(':not(:defined)'));
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}
