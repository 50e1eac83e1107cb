// The play page as one design: one place for the board and each control, and one set of sizes.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { toRecord } from '../../dist/lib/core/src/index.js';
import {
  activate,
  closeDialog,
  openDialog,
  PHONE,
  playedGame,
  playOn,
  stateOf,
  untilGame,
  useSharedWindows,
} from './site.mjs';

const WINDOWS = [
  [360, 600],
  [390, 664],
  [390, 844],
  [568, 320],
  [664, 320],
  [768, 1024],
  [1366, 768],
  [1920, 1080],
];
/** Each with a root font size. Text stops growing before 200%, so that is the worst case. */
const UPRIGHT_PHONES = [
  [320, 568, 200],
  [360, 600, 125],
  [360, 600, 200],
  [390, 664, 200],
  [390, 844, 200],
];
const record = toRecord(playedGame({ seed: 'friend', size: 3 }));
const NEARLY_WON = '#play=1024-1024-0-0/0-0-0-0/0-0-0-0/0-0-0-0';

/** Each screen's address, and what it shows last. */
const SCREENS = {
  classic: ['#classic', 'tm-hint >>> button'],
  replay: [`#game=${record}`, 'tm-replay >>> button'],
  review: [`#review=${record}`, 'tm-review >>> [part~=primary]'],
  analysis: ['#analysis=2-4-2/64-32-8/2-64-0', 'tm-analysis >>> ::-p-text(%)'],
  daily: ['#daily', 'tm-daily >>> button'],
};

async function show(page, [address, last]) {
  await page.evaluate((address) => (location.hash = address), address);
  await page.waitForSelector(last.split(' ')[0]);
  await page.waitForSelector(last, { visible: true });
  // A daily game opens only once the history has been read.
  await page.waitForFunction(() => {
    const game = document.querySelector('#game');
    game?.play();
    return game?.phase !== 'title';
  });
  await untilLaidOut(page);
}

/** The game measures its rows and then fits its board to them, which can take several frames. */
async function untilLaidOut(page) {
  await page.$$eval('.stage >>> :is([part~=board], [part=controls])', async (nodes) => {
    for (let before, still = 0, frame = 0; still < 3; frame++) {
      if (frame > 60) throw new Error('The layout does not come to rest');
      await new Promise(requestAnimationFrame);
      const places = JSON.stringify(nodes.map((node) => node.getBoundingClientRect()));
      still = places === before ? still + 1 : 0;
      before = places;
    }
  });
}

const setTextSize = (page, percent) =>
  page.$eval('html', ({ style }, percent) => (style.fontSize = `${percent}%`), percent);

async function resize(page, [width, height]) {
  await page.setViewport({ ...page.viewport(), width, height });
  await untilLaidOut(page);
}

/** Runs in the page. */
function placesOf(nodes) {
  return nodes.map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x, y, width, height].map(Math.round).join(' ');
  });
}

/** Runs in the page. The buttons on show that are cut off or covered, or whose label overruns or breaks a word. */
function findCut(buttons) {
  const breaksWord = (node) =>
    [...node.childNodes].some(breaksWord) ||
    (node instanceof Text &&
      [...node.data.matchAll(/\p{L}+/gu)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return range.getClientRects().length > 1;
      }));
  const isWhole = (button) => {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const middle = (left + right) / 2;
    const isOnTop = (y) => button.contains(button.getRootNode().elementFromPoint(middle, y));
    const fits = button.scrollWidth <= button.clientWidth && !breaksWord(button);
    return isOnTop(top + 2) && isOnTop(bottom - 2) && fits;
  };
  return buttons
    .filter((button) => button.checkVisibility({ visibilityProperty: true }) && !isWhole(button))
    .map((button) => button.ariaLabel ?? button.textContent.trim());
}

/** Runs in the page. */
function findScrolling(boxes) {
  return boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).map((box) => box.className);
}

/** Runs in the page. The boxes on show that have no room for two lines of text. */
function findCramped(boxes) {
  return boxes
    .filter((box) => box.checkVisibility({ visibilityProperty: true }))
    .filter((box) => box.clientHeight < 2 * parseFloat(getComputedStyle(box).lineHeight))
    .map((box) => box.className);
}

