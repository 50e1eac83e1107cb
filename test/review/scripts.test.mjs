// The built scripts, on a page with a strict content security policy.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { createGame, move, toRecord } from '../../dist/lib/core/src/index.js';
import { open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';

/** Left is a blunder here. */
const start = '2 . 128 / . 16 16 / 4 16 32';
const record = toRecord(move(createGame({ start, seed: 'scripts' }), 'left'));
const SCRIPTS = ['tm-review.min.js', 'tile-merge-game.min.js', 'tm-replay.min.js'];

const routes = {};
let browser, site;
before(async () => {
  const headers = { 'content-security-policy': "default-src 'self'; worker-src blob:" };
  [browser, site] = await Promise.all([sharedChromium(), serve({ root: ROOT, routes, headers })]);
});
after(() => Promise.all([browser.close(), site.close()]));

for (const scripts of [SCRIPTS, SCRIPTS.toReversed()]) {
  it(`draws a replay and a review with ${scripts[0]} first`, async () => {
    routes['/'] = `<!doctype html><html lang="en"><meta charset="utf-8">
      ${scripts.map((name) => `<script src="/dist/${name}"></script>`).join('')}
      <tm-replay record="${record}" move="1"></tm-replay>
      <tm-review record="${record}"></tm-review>`;
    const { page, problems } = await open(browser, site.url);
    await page.waitForSelector('tm-review >>> [part=grade]', { visible: true });
    const comment = await page.$eval('tm-review >>> [part=comment]', (each) => each.innerText);
    assert.match(comment, /\. [A-Z]/, 'a space between sentences');
    const dot = await page.$eval('tm-review >>> .blunder > .dots', (path) => path.getTotalLength());
    assert.ok(dot > 0);
    const thumb = await page.$eval('tm-replay >>> .rail', (rail) => [
      Math.round(parseFloat(getComputedStyle(rail, '::after').left)),
      rail.offsetWidth,
    ]);
    assert.equal(thumb[0], thumb[1]);
    assert.equal((await page.$$('tm-replay >>> [part~=tile-128]')).length, 1);
    assert.deepEqual(problems, []);
    await page.browserContext().close();
  });
}
