// The review on a page of its own, with the worker that is built for the site.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { createGame, isOver, move, slide, toRecord } from '../../dist/lib/core/src/index.js';
import { rateMoves, reviewGame } from '../../dist/lib/solver/src/index.js';
import { ROOT } from '../harness/browser.mjs';
import { before, legalMoves, PLAYERS, playOn } from '../solver/players.mjs';
import { keyOf, playedGame, press, stateOf, useSite } from './site.mjs';

const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt', 'ar', 'ja', 'zh'];
const SMALL_PHONE = { width: 320, height: 568, hasTouch: true, isMobile: true };

const PAGE = `<!doctype html><html lang="en"><title>Review</title>
<meta name="viewport" content="width=device-width" />
<style>
  :root { --ink: #261447; --soft-ink: #594a86; --card: #fff; --surface: #ece8fb; --bar: #8f7be8;
    --accent: #4b2fc9; --on-accent: #fff; --radius: 12px; font-family: system-ui }
  main { max-width: 320px; margin: 12px }
</style>
<script src="tile-merge-game.min.js"></script>
<main><tile-merge-game seed="own"></tile-merge-game><div id="panel"></div></main>`;

/** Imports a module of the review's source. */
async function importSource(file) {
  const entryPoints = [join(ROOT, 'demo/review', file)];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const { factAbout } = await importSource('facts.ts');
const { Translator } = await importSource('translator.ts');

const cellsOf = (text) => text.match(/[\d.]+/g).map((value) => Number(value) || 0);

describe('what a review says about a move', () => {
  const english = new Translator('en');
  for (const [board, played, best, sentence] of [
    ['512 64 8 / 4 2 . / . . 2', 'down', 'left', 'Down pulled your 512 out of its corner.'],
    ['. 512 8 / . 4 2 / . . .', 'down', 'left', 'Left would have put your 512 in a corner.'],
    [
      '64 2 32 / 8 128 16 / . 32 8',
      'left',
      'down',
      'Left ended the game, whichever tile came next.',
    ],
    [
      '64 2 32 / 8 128 16 / . 32 4',
      'left',
      'down',
      'After Left, the chance of having no move was 90%.',
    ],
    [
      '32 8 2 / 16 2 2 / . . .',
      'right',
      'left',
      'After Right, the chance that your 32 had to leave its corner was 25%.',
    ],
    ['512 . 8 / 64 2 4 / 2 64 .', 'up', 'left', 'Left was better.'],
    ['2 64 4 / 4 . 8 / 8 2 4', 'down', 'left', 'Down moved your 64 away from the edge.'],
    ['64 16 2 / 4 . 16 / 2 . 8', 'down', 'left', 'Left would have put two 16s side by side.'],
    ['128 64 2 / 4 . 8 / 2 4 2', 'down', 'left', 'Down separated your 128 from your 64.'],
    ['16 8 4 / 16 4 . / . 2 .', 'right', 'up', 'Right split up two 16s that Up would have merged.'],
    [
      '8 2 2 / 4 4 8 / 2 2 .',
      'down',
      'left',
      'Left would have made more room: 4 empty cells instead of 1.',
    ],
  ]) {
    it(sentence, () => assert.equal(english.explain(cellsOf(board), { played, best }), sentence));
  }

  it('is borne out by dealing the next tile, on every board of some careless games', () => {
    const seen = new Set();
    const isCornered = (cells, tile) => [0, 2, 6, 8].some((cell) => cells[cell] >= tile);
    const shareOfDeals = (cells, direction, holds) => {
      const start = cells.join(' ');
      const deals = Array.from({ length: 200 }, (_, seed) =>
        move(createGame({ start, seed: `${seed}` }), direction),
      );
      return deals.filter(holds).length / deals.length;
    };
    const check = (cells, played, best) => {
      const { text, tile, other, chance = 1, fewer, more } = factAbout(cells, played, best) ?? {};
      const [after, afterBest] = [played, best].map((direction) => slide(cells, direction).cells);
      const count = (board, wanted) => board.filter((value) => value === wanted).length;
      const isLikely = (holds) => Math.abs(shareOfDeals(cells, played, holds) - chance) < 0.12;
      const mustLeave = (game) =>
        !isOver(game) &&
        legalMoves(game).every((next) => !isCornered(slide(game.cells, next).cells, tile));
      const touch = (board, one, another) =>
        ['01', '12', '34', '45', '67', '78', '03', '36', '14', '47', '25', '58'].some(([a, b]) =>
          [`${one} ${another}`, `${another} ${one}`].includes(`${board[a]} ${board[b]}`),
        );
      const isTrue = {
        leftEdge: () =>
          after.every((value, cell) => cell === 4 || value < tile) &&
          afterBest.some((value, cell) => cell !== 4 && value >= tile),
        missedPair: () => touch(afterBest, tile, tile) && !touch(after, tile, tile),
        separated: () => touch(cells, tile, other) && !touch(after, tile, other),
        certainLoss: () => shareOfDeals(cells, played, isOver) === 1,
        riskedLoss: () => isLikely(isOver),
        riskedCorner: () => isLikely(mustLeave),
        leftCorner: () => isCornered(cells, tile) && !isCornered(after, tile),
        missedCorner: () => !isCornered(cells, tile) && isCornered(afterBest, tile),
        missedMerge: () => count(after, tile) >= 2 && afterBest.includes(2 * tile),
        lessRoom: () => count(after, 0) === fewer && count(afterBest, 0) === more,
      }[text];
      if (!isTrue) return;
      seen.add(text);
      assert.ok(isTrue(), `${text}: ${played}, not ${best}, on ${cells}`);
    };
    for (let seed = 0; seed < 6; seed++) {
      playOn(createGame({ size: 3, seed: `facts-${seed}` }), (game) => {
        const legal = legalMoves(game);
        for (const played of legal) {
          for (const best of legal) if (best !== played) check(game.cells, played, best);
        }
        return legal[0];
      });
    }
    // No move in these games takes the largest tile off the edge.
    check(cellsOf('2 64 4 / 4 . 8 / 8 2 4'), 'down', 'left');
    assert.equal(seen.size, 10, [...seen].join());
  });

  it('has the same blanks to fill in every language', async () => {
    const blanksOf = async (code) =>
      Object.entries((await importSource(`text/${code}.ts`)).default).map(([key, text]) => [
        key,
        text.match(/{\w+}/g)?.sort(),
      ]);
    for (const code of LANGUAGES)
      assert.deepEqual(await blanksOf(code), await blanksOf('en'), code);
  });
});

const { outputFiles } = await build({
  entryPoints: [join(ROOT, 'demo/review/index.ts')],
  bundle: true,
  format: 'esm',
  write: false,
});

describe('the review', () => {
  const site = useSite({
    '/site/review-test.html': PAGE,
    '/site/review/index.js': outputFiles[0].text,
  });
  const GAME = playOn(createGame({ seed: 'review' }), PLAYERS['fixed corner order']);
  const EXPECTED = reviewGame(GAME);
  const boardAt = (moment) => before(GAME, EXPECTED.moments.at(moment));

  async function open(game, options) {
    const visit = await site.visit('review-test.html', options);
    await visit.page.evaluate(
      async (record) => {
        const { openReview } = await import('./review/index.js');
        const element = document.querySelector('tile-merge-game');
        window.closings = 0;
        window.review = openReview(element, record, {
          container: document.querySelector('#panel'),
          language: 'en',
          onClose() {
            window.closings++;
            element.unload();
          },
        });
      },
      typeof game === 'string' ? game : toRecord(game),
    );
    return visit;
  }

  const until = (page, selector, text) =>
    page.waitForFunction(
      (selector, text) =>
        document
          .querySelector('game-review')
          .shadowRoot.querySelector(selector)
          ?.textContent.includes(text),
      {},
      selector,
      text,
    );
  const untilSaid = (page, text) => until(page, '[role=status]', text);

  /** The directions in which the played and the better arrow are drawn. */
  const arrowsOf = (page) =>
    page.$eval('tile-merge-game >>> [part~=board]', (board) =>
      ['::before', '::after'].flatMap((pseudo) => {
        const { backgroundImage, rotate } = getComputedStyle(board, pseudo);
        const direction = ['up', 'right', 'down', 'left'][parseInt(rotate) / 90];
        return backgroundImage.includes('svg') ? [direction] : [];
      }),
    );

  async function assertShows(page, moment) {
    await untilSaid(page, `Move ${boardAt(moment).moves + 1}.`);
    const { cells, guest } = await stateOf(page);
    assert.deepEqual({ cells, guest }, { cells: boardAt(moment).cells, guest: true });
    const { played, best } = EXPECTED.moves[EXPECTED.moments.at(moment)];
    assert.deepEqual(await arrowsOf(page), [played, best]);
  }

  const assertClosed = async (page) => {
    await page.waitForSelector('game-review', { hidden: true });
    assert.equal(await page.evaluate(() => window.closings), 1);
    assert.deepEqual(await arrowsOf(page), []);
    const { seed, guest } = await stateOf(page);
    assert.deepEqual({ seed, guest }, { seed: 'own', guest: false });
  };

  it('gives the accuracy, and steps through the moments by keyboard alone', async () => {
    const { page, problems } = await open(GAME);
    await untilSaid(page, `Accuracy ${Math.floor(EXPECTED.accuracy)}%`);
    assert.equal((await page.$$('game-review >>> .dot')).length, EXPECTED.moments.length);
    await assertShows(page, 0);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await assertShows(page, -1);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Space');
    await assertShows(page, 1);
    await page.keyboard.press('Escape');
    await assertClosed(page);
    assert.deepEqual(problems, []);
  });

  it('rates a new move, and another after an undo, and then plays on as a guest', async () => {
    const { page, problems } = await open(GAME);
    await assertShows(page, 0);
    const { played, grade } = EXPECTED.moves[EXPECTED.moments[0]];
    await press(page, 'Try again from here');
    await untilSaid(page, 'Your move.');
    assert.deepEqual(await arrowsOf(page), []);

    await page.keyboard.press(keyOf(played));
    await untilSaid(page, grade === 'blunder' ? 'Blunder.' : 'Mistake.');
    await page.$eval('tile-merge-game', (game) => game.undo());
    await untilSaid(page, 'Your move.');
    const [{ direction }] = rateMoves(boardAt(0));
    await page.keyboard.press(keyOf(direction));
    await untilSaid(page, 'Best move.');

    const after = move(boardAt(0), direction);
    const [next] = legalMoves(after);
    await page.keyboard.press(keyOf(next));
    const { cells, guest } = await stateOf(page);
    assert.deepEqual({ cells, guest }, { cells: move(after, next).cells, guest: true });
    await press(page, 'Next moment');
    await assertShows(page, 1);
    assert.deepEqual(problems, []);
  });

  it('goes to the moment nearest a tap on the chart', async () => {
    const { page } = await open(GAME, { viewport: SMALL_PHONE });
    await assertShows(page, 0);
    await (await page.$$('game-review >>> .dot')).at(-1).tap();
    await assertShows(page, -1);
  });

  it('fits a small phone in every language, and passes axe', async () => {
    const { page } = await open(GAME, { viewport: SMALL_PHONE });
    await assertShows(page, 0);
    for (const code of LANGUAGES) {
      await page.evaluate((code) => window.review.setLanguage(code), code);
      await until(page, '.try', new Translator(code).text('tryAgain'));
      const { lang, spills, height } = await page.$eval('game-review >>> section', (section) => ({
        lang: section.lang,
        // The close button reaches into the card's padding.
        spills: section.scrollWidth > section.clientWidth + 6,
        height: section.offsetHeight,
      }));
      assert.deepEqual({ lang, spills }, { lang: code, spills: false });
      assert.ok(height < 250, `${code}: ${height}px`);
    }
    await page.evaluate(readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8'));
    const { violations } = await page.evaluate(() => window.axe.run('#panel'));
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
  });

  it('shows its progress, and stops its worker when cancelled', async () => {
    // The worker is held after its first report, so that the review cannot finish first.
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        window.Worker = class extends Worker {
          reports = 0;
          constructor(...args) {
            super(...args);
            this.addEventListener('message', (event) => {
              if (this.reports++) event.stopImmediatePropagation();
            });
          }
        };
      });
    const { page } = await open(GAME, { prepare });
    await page.waitForFunction(
      ({ value }) => value > 0,
      {},
      await page.$('game-review >>> progress'),
    );
    const stopped = new Promise((resolve) => page.once('workerdestroyed', resolve));
    await press(page, 'Cancel');
    await stopped;
    await assertClosed(page);
  });

  it('reviews a very long game from its end', async () => {
    const long = playedGame({ size: 8, seed: 'long' }, 5100);
    // Five thousand searches are too slow for a test, so the worker is asked for fewer.
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (request) {
          window.asked = request.count;
          postMessage.call(this, { ...request, count: 60 });
        };
      });
    const { page } = await open(long, { prepare });
    await until(page, '.counts', 'Last 60 moves');
    assert.equal(await page.evaluate(() => window.asked), 5000);
    const { moves, cells } = await stateOf(page);
    assert.ok(moves >= 5040 && moves < 5100, `move ${moves}`);
    assert.deepEqual(cells, before(long, moves).cells);
    await untilSaid(page, `Move ${(moves + 1).toLocaleString('en')}.`);
  });

  it('closes when the player goes back to their own game', async () => {
    const { page } = await open(GAME);
    await assertShows(page, 0);
    await page.$eval('tile-merge-game', (game) => game.unload());
    await page.evaluate(() => window.review.close());
    await assertClosed(page);
  });

  it("closes for New game, and starts a game of the player's own", async () => {
    const { page } = await open(GAME);
    await assertShows(page, 0);
    await press(page, 'New game');
    await assertClosed(page);
    assert.equal((await stateOf(page)).phase, 'playing');
  });

  it('says why there is nothing to show', async () => {
    const flawless = playOn(createGame({ seed: 'flawless' }), PLAYERS.solver, 20);
    await untilSaid(
      (await open(flawless)).page,
      'Accuracy 100%. No mistakes to look at. Well played!',
    );
    const careless = (await open(playedGame({ seed: 's' }, 3))).page;
    await untilSaid(careless, 'Accuracy 25%. No mistakes');
    assert.equal(await careless.$('::-p-text(Well played)'), null);
    await untilSaid((await open(createGame())).page, 'no moves to review');
    await untilSaid((await open(toRecord(GAME).slice(0, -3))).page, 'record is damaged');
    const prepare = (page) => page.evaluateOnNewDocument(() => delete window.Worker);
    const { page } = await open(GAME, { prepare });
    await untilSaid(page, 'could not run');
    await press(page, 'Close review');
    await assertClosed(page);
  });
});
