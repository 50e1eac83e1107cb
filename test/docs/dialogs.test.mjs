// Runs the dialog recipes of docs/frameworks.md, as printed, against the real libraries.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { ROOT } from '../harness/browser.mjs';
import { bundle, closeBrowser, openApp } from '../package/app.mjs';
import { assertPlaysWithNoClick } from '../package/player.mjs';
import { read, samplesIn } from './pages.mjs';

const sampleWith = (language, word) =>
  samplesIn('docs/frameworks.md', language).find((code) => code.includes(word));
const RADIX = sampleWith('tsx', '@radix-ui');
const BOOTSTRAP = sampleWith('html', 'shown.bs.modal');

async function openRadix(t, sample) {
  const source = `${sample}
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(<PuzzleDialog />);`;
  const stdin = { contents: source, resolveDir: ROOT, loader: 'tsx' };
  // The checkout's tsconfig.json is not a React project's.
  return openApp(t, '<main></main>', await bundle(ROOT, '', { stdin, tsconfigRaw: {} }));
}

async function openBootstrap(t, sample) {
  const styles = read('node_modules/bootstrap/dist/css/bootstrap.min.css');
  const script = await bundle(ROOT, `import 'bootstrap'; import 'tile-merge-game';`);
  return openApp(t, `<meta charset="utf-8"><style>${styles}</style>${sample}`, script);
}

const pressPlay = (page) => page.locator('::-p-aria(Play)').click();

/** The names of what has focus after each of 14 presses of Tab. */
async function tabStops(page) {
  const names = [];
  for (let press = 0; press < 14; press++) {
    await page.keyboard.press('Tab');
    const name = await page.evaluate(() => {
      let node = document.activeElement;
      while (node.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
      return node.ariaLabel ?? node.textContent.trim();
    });
    names.push(name);
  }
  return names;
}

async function assertWorks({ page, problems }) {
  await pressPlay(page);
  await page.waitForSelector('tile-merge-game:focus');
  await assertPlaysWithNoClick(page);
  const record = await page.$eval('tile-merge-game', (game) => game.record);

  const forwards = await tabStops(page);
  await page.keyboard.down('Shift');
  const backwards = await tabStops(page);
  await page.keyboard.up('Shift');
  for (const stops of [forwards, backwards]) {
    for (const name of ['Close', 'Undo', 'New game', 'Board, 4 by 4', 'Left']) {
      assert.ok(stops.includes(name), `Tab reaches ${stops}, and not ${name}`);
    }
    assert.ok(!stops.includes('Play'));
  }

  await page.$eval('tile-merge-game', (game) => game.focus());
  await page.keyboard.press('Escape');
  await page.waitForSelector('tile-merge-game', { hidden: true });
  // Focus returns with no change to the DOM, which a text selector would wait for.
  await page.waitForFunction(() => document.querySelector('button:focus')?.innerText === 'Play');
  await pressPlay(page);
  await page.waitForSelector('tile-merge-game:focus');
  assert.equal(await page.$eval('tile-merge-game', (game) => game.record), record);
  assert.deepEqual(problems, []);
}

describe('the game in a dialog', () => {
  after(closeBrowser);

  it('takes focus, plays, and is reached by Tab in Radix', async (t) => {
    await assertWorks(await openRadix(t, RADIX));
  });

  it('is never reached by Tab in Radix without the recipe', async (t) => {
    const plain = RADIX.replace(/onOpenAutoFocus=\S+|<Dialog.Close>Back.*/g, '');
    const { page } = await openRadix(t, plain);
    await pressPlay(page);
    await page.waitForSelector('[role=dialog] button:focus');
    assert.deepEqual([...new Set(await tabStops(page))], ['Close']);
  });

  it('takes focus, plays, and is reached by Tab in Bootstrap', async (t) => {
    await assertWorks(await openBootstrap(t, BOOTSTRAP));
  });

  it('loses its autofocus in Bootstrap without the recipe', async (t) => {
    const plain = BOOTSTRAP.replace(/<script>[^]*/, '').replace('-game>', '-game autofocus>');
    const { page } = await openBootstrap(t, plain);
    await pressPlay(page);
    await page.waitForSelector('.modal:focus');
  });
});
