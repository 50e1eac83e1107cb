// How the play page's screens look: what fits, what can be read, and in which language.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { toRecord } from '../../dist/lib/core/src/index.js';
import { closeDialog, openDialog, PHONE, playedGame, playOn, useSharedWindows } from './site.mjs';

const WINDOWS = [
  [320, 568],
  [390, 664],
  [640, 360],
  [844, 390],
  [768, 950],
  [1366, 650],
];
const VALUES = Array.from({ length: 18 }, (_, index) => 2 ** (index + 1));
const EVERY_TILE = [...VALUES, ...Array(7).fill(0)].join(' ');
const record = toRecord(playedGame({ seed: 'friend', size: 3 }, 12));

/** Each screen's address, and the buttons that it must have in view beside its board. */
const SCREENS = {
  daily: ['#daily', '>>> [part~=streak]'],
  replay: [`#game=${record}`, 'tm-replay > *'],
  review: [`#review=${record}`, '#analyse'],
  analysis: ['#analysis=2-2-0/0-4-0/0-0-0', '>>> [part~=play]'],
  classic: ['#classic', 'tm-hint >>> button:not(.idle)'],
};

async function openScreen(page, name, address) {
  await page.evaluate((address) => (location.hash = address), address);
  await page.waitForSelector(`.${name}-screen`);
}

/** Runs in the page. Whether the nodes are all within the window, large enough and uncovered. */
function areInView(nodes) {
  const isInView = (node) => {
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return false;
    if (!node.matches('a, button')) return width >= 180;
    const onTop = node.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
    // A label that breaks in two makes its button taller than this.
    return node.contains(onTop) && (innerWidth > 700 || height <= 52);
  };
  return (
    nodes.length > 0 && nodes.every(isInView) && document.documentElement.scrollWidth <= innerWidth
  );
}

async function findHidden(page, selectors) {
  const faults = [];
  for (const [width, height] of WINDOWS) {
    await page.setViewport({ ...PHONE, width, height });
    // The narrowest phone reaches Learn through Your games.
    const header = `.page-header :is(a, button)${width < 350 ? ':not(#open-learn)' : ''}`;
    for (const selector of [header, ...selectors]) {
      if (!(await page.$$eval(selector, areInView)))
        faults.push(`${selector} at ${width}x${height}`);
    }
  }
  return faults;
}

/** Runs in the page. The texts and labels that have English words, also inside the elements. */
function findEnglish(nodes) {
  return nodes
    .filter((node) => !node.matches('noscript, code, style, #language *'))
    .flatMap((node) => [
      node.ariaLabel,
      ...[...node.childNodes].map((child) => child.nodeType === Node.TEXT_NODE && child.data),
    ])
    .filter((text) => /[a-z]{2}/.test((text || '').replace(/Tile Merge|http\S+/g, '')));
}

