// Every element in hosts that are not a plain page: a server's render, jsdom, a bundler.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { JSDOM, VirtualConsole } from 'jsdom';
import { ROOT } from '../harness/browser.mjs';
import { runModule } from '../package/commands.mjs';
import { SAMPLES, usePages, VISIBLE } from './samples.mjs';

const visit = usePages();

const ENTRIES = Object.keys(SAMPLES).map((tag) => tag.replace('tm-', 'tile-merge-game/'));
const IMPORTS = ENTRIES.map((entry) => `import '${entry}';`).join('');
const SCRIPTS = [
  'tile-merge-game',
  'tm-analysis',
  'tm-daily',
  'tm-hint',
  'tm-puzzle',
  'tm-replay',
  'tm-review',
  'tm-sound',
];

async function bundle(contents) {
  const options = { stdin: { contents, resolveDir: ROOT }, tsconfigRaw: {}, format: 'esm' };
  return (await build({ ...options, bundle: true, write: false })).outputFiles[0].text;
}

it('every element hydrates inside a Lit component that @lit-labs/ssr has rendered', async () => {
  const component = `import { html, LitElement } from 'lit'; ${IMPORTS}
    customElements.define('x-page', class extends LitElement {
      render() { return html\`${Object.values(SAMPLES).join('')}\`; }
    });`;
  const rendered = await runModule(
    ROOT,
    `import { render } from '@lit-labs/ssr';
    import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
    ${component}
    console.log(await collectResult(render(html\`<x-page></x-page>\`)));`,
  );
  assert.match(rendered, /<tile-merge-game\s+defer-hydration/);
  const script = await bundle(
    `import '@lit-labs/ssr-client/lit-element-hydrate-support.js'; ${component}`,
  );
  const { page, problems } = await visit(
    `${rendered}<script type="module" src="/app.js"></script>`,
    {
      routes: { '/app.js': script },
    },
  );
  for (const tag of Object.keys(SAMPLES)) {
    const element = await page.waitForFunction(
      (tag) => {
        const element = document.querySelector('x-page').shadowRoot.querySelector(tag);
        return element.hasUpdated && element;
      },
      {},
      tag,
    );
    const weights = await element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('.themed')].map((each) => getComputedStyle(each).fontWeight),
    );
    assert.deepEqual(weights, ['500'], `${tag} is drawn once, with its styles`);
  }
  const game = await page.$('x-page >>> tile-merge-game');
  await game.click();
  for (const key of 'ad') await page.keyboard.press(key);
  assert.deepEqual([await game.evaluate(({ game }) => game.moves > 0), problems], [true, []]);
});

describe('in jsdom', () => {
  for (const [tag, markup] of Object.entries(SAMPLES)) {
    it(`<${tag}> is drawn and removed without an error`, async (t) => {
      const errors = [];
      const virtualConsole = new VirtualConsole().on('jsdomError', ({ message }) =>
        errors.push(message),
      );
      const { window } = new JSDOM('', {
        url: 'http://localhost/',
        runScripts: 'outside-only',
        virtualConsole,
      });
      t.after(() => window.close());
      for (const name of new Set([
        'tile-merge-game',
        SCRIPTS.find((each) => each === tag) ?? 'tm-analysis',
      ]))
        window.eval(readFileSync(join(ROOT, `dist/${name}.min.js`), 'utf8'));

      const { body } = window.document;
      body.insertAdjacentHTML('beforeend', markup);
      const element = body.querySelector(tag);
      while (!(await element.updateComplete));
      assert.ok(element.shadowRoot.querySelector('.themed'));
      body.replaceChildren();
      await element.updateComplete;
      assert.deepEqual(errors, []);
    });
  }
});

it("Picnic has its pictures after a bundler has moved its module, as Vite's dev server does", async () => {
  const script = await bundle(`import 'tile-merge-game';
    import picnic from 'tile-merge-game/themes/picnic';
    document.querySelector('tile-merge-game').faces = picnic.faces;`);
  const { page, problems } = await visit(
    `${SAMPLES['tile-merge-game']}<script type="module" src="/deps/app.js"></script>`,
    {
      routes: { '/deps/app.js': script },
    },
  );
  const picture = await page.waitForSelector('tile-merge-game >>> [part=picture]', VISIBLE);
  assert.deepEqual(
    [await picture.evaluate((image) => image.naturalWidth > 0), problems],
    [true, []],
  );
});

it("each classic script that needs the game's says so when that is missing", async () => {
  const tags = ['tm-analysis', 'tm-daily', 'tm-hint', 'tm-sound'];
  const warnings = [];
  let hearAll;
  const heardAll = new Promise((resolve) => (hearAll = resolve));
  await visit(tags.map((tag) => `${SAMPLES[tag]}<script src="/${tag}.min.js"></script>`).join(''), {
    prepare: (page) =>
      page.on('console', (line) => warnings.push(line.text()) === tags.length && hearAll()),
  });
  await heardAll;
  assert.deepEqual(
    warnings,
    tags.map(
      (tag) =>
        `<${tag}> needs the game, which is not loaded: add tile-merge-game.min.js to the page`,
    ),
  );
});

it("the game's script has all of Lit, so a subclass's attributes are converted", async () => {
  const { page } = await visit(
    '<script src="/tile-merge-game.min.js"></script><my-game lucky lives="3"></my-game>',
  );
  const values = await page.$eval('my-game', (element) => {
    class MyGame extends customElements.get('tile-merge-game') {
      static properties = { lucky: { type: Boolean }, lives: { type: Number } };
    }
    customElements.define('my-game', MyGame);
    return [element.lucky, element.lives];
  });
  assert.deepEqual(values, [true, 3]);
});
