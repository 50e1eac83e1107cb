import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { move, movesOf, toRecord, undo } from '../../dist/lib/core/src/index.js';
import {
  allowClipboard,
  clipboardOf,
  keyOf,
  linkTo,
  playedGame,
  press,
  pressArrows,
  stateOf,
  textOf,
  untilGame,
  untilText,
  useSite,
} from './site.mjs';

const SHARED = playedGame({ seed: 'friend', size: 6 }, 200);
const recordAfter = (moves) => toRecord(undo(SHARED, SHARED.moves - moves));
const recordOf = async (page) => (await stateOf(page)).record;
const follow = (page, link) => page.evaluate((link) => (location.hash = link), link);

function noteCauses(page) {
  return page.evaluate(() => {
    window.causes = [];
    addEventListener('game-change', ({ detail }) => window.causes.push(detail.cause));
  });
}

describe('shared games', () => {
  const { visit, urlOf } = useSite();

  it('copies a link that opens the same game for someone else', async () => {
    const { page } = await visit();
    await allowClipboard(page, urlOf());
    await pressArrows(page, 12);
    await page.click('#share');
    await untilText(page, '#notice-text', 'Link copied');
    const [link, sent] = [await clipboardOf(page), await stateOf(page)];

    const { page: friend, problems } = await visit(link);
    assert.deepEqual(await stateOf(friend), { ...sent, guest: true });
    assert.equal(await textOf(friend, '#replay-heading'), `Shared game: ${sent.score}`);
    assert.deepEqual(problems, []);
  });

  it('shows the link when there is no clipboard', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => delete Navigator.prototype.clipboard);
    const { page } = await visit('', { prepare });
    await page.click('#share');
    const field = await page.waitForSelector('#link', { visible: true });
    assert.equal(
      await field.evaluate(({ value }) => value),
      `${urlOf()}#game=${await recordOf(page)}`,
    );
  });

  it('steps, scrubs, plays and pauses', async () => {
    const { page } = await visit(linkTo(SHARED));
    await noteCauses(page);
    await press(page, 'One move back');
    await press(page, 'One move back');
    await press(page, 'One move forward');
    assert.equal(await recordOf(page), recordAfter(199));
    assert.deepEqual(await page.evaluate(() => window.causes), ['undo', 'undo', 'move']);

    await page.click('#replay-slider');
    assert.equal(await recordOf(page), recordAfter(100));
    await page.keyboard.press('ArrowRight');
    assert.equal(await recordOf(page), recordAfter(101));

    await press(page, 'Play the replay');
    await untilGame(page, ({ game }) => game.moves > 102);
    await press(page, 'Pause the replay');
    const { moves, record } = await stateOf(page);
    assert.equal(record, recordAfter(moves));
    assert.equal(await textOf(page, '#replay-progress'), `Move ${moves} of 200`);
  });

  it('plays from the start, through a win, and stops at the end', async () => {
    const game = playedGame({ start: '4 4 . / . . . / . . .', target: 8, seed: 'win' }, 3);
    const { page } = await visit(linkTo(game));
    await noteCauses(page);
    await press(page, 'Play the replay');
    await page.waitForSelector('[aria-label="Play the replay"]');
    assert.deepEqual(await page.evaluate(() => window.causes), ['load', 'move', 'move', 'move']);
    assert.equal(await recordOf(page), toRecord(game));
  });

  it('steps back for a visitor whose own game has no undo', async () => {
    const { page } = await visit();
    await press(page, 'Daily');
    await follow(page, linkTo(SHARED));
    await press(page, 'One move back');
    assert.equal(await recordOf(page), recordAfter(199));
  });

  it('lets the visitor try the deal, go back to the replay, and then to their own game', async () => {
    const { page } = await visit();
    await pressArrows(page);
    const own = await recordOf(page);
    const storage = () => page.evaluate(() => ({ ...localStorage }));
    const stored = await storage();

    await follow(page, linkTo(SHARED));
    await press(page, 'Try this deal yourself');
    assert.equal(await recordOf(page), recordAfter(0));
    const dealt = undo(SHARED, SHARED.moves);
    const other = ['up', 'down', 'right'].find(
      (direction) => direction !== movesOf(SHARED)[0] && move(dealt, direction) !== dealt,
    );
    await page.keyboard.press(keyOf(other));
    assert.equal(await recordOf(page), toRecord(move(dealt, other)));
    await press(page, 'One move forward');
    assert.equal(await recordOf(page), recordAfter(1));

    await press(page, 'Back to my game');
    assert.equal(await recordOf(page), own);
    assert.equal(await page.evaluate(() => location.href), urlOf());
    assert.equal(await (await page.$('#replay')).isVisible(), false);
    assert.deepEqual(await storage(), stored);
  });

  it('opens a link that mail has wrapped or a sentence has closed', async () => {
    const link = linkTo(SHARED);
    const { page } = await visit(`${link.slice(0, 20)}%0D%0A${link.slice(20)}).`);
    assert.equal(await recordOf(page), toRecord(SHARED));
  });

  it("says what is wrong with a bad link, and leaves the visitor's game alone", async () => {
    const { page, problems } = await visit();
    await pressArrows(page);
    const own = await stateOf(page);
    const link = linkTo(SHARED);
    for (const [bad, words] of [
      [link.slice(0, -3), 'cut short or altered'],
      [link.replace('friend', 'fiend'), 'cut short or altered'],
      ['#game=', 'cut short or altered'],
      ['#game=%E0%A4%<b>', 'cut short or altered'],
      [link.replace('tm1', 'tm9'), 'newer version'],
      [link + 'a'.repeat(420_000), 'too long'],
    ]) {
      await follow(page, bad);
      await untilText(page, '#notice-text', words);
      assert.deepEqual(await stateOf(page), own);
      await page.click('#notice-close');
    }
    await page.reload();
    await untilText(page, '#notice-text', 'too long');
    assert.equal(await recordOf(page), own.record);
    assert.deepEqual(problems, []);
  });
});
