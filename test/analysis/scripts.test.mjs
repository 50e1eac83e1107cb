// The built scripts of the elements that use the solver, as a page loads them.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';

const DIST = join(ROOT, 'dist');
const SCRIPTS = ['tm-analysis.min.js', 'tm-hint.min.js', 'tile-merge-game.min.js'];
const TRUSTED =
  "require-trusted-types-for 'script'; trusted-types lit-html tm-hint 'allow-duplicates'";

const pageWith = (folder) => `<!doctype html><html lang="en"><title>Test</title>
  ${SCRIPTS.map((name) => `<script src="${folder}/${name}"></script>`).join('')}
  <tm-analysis position="2 2 . / . 4 . / . . ."></tm-analysis>
  <tile-merge-game no-storage><tm-hint slot="actions"></tm-hint></tile-merge-game>`;

let browser;
before(async () => (browser = await sharedChromium()));
after(() => browser.close());

/** Gets a rating at each of three depths and a hint, and returns how many answers came from workers and what went wrong. */
async function ask(url) {
  const { page, problems } = await open(browser, url, (opening) =>
    opening.evaluateOnNewDocument(() => {
      window.answers = 0;
      window.Worker = class extends Worker {
        constructor(address) {
          super(address);
          this.addEventListener('message', ({ data }) => data.result && window.answers++);
        }
      };
    }),
  );
  await page.$eval('tm-hint', (hint) => hint.hint());
  await page.waitForFunction(() => document.querySelector('tile-merge-game').arrow);
  await page.$eval('tm-analysis', (analysis) => analysis.scrollIntoView());
  await page.waitForSelector('tm-analysis >>> .done:last-child', { visible: true });
  const bar = await page.$('tm-analysis >>> [part~=primary] i');
  assert.notEqual(await bar.evaluate((node) => getComputedStyle(node, '::before').width), '0px');
  const answers = await page.evaluate('answers');
  await page.close();
  return { answers, problems };
}

async function askUnder(policy, t) {
  const headers = { 'content-security-policy': policy };
  const site = await serve({ root: DIST, headers, routes: { '/': pageWith('.') } });
  t.after(() => site.close());
  return ask(site.url);
}

it("hint and analysis use workers from file://, loaded before the game's script", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tile-merge-analysis-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'index.html'), pageWith(pathToFileURL(DIST)));
  assert.deepEqual(await ask(pathToFileURL(join(folder, 'index.html')).href), {
    answers: 4,
    problems: [],
  });
});

it('they use workers under Trusted Types', async (t) => {
  const policy = `default-src 'self'; worker-src blob:; ${TRUSTED}`;
  assert.deepEqual(await askUnder(policy, t), { answers: 4, problems: [] });
});

it("they answer on the main thread under default-src 'self', which blocks nothing else", async (t) => {
  const { answers, problems } = await askUnder("default-src 'self'", t);
  assert.deepEqual([answers, problems.filter((text) => !/worker/.test(text))], [0, []]);
});

it('each script holds the solver once, for the worker and the page', () => {
  const count = (name, text) => readFileSync(join(DIST, name), 'utf8').split(text).length - 1;
  assert.deepEqual(
    ['tm-hint.min.js', 'tm-analysis.min.js'].map((name) => count(name, 'a number above 0')),
    [1, 1],
  );
});
