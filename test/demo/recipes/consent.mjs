import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  click,
  play,
  secondTab,
  startStaticHost,
  stateOf,
  until,
  untilText,
  visit,
} from './stage.mjs';

const keysIn = (page) => page.evaluate(() => Object.keys(localStorage));

async function playWithNoConsent(t, script) {
  const page = await visit(t, await startStaticHost(t), 'consent/', script);
  await page.waitForSelector('tile-merge-game:focus');
  await page.keyboard.press('Space');
  return { page, ...(await play(page, 10)) };
}

export function describeConsent() {
  describe('consent', () => {
    it('stores nothing before it, keeps the game both ways, and deletes on withdrawal', async (t) => {
      const { page, record, best } = await playWithNoConsent(t);
      assert.deepEqual(await keysIn(page), []);
      await page.click('label');
      await untilText(page, '#stored', 'tile-merge:1:game');
      await page.waitForSelector('tile-merge-game:focus');
      await page.reload();
      await until(page, { record, best });

      await page.evaluate(() => (localStorage.other = 'kept'));
      await page.click('#consent');
      await untilText(page, '#summary', 'Nothing');
      await until(page, { record, best });
      await page.waitForSelector('tile-merge-game:focus');
      await play(page, 3);
      assert.deepEqual(await keysIn(page), ['other']);
      await page.reload();
      assert.equal((await stateOf(page)).moves, 0);
    });

    it('holds for a second tab as soon as it is given or withdrawn', async (t) => {
      const { page, record } = await playWithNoConsent(t);
      const tab = await secondTab(page);
      await page.bringToFront();
      await page.click('#consent');
      await until(tab, { record, noStorage: false });

      await tab.bringToFront();
      await tab.click('#consent');
      await until(page, { record, noStorage: true });
      await page.bringToFront();
      await play(page, 3);
      assert.deepEqual([await keysIn(page), await keysIn(tab)], [[], []]);
    });

    it('leaves the longer game on its board when two tabs have played without it', async (t) => {
      const { page, record } = await playWithNoConsent(t);
      const tab = await secondTab(page);
      await tab.waitForSelector('tile-merge-game:focus');
      const short = await play(tab, 2);
      await page.bringToFront();
      await page.$eval('tile-merge-game', (game) => {
        window.shown = [];
        game.addEventListener('game-change', () => window.shown.push(game.record));
      });
      await page.click('#consent');
      await until(tab, { record, noStorage: false });
      await untilText(page, '#stored', 'tile-merge:1:last');
      const shown = await page.evaluate(() => window.shown);
      assert.deepEqual([...new Set([record, ...shown])], [record]);
      await click(page, 'Back to last game');
      await until(page, { record: short.record });
    });

    it('says so when the browser stores nothing', async (t) => {
      const { page, record } = await playWithNoConsent(t, () => {
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('', 'SecurityError');
          },
        });
      });
      await page.click('#consent');
      await page.waitForSelector('#blocked', { visible: true });
      await until(page, { record, noStorage: true });
    });
  });
}
