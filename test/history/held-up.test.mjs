// A tab that confirm() holds up acts on what storage held before the dialog. That needs real tabs.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';

const PAGE = `<!doctype html><tile-merge-game id="game" seed="hello"></tile-merge-game>
  <script type="module" src="/elements/autoload.js"></script>
  <script type="module">
    import { openHistory } from '/elements/history.js';
    await customElements.whenDefined('tile-merge-game');
    const games = openHistory();
    games.keep(game);
    await games.ready;
    window.games = games;
    window.playTo = (moves) => {
      game.play();
      for (let turn = 0; game.game.moves < moves; turn++)
        game.move(['left', 'down', 'right', 'up'][turn % 4]);
      return game.record;
    };
    addEventListener('storage', ({ key }) => (window.isCaughtUp ||= key === 'marker'));
  </script>`;

let browser, site;
before(async () => {
  browser = await sharedChromium();
  site = await serve({ root: join(ROOT, 'dist'), routes: { '/': PAGE } });
});
after(() => Promise.all([browser.close(), site.close()]));

const until = (tab, condition) => tab.waitForFunction(condition, { polling: 10 });

async function openTwoTabs() {
  const { page: held } = await open(browser, site.url);
  await until(held, 'window.games');
  await held.evaluate('playTo(10); games.save()');
  const other = await held.browserContext().newPage();
  await other.goto(site.url);
  await until(other, 'window.games');
  return { held, other };
}

/** Runs `script` in the task that ends a dialog, which stays open until `meanwhile` is done. */
async function afterDialog(tab, script, meanwhile) {
  await tab.bringToFront();
  await tab.evaluate('games.save()');
  const asking = new Promise((resolve) => tab.once('dialog', resolve));
  const running = tab.evaluate(`confirm(); ${script}`);
  const dialog = await asking;
  await meanwhile();
  await dialog.accept();
  return running;
}

describe('a game that is played on while it is being erased', () => {
  for (const call of ['clear()', 'remove(games.games()[0])']) {
    it(`by ${call} is not brought back by a tab that follows its moves`, async () => {
      const { held: eraser, other } = await openTwoTabs();
      // The erasure waits behind another transaction, as on a slow disk.
      await eraser.evaluate(() => {
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (stores, mode) {
          if (mode === 'readwrite') {
            IDBDatabase.prototype.transaction = transaction;
            const store = transaction.call(this, stores, mode).objectStore('facts');
            const hold = () => window.isFree || (store.count().onsuccess = hold);
            window.isHeld = hold();
          }
          return transaction.call(this, stores, mode);
        };
      });
      await eraser.evaluate(`void (window.erasing = games.${call})`);
      await until(eraser, 'window.isHeld');
      await eraser.evaluate('playTo(14)');
      await until(other, 'game.game.moves === 14');
      await other.evaluate('void games.save()');
      await eraser.evaluate('window.isFree = true; erasing');

      for (const tab of [other, other, eraser]) await tab.evaluate('games.save()');
      for (const tab of [other, eraser]) assert.deepEqual(await tab.evaluate('games.games()'), []);
    });
  }
});

describe('a tab that was held up', () => {
  it('has its undo listed, and not the line that another tab played before it', async () => {
    const { held, other } = await openTwoTabs();
    const record = await afterDialog(held, 'game.undo(); game.record', () =>
      other.evaluate('playTo(13)'),
    );
    for (const tab of [other, held]) await until(tab, `game.record === '${record}'`);
    for (const tab of [held, other, held]) await tab.evaluate('games.save()');
    for (const tab of [held, other])
      assert.equal(await tab.evaluate('games.games()[0].record'), record);
  });

  // The first move after a load writes the whole game, and later ones only add to the journal.
  for (const [what, isReloaded] of [
    ['best score', false],
    ['game', true],
  ]) {
    it(`does not leave an erased ${what} in the tab that erased it`, async () => {
      const { held, other } = await openTwoTabs();
      if (isReloaded) await held.reload();
      await until(held, 'window.games');
      await afterDialog(held, 'playTo(20)', () => other.evaluate('games.clear()'));
      await until(held, 'game.game.moves === 0');
      // Storage events arrive in order.
      await held.evaluate('localStorage.marker = 1');
      await until(other, 'window.isCaughtUp');
      assert.deepEqual(await other.evaluate('[game.game.moves, game.best]'), [0, 0]);
    });
  }
});
