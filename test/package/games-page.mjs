// The manual's games page, made from a package's files and played over two days.
import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { it } from 'node:test';
import { build } from 'esbuild';
import { samplesIn } from '../docs/pages.mjs';
import { open, serve } from '../harness/browser.mjs';
import { sharedBrowser } from './app.mjs';
import { setDate, wholeAttempt } from './daily-attempt.mjs';
import { pressKeys } from './player.mjs';

const [BODY, SCRIPT_TAGS] = samplesIn('docs/games-page.md', 'html');
const [SCRIPT, IMPORTS] = samplesIn('docs/games-page.md', 'js');
const STRICT = "default-src 'self'";

/** Runs in the page: counts the notes played and the workers' messages. */
function prepare() {
  const seen = (window.seen = { notes: 0, workerMessages: 0, reviews: [], copied: '' });
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (...args) {
    seen.notes++;
    start.apply(this, args);
  };
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => 'result' in data && seen.workerMessages++);
    }
  };
  navigator.clipboard.writeText = async (text) => void (seen.copied = text);
  addEventListener('review-ready', ({ target }) => seen.reviews.push(target.record));
}

/** Plays the day's deal to its end with real keys, and gives its record. */
async function playDay(page, date) {
  await page.waitForSelector('tm-daily >>> [part~=streak]', { visible: true });
  await page.$eval('tm-daily', (daily) => daily.focus());
  const { keys, record } = wholeAttempt(`press-${date}`);
  await pressKeys(page, keys);
  await page.waitForFunction((record) => window.seen.reviews.includes(record), {}, record);
  return record;
}

const isShown = (page, tag) =>
  page.evaluate((tag) => Boolean(document.querySelector(tag)?.checkVisibility()), tag);

/** `hasWorker` says whether the page's policy allows one. */
export async function assertGamesPage(t, url, hasWorker) {
  const onDay = (date) => (page) => page.evaluateOnNewDocument(setDate, date);
  let firstDay;
  const { page, requests, problems } = await open(await sharedBrowser(), url, async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.evaluateOnNewDocument(prepare);
    firstDay = await onDay('2027-03-05')(page);
  });
  t.after(() => page.browserContext().close());
  await (await page.waitForSelector('tm-sound >>> button', { visible: true })).click();
  assert.deepEqual(
    [await isShown(page, 'tm-review'), await isShown(page, 'tm-replay')],
    [false, false],
  );
  const theme = await page.$eval(
    '>>> [part~=board]',
    (board) => getComputedStyle(board).backgroundColor,
  );
  assert.equal(theme, 'rgb(22, 19, 15)');

  const first = await playDay(page, '2027-03-05');
  assert.ok(await isShown(page, 'tm-review'));
  const { notes, workerMessages } = await page.evaluate('seen');
  assert.ok(notes > 0);
  assert.equal(workerMessages > 0, hasWorker);

  await page.removeScriptToEvaluateOnNewDocument(firstDay.identifier);
  await onDay('2027-03-06')(page);
  await page.reload();
  await page.waitForSelector('tm-replay >>> [part~=tile]', { visible: true });
  assert.equal(await page.$eval('tm-replay', ({ record }) => record), first);
  await playDay(page, '2027-03-06');
  await (
    await page.waitForSelector('tm-daily >>> [part~=share]', { visible: true })
  ).press('Enter');
  const copied = await (await page.waitForFunction('seen.copied')).jsonValue();
  assert.match(copied, /March 6, 2027.*🔥2/s);

  assert.deepEqual(
    requests.filter((to) => new URL(to).origin !== new URL(url).origin),
    [],
  );
  assert.deepEqual(
    problems.filter((text) => hasWorker || !/worker.*blob:/is.test(text)),
    [],
  );
}

/**
 * `project()` gives a folder in which the package's name resolves. `dist` is a path in that.
 */
export function itMakesTheGamesPage(project, dist) {
  async function check(t, { head, routes, root, policy }) {
    const site = await serve({
      root,
      headers: { 'content-security-policy': policy },
      routes: { '/': `<!doctype html><html lang="en">${head}${BODY}`, ...routes },
    });
    t.after(() => site.close());
    await assertGamesPage(t, site.url, policy !== STRICT);
  }

  it(`makes the games page with one script tag, under ${STRICT}`, async (t) => {
    const root = join(await project(), dist);
    await check(t, { head: SCRIPT_TAGS, routes: { '/games.js': SCRIPT }, root, policy: STRICT });
  });

  it(`makes the games page with classic scripts, under ${STRICT}`, async (t) => {
    const root = join(await project(), dist);
    const scripts = ['tile-merge-game', 'tm-daily', 'tm-sound', 'tm-replay', 'tm-review'].map(
      (name) => `<script src="${name}.min.js"></script>`,
    );
    const head = SCRIPT_TAGS.replace(/<script.*/, scripts.join(''));
    await check(t, { head, routes: { '/games.js': SCRIPT }, root, policy: STRICT });
  });

  it('makes the games page with a bundler for older browsers, and its worker answers', async (t) => {
    const { outputFiles } = await build({
      stdin: { contents: IMPORTS + SCRIPT, resolveDir: await project() },
      outfile: '/games.js',
      tsconfigRaw: {},
      bundle: true,
      format: 'esm',
      minify: true,
      target: 'es2020',
      write: false,
    });
    await check(t, {
      head: '<link rel="stylesheet" href="games.css" />',
      routes: Object.fromEntries(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text])),
      policy: `${STRICT}; worker-src blob:`,
    });
  });
}
