import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { move, movesOf, toRecord, undo } from '../../dist/lib/core/src/index.js';
import {
  allowClipboard,
  clipboardOf,
  clockAt,
  keyOf,
  openDialog,
  playOn,
  storageOf,
  textsOf,
  linkTo,
  playedGame,
  press,
  pressArrows,
  stateOf,
  textOf,
  untilGame,
  untilPruned,
  untilText,
  useSite,
} from './site.mjs';

const SHARED = playedGame({ seed: 'friend', size: 6 }, 200);
const recordAfter = (moves) => toRecord(undo(SHARED, SHARED.moves - moves));
const recordOf = async (page) => (await stateOf(page)).record;
const openLink = (page, link) => page.evaluate((link) => (location.hash = link), link);
const untilReplay = (page) => page.waitForSelector('#replay', { visible: true });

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
    await openDialog(page, '#share');
    await press(page, 'Copy replay link');
    await untilText(page, '#share-status', 'Copied');
    const [link, sent] = [await clipboardOf(page), await stateOf(page)];

    const { page: friend, problems } = await visit(link);
    await untilReplay(friend);
    assert.deepEqual(await stateOf(friend), { ...sent, guest: true });
    assert.equal(await textOf(friend, '#replay-heading'), `Shared game: ${sent.score}`);
    assert.deepEqual(problems, []);
  });

  it('shows the link when there is no clipboard, and shares an unplayed board as a deal', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => delete Navigator.prototype.clipboard);
    const { page } = await visit('', { prepare });
    await openDialog(page, '#share');
    await press(page, 'Copy link');
    const field = await page.waitForSelector('#share-field', { visible: true });
    const link = await field.evaluate(({ value }) => value);
    assert.equal(link, `${urlOf()}#game=${await recordOf(page)}`);

    const { page: friend } = await visit(link);
    await untilReplay(friend);
    assert.deepEqual(await textsOf(friend, '#replay'), ['Shared deal 4×4 Try this deal yourself']);
  });

  it('uses the share sheet where there is one, and does nothing if that is cancelled', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        navigator.share = async ({ text }) => {
          window.sent = text;
          throw new DOMException('Cancelled', 'AbortError');
        };
      });
    const { page } = await visit('', { prepare });
    await pressArrows(page);
    await openDialog(page, '#share');
    await press(page, 'Share result');
    const lines = (await page.evaluate(() => window.sent)).split('\n');
    assert.deepEqual([lines[0], lines.length, lines.at(-1)], ['Tile Merge · 4×4', 7, urlOf()]);
    assert.equal(await textOf(page, '#share-status'), '');
  });

  it('warns of a link that chat may cut, and makes none that the page would refuse', async () => {
    const { page } = await visit();
    const huge = playedGame({ seed: 'long', size: 8 }, 200_001);
    for (const [game, words, buttons] of [
      [undo(huge), 'may cut it', 1],
      [huge, 'too many moves', 0],
    ]) {
      await page.$eval(
        '#game',
        (game, record) => game.load(record, { maxMoves: Infinity }).ok,
        toRecord(game),
      );
      await openDialog(page, '#share');
      assert.match(await textOf(page, '#share-content'), new RegExp(words));
      assert.equal((await page.$$('#share-content button')).length, buttons);
      await page.keyboard.press('Escape');
    }
  });

  it("names the game in a link, and not the viewer's own", async () => {
    const { page } = await visit('', { prepare: clockAt('2027-03-05T12:00Z') });
    const pressed = () => textsOf(page, '.modes [aria-pressed=true]');
    await openLink(page, linkTo(playedGame({ seed: 'daily-2027-03-01' }, 9)));
    await untilText(page, '#replay-name', 'Daily game, March 1');
    assert.deepEqual(await pressed(), []);
    await press(page, 'Try this deal yourself');
    assert.deepEqual([await pressed(), (await stateOf(page)).guest], [['Daily'], false]);

    await openLink(page, linkTo(SHARED));
    await untilText(page, '#replay-name', '6×6');
    assert.deepEqual(await pressed(), []);
    assert.equal(await (await page.$('#daily-bar')).isVisible(), false);
  });

  it("keeps the visitor's try through the replay's buttons and a stray key", async () => {
    const { page } = await visit(linkTo(SHARED));
    await press(page, 'Try this deal yourself');
    await page.keyboard.press('ArrowUp');
    await playOn(page, 30);
    const tried = await recordOf(page);
    await press(page, 'One move forward');
    await page.keyboard.press('ArrowUp');
    await press(page, 'One move back');
    await press(page, 'Back to your try, move 30');
    assert.equal(await recordOf(page), tried);
  });

  it('steps, scrubs, plays and pauses', async () => {
    const { page } = await visit(linkTo(SHARED));
    await untilReplay(page);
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
    await untilReplay(page);
    await noteCauses(page);
    await press(page, 'Play the replay');
    await page.waitForSelector('[aria-label="Play the replay"]');
    assert.deepEqual(await page.evaluate(() => window.causes), ['load', 'move', 'move', 'move']);
    assert.equal(await recordOf(page), toRecord(game));
  });

  it('steps back for a visitor whose own game has no undo', async () => {
    const { page } = await visit();
    await press(page, 'Daily');
    await openLink(page, linkTo(SHARED));
    await press(page, 'One move back');
    assert.equal(await recordOf(page), recordAfter(199));
  });

  it('lets the visitor try the deal, go back to the replay, and then to their own game', async () => {
    const { page } = await visit();
    await pressArrows(page);
    const own = await recordOf(page);
    await untilPruned(page);
    const stored = await storageOf(page);

    await openLink(page, linkTo(SHARED));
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
    assert.deepEqual(await storageOf(page), stored);
  });

  it('opens a link that mail has wrapped or a sentence has closed', async () => {
    const link = linkTo(SHARED);
    const { page } = await visit(`${link.slice(0, 20)}%0D%0A${link.slice(20)}).`);
    await untilReplay(page);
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
      await openLink(page, bad);
      await untilText(page, '#notice-text', words);
      assert.deepEqual(await stateOf(page), own);
      await page.click('#notice-close');
    }
    await page.reload();
    assert.equal(await textOf(page, '#notice-text'), '');
    assert.equal(await recordOf(page), own.record);
    assert.deepEqual(problems, []);
  });
});