async function violationsIn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Runs in the page. Where each tile's number is drawn, and in which colour. */
function findNumbers(game) {
  const { shadowRoot } = game.shadowRoot.querySelector('tm-board');
  const tiles = [...shadowRoot.querySelectorAll('[part~=tile]')];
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

describe("the play page's screens", () => {
  const { visit } = useSharedWindows();

  it('keep the board and the buttons in view, on a phone either way up and on a laptop', async () => {
    const stored = { language: 'de', clock: 'on', moves: 'on' };
    const { page } = await visit('', { viewport: PHONE, stored });
    for (const [name, [address, buttons]] of Object.entries(SCREENS)) {
      await openScreen(page, name, address);
      await page.waitForSelector(buttons, { visible: true });
      if (await page.$('#game')) await page.$eval('#game', (game) => game.play());
      assert.deepEqual(await findHidden(page, ['.stage >>> [part~=board]', buttons]), [], name);
    }
    await playOn(page);
    await page.waitForSelector('a[slot=result]', { visible: true });
    assert.deepEqual(await findHidden(page, ['>>> [part~=try-again]', '.button[slot=result]']), []);
  });

  it('keep the header whole in every language', async () => {
    for (const language of ['en', 'de', 'es', 'fr', 'pt', 'ar', 'ja', 'zh']) {
      const { page } = await visit('', { viewport: PHONE, stored: { language } });
      await page.waitForSelector(`[lang=${language}] .modes`);
      const upright = [320, 350, 385, 440, 480, 540, 1024].map((width) => [width, width + 400]);
      for (const fontSize of ['100%', '200%']) {
        await page.$eval('html', (root, size) => (root.style.fontSize = size), fontSize);
        for (const [width, height] of [...upright, [540, 540], [960, 540]]) {
          await page.setViewport({ ...PHONE, width, height });
          const overrun = await page.$eval(
            '.page-header',
            (row) => row.scrollWidth - row.clientWidth,
          );
          assert.equal(overrun, 0, `${language} at ${width}x${height} and ${fontSize}`);
        }
      }
    }
  });

  it('give a larger screen a larger board, with a margin', async () => {
    const { page } = await visit();
    await page.waitForSelector('#game');
    await page.$eval('#game', (game) => game.play());
    for (const [width, height] of [
      [1366, 768],
      [1920, 1080],
      [2560, 1440],
    ]) {
      await page.setViewport({ width, height });
      const side = await page.$eval('>>> [part~=board]', (board) => board.offsetWidth);
      assert.ok(side > 0.69 * height && side < 0.85 * height, `${side}px at ${width}x${height}`);
    }
  });

  it('put a notice below the buttons of a phone', async () => {
    const { page } = await visit('#game=cut', { viewport: PHONE, stored: { language: 'ja' } });
    await page.waitForSelector('.notice .close', { visible: true });
    assert.deepEqual(await findHidden(page, []), []);
  });

  for (const [language, scheme, viewport] of [
    ['en', 'light'],
    ['ar', 'dark', PHONE],
  ]) {
    it(`pass axe in ${language}, ${scheme}, with no text in another language`, async () => {
      const { page, problems } = await visit('#game=cut', {
        scheme,
        viewport,
        stored: { language },
      });
      async function check(name) {
        assert.deepEqual(await violationsIn(page), [], name);
        if (language !== 'en')
          assert.deepEqual(await page.$$eval('body >>> *', findEnglish), [], name);
      }
      await page.waitForSelector('tm-hint >>> button', { visible: true });
      await playOn(page);
      await page.$eval('#game', (game) => game.newGame());
      await playOn(page);
      await check('classic');
      for (const name of ['share', 'settings']) {
        await openDialog(page, name);
        await check(name);
        await closeDialog(page);
      }
      await openScreen(page, 'games', '#games');
      await page.waitForSelector('.chart');
      await check('games');
      await openScreen(page, 'replay', SCREENS.replay[0]);
      await check('replay');
      assert.deepEqual(problems, []);
    });
  }

  it("draw every tile's number at 4.5:1 in each theme, and pass axe", async (t) => {
    const { page, problems } = await visit(`#play=${EVERY_TILE.replaceAll(' ', '-')}`);
    await page.waitForSelector('#game');
    await page.$eval('#game', (game) => game.play());
    const newGames = { Picnic: 'New basket', Phosphor: 'Reboot', Poster: 'New sheet' };
    for (const [theme, newGame] of Object.entries(newGames)) {
      await openDialog(page, 'settings');
      await page.click(`[value=${theme.toLowerCase()}]`);
      await closeDialog(page);
      await page.waitForFunction(
        (game, theme, newGame) =>
          game.messages?.newGame === newGame &&
          game.shadowRoot.querySelector('tm-board').shadowRoot.querySelectorAll('img').length ===
            (theme === 'Picnic' ? 11 : 0),
        {},
        await page.$('#game'),
        theme,
        newGame,
      );
      assert.deepEqual(await violationsIn(page), [], theme);
      const numbers = await page.$eval('#game', findNumbers);
      const valueOf = ({ text }) => parseInt(text) * (text.endsWith('K') ? 1024 : 1);
      assert.deepEqual(
        numbers.map(valueOf).sort((a, b) => a - b),
        VALUES,
      );

      const noInk = await page.addStyleTag({
        content: '#game::part(tile) { -webkit-text-fill-color: #0000 }',
      });
      const screenshot = await page.screenshot({ encoding: 'base64' });
      await noInk.evaluate((style) => style.remove());
      const contrasts = await page.evaluate(measureContrasts, numbers, screenshot);
      t.diagnostic(`${theme}: least contrast ${Math.min(...contrasts).toFixed(2)}`);
      assert.deepEqual(
        numbers.filter((_, index) => contrasts[index] < 4.5),
        [],
        theme,
      );
    }
    assert.deepEqual(problems, []);
  });
});
