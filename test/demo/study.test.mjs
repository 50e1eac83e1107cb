// What the demo's review, analysis and Your games keep, and what they teach.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, isOver, move, toRecord } from '../../dist/lib/core/src/index.js';
import german from '../../dist/lib/element/src/locales/de.js';
import { HABIT_ENGLISH, HABIT_KEYS } from '../../dist/lib/element/src/shared/habits/messages.js';
import { adviceFor, soundMoves } from '../../dist/lib/solver/src/index.js';
import {
  activate,
  allowClipboard,
  clipboardOf,
  closeDialog,
  linkTo,
  openDialog,
  playedGame,
  pressArrows,
  stateOf,
  textOf,
  untilText,
  useSharedWindows,
} from './site.mjs';

const press = (page, name) => activate(page, `>>> :is(a, button)::-p-text(${name})`);
const untilAddress = (page, hash) =>
  page.waitForFunction((hash) => location.hash === hash, {}, hash);

describe("the demo's study screens", () => {
  const { visit, urlOf } = useSharedWindows();

  it('keep the moves of an analysis through a reload, and through Play from here', async () => {
    const { page, problems } = await visit('#analysis=2-2-0/0-4-0/0-0-0');
    await page.waitForSelector('tm-analysis:focus');
    await page.keyboard.press('ArrowLeft');
    await untilAddress(page, '#analysis=4-0-0/4-0-0/0-0-0&line=2-2-0-0-4-0-0-0-0_l');
    await page.reload();
    await page.waitForSelector('tm-analysis:focus');
    await page.keyboard.press('4');
    await untilAddress(page, '#analysis=4-4-0/4-0-0/0-0-0&line=2-2-0-0-4-0-0-0-0_L1');

    await press(page, 'Play from here');
    await page.waitForSelector('.position-screen #game:focus');
    await pressArrows(page);
    const { cells, moves } = await stateOf(page);
    await page.goBack();
    await page.waitForSelector('tm-analysis:focus');
    const shown = await page.$eval('tm-analysis >>> tm-board', (board) => [...board.cells]);
    const stops = await page.$$('tm-analysis >>> .stops button');
    assert.deepEqual([moves > 0, shown, stops.length, problems], [true, cells, moves + 2, []]);
  });

  it('take a pasted position after a click beside the analysis', async () => {
    const { page } = await visit('#analysis=2-2-0/0-4-0/0-0-0');
    await page.waitForSelector('tm-analysis:focus');
    await allowClipboard(page, urlOf());
    await page.mouse.click(10, 300);
    await page.evaluate(() => navigator.clipboard.writeText('8 . . / . 4 . / . . 2'));
    await page.keyboard.press('v', { commands: ['paste'] });
    await untilAddress(page, '#analysis=8-0-0/0-4-0/0-0-2');
  });

  it('take the move on show into a shared link, and into the review', async () => {
    const game = playedGame({ seed: 'friend', size: 3 });
    const { page } = await visit(`${linkTo(game)}&move=7`);
    await allowClipboard(page, urlOf());
    await press(page, 'Review');
    await page.waitForSelector('tm-review:focus');
    await page.keyboard.press('ArrowRight');
    await untilAddress(page, `#review=${toRecord(game)}&move=8`);
    await openDialog(page, 'share');
    await press(page, 'Copy replay link');
    await untilText(page, '#share-status', 'Copied');
    assert.equal(await clipboardOf(page), urlOf(`${linkTo(game)}&move=8`));
    await closeDialog(page);
  });

  it("name the habit of the recent games in the page's language, without the weights", async () => {
    const games = ['a', 'b', 'c'].map((seed) => playedGame({ seed }));
    const [advice] = adviceFor(games);
    const { page, requests, problems } = await visit('', { stored: { language: 'de' } });
    await page.waitForSelector('tm-hint >>> button', { visible: true });
    for (const game of games) {
      await page.$eval('#game', (element, record) => element.restore(record).ok, toRecord(game));
    }
    assert.deepEqual(
      requests.filter((url) => url.includes('advice.worker')),
      [],
    );
    await activate(page, '[href="#games"]');
    await untilText(page, '.habit .note', `${advice.kept} von ${advice.outOf}`);
    assert.equal(await textOf(page, '.habit .advice'), german[HABIT_KEYS[advice.habit]]);
    const workers = requests.flatMap((url) => /(\w+)\.worker/.exec(url)?.[1] ?? []);
    assert.deepEqual(workers, ['advice']);

    assert.deepEqual(problems, []);
  });

  it('lead to an example of a habit that no single game would show', async () => {
    const habits = ['boxed-in', 'last-cell', 'corner', 'spare-move'];
    const games = ['a', 'b', 'd', 'f'].map((seed) => {
      let game = createGame({ seed });
      while (!isOver(game)) game = move(game, soundMoves(game.cells, habits)[0]);
      return game;
    });
    assert.deepEqual(
      [adviceFor(games)[0].habit, games.flatMap((game) => adviceFor([game]))],
      ['room', []],
    );
    const { page } = await visit();
    await page.waitForSelector('#game');
    for (const game of games) {
      await page.$eval('#game', (element, record) => element.restore(record).ok, toRecord(game));
    }
    await activate(page, '[href="#games"]');
    await page.waitForSelector('.habit a');
    await activate(page, '.habit a');
    await page.waitForSelector('tm-review >>> [part~=highlight]', { visible: true });
    assert.equal(await textOf(page, 'tm-review >>> .advice'), HABIT_ENGLISH.habitRoom);

    await allowClipboard(page, urlOf());
    await openDialog(page, 'share');
    await press(page, 'Copy link');
    await untilText(page, '#share-status', 'Copied');
    assert.match(await clipboardOf(page), /#review=tm1-.*&habit=room&move=\d+$/);
    await closeDialog(page);
    await page.click('tm-review [slot=habit-room]');
    await untilText(page, '.lesson-page h2', HABIT_ENGLISH.habitRoom);
  });

  it('say when a habit has been learnt, and advise it again after a relapse', async () => {
    const careful = ['b', 'c', 'd', 'e', 'f', 'g'].map((seed) => {
      let game = createGame({ seed });
      while (!isOver(game)) game = move(game, soundMoves(game.cells, ['boxed-in'])[0]);
      return game;
    });
    const { page } = await visit();
    await page.waitForSelector('#game');
    const [earlier, later] = [[playedGame({ seed: 'a' })], careful];
    const restore = async (games) => {
      for (const game of games) {
        await page.$eval('#game', (element, record) => element.restore(record).ok, toRecord(game));
      }
      await activate(page, '[href="#games"]');
      await page.waitForSelector('.habit[aria-busy=false]');
    };
    await restore([...earlier, playedGame({ seed: 'z' })]);
    assert.equal(await textOf(page, '.habit .advice'), HABIT_ENGLISH.habitBoxedIn);
    assert.equal(await page.$('.learnt'), null);
    await page.goBack();
    await page.waitForSelector('#game');
    await restore(later);
    await untilText(page, '.learnt', HABIT_ENGLISH.habitBoxedIn);
    assert.notEqual(await textOf(page, '.habit .advice'), HABIT_ENGLISH.habitBoxedIn);

    for (const seeds of [['x'], ['y', 'w']]) {
      await page.goBack();
      await page.waitForSelector('#game');
      await restore(seeds.map((seed) => playedGame({ seed })));
      assert.equal(await page.$('.learnt'), null);
    }
    assert.equal(await textOf(page, '.habit .advice'), HABIT_ENGLISH.habitBoxedIn);
  });
});