/** Runs in the page. What is too narrow for its text, or leaves the card and has no box to scroll in. */
function findOverruns(nodes) {
  const card = document.querySelector('.stage').getBoundingClientRect();
  const leavesCard = (node) =>
    !node.closest('.stops, .list') && node.getBoundingClientRect().bottom > card.bottom;
  return nodes
    .filter((node) => node.checkVisibility({ visibilityProperty: true }))
    .filter((node) => node.scrollWidth > node.clientWidth || leavesCard(node))
    .map((node) => node.textContent.trim());
}

/** Runs in the page. The size of each text on show, but for the tiles' own. */
function findTextSizes(nodes) {
  const hasText = (node) => [...node.childNodes].some(({ data }) => /^[^?]*\w/.test(data ?? ''));
  return nodes
    .filter((node) => hasText(node) && node.checkVisibility({ visibilityProperty: true }))
    .filter((node) => node.getRootNode().host?.localName !== 'tm-board' && !node.matches('code'))
    .map((node) => [parseFloat(getComputedStyle(node).fontSize), node.textContent.trim()]);
}

async function swipe(page, selector, dy) {
  const { x, y } = await (await page.$(selector)).clickablePoint();
  const finger = await page.touchscreen.touchStart(x, y);
  for (const share of [0.25, 0.5, 0.75, 1]) await finger.move(x, y + share * dy);
  await finger.end();
}

