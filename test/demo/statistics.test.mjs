import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { linkTo, playedGame, press, pressArrows, stateOf, untilText, useSite } from './site.mjs';

const figuresOf = (page) => page.$$eval('.figures dd', (all) => all.map((one) => one.textContent));
const chartOf = (page) => page.$$eval('#chart li', (all) => all.map((one) => one.textContent));
const result = (began, score, tile, won = false) => JSON.stringify({ began, score, tile, won });

describe("the player's statistics", () => {
  const { visit, urlOf } = useSite();

  it('counts a game once, however often its win and its end are undone', async () => {
    const { page } = await visit();
    assert.deepEqual(await figuresOf(page), ['0', '0', '–']);
    // Left wins and fills the board for good.
    await page.$eval('#game', (game) => (game.start = '1024 1024 8 / 16 32 64 / 128 256 512'));
    for (let round = 0; round < 3; round++) {
      await page.keyboard.press('ArrowLeft');
      assert.equal((await stateOf(page)).phase, 'over');
      await page.keyboard.press('u');
    }
    await page.reload();
    assert.deepEqual(await figuresOf(page), ['1', '1', '2048']);
    assert.deepEqual(await chartOf(page), ['2,048, won']);
  });

  it('counts each new game that is played, and none that is only dealt', async () => {
    const { page } = await visit();
    await pressArrows(page, 12);
    const first = await stateOf(page);
    await press(page, 'New game');
    await press(page, 'New game');
    await pressArrows(page, 12);
    assert.deepEqual(await chartOf(page), [`${first.score}`, `${(await stateOf(page)).score}`]);
  });

  it("counts no guest's game", async () => {
    const { page } = await visit(linkTo(playedGame({ start: '4 4 . . . . . . .', target: 8 }, 0)));
    await page.keyboard.press('ArrowLeft');
    assert.equal((await stateOf(page)).phase, 'won');
    assert.deepEqual(await figuresOf(page), ['0', '0', '–']);
  });

  it('opens what the first release stored, and passes over what is damaged', async () => {
    const stored = {
      'result:4:b': '{"began":1798000000001,"score":20480,"tile":2048,"won":true}',
      'result:5:a': '{"began":1798000000000,"score":5120,"tile":512,"won":false}',
      'result:4:cut': '{"began":17',
      'result:4:null': 'null',
      'result:4:wrong': result(1, '9', -4),
    };
    const { page, problems } = await visit('', { stored });
    assert.deepEqual(await figuresOf(page), ['2', '1', '2048']);
    assert.deepEqual(await chartOf(page), ['5,120', '20,480, won']);
    const heights = await page.$$eval('#chart li', (all) => all.map((one) => one.offsetHeight));
    assert.equal(heights[1] / heights[0], 4);

    await pressArrows(page);
    assert.equal(
      await page.evaluate(() => localStorage['tile-merge-demo:1:result:4:cut']),
      '{"began":17',
    );
    assert.deepEqual(problems, []);
  });

  it('charts the last twelve games', async () => {
    const games = Array.from({ length: 30 }, (_, n) => [`result:4:${n}`, result(n, n, 4)]);
    const { page } = await visit('', { stored: Object.fromEntries(games) });
    assert.deepEqual(
      (await chartOf(page)).map(Number),
      [18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29],
    );
  });

  it('adds up the games of two tabs', async () => {
    const { page } = await visit();
    const other = await page.browserContext().newPage();
    await other.goto(urlOf());
    await other.click('#sizes [value="5"]');
    await pressArrows(other);
    await page.bringToFront();
    await pressArrows(page);
    for (const tab of [page, other]) {
      await tab.bringToFront();
      await untilText(tab, '#games', '2');
    }
  });

  it('works for the visit when storage is blocked', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      });
    const { page, problems } = await visit('', { prepare });
    await page.click('#sizes [value="5"]');
    await pressArrows(page);
    assert.equal((await stateOf(page)).size, 5);
    assert.equal((await figuresOf(page))[0], '1');
    assert.deepEqual(
      problems.filter((problem) => !problem.includes('cannot save')),
      [],
    );
  });

  it('saves what a full storage refused, once there is room', async () => {
    const { page } = await visit();
    await page.evaluate(() => {
      for (let length = 2 ** 23, filler = ''; length >= 1; length /= 2) {
        try {
          filler = localStorage.filler = filler + 'x'.repeat(length);
        } catch {
          // The next piece is smaller.
        }
      }
    });
    await pressArrows(page);
    assert.equal(await page.evaluate(() => localStorage.length), 1);
    await page.evaluate(() => localStorage.removeItem('filler'));
    await press(page, 'New game');
    await pressArrows(page);
    await page.reload();
    assert.equal((await figuresOf(page))[0], '2');
  });
});
