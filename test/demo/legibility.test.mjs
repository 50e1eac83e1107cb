import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import {
  linkTo,
  openDialog,
  openHistory,
  closeDialog,
  PHONE,
  playedGame,
  pressArrows,
  untilGame,
  untilText,
  useSite,
} from './site.mjs';

const VALUES = Array.from({ length: 18 }, (_, index) => 2 ** (index + 1));
const EVERY_TILE = [...VALUES, ...Array(7).fill(0)].join(' ');
const WON = JSON.stringify({ began: 1, score: 20480, tile: 2048, won: true });

async function violationsIn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Runs in the page. Where each tile's number is drawn, and in which colour. */
function findNumbers(game) {
  const tiles = [...game.shadowRoot.querySelectorAll('[part~=tile]')];
  return tiles
    .filter((tile) => tile.checkVisibility())
    .map((tile) => {
      const tag = getComputedStyle(tile, '::after');
      const { color } = getComputedStyle(tile);
      if (tile.querySelector('img')) {
        return { text: JSON.parse(tag.content), color: tag.color, ground: tag.backgroundColor };
      }
      const range = new Range();
      range.selectNodeContents(tile);
      const { x, y, width, height } = range.getBoundingClientRect();
      // A line's box is taller than its digits.
      const box = [x, y + height * 0.2, width, height * 0.6].map(Math.round);
      return { text: tile.textContent.trim(), color, box };
    });
}

/** Runs in the page. The contrast of each number with the worst pixel behind it. */
async function measureContrasts(numbers, screenshot) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${screenshot}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  canvas.drawImage(image, 0, 0);

  const linear = (c) => (c > 0.04045 ? ((c + 0.055) / 1.055) ** 2.4 : c / 12.92);
  const luminance = ([r, g, b]) =>
    0.2126 * linear(r / 255) + 0.7152 * linear(g / 255) + 0.0722 * linear(b / 255);
  const channels = (color) => color.match(/\d+/g).map(Number);
  return numbers.map(({ color, ground, box }) => {
    const pixels = box ? canvas.getImageData(...box).data : channels(ground);
    const ink = luminance(channels(color)) + 0.05;
    let worst = Infinity;
    for (let at = 0; at < pixels.length; at += 4) {
      const paper = luminance(pixels.slice(at, at + 3)) + 0.05;
      worst = Math.min(worst, Math.max(ink / paper, paper / ink));
    }
    return worst;
  });
}

describe('legibility', () => {
  const { visit } = useSite();
  const ended = linkTo(playedGame({ seed: 'axe' }));

  for (const scheme of ['light', 'dark']) {
    it(`axe finds nothing in the ${scheme} scheme`, async () => {
      const { page } = await visit('#game=cut', { scheme, stored: { 'result:4:a': WON } });
      assert.deepEqual(await violationsIn(page), []);
      await page.evaluate((link) => (location.hash = link), ended);
      await untilText(page, '[part=overlay]', 'Game over');
      assert.deepEqual(await violationsIn(page), []);

      await page.click('#daily');
      await pressArrows(page);
      for (const button of ['#share', '#open-settings']) {
        await openDialog(page, button);
        assert.deepEqual(await violationsIn(page), [], button);
        await closeDialog(page);
      }
      for (const tab of ['Statistics', 'Calendar', 'Backup']) {
        await openHistory(page, tab);
        assert.deepEqual(await violationsIn(page), [], tab);
      }
    });
  }

  it('axe finds nothing on a phone in Arabic', async () => {
    const { page } = await visit(ended, { viewport: PHONE, stored: { language: 'ar' } });
    await page.waitForSelector('html[dir=rtl]');
    assert.deepEqual(await violationsIn(page), []);
  });

  it('shows no English in another language, but for the name, the keys and code', async () => {
    const stored = { language: 'ar', 'result:4:a': WON };
    const { page } = await visit(ended, { stored });
    await page.waitForSelector('html[lang=ar] #replay-name');
    const findLatin = () =>
      page.$$eval('body *:not(noscript, code, #language *)', (all) =>
        all
          .flatMap((node) => [
            node.ariaLabel,
            ...[...node.childNodes].map((child) => child.nodeType === Node.TEXT_NODE && child.data),
          ])
          .filter((text) => /[a-z]{2}/.test((text || '').replace(/Tile Merge|http\S+/g, ''))),
      );
    assert.deepEqual(await findLatin(), []);
    await page.click('#daily');
    await pressArrows(page);
    await openDialog(page, '#share');
    await closeDialog(page);
    await openDialog(page, '#open-history');
    for (const tab of await page.$$('#history-content > :first-child button')) {
      await tab.click();
      assert.deepEqual(await findLatin(), []);
    }
  });

  for (const theme of ['picnic', 'phosphor', 'poster']) {
    it(`${theme} draws every tile's number at 4.5:1, and axe finds nothing`, async (t) => {
      const { page, problems } = await visit('', { stored: { theme } });
      await untilGame(page, (game) => game.messages?.name);
      assert.deepEqual(await violationsIn(page), []);

      await page.$eval('#game', (game, start) => (game.start = start), EVERY_TILE);
      await page.keyboard.press('Space');
      await page.waitForSelector('>>> [part=overlay]', { hidden: true });
      await untilGame(
        page,
        (game, count) => game.shadowRoot.querySelectorAll('[part~=tile] img').length === count,
        theme === 'picnic' ? 11 : 0,
      );
      const numbers = await page.$eval('#game', findNumbers);
      const valueOf = ({ text }) => parseInt(text) * (text.endsWith('K') ? 1024 : 1);
      assert.deepEqual(
        numbers.map(valueOf).sort((a, b) => a - b),
        VALUES,
      );

      await page.addStyleTag({ content: '#game::part(tile) { -webkit-text-fill-color: #0000 }' });
      const screenshot = await page.screenshot({ encoding: 'base64' });
      const contrasts = await page.evaluate(measureContrasts, numbers, screenshot);
      t.diagnostic(`least contrast ${Math.min(...contrasts).toFixed(2)}`);
      assert.deepEqual(
        numbers.filter((_, index) => contrasts[index] < 4.5),
        [],
      );
      assert.deepEqual(problems, []);
    });
  }
});
