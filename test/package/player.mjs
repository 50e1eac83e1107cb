// Plays a game on a Puppeteer page or frame with real input, and reads what is drawn.
import assert from 'node:assert/strict';
import { move, parseRecord, toRecord } from '../../dist/lib/core/src/index.js';

export const TAG = 'tile-merge-game';

/** Runs in the page: the text drawn in each cell once all motion has ended, '' where none is. */
async function readCells(game) {
  await game.updateComplete;
  const board = game.shadowRoot.querySelector('tm-board');
  await board.updateComplete;
  const root = board.shadowRoot;
  await Promise.allSettled(root.getAnimations().map(({ finished }) => finished));

  const tiles = [...root.querySelectorAll('[part~=tile]')].filter((tile) =>
    tile.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
  return [...root.querySelectorAll('[part~=cell]')].map((cell) => {
    const { left, right, top, bottom, width: side } = cell.getBoundingClientRect();
    const covers = (tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      return width > side / 2 && across > left && across < right && down > top && down < bottom;
    };
    return tiles
      .filter(covers)
      .map((tile) => tile.textContent.trim())
      .join(' and ');
  });
}

export const drawnCells = (frame) => frame.$eval(TAG, readCells);

/** The element's properties of the given names. */
export function propertiesOf(frame, ...names) {
  const read = (game, keys) => Object.fromEntries(keys.map((key) => [key, game[key]]));
  return frame.$eval(TAG, read, names);
}

const keyboardOf = (frame) => (frame.page?.() ?? frame).keyboard;

export async function clickToStart(frame) {
  await (
    await frame.waitForSelector(`${TAG} >>> [part~=overlay] [part~=button]`, { visible: true })
  ).click();
}

export async function pressKeys(frame, keys) {
  for (const key of keys) await keyboardOf(frame).press(key);
}

/** Presses each arrow key, then checks that each counted once and that the picture follows. */
export async function assertPlays(frame) {
  const { record } = await propertiesOf(frame, 'record');
  const expected = ['left', 'up', 'right', 'down'].reduce(move, parseRecord(record).game);
  await pressKeys(frame, ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']);
  assert.deepEqual(await propertiesOf(frame, 'record'), { record: toRecord(expected) });
  assert.deepEqual(
    await drawnCells(frame),
    expected.cells.map((value) => String(value || '')),
  );
}

/** Starts with Space and no click, as on a page that is the game. */
export async function assertPlaysWithNoClick(page) {
  await page.waitForSelector(`${TAG} >>> [part~=overlay]`, { visible: true });
  await page.keyboard.press('Space');
  assert.deepEqual(await propertiesOf(page, 'phase'), { phase: 'playing' });
  await assertPlays(page);
}
