import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { transformSync } from 'esbuild';
import { parseCells } from '../../dist/lib/core/src/internal.js';
import german from '../../dist/lib/element/src/locales/de.js';
import { slipsOf } from '../../dist/lib/solver/src/index.js';
import { ROOT } from '../harness/browser.mjs';
import { DIRECTIONS, plainSolution, played } from '../puzzle/plain-search.mjs';
import { exportFrom, importInto } from './backups.mjs';
import {
  activate,
  keyOf,
  PHONE,
  playOn,
  pressArrows,
  stateOf,
  textOf,
  textsOf,
  untilGame,
  untilText,
  useSite,
} from './site.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { code } = transformSync(read('demo/play/learn/lessons.ts'), { loader: 'ts' });
const { LESSONS } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

/** Each with a root font size. */
const SMALL_WINDOWS = [
  [320, 568, 200],
  [360, 600, 100],
  [360, 600, 150],
  [390, 664, 125],
  [390, 664, 200],
  [568, 320, 100],
  [664, 320, 100],
];

const legalOn = (cells) => DIRECTIONS.filter((direction) => played(cells, direction));
const answersTo = ({ answer, make, moves }, cells) =>
  answer?.split(' ') ?? plainSolution({ cells, make, moves });

describe('the course', () => {
  it('accepts every move that does what a question asks, and no other', () => {
    for (const { id, puzzles } of LESSONS) {
      for (const { position, answer } of puzzles.filter((each) => each.answer)) {
        const cells = parseCells(position);
        const doesIt = (direction) =>
          id === 'slide'
            ? [0, 3, 12, 15].includes(played(cells, direction).after.indexOf(8))
            : slipsOf(cells, direction).every(
                ({ habit }) => habit !== id && (habit !== 'corner' || id === 'boxed-in'),
              );
        assert.deepEqual(answer.split(' ').sort(), legalOn(cells).filter(doesIt).sort(), position);
      }
    }
  });
});

