import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  clockAt,
  closeDialog,
  DEMO_PREFIX,
  linkTo,
  openHistory,
  pickSize,
  playedGame,
  playOn,
  press,
  pressArrows,
  stateOf,
  storageOf,
  storedResult,
  streaksOf,
  textsOf,
  totalsOf,
  untilPruned,
  untilText,
  useSite,
} from './site.mjs';

const GOLDEN = JSON.parse(readFileSync(new URL('golden-storage.json', import.meta.url), 'utf8'));
const DAY_MS = 86_400_000;

describe("the player's games", () => {
  const { visit, urlOf } = useSite();

  it('counts a game once, however often its win and its end are undone', async () => {
    const { page } = await visit();
    // Left wins and fills the board for good.
    await page.$eval('#game', (game) => (game.start = '1024 1024 8 / 16 32 64 / 128 256 512'));
    for (let round = 0; round < 3; round++) {
      await page.keyboard.press('ArrowLeft');
      assert.equal((await stateOf(page)).phase, 'over');
      await page.keyboard.press('u');
    }
    await page.reload();
    assert.deepEqual(await totalsOf(page, 3), [1, 1, 2048, 2048]);
    assert.deepEqual(await textsOf(page, '#chart b'), ['2,048, won']);
    assert.deepEqual(await totalsOf(page, 4), [0, 0, 0, 0]);
  });

  it('lists each game that was played, and replays or continues it', async () => {
    const { page, problems } = await visit();
    await playOn(page, 40);
    const first = await stateOf(page);
    await press(page, 'New game');
    await press(page, 'New game');
    await playOn(page, 12);
    const second = await stateOf(page);
    await page.reload();
    assert.equal((await totalsOf(page))[0], 2);
    assert.deepEqual(await textsOf(page, '#chart b'), [`${first.score}`]);

    await page.click('#recent li:last-child ::-p-text(Replay)');
    await untilText(page, '#replay', `Your game: ${first.score}`);
    for (const { record } of [first, second]) {
      await openHistory(page, 'Statistics');
      await page.click(
        `#recent li:nth-child(${record === first.record ? 2 : 1}) ::-p-text(Continue)`,
      );
      const state = await stateOf(page);
      assert.deepEqual([state.record, state.guest], [record, false]);
    }
    assert.equal((await totalsOf(page))[0], 2);
    assert.deepEqual(problems, []);
  });

  it("counts no guest's game", async () => {
    const { page } = await visit(linkTo(playedGame({ start: '4 4 . . . . . . .', target: 8 }, 0)));
    await press(page, 'Try this deal yourself');
    await page.keyboard.press('ArrowLeft');
    assert.equal((await stateOf(page)).phase, 'won');
    assert.deepEqual(await totalsOf(page, 3), [0, 0, 0, 0]);
  });

  it('counts and opens all that the first release stored', async () => {
    const { storage, shown, classic, daily } = GOLDEN;
    const { page, problems } = await visit('', { storage, prepare: clockAt('2026-12-05T09:00Z') });
    assert.equal((await stateOf(page)).record, daily['2026-12-04'].record);
    assert.equal(await page.$('#daily-status .badge'), null);
    await playOn(page, 31);
    await untilPruned(page);

    const totals = [await totalsOf(page, 3), await totalsOf(page, 4), await totalsOf(page, 6)];
    const column = (index) => totals.map((row) => row[index]);
    const sum = (counts) => counts.reduce((a, b) => a + b);
    assert.deepEqual(
      { games: sum(column(0)), wins: sum(column(1)), bestTile: Math.max(...column(3)) },
      shown,
    );
    assert.deepEqual(column(2), [classic[3].best, daily['2026-12-03'].best, classic[6].best]);
    assert.deepEqual(await textsOf(page, '#recent button:first-child'), ['Continue']);
    assert.deepEqual(await streaksOf(page), [3, 3, 3]);

    await page.click('[value="2026-12-02"]');
    assert.equal((await stateOf(page)).record, daily['2026-12-02'].record);
    await openHistory(page, 'Calendar');
    await page.click('[value="2026-12-03"]');
    assert.deepEqual(await textsOf(page, '#daily-status .badge'), ['Practice']);
    for (const [size, { record }] of Object.entries(classic)) {
      await pickSize(page, size);
      assert.equal((await stateOf(page)).record, record);
    }
    assert.deepEqual(problems, []);
  });

  it('passes over what is damaged, and draws final scores to scale', async () => {
    const stored = {
      'result:4:b': storedResult(1798000000001, 20480, 2048, true),
      'result:4:a': storedResult(1798000000000, 5120, 512),
      'progress:4:a': '[]',
      'result:4:cut': '{"began":17',
      'result:4:null': 'null',
      'result:4:wrong': storedResult(1, '9', -4),
      'days:2026': '{"soon":1}',
    };
    const { page, problems } = await visit('', { stored });
    assert.deepEqual(await totalsOf(page), [2, 1, 20480, 2048]);
    assert.deepEqual(await textsOf(page, '#chart b'), ['20,480, won', '5,120']);
    const widths = await page.$$eval('#chart rect', (all) => all.map((one) => one.getBBox().width));
    assert.equal(Math.round(widths[0] / widths[1]), 4);

    await closeDialog(page);
    await pressArrows(page);
    await untilPruned(page);
    assert.equal((await storageOf(page))[`${DEMO_PREFIX}result:4:cut`], '{"began":17');
    assert.deepEqual(problems, []);
  });

  it('prunes a year of play to a bounded number of keys, and keeps every total', async () => {
    const now = Date.parse('2027-03-05T12:00Z');
    const [stored, storage] = [
      {},
      { 'tile-merge:1:best:["shop",4,2048,"daily-2020-01-01",null]': '8' },
    ];
    for (let age = 1; age <= 365; age++) {
      const began = now - age * DAY_MS;
      const seed = `daily-${new Date(began).toISOString().slice(0, 10)}`;
      stored[`result:4:${seed}`] = storedResult(began, age, 64);
      stored[`result:5:game${age}`] = storedResult(began, 10 * age, 2048, age % 5 === 0);
      for (const entry of ['best', 'last', 'some-later-entry']) {
        storage[`tile-merge:1:${entry}:["",4,2048,"${seed}",null]`] =
          entry === 'best' ? `${age}` : '';
      }
    }
    const { page } = await visit('', { stored, storage, prepare: clockAt('2027-03-05T12:00Z') });
    await pickSize(page, 3);
    await pressArrows(page);
    await untilPruned(page);
    await page.reload();

    const keys = Object.keys(await storageOf(page));
    const count = (text) => keys.filter((key) => key.includes(text)).length;
    assert.deepEqual(
      [count('result:5:'), count('result:4:'), count('["",4'), count('shop')],
      [20, 30, 90, 1],
    );
    assert.ok(keys.length < 160, `${keys.length} keys`);
    assert.deepEqual(await totalsOf(page, 4), [365, 0, 365, 64]);
    assert.deepEqual(await totalsOf(page, 5), [365, 73, 3650, 2048]);
    assert.deepEqual(await streaksOf(page), [365, 365, 365]);
  });

  it('counts a game once when pruning was cut short', async () => {
    const totals = { 4: { games: 1, wins: 0, bestScore: 8, bestTile: 4 } };
    const stored = {
      'result:4:a': storedResult(1, 8, 4),
      archive: JSON.stringify({ totals, removing: ['4:a'] }),
    };
    const { page } = await visit('', { stored });
    assert.deepEqual(await totalsOf(page), [1, 0, 8, 4]);
  });

  it('adds up the games of two tabs', async () => {
    const { page } = await visit();
    const other = await page.browserContext().newPage();
    await other.goto(urlOf());
    await pickSize(other, 5);
    await pressArrows(other);
    await page.bringToFront();
    await pressArrows(page);
    for (const tab of [page, other]) {
      await tab.bringToFront();
      assert.deepEqual([(await totalsOf(tab, 4))[0], (await totalsOf(tab, 5))[0]], [1, 1]);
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
    await pickSize(page, 5);
    await pressArrows(page);
    assert.equal((await stateOf(page)).size, 5);
    assert.equal((await totalsOf(page, 5))[0], 1);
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
    assert.equal((await totalsOf(page))[0], 2);
  });
});
