// Runs the React and Vue samples of docs/frameworks.md against the packed package.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { compileScript, parse } from 'vue/compiler-sfc';
import { ROOT } from '../harness/browser.mjs';
import { bundle, checkTypes, openApp } from './app.mjs';
import { frameworkProject, runModule, writeFiles } from './outside.mjs';
import { clickToStart, drawnCells, pressKeys, propertiesOf, TAG } from './player.mjs';

const DOC = await readFile(join(ROOT, 'docs/frameworks.md'), 'utf8');

const samplesIn = (language) =>
  DOC.match(new RegExp(`(?<=\`\`\`${language}\n).*?(?=\`\`\`)`, 'gs'));
const [REACT_SAMPLE, REACT_SERVER_SAMPLE] = samplesIn('tsx');
const [VUE_SAMPLE] = samplesIn('vue');

function compileVue(ssr) {
  const compilerOptions = { isCustomElement: (tag) => tag === TAG };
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

const FRAMEWORKS = {
  'React 19': { files: () => ({ 'Puzzle.tsx': REACT_SAMPLE }), client: REACT_CLIENT },
  'React 19, with server rendering': {
    files: () => ({ 'Puzzle.tsx': REACT_SERVER_SAMPLE }),
    client: REACT_CLIENT,
    server: `
      import { renderToString } from 'react-dom/server';
      import Puzzle from './Puzzle.tsx';
      console.log(renderToString(<Puzzle {...PROPS} />));`,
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
        show: (next) => ((props.value = next), nextTick()),
        unmount: () => app.unmount(),
      };`,
    server: `
      import { createSSRApp } from 'vue';
      import { renderToString } from 'vue/server-renderer';
      import Puzzle from './Puzzle.server.js';
      console.log(await renderToString(createSSRApp(Puzzle, PROPS)));`,
  },
};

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
        await bundleWith(props, client),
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
      });
    }
  });
}

export function describeFrameworks() {
  for (const [name, framework] of Object.entries(FRAMEWORKS)) describeFramework(name, framework);

  describe('the JSX types', () => {
    it("accept the doc's samples and refuse mistakes", async () => {
      const mistakes = `import { createRef } from 'react';
        import type { TileMergeGame } from 'tile-merge-game';
        <tile-merge-game ref={createRef<TileMergeGame>()} key="a" className="b" seed={undefined}>
          <tm-hint slot="actions" />
        </tile-merge-game>;
        // @ts-expect-error
        <tile-merge-game size="large" />;
        // @ts-expect-error
        <tile-merge-game no-undo="yes" />;
        // @ts-expect-error
        <tile-merge-game ongame-over={(event) => event.detail.delta} />;`;
      await checkTypes(
        await frameworkProject(),
        { 'Plain.tsx': REACT_SAMPLE, 'Server.tsx': REACT_SERVER_SAMPLE, 'mistakes.tsx': mistakes },
        { module: 'nodenext', jsx: 'react-jsx', exactOptionalPropertyTypes: true },
      );
    });
  });
}
