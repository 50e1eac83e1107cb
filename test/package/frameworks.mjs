// Runs the React, Vue and Svelte samples of docs/frameworks.md against the packed package.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';
import { samplesIn } from '../docs/pages.mjs';
import { open, serve } from '../harness/browser.mjs';
import { bundle, openApp, sharedBrowser } from './app.mjs';
import { runModule } from './commands.mjs';
import { setDate, wholeAttempt } from './daily-attempt.mjs';
import { clickToStart, drawnCells, pressKeys, propertiesOf, TAG } from './player.mjs';
import { frameworkProject, writeFiles } from './projects.mjs';

export const [REACT_SAMPLE, REACT_SERVER_SAMPLE, REACT_DAILY_SAMPLE] = samplesIn(
  'docs/frameworks.md',
  'tsx',
);
export const [SVELTE_SAMPLE] = samplesIn('docs/frameworks.md', 'svelte');
const [VUE_SAMPLE] = samplesIn('docs/frameworks.md', 'vue');
const [VUE_OPTIONS_SAMPLE] = samplesIn('docs/frameworks.md', 'js');

const compileSvelte = (generate) => compile(SVELTE_SAMPLE, { generate, name: 'Puzzle' }).js.code;

function compileVue(ssr) {
  const compilerOptions = new Function(`${VUE_OPTIONS_SAMPLE} return compilerOptions;`)();
  const { descriptor } = parse(VUE_SAMPLE, { templateParseOptions: compilerOptions });
  const templateOptions = { ssr, ssrCssVars: [], compilerOptions };
  return compileScript(descriptor, { id: 'puzzle', inlineTemplate: true, templateOptions }).content;
}

// Each client sets `app.show(props)` and `app.unmount()`. It hydrates when #root has content.
const REACT_CLIENT = `
  import { StrictMode, useEffect } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot, hydrateRoot } from 'react-dom/client';
  import Puzzle from './Puzzle.tsx';
  function App(props) {
    useEffect(() => void (window.app = { show, unmount: () => app.unmount() }), []);
    return <StrictMode><Puzzle {...props} /></StrictMode>;
  }
  const show = (props) => flushSync(() => app.render(<App {...props} />));
  const isRendered = root.hasChildNodes();
  const app = isRendered ? hydrateRoot(root, <App {...PROPS} />) : createRoot(root);
  if (!isRendered) show(PROPS);`;

const REACT_SERVER = `
  import { renderToString } from 'react-dom/server';
  import Puzzle from './Puzzle.tsx';
  console.log(renderToString(<Puzzle {...PROPS} />));`;

const FRAMEWORKS = {
  'React 19': { files: () => ({ 'Puzzle.tsx': REACT_SAMPLE }), client: REACT_CLIENT },
  'React 19, with server rendering': {
    files: () => ({ 'Puzzle.tsx': REACT_SERVER_SAMPLE }),
    client: REACT_CLIENT,
    server: REACT_SERVER,
  },
  'Vue 3': {
    files: () => ({ 'Puzzle.client.js': compileVue(false), 'Puzzle.server.js': compileVue(true) }),
    client: `
      import { createApp, createSSRApp, h, nextTick, shallowRef } from 'vue';
      import Puzzle from './Puzzle.client.js';
      const props = shallowRef(PROPS);
      const app = (root.hasChildNodes() ? createSSRApp : createApp)(() => h(Puzzle, props.value));
      app.mount(root);
      window.app = {
        show(next) {
          props.value = next;
          return nextTick();
        },
        unmount: () => app.unmount(),
      };`,
    server: `
      import { createSSRApp } from 'vue';
      import { renderToString } from 'vue/server-renderer';
      import Puzzle from './Puzzle.server.js';
      console.log(await renderToString(createSSRApp(Puzzle, PROPS)));`,
  },
  'Svelte 5': {
    files: () => ({
      'Svelte.client.js': compileSvelte('client'),
      'Svelte.server.js': compileSvelte('server'),
    }),
    client: `
      import { flushSync, hydrate, mount, unmount } from 'svelte';
      import { fromStore, writable } from 'svelte/store';
      import Puzzle from './Svelte.client.js';
      const shown = fromStore(writable(PROPS));
      const props = {
        get size() { return shown.current.size; },
        get contest() { return shown.current.contest; },
      };
      const app = (root.hasChildNodes() ? hydrate : mount)(Puzzle, { target: root, props });
      flushSync();
      window.app = {
        show: (next) => flushSync(() => (shown.current = next)),
        unmount: () => unmount(app),
      };`,
    server: `
      import { render } from 'svelte/server';
      import Puzzle from './Svelte.server.js';
      console.log(render(Puzzle, { props: PROPS }).body);`,
  },
};