describe("the play page's design", () => {
  const { visit } = useSharedWindows();

  it('keeps the board in one place from game to replay, review, analysis and daily', async () => {
    const { page } = await visit('', { viewport: PHONE, stored: { language: 'de' } });
    const boards = {};
    for (const [name, screen] of Object.entries(SCREENS)) {
      await show(page, screen);
      boards[name] = [];
      for (const size of WINDOWS) {
        await resize(page, size);
        const [place] = await page.$$eval('.stage >>> [part~=board]', placesOf);
        boards[name].push(`${size.join('x')}: ${place}`);
        const cut = await page.$$eval('main >>> :is([part~=button], .button)', findCut);
        assert.deepEqual(cut, [], `${name} at ${size.join('x')}`);
      }
      assert.deepEqual(boards[name], boards.classic, name);
    }
  });

  it('has one scale of type, which stops growing', async () => {
    const { page } = await visit('', { viewport: { width: 1920, height: 1080 } });
    async function check(name) {
      const texts = await page.$$eval('body >>> *', findTextSizes);
      const isOnScale = ([size]) => [12, 14, 16, 20, 32].includes(Math.round(size * 10) / 10);
      assert.ok(texts.length > 10);
      assert.deepEqual(
        texts.filter((text) => !isOnScale(text)),
        [],
        name,
      );
    }
    await page.waitForSelector('tm-hint >>> button', { visible: true });
    await check('title');
    await playOn(page);
    await page.waitForSelector('.share');
    await check('game over');
    await openDialog(page, 'settings');
    await check('settings');
    await closeDialog(page);
    const games = ['#games', '.games-screen li'];
    for (const [name, screen] of Object.entries({ ...SCREENS, games })) {
      await show(page, screen);
      await check(name);
    }
  });

  it('moves no control when New game brings the way back', async () => {
    const { page } = await visit('', { viewport: PHONE, stored: { clock: 'on' } });
    await page.waitForSelector('tm-hint >>> button', { visible: true });
    const controls = 'main >>> :is([part~=button]:not([part~=back]), .button)';
    for (const size of [[1280, 800], ...WINDOWS]) {
      await resize(page, size);
      await playOn(page, 25);
      await page.waitForSelector('>>> [part~=back]', { hidden: true });
      const before = await page.$$eval(controls, placesOf);
      await page.$eval('#game', (game) => game.newGame());
      await page.waitForSelector('>>> [part~=back]', { visible: true });
      assert.deepEqual(await page.$$eval(controls, placesOf), before, size.join('x'));
      const margin = await page.$eval('>>> [part~=back]', (back) => {
        const label = new Range();
        label.selectNodeContents(back.querySelector('span'));
        return (back.offsetWidth - label.getBoundingClientRect().width) / 2;
      });
      assert.ok(margin >= 4, `${size.join('x')}: the label has a margin of ${margin}`);
      assert.ok(await page.$eval('>>> [part=controls]', (arrows) => arrows.offsetHeight >= 44));
      await page.$eval('#game', (game) => game.undo());
    }
  });

  for (const [width, height, fontSize, language] of [
    [320, 568, 100, 'de'],
    [568, 320, 100, 'de'],
    [568, 320, 100, 'es'],
    [568, 320, 150, 'fr'],
    [360, 600, 125, 'en'],
    [390, 664, 125, 'de'],
    [390, 664, 150, 'en'],
    [390, 844, 150, 'en'],
    [664, 320, 125, 'de'],
    [390, 664, 200, 'de'],
    [664, 320, 200, 'en'],
  ]) {
    it(`has one place for the board, and nothing cut, at ${width}x${height}, with text at ${fontSize}%`, async () => {
      const { page } = await visit('', { viewport: PHONE, stored: { language } });
      await page.addStyleTag({ content: `html { font-size: ${fontSize}% }` });
      await page.waitForFunction(() => customElements.get('tm-hint'));
      for (const moves of [0, 5, undefined]) {
        await playOn(page, moves);
        await resize(page, [width, height]);
        const cut = await page.$$eval('main >>> :is([part~=button], .button, .modes a)', findCut);
        assert.deepEqual(cut, [], `after ${moves} moves`);
      }
      assert.deepEqual(await page.$$eval('#game >>> :is(.panel, .result)', findScrolling), []);
      await page.$eval('#game', (game) => game.newGame());
      const places = new Set();
      for (const [name, screen] of Object.entries(SCREENS)) {
        await show(page, screen);
        const side = await page.$eval('.stage >>> [part~=board]', (board) => board.offsetWidth);
        const [place] = await page.$$eval('.stage >>> [part~=board]', placesOf);
        assert.ok(side >= 200 && places.add(place).size === 1, `${name}: ${[...places]}`);
        assert.deepEqual(
          await page.$$eval('.stage >>> :is(button, a, #meaning)', findOverruns),
          [],
          name,
        );
        const overruns = await page.$$eval('.stage >>> .panel', (panels) =>
          panels.some((panel) => panel.scrollWidth > panel.clientWidth),
        );
        assert.equal(overruns, false, name);
      }
    });
  }

  for (const language of ['en', 'de']) {
    it(`shows every button of the replay, review and analysis on an upright phone, with text of any size, in ${language}`, async () => {
      const { page } = await visit('', { viewport: PHONE, stored: { language } });
      async function check(name) {
        for (const [width, height, fontSize] of UPRIGHT_PHONES) {
          await setTextSize(page, fontSize);
          await resize(page, [width, height]);
          const where = `${name} at ${width}x${height}, ${fontSize}%`;
          const buttons =
            '.stage .button, .stage >>> :is(button:not(.stops *, .list *), .new-tile label)';
          assert.deepEqual(await page.$$eval(buttons, findCut), [], where);
          assert.deepEqual(await page.$$eval('.stage >>> .panel', findScrolling), [], where);
          const words = await page.$$eval('.stage >>> :is(.prose, .lesson)', findCramped);
          assert.deepEqual(words, [], where);
        }
      }
      for (const name of ['replay', 'analysis', 'review']) {
        await show(page, SCREENS[name]);
        await check(name);
      }
      await activate(page, 'tm-review >>> [part~=example]');
      await page.waitForSelector('tm-review >>> .card button', { visible: true });
      await check("a review's comment");
    });
  }

  for (const [fontSize, language] of [
    [100, 'en'],
    [125, 'de'],
  ]) {
    it(`shows the daily result's buttons whole and clear of the arrows' place, with text at ${fontSize}%`, async () => {
      const { page } = await visit('', { viewport: PHONE, stored: { language } });
      await page.addStyleTag({ content: `html { font-size: ${fontSize}% }` });
      await show(page, SCREENS.daily);
      const edge = (selector, side) =>
        page.$eval(selector, (node, side) => node.getBoundingClientRect()[side], side);
      const arrows = new Map();
      for (const size of WINDOWS) {
        await resize(page, size);
        arrows.set(size, await edge('#game >>> [part=controls]', 'top'));
      }
      await playOn(page);
      await page.waitForSelector('tm-daily > [slot=result]', { visible: true });
      for (const [size, top] of arrows) {
        await resize(page, size);
        const bottom = await edge('tm-daily >>> [part=result] .buttons', 'bottom');
        assert.ok(bottom <= top, `${size.join('x')}: ${bottom} is below ${top}`);
        const buttons = 'main >>> :is([part=result] button, tm-daily > [slot=result])';
        assert.deepEqual(await page.$$eval(buttons, findCut), [], size.join('x'));
      }
    });
  }

  for (const language of ['en', 'fr']) {
    it(`says in full that nothing is at stake, in ${language}`, async () => {
      const { page } = await visit('', { viewport: PHONE, stored: { language } });
      const calm = '#analysis=0-0-0-0/0-0-0-0/2-0-0-0/8-4-0-0';
      await show(page, [calm, 'tm-analysis >>> #meaning ::-p-text(:)']);
      for (const size of WINDOWS) {
        await resize(page, size);
        assert.deepEqual(await page.$$eval('.stage >>> #meaning', findOverruns), [], `${size}`);
      }
    });
  }

  it('shows all the buttons of a win', async () => {
    const { page } = await visit(NEARLY_WON, { viewport: PHONE, stored: { language: 'es' } });
    await page.waitForSelector('#game');
    await page.$eval('#game', (game) => game.move('left'));
    await page.waitForSelector('.share');
    for (const size of WINDOWS) {
      await resize(page, size);
      const cut = await page.$$eval('main >>> :is([part~=button], .button)', findCut);
      assert.deepEqual(cut, [], size.join('x'));
    }
  });

  it("keeps a win's labels on one line, and its board large", async () => {
    const { page } = await visit(NEARLY_WON, { viewport: PHONE });
    await page.waitForSelector('#game');
    await page.$eval('#game', (game) => game.move('left'));
    await page.waitForSelector('.share');
    for (const size of WINDOWS) {
      await resize(page, size);
      const lines = await page.$$eval('#game >>> .buttons > button > span', (labels) =>
        labels.map((label) => label.getClientRects().length),
      );
      // The narrowest board has no room for both labels in full.
      if (size[0] !== 568) assert.deepEqual(lines, [1, 1], size.join('x'));
      const { width } = await (await page.$('#game >>> [part~=board]')).boundingBox();
      assert.ok(width >= 160, `${size.join('x')}: ${width}`);
    }
  });

  it('puts no button of a game over where Hint, Watch and Analyse stand, and its score under its heading', async () => {
    const { page } = await visit('', { viewport: PHONE });
    await show(page, SCREENS.classic);
    await playOn(page);
    await page.waitForSelector('.share');
    const boxOf = (selector) =>
      page.$eval(selector, (node) => node.getBoundingClientRect().toJSON());
    for (const size of WINDOWS) {
      await resize(page, size);
      const [buttons, row] = [await boxOf('#game >>> .buttons'), await boxOf('.game-footer')];
      assert.ok(buttons.bottom <= row.top || buttons.right <= row.left, size.join('x'));
      const [heading, score] = [await boxOf('#game >>> #heading'), await boxOf('#game >>> #score')];
      assert.ok(Math.abs(score.top - heading.bottom) < 16, size.join('x'));
    }
  });

  it('plays a swipe from any button under the board, and does not scroll', async () => {
    const { page } = await visit('', { viewport: PHONE });
    await show(page, SCREENS.classic);
    await page.$eval('#game', (game) => (game.start = '. . . / . . . / 2 4 8'));
    for (const button of ['>>> [part=controls] .left', 'tm-hint >>> button', '#analyse']) {
      await page.waitForSelector(button, { visible: true });
      await swipe(page, button, -160);
      await untilGame(page, ({ game }) => game.moves === 1);
      const seen = await page.$eval('#game', (game) => [game.undo(), game.arrow ?? '', scrollY]);
      assert.deepEqual(seen, [true, '', 0], button);
    }
  });

  it('scrolls from the footer to the top with Up at a slow pace, and plays no move', async () => {
    const { page } = await visit('', { viewport: { width: 640, height: 360 } });
    await show(page, SCREENS.classic);
    await page.$eval('#game', (game) => (game.start = '. . . / . . . / 2 4 8'));
    await page.focus('footer a');
    await resize(page, [640, 360]);
    for (let press = 0; press < 12; press++) {
      await page.evaluate((now) => (performance.now = () => now), 1e6 + 1200 * press);
      await page.keyboard.press('ArrowUp');
      await resize(page, [640, 360]);
    }
    await page.waitForFunction(() => scrollY === 0);
    assert.equal((await stateOf(page)).moves, 0);
  });

  for (const [way, open] of Object.entries({
    mouse: (page) => page.click('#open-settings'),
    keyboard: (page) => openDialog(page, 'settings'),
  })) {
    it(`starts with Space after Settings was opened by ${way} on the title`, async () => {
      const { page } = await visit();
      await page.waitForSelector('#game');
      await open(page);
      await page.waitForSelector('dialog[open]');
      await closeDialog(page);
      await page.keyboard.press('Space');
      assert.equal((await stateOf(page)).phase, 'playing');
    });
  }
});
