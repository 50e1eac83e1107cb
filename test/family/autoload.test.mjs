// One script tag for the family.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { filesIn } from '../../packages/tooling/setup.mjs';
import { gzipSize } from '../bench/gzip-size.mjs';
import { samplesIn } from '../docs/pages.mjs';
import { ROOT, serve } from '../harness/browser.mjs';
import { AUTOLOAD, POSITION, RECORD, SAMPLES, untilDrawn, usePages, VISIBLE } from './samples.mjs';

const visit = usePages();

const scriptsIn = (requests) =>
  requests.map((url) => new URL(url).pathname).filter((path) => path.endsWith('.js'));
const bytesOf = (paths) =>
  [...paths].reduce((sum, path) => sum + gzipSize(readFileSync(join(ROOT, 'dist', path))), 0);
const hasSolver = (requests) => requests.some((url) => url.includes('solver.worker'));

const append = (page, markup) =>
  page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), markup);

const untilText = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector).shadowRoot?.textContent.includes(text),
    {},
    selector,
    text,
  );

describe('autoload.js', () => {
  it('fetches nothing for a page without our tags, and then each element as its tag appears', async () => {
    const { page, requests, problems } = await visit(`${AUTOLOAD}<p lang="de">Nichts</p>`);
    assert.deepEqual(scriptsIn(requests), ['/elements/autoload.js']);
    await append(page, `<div>${SAMPLES['tm-board']}</div>`);
    await page.waitForSelector('tm-board >>> [part~=tile-256]', VISIBLE);
    assert.equal(await page.evaluate(() => customElements.get('tile-merge-game')), undefined);

    const manifest = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
    for (const { declarations } of manifest.modules) {
      const [{ tagName }] = declarations;
      await append(page, SAMPLES[tagName]);
      await page.waitForSelector(`${tagName} >>> :is(button, [part=board])`, VISIBLE);
    }
    assert.deepEqual(problems, []);
  });

  it("fetches the texts for each element's language, also when that changes", async () => {
    const { page, requests } = await visit(
      `${AUTOLOAD}<div lang="de_AT">${SAMPLES['tile-merge-game']}</div>`,
    );
    await untilText(page, 'tile-merge-game', 'Neues Spiel');
    assert.equal(requests.filter((url) => /chunks\/\w\w-/.test(url)).length, 1);

    for (const file of filesIn(join(ROOT, 'packages/element/src/locales'))) {
      const language = file.replace('.ts', '');
      const { default: texts } = await import(`tile-merge-game/locales/${language}`);
      await page.$eval('div', (div, lang) => (div.lang = lang), language);
      await untilText(page, 'tile-merge-game', texts.newGame);
    }
  });

  it("brings the manual's games page in steps, each within its bytes", async (t) => {
    const [body, head] = samplesIn('docs/games-page.md', 'html');
    const routes = { '/games.js': samplesIn('docs/games-page.md', 'js')[0] };
    const { page, requests } = await visit(head + body, { routes });
    async function expectAtMost(most, step) {
      await untilDrawn(page);
      const paths = requests.map((url) => new URL(url).pathname);
      const bytes = bytesOf(new Set(paths.filter((path) => /^\/(elements|themes)\//.test(path))));
      t.diagnostic(`${bytes} bytes ${step}`);
      assert.ok(bytes <= most, `it is ${bytes} ${step}`);
    }
    await page.waitForSelector('tm-daily >>> [part~=streak]', VISIBLE);
    await expectAtMost(73_500, 'at first');

    await append(page, SAMPLES['tm-replay']);
    await expectAtMost(82_100, 'with the replay');

    await page.$eval('tile-merge-game', (game) => {
      game.play();
      for (let turn = 0; game.phase === 'playing'; turn++)
        game.move(['left', 'down', 'right', 'up'][turn % 4]);
    });
    await page.waitForSelector('tm-review >>> [part~=summary]', VISIBLE);
    await expectAtMost(176_400, 'with the review');
  });

  for (const [tag, property, value, sign] of [
    ['tm-review', 'record', RECORD, 'Chance to last'],
    ['tm-analysis', 'position', POSITION, 'Best move:'],
  ]) {
    it(`fetches the solver only when <${tag}> has something to rate`, async () => {
      const { page, requests } = await visit(`${AUTOLOAD}<${tag}></${tag}>`);
      await untilDrawn(page);
      assert.equal(hasSolver(requests), false);
      await page.$eval(tag, (element, given) => void Object.assign(element, given), {
        [property]: value,
      });
      await page.waitForSelector(`${tag} >>> :is([part=grade], .move.primary)`, VISIBLE);
      await untilText(page, tag, sign);
      assert.equal(hasSolver(requests), true);
    });
  }

  it("works from another origin, and shares its history with the page's own script", async (t) => {
    const cdn = await serve({
      root: join(ROOT, 'dist'),
      headers: { 'access-control-allow-origin': '*' },
    });
    t.after(() => cdn.close());
    const { page, problems } = await visit(
      `<script type="module" src="${cdn.url}/elements/autoload.js"></script>${SAMPLES['tm-daily']}`,
    );
    await untilDrawn(page);
    const seen = await page.evaluate(async (folder) => {
      const [{ openHistory }, { legalMoves }, { bestMove }] = await Promise.all(
        ['history', 'core', 'solver'].map((name) => import(`${folder}/${name}.js`)),
      );
      await openHistory().ready;
      const game = document.querySelector('tile-merge-game');
      const direction = bestMove(game.game);
      return [
        legalMoves(game.game.cells).includes(direction),
        game.move(direction),
        openHistory().days().size,
      ];
    }, `${cdn.url}/elements`);
    assert.deepEqual([seen, problems], [[true, true, 1], []]);
  });

  it('says which element it could not fetch, and brings the others', async () => {
    const chunk = filesIn(join(ROOT, 'dist/elements/chunks')).find((file) =>
      file.startsWith('replay-'),
    );
    const routes = {
      [`/elements/chunks/${chunk}`]: (_, response) => response.writeHead(503).end(),
    };
    let warned;
    const prepare = (page) => {
      warned = new Promise((resolve) =>
        page.on('console', (line) => line.type() === 'warn' && resolve(line.text())),
      );
    };
    const { page } = await visit(AUTOLOAD + SAMPLES['tm-replay'] + SAMPLES['tm-board'], {
      routes,
      prepare,
    });
    assert.match(await warned, /could not load <tm-replay>/);
    await page.waitForSelector('tm-board >>> [part~=tile-256]', VISIBLE);
  });
});

it("a bundler leaves the solver and its weights out of a page's first script", async () => {
  const { metafile } = await build({
    stdin: {
      contents: "import 'tile-merge-game/review'; import 'tile-merge-game/analysis';",
      resolveDir: ROOT,
    },
    outdir: 'out',
    tsconfigRaw: {},
    bundle: true,
    splitting: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const holdsSolver = ({ inputs }) =>
    Object.entries(inputs).some(
      ([path, { bytesInOutput }]) => bytesInOutput && /solver\.worker|weights/.test(path),
    );
  const [[solver], ...more] = Object.entries(metafile.outputs).filter(([, file]) =>
    holdsSolver(file),
  );
  const ways = Object.values(metafile.outputs).flatMap(({ imports }) =>
    imports.filter(({ path }) => path === solver),
  );
  assert.deepEqual([more, [...new Set(ways.map(({ kind }) => kind))]], [[], ['dynamic-import']]);
});
