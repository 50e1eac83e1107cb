import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  linkTo,
  openDialog,
  PHONE,
  playedGame,
  playOn,
  pressArrows,
  stateOf,
  untilText,
  useSite,
} from './site.mjs';
import { movesOf } from '../../dist/lib/core/src/index.js';

const SCREENS = [
  [320, 568],
  [390, 664],
  [640, 360],
  [844, 390],
  [960, 485],
  [768, 950],
  [1366, 650],
  [1920, 1080],
];

/** Runs in the page. Names each of the things that is missing, out of the window or covered. */
async function findHidden(selectors) {
  const game = document.querySelector('#game');
  // The game hears of its new size in one frame, and draws in the next.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const isInView = (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    if (!node.matches('button'))
      return isInside && right - left >= (game.phase === 'playing' ? 220 : 100);
    const onTop = node.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return isInside && node.contains(onTop);
  };
  const hidden = selectors.filter((selector) => {
    const nodes = [document, game.shadowRoot].flatMap((root) => [
      ...root.querySelectorAll(selector),
    ]);
    return nodes.length === 0 || !nodes.every(isInView);
  });
  return document.documentElement.scrollWidth > innerWidth ? [...hidden, 'the page'] : hidden;
}

async function assertInView(page, selectors) {
  const faults = [];
  for (const [width, height] of SCREENS) {
    await page.setViewport({ ...PHONE, width, height });
    const hidden = await page.evaluate(findHidden, [
      '[part=board]',
      '.page-header button',
      ...selectors,
    ]);
    faults.push(...hidden.map((selector) => `${selector} at ${width}x${height}`));
  }
  assert.deepEqual(faults, []);
}

describe("the play page's layout", () => {
  const { visit } = useSite();

  for (const [language, mode] of [
    ['de', 'classic'],
    ['ar', 'daily'],
  ]) {
    it(`keeps the board and its buttons in view (${language}, ${mode})`, async () => {
      const { page } = await visit('', { viewport: PHONE, stored: { language } });
      await page.waitForSelector(`html[lang=${language}]`);
      await page.click(`#${mode}`);
      await pressArrows(page);
      await page.waitForSelector('>>> [part=overlay]', { hidden: true });
      await assertInView(page, ['[part=controls] button', '[part=header] [part~=new-game]']);
      await playOn(page);
      await page.waitForSelector('#share-result', { visible: true });
      await assertInView(page, ['[part~=try-again]', '[slot=result]']);
    });
  }

  it("keeps a shared game's board and the replay's buttons in view", async () => {
    const { page } = await visit(linkTo(playedGame({ seed: 'friend' })), { viewport: PHONE });
    await untilText(page, '#replay', 'Shared game');
    await assertInView(page, ['#replay button', '[part=overlay] [part~=back]']);
  });

  it("keeps the page's own buttons on one row of a narrow phone", async () => {
    const { page } = await visit('', { viewport: PHONE });
    for (const language of ['de', 'fr', 'ja', 'ar']) {
      await page.select('#language', language);
      await page.waitForSelector(`html[lang=${language}]`);
      for (const width of [320, 360, 390, 480]) {
        await page.setViewport({ ...PHONE, width });
        const height = await page.$eval('.page-header', (header) => header.offsetHeight);
        assert.equal(height, 44, `${language} at ${width}px`);
      }
    }
  });

  it('brings the board into view when a size is picked', async () => {
    const { page } = await visit('', { viewport: PHONE });
    await openDialog(page, '#open-settings');
    await page.evaluate(() => scrollTo(0, 300));
    await page.tap('#sizes [value="5"]');
    assert.equal((await stateOf(page)).size, 5);
    assert.deepEqual(await page.evaluate(findHidden, ['[part=board]']), []);
  });

  it('takes no tap meant for a direction button as one on Share, Review or Try again', async () => {
    const { page } = await visit('', { viewport: PHONE });
    const ended = playedGame({ seed: 'tap' });
    await page.$eval('#game', (game) => (game.seed = 'tap'));
    await playOn(page, ended.moves - 1);
    await page.waitForSelector('>>> [part=overlay]', { hidden: true });
    const points = await page.$$eval('>>> [part=controls] button', (buttons) =>
      buttons
        .map((button) => button.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
    );
    await page.evaluate(() => {
      window.clicks = 0;
      for (const button of document.querySelectorAll('[slot=result]')) {
        button.addEventListener('click', () => window.clicks++);
      }
    });
    await page.$eval('#game', (game, last) => game.move(last), movesOf(ended).at(-1));
    await page.waitForSelector('>>> [part=overlay]', { visible: true });
    await Promise.all(points.map((point) => page.touchscreen.tap(...point)));
    assert.equal(await page.evaluate(() => window.clicks), 0);
    assert.equal((await stateOf(page)).phase, 'over');
  });
});
