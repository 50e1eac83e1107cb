import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, toRecord } from '../../dist/lib/core/src/index.js';
import {
  allowClipboard,
  clipboardOf,
  clockAt,
  closeDialog,
  openDialog,
  openHistory,
  playedGame,
  playOn,
  press,
  pressArrows,
  setClock,
  stateOf,
  storedResult,
  streaksOf,
  textsOf,
  totalsOf,
  untilText,
  useSite,
} from './site.mjs';

const FIFTH = playedGame({ seed: 'daily-2027-03-05' });
const statusOf = async (page) => (await textsOf(page, '#daily-status'))[0];
const seedOf = async (page) => (await stateOf(page)).seed;
const playedOn = (...dates) =>
  Object.fromEntries(
    dates.map((date) => [`result:4:daily-${date}`, storedResult(Date.parse(date), 100, 16)]),
  );

describe('the daily game', () => {
  const { visit, urlOf } = useSite();

  async function openDaily(time, { zone, ...options } = {}) {
    const opened = await visit('', { prepare: clockAt(time, zone), ...options });
    await press(opened.page, 'Daily');
    return opened;
  }

  async function copyResult(page) {
    await allowClipboard(page, urlOf());
    await openDialog(page, '#share');
    await press(page, 'Copy result');
    await untilText(page, '#share-status', 'Copied');
    await closeDialog(page);
    return clipboardOf(page);
  }

  it('is the same on the same date anywhere, with no undo and no hints', async () => {
    for (const [time, zone] of [
      ['2027-03-04T16:00Z', 'Asia/Tokyo'],
      ['2027-03-06T07:00Z', 'America/Los_Angeles'],
    ]) {
      const { page } = await openDaily(time, { zone, stored: { size: '6' } });
      assert.deepEqual((await stateOf(page)).cells, createGame(FIFTH.setup).cells);
      assert.deepEqual(await textsOf(page, '#daily-date'), ['March 5']);
      await pressArrows(page);
      const { record } = await stateOf(page);
      await page.keyboard.press('u');
      assert.equal((await stateOf(page)).record, record);
      assert.equal(await (await page.$('#hint')).isVisible(), false);
    }
  });

  it('can be begun at 23:55, and finished and shared after a reload past midnight', async () => {
    const { page, problems } = await openDaily('2027-03-05T23:55Z');
    await playOn(page, 20);
    const { record } = await stateOf(page);
    await setClock(page, '2027-03-06T08:00Z');
    await page.reload();
    assert.equal((await stateOf(page)).record, record);
    await playOn(page);
    await page.reload();
    assert.match(await copyResult(page), /^Tile Merge · March 5, 2027\nScore [\d,]+ · Tile/);
    assert.deepEqual(await streaksOf(page), [1, 1, 1]);

    await setClock(page, '2027-03-06T12:00Z');
    await page.reload();
    assert.equal(await seedOf(page), 'daily-2027-03-06');
    assert.deepEqual(problems, []);
  });

  it('posts the date, the score, the board and a link to the day, even after practice', async () => {
    const { page } = await openDaily('2027-03-05T12:00Z');
    await playOn(page);
    assert.equal(await statusOf(page), 'Next deal in 12 hr');
    const posted = await copyResult(page);
    assert.equal(FIFTH.cells.join(' '), '2 32 8 2 64 256 16 4 8 4 2 8 4 16 4 2');
    assert.equal(
      posted,
      [
        'Tile Merge · March 5, 2027',
        'Score 2,352 · Tile 256',
        '⬜🟧🟨⬜',
        '🟧🟪🟨⬜',
        '🟨⬜⬜🟨',
        '⬜🟨⬜⬜',
        urlOf('#daily=2027-03-05'),
      ].join('\n'),
    );

    await page.$eval('#game', (game) => game.newGame());
    await page.keyboard.press('ArrowUp');
    await playOn(page);
    await page.reload();
    assert.notEqual((await stateOf(page)).score, FIFTH.score);
    assert.equal(await statusOf(page), `Practice Your result: ${FIFTH.score.toLocaleString('en')}`);
    assert.equal(await copyResult(page), posted);
    assert.deepEqual(await totalsOf(page), [1, 0, FIFTH.score, Math.max(...FIFTH.cells)]);
  });

  it('lets the player go back to a first attempt that New game interrupted', async () => {
    const { page } = await openDaily('2027-03-05T12:00Z');
    await playOn(page, 30);
    const { record } = await stateOf(page);
    await press(page, 'New game');
    await page.keyboard.press('ArrowUp');
    await playOn(page, 60);
    assert.match(await statusOf(page), /^Practice/);
    await press(page, 'Resume attempt');
    assert.equal((await stateOf(page)).record, record);
    assert.match(await statusOf(page), /first attempt counts/);
  });

  it('moves an untouched board on at midnight, and never one that is being played', async () => {
    const { page } = await openDaily('2027-03-05T22:00Z');
    await setClock(page, '2027-03-06T07:00Z');
    assert.equal(await seedOf(page), 'daily-2027-03-06');
    await pressArrows(page);
    await setClock(page, '2027-03-07T07:00Z');
    assert.equal(await seedOf(page), 'daily-2027-03-06');
    await press(page, 'Today’s game');
    assert.equal(await seedOf(page), 'daily-2027-03-07');
  });

  it('counts a streak until the day after it ends, through a change of clocks and a flight', async () => {
    const stored = playedOn('2027-03-01', '2027-03-02', '2027-03-03', '2027-03-12', '2027-03-13');
    // Clocks in New York go forward at 02:00 on 14 March, so this day has 23 hours.
    const { page } = await openDaily('2027-03-14T05:30Z', { zone: 'America/New_York', stored });
    assert.deepEqual(await streaksOf(page), [2, 3, 5]);
    assert.deepEqual(await textsOf(page, '#next-deal'), ['Next deal in 22 hr 30 min']);
    await closeDialog(page);
    await pressArrows(page);
    await page.emulateTimezone('Pacific/Honolulu');
    assert.deepEqual(await streaksOf(page), [3, 3, 6]);
    await setClock(page, '2027-03-16T09:59Z');
    assert.deepEqual(await textsOf(page, '#streak b'), ['3']);
    await setClock(page, '2027-03-16T10:00Z');
    assert.deepEqual(await textsOf(page, '#streak b'), ['0']);
  });

  it('opens a past day from the calendar, which does not mend the streak', async () => {
    const { page } = await openDaily('2027-03-02T12:00Z', {
      stored: playedOn('2027-02-27', '2027-03-01'),
    });
    await openHistory(page, 'Calendar');
    assert.deepEqual(await textsOf(page, '.calendar :enabled .spoken'), [
      'March 1, Score 100',
      'March 2',
    ]);
    await press(page, 'Previous month');
    await press(page, 'February 28');
    await pressArrows(page);
    await page.reload();
    assert.equal(await seedOf(page), 'daily-2027-02-28');
    assert.deepEqual(await streaksOf(page), [1, 1, 3]);
    assert.match(
      await page.$eval('[value="2027-02-28"]', (day) => day.textContent),
      /Played later/,
    );
  });

  it('opens the day in a link, if it has begun anywhere, and keeps the classic game', async () => {
    const { page } = await visit('', { prepare: clockAt('2027-03-04T12:00Z') });
    await pressArrows(page);
    const classic = (await stateOf(page)).record;
    for (const [date, words] of [
      ['2027-03-06', 'not begun'],
      ['2027-02-30', 'cut short'],
    ]) {
      await page.goto(urlOf(`#daily=${date}`));
      await untilText(page, '#notice-text', words);
      assert.equal((await stateOf(page)).record, classic);
    }
    await page.goto(urlOf('#daily=2027-03-05).'));
    await untilText(page, '#daily-date', 'March 5');
    assert.equal((await stateOf(page)).record, toRecord(createGame(FIFTH.setup)));
    assert.equal(await page.evaluate(() => location.hash), '');
    await press(page, 'Classic');
    assert.equal((await stateOf(page)).record, classic);
  });
});
