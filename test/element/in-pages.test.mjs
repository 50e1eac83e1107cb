// What needs whole pages: reloads, tabs, windows, the garbage collector and a policy.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { createGame, hasWon, move, parseRecord, toRecord } from '../../dist/lib/core/src/index.js';
import { bestMove } from '../../dist/lib/solver/src/index.js';
import { open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';

const pageWith = (attributes, inside = '', head = '') => `<!doctype html><html lang="en">${head}
  <tile-merge-game id="game" autofocus ${attributes}>${inside}</tile-merge-game>
  <script src="/dist/tm-hint.min.js"></script><script src="/dist/tile-merge-game.min.js"></script>`;
const HINT = '<tm-hint id="coach" slot="actions"></tm-hint>';
const policy = (text) => `<meta http-equiv="Content-Security-Policy" content="${text}">`;
const POLICIES = {
  '/no-workers': "default-src 'self'",
  '/trusted-types':
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'",
};

let browser, site;
before(async () => {
  browser = await sharedChromium();
  const routes = { '/': pageWith('seed="pages"'), '/hint': pageWith('', HINT) };
  for (const [path, text] of Object.entries(POLICIES))
    routes[path] = pageWith('', HINT, policy(text));
  site = await serve({ root: ROOT, routes });
});
after(() => Promise.all([browser.close(), site.close()]));

const hasFocus = (page) => page.waitForFunction('document.activeElement === game');

async function openGame(path = '/', prepare = undefined) {
  const opened = await open(browser, site.url + path, prepare);
  await hasFocus(opened.page);
  return opened;
}

async function openBeside(page) {
  const tab = await page.browserContext().newPage();
  await tab.goto(site.url);
  await hasFocus(tab);
  return tab;
}

async function play(page, keys = 'asdwasdw') {
  for (const key of keys) await page.keyboard.press(key);
  return page.evaluate('[game.record, game.best]');
}

describe('a game', () => {
  it('comes back after a reload and after its tab is closed, and can be undone', async () => {
    const { page, problems } = await openGame();
    const played = await play(page);
    await page.reload();
    await hasFocus(page);
    assert.deepEqual(await play(page, ''), played);
    const undone = await play(page, 'u');
    assert.equal(parseRecord(undone[0]).game.moves, parseRecord(played[0]).game.moves - 1);
    await page.close();
    assert.deepEqual([await play(await openBeside(page), ''), problems], [undone, []]);
  });

  it('is stored by the time a move returns, so a tab that is discarded unwarned loses nothing', async () => {
    const { page } = await openGame();
    await play(page);
    const [record, stored] = await page.evaluate(
      '(game.move("left"), [game.record, { ...localStorage }])',
    );
    const restore = (fresh) =>
      fresh.evaluateOnNewDocument((entries) => Object.assign(localStorage, entries), stored);
    assert.equal(await (await openGame('/', restore)).page.evaluate('game.record'), record);
  });

  it('is followed by another tab, which then plays on from it', async () => {
    const { page: first } = await openGame();
    const second = await openBeside(first);
    const [record] = await play(second);
    await first.waitForFunction(
      (expected) => window.game.record === expected,
      { polling: 20 },
      record,
    );
    await first.bringToFront();
    assert.equal((await play(first, 'a'))[0], toRecord(move(parseRecord(record).game, 'left')));
  });

  it('keeps the moves of another tab that it writes over after confirm()', async () => {
    const { page: first } = await openGame();
    const setUp = 'game.size = 6; game.target = 2 ** 20';
    const playTo = (moves) => `for (let turn = 0; game.game.moves < ${moves}; turn++)
      game.move(['left', 'down', 'right', 'up'][turn % 4]); game.record`;
    await first.evaluate(`${setUp}; ${playTo(10)}`);
    const second = await openBeside(first);
    await second.evaluate(setUp);
    await first.bringToFront();
    const asking = new Promise((resolve) => first.once('dialog', resolve));
    const undoing = first.evaluate('confirm() && game.undo()');
    const dialog = await asking;
    const record = await second.evaluate(playTo(700));
    await second.close();
    await dialog.accept();
    await undoing;
    // Whether the page had seen the moves by then is the browser's affair.
    await first.waitForFunction(
      (long) => window.game.game.moves === 699 || Object.values(localStorage).join().includes(long),
      { polling: 20 },
      record,
    );
    await first.evaluate(
      'game.updateComplete.then(() => game.shadowRoot.querySelector("[part~=back]")?.click())',
    );
    assert.ok((await first.evaluate('game.game.moves')) >= 699);
  });

  it('settles its updates in a hidden tab', async () => {
    const { page } = await openGame();
    await openBeside(page);
    const score = await page.evaluate(`(async () => {
      game.start = '2 2 . / . . . / . . .';
      game.move('left');
      await game.updateComplete;
      return [document.hidden, game.shadowRoot.querySelector('[part=score] b').textContent];
    })()`);
    assert.deepEqual(score, [true, '4']);
  });

  it('plays in another window, and again after that window has closed', async () => {
    const { page, problems } = await openGame();
    const opening = new Promise((resolve) => page.once('popup', resolve));
    await page.evaluate(
      'window.moved = game; window.other = open(""); other.document.body.append(moved)',
    );
    const popup = await opening;
    await popup.click('tile-merge-game >>> [part=overlay]');
    await play(popup, 'as');
    const boardWidth =
      'moved.updateComplete.then(() => moved.shadowRoot.querySelector("tm-board").shadowRoot.querySelector("[part=board]").offsetWidth)';
    assert.deepEqual(
      [await page.evaluate(boardWidth), await page.evaluate('moved.game.moves')],
      [480, 2],
    );

    await page.evaluate(
      'moved.move("right"); other.close(); document.body.append(moved); moved.move("up")',
    );
    assert.deepEqual([await page.evaluate(boardWidth), problems], [480, []]);
  });

  it('is freed when removed, its hint too', async () => {
    const { page } = await openGame('/hint');
    await page.evaluate(`(async () => {
      window.removed = [];
      for (let count = 0; count < 5; count++) {
        const copy = document.body.appendChild(game.cloneNode(true));
        Object.assign(copy, { globalKeys: true, autofocus: false, id: '' });
        await new Promise(requestAnimationFrame);
        copy.move('left');
        copy.firstChild.watch();
        await copy.updateComplete;
        copy.remove();
        removed.push(new WeakRef(copy));
      }
      // Lit keeps the last template that it walked, so the game that stays draws one more.
      game.size = 5;
      await game.updateComplete;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    })()`);
    await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
    assert.equal(await page.evaluate('removed.filter((each) => each.deref()).length'), 0);
  });

  it('is laid out at most three times by a resize', async () => {
    const { page } = await openGame();
    const resize = (width) =>
      page.evaluate(async (style) => {
        window.game.style = style;
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      }, `width: ${width}px; height: 280px`);
    await resize(420);
    const before = await page.metrics();
    await resize(440);
    const layouts = (await page.metrics()).LayoutCount - before.LayoutCount;
    assert.ok(layouts > 0 && layouts <= 3, `${layouts} layouts`);
  });

  it('tells a phone to tap and swipe, not to press keys', async () => {
    const phone = (page) =>
      page.setViewport({ width: 360, height: 640, isMobile: true, hasTouch: true });
    const { page } = await openGame('/', phone);
    const text = await page.evaluate('game.shadowRoot.firstElementChild.innerText');
    assert.match(text, /Tap to start[^]*Swipe or tap/);
    assert.doesNotMatch(text, /keys|Space/i);
  });
});

describe('the solver', () => {
  for (const [path, text] of Object.entries(POLICIES)) {
    it(`plays on the main thread under "${text}"`, async () => {
      const { page } = await openGame(path);
      await page.click('tm-hint >>> button:nth-of-type(2)');
      await page.waitForFunction(() => window.game.game.moves >= 2);
      assert.deepEqual([page.workers().length, await page.evaluate('game.guest')], [0, true]);
    });
  }

  it('plays a seeded game to 2048 and beyond through real keys, and the record verifies', async () => {
    const { page, problems } = await openGame();
    let game = createGame({ seed: 'pages' });
    const playWhile = async (goesOn) => {
      const sent = [];
      while (goesOn()) {
        const direction = bestMove(game);
        game = move(game, direction);
        const key = `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
        sent.push(page.keyboard.down(key), page.keyboard.up(key));
      }
      await Promise.all(sent);
      await page.evaluate('game.updateComplete');
    };

    await playWhile(() => !hasWon(game));
    assert.equal(await page.evaluate('game.phase'), 'won');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    const last = game.moves + 20;
    await playWhile(() => game.moves < last);

    const [record, score] = await page.evaluate('[game.record, game.score]');
    assert.equal(
      await page.$eval('tile-merge-game >>> [part~=tile-2048]', (tile) => tile.innerText),
      '2048',
    );
    assert.deepEqual(
      [parseRecord(record).game.score, score, record, problems],
      [game.score, game.score, toRecord(game), []],
    );
  });
});
