// A link ends on a game, whatever the browser's history or a slow host does.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fragmentOf } from './embed-links.mjs';
import {
  activate,
  closeDialog,
  openDialog,
  pressArrows,
  stateOf,
  untilGame,
  useSite,
} from './site.mjs';

const { visit } = useSite();

const deleteHistory = async (page) =>
  (await page.createCDPSession()).send('Page.resetNavigationHistory');

/** A `prepare` that holds the matching requests back, with the way to let them through. */
function holdBack(pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  async function prepare(page) {
    await page.setRequestInterception(true);
    page.on('request', async (request) => {
      if (pattern.test(request.url())) await released;
      await request.continue();
    });
  }
  return { prepare, release };
}

describe("when the browser's history has been deleted", () => {
  it('a dialog closes, and opens again', async () => {
    const { page } = await visit();
    await openDialog(page, 'settings');
    await deleteHistory(page);
    await closeDialog(page);
    await openDialog(page, 'settings');
  });

  it('a reload under a dialog shows the game', async () => {
    const { page } = await visit();
    await openDialog(page, 'settings');
    await deleteHistory(page);
    await page.reload();
    await page.waitForSelector('.classic-screen');
  });

  it('Back leads to the game, also with a later entry', async () => {
    const { page } = await visit();
    await activate(page, 'a[href="#games"]');
    await page.waitForSelector('.games-screen');
    await deleteHistory(page);
    await openDialog(page, 'settings');
    await closeDialog(page);
    await activate(page, '#back');
    await page.waitForSelector('.classic-screen');
  });
});

describe('while a theme hangs', () => {
  it("a design's link plays, and takes the theme when it comes", async () => {
    const { prepare, release } = holdBack(/picnic\.css/);
    const { page } = await visit(`game.html${fragmentOf({ theme: 'picnic' })}`, { prepare });
    await page.locator('>>> [part~=overlay] button').click();
    await pressArrows(page);
    const { moves, record } = await stateOf(page);
    assert.ok(moves > 0);
    release();
    await page.waitForSelector('tile-merge-game.picnic');
    assert.deepEqual([await page.title(), (await stateOf(page)).record], ['Picnic', record]);
  });

  it('the play page shows its game, and takes the theme when it comes', async () => {
    const { prepare, release } = holdBack(/picnic.*\.js/);
    const { page } = await visit('', { prepare, stored: { theme: 'picnic' } });
    await page.waitForSelector('tile-merge-game:defined');
    release();
    await untilGame(page, ({ faces }) => faces?.[2]?.alt === 'blueberry');
  });
});
