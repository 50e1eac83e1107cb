import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  linkTo,
  openHistory,
  playedGame,
  playOn,
  press,
  stateOf,
  textsOf,
  untilGame,
  useSite,
} from './site.mjs';

async function closeReview(page) {
  await page.waitForSelector('#review ::-p-text(Try again from here)', { visible: true });
  assert.equal((await stateOf(page)).guest, true);
  await page.keyboard.press('Escape');
  await page.waitForSelector('#review', { hidden: true });
}

describe("the play page's Review buttons", () => {
  const { visit } = useSite();

  it('review a finished game and a recent one, and then go back to it', async () => {
    const { page, problems } = await visit();
    await page.$eval('#game', (game) => void Object.assign(game, { size: 3, seed: 'review' }));
    await playOn(page);
    const ended = await stateOf(page);
    // An ending takes no click at first.
    await page.waitForFunction(() => {
      const button = document.querySelector('#review-result');
      const { x, y } = button.getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 20) === button;
    });
    await page.click('#review-result');
    await closeReview(page);
    assert.deepEqual(await stateOf(page), ended);

    await openHistory(page, 'Statistics');
    await page.click('#recent ::-p-text(Review)');
    await closeReview(page);
    assert.deepEqual(await stateOf(page), ended);
    assert.deepEqual(problems, []);
  });

  it('review a shared game, and then go back to its replay', async () => {
    const { page } = await visit(linkTo(playedGame({ size: 3, seed: 'review' })));
    await press(page, 'One move back');
    const shown = await stateOf(page);
    await page.click('#replay ::-p-text(Review)');
    await closeReview(page);
    assert.deepEqual(await stateOf(page), shown);
    await press(page, 'Back to my game');
    await untilGame(page, ({ guest }) => !guest);
  });

  it('are not there for a daily game whose first attempt is still open', async () => {
    const { page } = await visit();
    await press(page, 'Daily');
    await playOn(page, 10);
    await openHistory(page, 'Statistics');
    assert.deepEqual(await textsOf(page, '#recent button'), ['Continue', 'Replay']);
  });
});