// Next.js, Nuxt and SvelteKit hydrate some time after the import, when the game is running already.
const LET_THE_GAME_START = `await document.querySelector('${TAG}')?.updateComplete;`;

const VUE_FLAGS = {
  __VUE_OPTIONS_API__: 'false',
  __VUE_PROD_DEVTOOLS__: 'false',
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
};

async function assertShown(page, { size, contest }) {
  const cells = await drawnCells(page);
  assert.equal(cells.length, size * size);
  assert.match(String(cells.filter(Boolean)), /^(Seed|Sprout),(Seed|Sprout)$/);
  assert.equal((await page.$(`${TAG} >>> [part~=undo]`)) === null, contest);
}

async function assertReportsScore(page) {
  await clickToStart(page);
  await pressKeys(page, Array(2).fill(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']).flat());
  await assertOutputHasScore(page);
}

async function assertReportsSavedScore(page) {
  await page.reload();
  await page.waitForFunction(() => window.app);
  await assertOutputHasScore(page);
}

async function assertOutputHasScore(page) {
  const { score } = await propertiesOf(page, 'score');
  assert.ok(score > 0);
  await page.waitForFunction(
    (text) => document.querySelector('output').value === text,
    {},
    `${score}`,
  );
}

/** How many listeners the window and the document have. */
async function countListeners(page) {
  const client = await page.createCDPSession();
  const { result } = await client.send('Runtime.evaluate', {
    expression:
      '[window, document].flatMap((on) => Object.values(getEventListeners(on))).flat().length',
    includeCommandLineAPI: true,
  });
  return result.value;
}

function describeFramework(name, { files, client, server }) {
  describe(name, () => {
    let folder;
    before(async () => {
      folder = await frameworkProject();
      await writeFiles(folder, files());
    });

    const bundleWith = (props, source, options) =>
      bundle(folder, source, {
        define: { ...VUE_FLAGS, PROPS: JSON.stringify(props) },
        ...options,
      });

    // The bundle has the framework's development build, so its warnings count as problems.
    async function mount(t, props, html = '') {
      const opened = await openApp(
        t,
        `<div id="root">${html}</div>`,
        await bundleWith(props, LET_THE_GAME_START + client),
      );
      await opened.page.waitForFunction(() => window.app);
      return { ...opened, show: (next) => opened.page.evaluate((to) => window.app.show(to), next) };
    }

    it('sets properties, and turns a boolean attribute on and off', async (t) => {
      const { page, show, problems } = await mount(t, { size: 5, contest: false });
      await assertShown(page, { size: 5, contest: false });
      for (const props of [
        { size: 3, contest: true },
        { size: 6, contest: false },
        { size: 6, contest: true },
      ]) {
        await show(props);
        await assertShown(page, props);
      }
      assert.deepEqual(problems, []);
    });

    it('hears events, and renders again without disturbing the game', async (t) => {
      const { page, show, problems } = await mount(t, { size: 3 });
      await assertReportsScore(page);
      const played = await propertiesOf(page, 'record', 'phase');
      await show({ size: 3, contest: true });
      assert.deepEqual(await propertiesOf(page, 'record', 'phase'), played);
      await assertReportsSavedScore(page);
      assert.deepEqual(problems, []);
    });

    it('unmounts, and leaves no listener behind', async (t) => {
      const { page, problems } = await mount(t, { size: 3 });
      await assertReportsScore(page);
      const withGame = await countListeners(page);
      const second = await page.evaluateHandle(() =>
        document.body.appendChild(document.createElement('tile-merge-game')),
      );
      const withTwo = await countListeners(page);
      await second.evaluate((game) => game.remove());
      assert.ok(withTwo > withGame);

      await page.evaluate(() => window.app.unmount());
      assert.equal(await page.$(TAG), null);
      assert.equal(await countListeners(page), withGame - (withTwo - withGame));
      assert.deepEqual(problems, []);
    });

    for (const contest of server ? [true, false] : []) {
      it(`renders on a server and hydrates, with a boolean that is ${contest}`, async (t) => {
        const props = { size: 3, contest };
        const options = { platform: 'node', packages: 'external' };
        const html = await runModule(folder, await bundleWith(props, server, options));
        assert.match(html, /<tile-merge-game size="3"/);

        const { page, problems } = await mount(t, props, html);
        assert.deepEqual(problems, []);
        await assertShown(page, props);
        await assertReportsScore(page);
        await assertReportsSavedScore(page);
      });
    }
  });
}

const DAY = '2027-03-05';

/** Renders the daily sample in Node, and splits its script at each `import()`, as Next.js does. */
async function buildDailySite() {
  const folder = await frameworkProject();
  await writeFiles(folder, { 'Puzzle.tsx': REACT_DAILY_SAMPLE });
  const define = { PROPS: '{}' };
  // Node cannot import a style sheet, so that one import is bundled, as nothing.
  const server = await bundle(folder, REACT_SERVER, {
    define,
    platform: 'node',
    external: ['react', 'react-dom', 'tile-merge-game/daily', 'tile-merge-game/review'],
    loader: { '.css': 'empty' },
  });
  const html = await runModule(folder, server);

  const { outputFiles, metafile } = await build({
    stdin: { contents: LET_THE_GAME_START + REACT_CLIENT, resolveDir: folder, loader: 'jsx' },
    absWorkingDir: folder,
    outdir: 'site',
    entryNames: 'app',
    bundle: true,
    splitting: true,
    format: 'esm',
    jsx: 'automatic',
    define,
    metafile: true,
    write: false,
  });
  const reviewFiles = Object.entries(metafile.outputs)
    .filter(([, { inputs }]) => Object.keys(inputs).some((path) => /\/review\//.test(path)))
    .map(([path]) => basename(path));
  const routes = {
    ...Object.fromEntries(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text])),
    '/': `<!doctype html><html lang="en"><link rel="stylesheet" href="/app.css">
      <div id="root">${html}</div><script type="module" src="/app.js"></script>`,
  };
  return { html, routes, reviewFiles };
}

function describeDailySample() {
  describe('a daily game in React 19, with server rendering', () => {
    const { keys, record } = wholeAttempt(`my-site-${DAY}`);
    let built;
    before(async () => (built = await buildDailySite()));

    async function openDaily(t) {
      const site = await serve({ routes: built.routes });
      t.after(() => site.close());
      const opened = await open(await sharedBrowser(), site.url, (page) =>
        page.evaluateOnNewDocument(setDate, DAY),
      );
      t.after(() => opened.page.browserContext().close());
      const fetchedReview = () =>
        opened.requests.some((url) => built.reviewFiles.includes(basename(url)));
      return { ...opened, fetchedReview };
    }

    async function play(page, someKeys) {
      await page.waitForFunction(() => window.app);
      await page.waitForSelector('tm-daily >>> [part~=streak]', { visible: true });
      await page.$eval('tm-daily', (daily) => daily.focus());
      await pressKeys(page, someKeys);
    }

    async function assertReviewed(page) {
      await page.waitForSelector('tm-review >>> [part~=tile]', { visible: true });
      assert.equal(await page.$eval('tm-review', (review) => review.record), record);
    }

    it('sends both tags from the server, and no review', () => {
      assert.equal(built.html, `<tm-daily series="my-site"><${TAG} size="3"></${TAG}></tm-daily>`);
    });

    it("fetches the review's code only once the attempt is over", async (t) => {
      const { page, problems, fetchedReview } = await openDaily(t);
      await play(page, keys.slice(0, 4));
      await page.reload();
      await play(page, keys.slice(4, -1));
      await drawnCells(page);
      assert.equal(await page.$('tm-review'), null);
      assert.equal(fetchedReview(), false);

      await pressKeys(page, keys.slice(-1));
      await assertReviewed(page);
      assert.equal(fetchedReview(), true);
      assert.deepEqual(problems, []);
    });

    it('shows the review again after a reload, and only for its own day', async (t) => {
      const { page, problems } = await openDaily(t);
      await play(page, keys);
      await assertReviewed(page);
      await page.reload();
      await assertReviewed(page);

      await page.$eval('tm-daily', (daily) => (daily.date = '2027-03-04'));
      await page.waitForFunction(() => !document.querySelector('tm-review'));
      await page.$eval('tm-daily', (daily, date) => (daily.date = date), DAY);
      await assertReviewed(page);
      assert.deepEqual(problems, []);
    });
  });
}

export function describeFrameworks() {
  for (const [name, framework] of Object.entries(FRAMEWORKS)) describeFramework(name, framework);
  describeDailySample();
}
