// Hosts that change the game from outside: dark modes, a server's render, a strict policy.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { render } from '@lit-labs/ssr';
import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
import { html } from 'lit';
import { open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';
import { toLinear } from './colour-vision.js';

await import('../../dist/lib/element/src/elements/game/index.js');
await import('../../dist/lib/element/src/elements/hint/index.js');

const VALUES = Array.from({ length: 15 }, (_, index) => 2 ** (index + 1));
const HINT = '<tm-hint slot="actions"></tm-hint>';
const SCRIPTS =
  '<script src="/dist/tile-merge-game.min.js"></script><script src="/dist/tm-hint.min.js"></script>';
const POLICY =
  "default-src 'self'; worker-src blob:; require-trusted-types-for 'script'; trusted-types lit-html tm-hint 'allow-duplicates'";
const pageWith = (body, head = '') =>
  `<!doctype html><html lang="en">${head}<body>${body}${SCRIPTS}`;
const EVERY_TILE = `<tile-merge-game id="game" start="${VALUES} 0"></tile-merge-game>`;

let browser, site;
before(async () => {
  const rendered = await collectResult(
    render(
      html`<tile-merge-game id="game" size="5" autofocus
        ><tm-hint slot="actions"></tm-hint
      ></tile-merge-game>`,
    ),
  );
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const routes = {
    '/': pageWith(EVERY_TILE),
    '/light': pageWith(EVERY_TILE, '<style>#game { color-scheme: light }</style>'),
    '/rendered': pageWith(rendered),
    '/strict': pageWith(`<tile-merge-game id="game">${HINT}</tile-merge-game>`, policy),
  };
  [browser, site] = await Promise.all([sharedChromium(), serve({ root: ROOT, routes })]);
});
after(() => Promise.all([browser.close(), site.close()]));

/** Runs in the page. The two commonest colours in the middle of each tile and of New game. */
async function inkAndPaper(screenshot) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${screenshot}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  const { shadowRoot } = window.game;
  const tiles = shadowRoot.querySelector('tm-board').shadowRoot.querySelectorAll('[part~=tile]');
  return [...tiles, shadowRoot.querySelector('[part~=new-game]')].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const box = [x + width * 0.1, y + height * 0.3, width * 0.8, height * 0.4];
    const { data } = canvas.getImageData(...box.map((length) => length * devicePixelRatio));
    const counts = new Map();
    for (let at = 0; at < data.length; at += 4) {
      const colour = data.slice(at, at + 3).join();
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    const [[paper], [ink]] = [...counts].sort((a, b) => b[1] - a[1]);
    return [each.textContent.trim(), ink, paper];
  });
}

async function assertLegible(page) {
  await page.evaluate(async () => {
    window.game.play();
    await window.game.updateComplete;
    await new Promise(requestAnimationFrame);
    for (const { shadowRoot } of [window.game, window.game.shadowRoot.querySelector('tm-board')]) {
      for (const animation of shadowRoot.getAnimations()) animation.finish();
    }
  });
  const colours = await page.evaluate(inkAndPaper, await page.screenshot({ encoding: 'base64' }));
  assert.equal(colours.length, VALUES.length + 1);
  for (const [text, ...pair] of colours) {
    const levels = pair.map((colour) => {
      const [red, green, blue] = colour.split(',').map(toLinear);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    });
    const contrast = Math.max(...levels) / Math.min(...levels);
    assert.ok(contrast >= 4.5, `${text} has ${contrast.toFixed(1)}:1`);
  }
}

const sharpen = (page) => page.setViewport({ width: 500, height: 620, deviceScaleFactor: 2 });

describe('the tiles and New game keep 4.5:1 on screen', () => {
  it('under Dark Reader', async () => {
    const { page } = await open(browser, `${site.url}/`, sharpen);
    await page.addScriptTag({ url: '/node_modules/darkreader/darkreader.js' });
    await page.evaluate('DarkReader.enable({})');
    await page.waitForFunction('game.shadowRoot.adoptedStyleSheets.length > 1');
    await assertLegible(page);
  });

  for (const [path, scheme] of [
    ['/', 'no colour scheme'],
    ['/light', 'a light one'],
  ]) {
    it(`in forced dark mode, with ${scheme}`, async () => {
      const { page } = await open(browser, site.url + path, async (fresh) => {
        await sharpen(fresh);
        await fresh.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
        await (
          await fresh.createCDPSession()
        ).send('Emulation.setAutoDarkModeOverride', { enabled: true });
      });
      await assertLegible(page);
    });
  }
});

it('a page that @lit-labs/ssr has rendered plays in the browser', async () => {
  const { page, problems } = await open(browser, `${site.url}/rendered`);
  await page.waitForFunction('document.activeElement === game');
  for (const key of 'ad') await page.keyboard.press(key);
  const seen = await page.evaluate(`game.updateComplete.then(() => [
    game.game.moves > 0,
    game.shadowRoot.querySelector('tm-board').shadowRoot.querySelectorAll('[part=cell]').length,
    game.firstElementChild.shadowRoot.querySelectorAll('button').length,
  ])`);
  assert.deepEqual([seen, problems], [[true, 25, 3], []]);
});

it("the hint's worker runs with no violation under Trusted Types as the manual sets them up", async () => {
  const { page, problems } = await open(browser, `${site.url}/strict`);
  await page.click('tm-hint >>> button');
  await page.waitForFunction(() =>
    window.game.firstChild.shadowRoot.querySelector('[part~=primary]'),
  );
  assert.deepEqual([page.workers().length, problems], [1, []]);
});