describe('Learn', () => {
  const { visit } = useSite();
  const untilStep = (page, step) =>
    page.waitForSelector(`.steps .switch > :nth-child(${step + 1})[aria-pressed=true]`);
  const cellsOf = (page) => page.$eval('tm-puzzle >>> tm-board', ({ cells }) => cells);
  const counts = async (page) =>
    Object.fromEntries(
      await page.$$eval('.lessons a', (links) =>
        links.map((link) => [
          /learn=([\w-]+)/.exec(link.hash)[1],
          Number(/(\d) of \d solved/.exec(link.textContent)[1]),
        ]),
      ),
    );

  it('takes a newcomer from the title through every puzzle, each with a wrong move, to a game', async () => {
    const { page, requests, problems } = await visit();
    await page.waitForSelector('tm-hint >>> button', { visible: true });
    assert.ok(!requests.some((url) => url.includes('learn')));
    await page.click('.newcomer a');
    for (const lesson of LESSONS) {
      await untilStep(page, 0);
      await activate(page, '.lesson-page .primary');
      for (const [index, puzzle] of lesson.puzzles.entries()) {
        await untilStep(page, index + 1);
        await page.waitForSelector('tm-puzzle:focus');
        const start = await cellsOf(page);
        const wrong = legalOn(start).find((each) => !answersTo(puzzle, start).includes(each));
        assert.ok(wrong, puzzle.position);
        await page.keyboard.press(keyOf(wrong));
        await page.waitForSelector('tm-puzzle >>> .failed', { visible: true });
        await page.keyboard.press('Enter');
        for (let moves = puzzle.moves ?? 1; moves; moves--) {
          await page.keyboard.press(keyOf(answersTo({ ...puzzle, moves }, await cellsOf(page))[0]));
        }
        await page.waitForSelector('tm-puzzle >>> .solved', { visible: true });
        await page.keyboard.press('Enter');
      }
      await untilText(page, '.lesson-page h2', 'Lesson done!');
      await activate(page, '.lesson-page .buttons > :last-child');
    }
    await page.waitForSelector('.classic-screen #game');
    await untilGame(page, (game) => game.phase === 'playing');
    assert.deepEqual(problems, []);
  });

  it('ends a lesson in a new game after a game over, and else in the game that is under way', async () => {
    const { page } = await visit();
    const finishLesson = async () => {
      await page.evaluate(() => (location.hash = 'learn=room&step=5'));
      await page.waitForSelector('.lesson-page');
      await activate(page, '.lesson-page .primary');
      await page.waitForSelector('#game');
      await untilGame(page, (game) => game.phase === 'playing');
      return (await stateOf(page)).moves;
    };
    await page.waitForSelector('#game');
    await playOn(page, 20);
    const { moves } = await stateOf(page);
    assert.ok(moves > 0);
    assert.equal(await finishLesson(), moves);
    await playOn(page);
    assert.equal(await finishLesson(), 0);
  });

  it('offers the rules first only to someone who has never played', async () => {
    const { page } = await visit('#learn');
    const offered = async () =>
      (await page.waitForSelector('.lessons a[aria-current]')).evaluate(({ hash }) => hash);
    assert.equal(await offered(), '#learn=slide');
    await activate(page, '#back');
    await page.waitForSelector('.newcomer');
    await pressArrows(page);
    await page.reload();
    await page.waitForSelector('#game');
    assert.equal(await page.$('.newcomer'), null);
    await activate(page, '#open-learn');
    assert.equal(await offered(), '#learn=boxed-in');
  });

  it('counts no solution that was shown, and keeps its step through a reload', async () => {
    const { page } = await visit('#learn=corner&step=2', { stored: { language: 'de' } });
    await untilStep(page, 2);
    assert.equal(await textOf(page, 'tm-puzzle'), german.habitCorner);
    await activate(page, 'tm-puzzle >>> .buttons > :last-child');
    await page.keyboard.press('ArrowLeft');
    await page.waitForSelector(`tm-puzzle >>> ::-p-text(${german.puzzleShown})`, { visible: true });
    await page.reload();
    await untilStep(page, 2);
    assert.deepEqual(await textsOf(page, '.steps .switch > *'), ['', '1', '2', '3', '4']);
  });

  for (const { stored, counts: expected } of JSON.parse(read('test/demo/golden-lessons.json'))) {
    it("opens a release's progress, and a backup adds it to another device's", async () => {
      const { page } = await visit('#learn', { stored });
      await page.waitForSelector('.lessons');
      assert.deepEqual(await counts(page), expected);
      await page.evaluate(() => (location.hash = 'games'));
      await page.waitForSelector('.backup');
      const backup = await exportFrom(page, '.backup');

      const other = await visit('#games', { stored: { 'solved:room:1': 'yes' } });
      await importInto(other.page, backup, 'solved puzzles have joined');
      await other.page.evaluate(() => (location.hash = 'learn'));
      await other.page.waitForSelector('.lessons');
      assert.deepEqual(await counts(other.page), { ...expected, room: expected.room + 1 });
    });
  }

  for (const language of ['en', 'de']) {
    it(`keeps a lesson's buttons in a small window, and a puzzle's where they were, in ${language}`, async () => {
      const { page } = await visit('#learn', { viewport: PHONE, stored: { language } });
      // It has the longest question.
      const { id, puzzles } = LESSONS.find((lesson) => lesson.id === 'room');
      const cells = parseCells(puzzles[0].position);
      const answers = answersTo(puzzles[0], cells);
      const wrong = legalOn(cells).find((each) => !answers.includes(each));

      async function open(step, last) {
        await page.evaluate((hash) => (location.hash = hash), `learn=${id}&step=${step}`);
        await page.waitForSelector(last, { visible: true });
      }
      async function places() {
        const all = [];
        for (const [width, height, fontSize] of SMALL_WINDOWS) {
          await page.setViewport({ ...PHONE, width, height });
          await page.$eval('html', ({ style }, size) => (style.fontSize = `${size}%`), fontSize);
          const controls = '.lesson :is(button, a, tm-board), .lesson >>> :is(button, tm-board)';
          const boxes = await page.$$eval(controls, (nodes) =>
            nodes.map((node) => node.getBoundingClientRect().toJSON()),
          );
          const outside = boxes.filter(({ right, bottom }) => right > width || bottom > height);
          assert.deepEqual(outside, [], `${width}x${height}, ${fontSize}%`);
          all.push(boxes);
        }
        return all;
      }

      await open(0, '.lesson-page tm-board');
      await places();
      await open(1, 'tm-puzzle:focus');
      const asked = await places();
      assert.equal(asked[0].length, 13);
      await page.keyboard.press(keyOf(wrong));
      await page.waitForSelector('tm-puzzle >>> .failed', { visible: true });
      assert.deepEqual(await places(), asked);
      await page.keyboard.press('Enter');
      await page.keyboard.press(keyOf(answers[0]));
      await page.waitForSelector('tm-puzzle >>> .solved', { visible: true });
      assert.deepEqual(await places(), asked);
      await open(5, '.tally');
      await places();
    });
  }
});
