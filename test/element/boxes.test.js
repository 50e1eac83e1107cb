import { expect } from '@open-wc/testing';
import '../../packages/element/src/elements/hint/index.js';
import de from '../../packages/element/src/locales/de.js';
import { mouse, press, setViewport } from '../harness/input.js';
import { expectTextInside } from './legibility.js';
import {
  add,
  addStyle,
  button,
  create,
  expectPictureOfGame,
  findAll,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  nextFrame,
  PAIRS,
  part,
  parts,
  playing,
  settled,
  visibleTiles,
} from './stage.js';

const BOXES =
  '300x250 336x280 320x320 304x480 400x300 568x260 640x360 480x480 360x740 800x600 960x485 1920x1080'
    .split(' ')
    .map((box) => box.split('x').map(Number));

const SCREENS = {
  title: () => {},
  playing: (game) => game.play(),
  won: (game) => game.move('left'),
  'the way back': (game) => game.newGame(),
  over: (game) => Object.assign(game, { start: NEARLY_OVER }).move('left'),
  'a shared ending': (game) => game.load(game.record),
};

/** A new size is noticed in one frame, fitted in the next and drawn in a third. */
const refitted = async (game) => settled(await settled(await settled(game)));
const boxOf = (element) => element.getBoundingClientRect();
const isShown = (element) =>
  element.offsetWidth && getComputedStyle(element).visibility === 'visible';
const panelOf = (game) => part(game, 'overlay')?.lastElementChild;
const scrolls = (element) =>
  element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;

function overlap(one, other) {
  const [a, b] = [boxOf(one), boxOf(other)];
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.min(width, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

/** Fails if anything sticks out of the game or lies over the board, or the board is too small. */
function expectToFit(game, what, { mayScroll = false } = {}) {
  const [board, panel, box] = [part(game, 'board'), panelOf(game), boxOf(game)];
  const around = ['score', 'best', 'help', 'button']
    .flatMap((name) => parts(game, name))
    .filter((each) => isShown(each) && !(mayScroll && panel?.contains(each)));
  for (const each of [board, ...around, ...(panel ? [panel] : [])]) {
    const { left, top, right, bottom } = boxOf(each);
    const name = `${what}: ${each.part.value || 'panel'}`;
    const overhang = Math.max(
      box.left - left,
      box.top - top,
      right - box.right,
      bottom - box.bottom,
    );
    expect(overhang, `${name} sticks out`).to.be.below(1);
    if (each !== board) expect(overlap(each, board), `${name} covers the board`).to.be.below(1);
  }
  for (const each of around) expectTextInside(each);
  expect(scrolls(game.parentNode), `${what} scrolls its parent`).to.equal(false);
  for (const each of panel && !mayScroll ? [panel, ...findAll(game, '.result')] : [])
    expect(scrolls(each), `${what}: the ${each.className} scrolls`).to.equal(false);
  expect(board.offsetWidth, `${what}: the board`).to.be.at.least(
    0.6 * Math.min(box.width, box.height) - 1,
  );
  expect(board.offsetHeight).to.equal(board.offsetWidth);
}

/** A thumb that goes on from the last move must find nothing new under it. */
function expectControlsToKeepTheirPlaces(game, what) {
  const overlay = part(game, 'overlay');
  for (const each of [...overlay.querySelectorAll('button')].filter(isShown)) {
    expect(
      overlap(each, part(game, 'controls')),
      `${what}: ${each.part} on the arrows`,
    ).to.be.below(1);
  }
  if (part(game, 'board').offsetWidth < 235) return;
  const shownInOverlay = parts(game, 'undo')
    .filter(isShown)
    .map((undo) => overlay.contains(undo));
  expect(shownInOverlay, `${what}: Undo`).to.eql([false]);
}

async function expectEveryScreenToFit(game, what, options) {
  const places = { board: new Set(), undo: new Set(), 'new-game': new Set(), controls: new Set() };
  for (const [screen, act] of Object.entries(SCREENS)) {
    act(game);
    expectToFit(await refitted(game), `${what}, ${screen}`, options);
    if (/won|over/.test(game.phase) && !scrolls(panelOf(game)))
      expectControlsToKeepTheirPlaces(game, `${what}, ${screen}`);
    for (const [name, seen] of Object.entries(places)) {
      // An overlay sets the board back.
      if (name === 'board' && game.phase !== 'playing') continue;
      const { x, y, width, height } = boxOf(part(game, name));
      seen.add([x, y, width, height].map(Math.round).join(' '));
    }
  }
  for (const [name, seen] of Object.entries(places)) {
    expect(seen.size, `${what}: ${name} stood at ${[...seen]}`).to.equal(1);
  }
  game.remove();
}

const snugParent = () => add(create('div', { style: 'width: fit-content' }));

const inBox = (width, height, attributes) =>
  mount(
    {
      start: NEARLY_WON,
      'no-storage': '',
      style: `width: ${width}px; height: ${height}px`,
      ...attributes,
    },
    snugParent(),
  );

describe('in a box', () => {
  for (const [width, height] of BOXES) {
    it(`of ${width}x${height}, every screen fits in English and German`, async () => {
      await expectEveryScreenToFit(await inBox(width, height), 'English');
      const german = { lang: 'de', messages: JSON.stringify(de) };
      await expectEveryScreenToFit(await inBox(width, height, german), 'German');
    });
  }

  for (const [width, height, fontSize] of [
    [300, 250, 100],
    [464, 332, 100],
    [374, 520, 100],
    [640, 360, 200],
    [360, 600, 200],
  ]) {
    it(`of ${width}x${height}, full slots and text at ${fontSize}% leave the board uncovered`, async () => {
      addStyle(`html { font-size: ${fontSize}% }`);
      const game = await inBox(width, height, { 'max-moves': 150, dir: 'rtl' });
      const form = create(
        'form',
        { slot: 'result' },
        create('input', { size: 8 }),
        create('button', {}, 'Send'),
      );
      game.append(create('tm-hint', { slot: 'actions' }), form);
      await expectEveryScreenToFit(game, 'full', { mayScroll: true });
    });
  }

  it('that has been resized, it is laid out as in a new one', async () => {
    const placesIn = (game) =>
      ['board', 'header', 'controls'].map((name) => {
        const { offsetWidth, offsetHeight } = part(game, name);
        return [offsetWidth, offsetHeight];
      });
    const game = await inBox(360, 500);
    for (const [width, height] of [...BOXES.slice(0, -1), [230, 420], [480, 400], [900, 200]]) {
      Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
      const fresh = await refitted(await inBox(width, height));
      expect(placesIn(game), `${width}x${height}`).to.eql(placesIn(fresh));
      fresh.remove();
    }
  });

  it('that is resized under an ending, the board does not glide', async () => {
    const game = await refitted(await inBox(360, 500));
    game.move('left');
    await refitted(game);
    game.style.cssText += 'width: 500px; --tm-duration: 10s';
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    expect(game.shadowRoot.querySelector('tm-board').getAnimations().length).to.equal(0);
  });

  it('that aspect-ratio makes, it covers nothing around it', async () => {
    const game = await mount(
      { start: NEARLY_WON, style: 'width: 560px; aspect-ratio: 4/3' },
      snugParent(),
    );
    expect(game.offsetHeight).to.equal(420);
    await expectEveryScreenToFit(game, '4/3');
  });

  it('that is higher than the window, it still has the height that it was given', async () => {
    expect((await inBox(700, 900)).offsetHeight).to.equal(900);
  });

  it('of 300x250, a long name leaves Start in view, and an ending has readable numbers', async () => {
    const messages = JSON.stringify({ name: 'A very long name '.repeat(12) });
    const start = NEARLY_WON.replace('/ . . . .', '/ 128 256 512 16');
    const game = await refitted(await inBox(300, 250, { messages, start }));
    expect(boxOf(parts(game, 'primary').at(-1)).bottom).to.be.below(boxOf(panelOf(game)).bottom);
    game.move('left');
    for (const tile of visibleTiles(await refitted(game))) {
      const shrink = boxOf(tile).width / tile.offsetWidth;
      expect(parseFloat(getComputedStyle(tile).fontSize) * shrink).to.be.at.least(8.5);
    }
  });

  it('long instructions scroll above Start, and never under it', async () => {
    const messages = JSON.stringify({ intro: 'Slide the tiles together. '.repeat(44) });
    const game = await refitted(await inBox(360, 480, { messages }));
    const [words, start] = [panelOf(game).firstElementChild, parts(game, 'primary').at(-1)];
    expect([scrolls(words), scrolls(panelOf(game))]).to.eql([true, false]);
    expect(boxOf(start).top).to.be.within(boxOf(words).bottom, boxOf(panelOf(game)).bottom - 44);
  });

  it('that is large, only the board has grown, and no further than --tm-board-size', async () => {
    const sizesIn = async (game) => {
      game.play();
      await refitted(game);
      return [part(game, 'new-game').offsetHeight, part(game, 'board').offsetWidth];
    };
    const game = await inBox(1920, 1080);
    expect(await sizesIn(game)).to.eql([44, 1080]);
    game.style.setProperty('--tm-board-size', '500px');
    expect(await sizesIn(game)).to.eql([44, 500]);
  });

  for (const [width, height] of [
    [300, 250],
    [360, 480],
    [480, 304],
  ]) {
    it(`of ${width}x${height}, the way back hides nothing`, async () => {
      const game = await playing(PAIRS, { style: `width: ${width}px; height: ${height}px` });
      const shown = () => ['best', 'help', 'controls'].map((name) => isShown(part(game, name)) > 0);
      const before = shown();
      game.move('left');
      game.newGame();
      expect([isShown(part(await refitted(game), 'back')), ...shown()]).to.eql([true, ...before]);
    });
  }

  for (const slot of ['footer', 'actions']) {
    it(`of 480x304, a hint in the ${slot} slot leaves the direction buttons, and Undo beside New game`, async () => {
      const game = await inBox(480, 304);
      game.append(create('tm-hint', { slot }));
      await refitted(game);
      expect(part(game, 'controls').offsetHeight).to.be.at.least(44);
      expect(boxOf(part(game, 'undo')).top).to.equal(boxOf(part(game, 'new-game')).top);
      await expectEveryScreenToFit(game, slot);
    });
  }

  it('that is wide, the board takes the whole height with the rest beside it', async () => {
    const game = await inBox(800, 600);
    game.play();
    const board = boxOf(part(await refitted(game), 'board'));
    expect(board.height).to.be.closeTo(600, 1);
    for (const name of ['header', 'help', 'controls'])
      expect(boxOf(part(game, name)).left).to.be.above(board.right);
  });

  it('that shrinks, the help goes first, then the direction buttons, and the way back stays', async () => {
    const game = await playing(PAIRS);
    const seen = new Set();
    for (const [width, height] of [
      [480, 400],
      [480, 260],
      [480, 215],
      [300, 250],
    ]) {
      game.style = `width: ${width}px; height: ${height}px`;
      await refitted(game);
      seen.add(['help', 'controls'].filter((name) => isShown(part(game, name))).join());
    }
    expect([...seen]).to.eql(['help,controls', 'controls', '']);
    game.move('left');
    game.newGame();
    await mouse.click(button(await settled(game), 'Back to last game'));
    expect(game.score).to.equal(8);
  });

  it('with a max-height, padding and a border, the game follows as that goes down and up', async () => {
    const holder = add(create('div', { style: 'width: 400px' }));
    const style = 'max-height: 100%; box-sizing: border-box; padding: 10px; border: 5px solid';
    const game = await playing(PAIRS, { style }, holder);
    const natural = game.offsetHeight;
    for (const height of [300, 420.5, 560]) {
      holder.style.height = `${height}px`;
      await refitted(game);
      expect(boxOf(game).height).to.be.closeTo(Math.min(height, natural), 0.6);
      expectToFit(game, `${height}`);
    }
  });
});

describe('with no height of its own', () => {
  it('is no taller than the window, beside a long column too, down to a board of 220px', async () => {
    const row = add(
      create('div', { style: 'display: flex' }, create('div', { style: 'height: 2000px' })),
    );
    const game = await playing(PAIRS, {}, row);
    const heights = [];
    for (const height of [340, 200, 600]) {
      await setViewport({ width: 800, height });
      expectToFit(await refitted(game), `${height}`);
      heights.push(game.offsetHeight);
      expect(part(game, 'board').offsetWidth).to.be.at.least(220);
    }
    expect(heights).to.eql([324, 220, 592]);
    await expectPictureOfGame(game);
  });

  it('is not shrunk away by a frame that takes the height of its content', async () => {
    const frame = create('iframe', {
      style: 'width: 260px',
      srcdoc: '<!doctype html><body style="margin: 0; overflow: hidden">',
    });
    await new Promise((resolve) => (add(frame).onload = resolve));
    const game = await playing(PAIRS);
    frame.contentDocument.body.append(game);
    const heights = new Set();
    for (let round = 0; round < 4; round++) {
      await refitted(game);
      heights.add((frame.style.height = `${game.offsetHeight}px`));
    }
    expect([heights.size, part(game, 'board').offsetWidth >= 220]).to.eql([1, true]);
  });

  it('keeps its height in such a frame, once it has all that it needs', async () => {
    const frame = create('iframe', {
      style: 'width: 400px; height: 512px',
      srcdoc: '<!doctype html><body style="margin: 0; overflow: hidden">',
    });
    await new Promise((resolve) => (add(frame).onload = resolve));
    const game = await playing(PAIRS);
    frame.contentDocument.body.append(game);
    expect((await refitted(game)).offsetHeight).to.equal(512);
  });

  it("is all in view in a short window, with the body's margin", async () => {
    await setViewport({ width: 664, height: 320 });
    const game = await mount({}, document.body);
    expect(boxOf(await refitted(game)).bottom).to.be.within(300, 312);
  });

  for (const [width, height] of [
    [664, 320],
    [1280, 585],
  ]) {
    it(`leaves the page still through endings and a resize, at ${width}x${height}`, async () => {
      await setViewport({ width, height });
      add(create('h1', { style: 'height: 300px; margin: 0' }, 'Above'));
      const game = await playing(NEARLY_WON, {}, document.body);
      add(create('p', { style: 'height: 200px' }, 'Below'));
      game.scrollIntoView();
      const top = scrollY;
      for (const act of [
        SCREENS.won,
        SCREENS.over,
        () => setViewport({ width: width + 1, height }),
      ]) {
        await act(game);
        await refitted(game);
        expect(scrollY).to.equal(top);
      }
      expect(boxOf(part(game, 'try-again')).bottom).to.be.below(height);
    });
  }

  it('scrolls its board into view when it is started from the keyboard', async () => {
    await setViewport({ width: 640, height: 360 });
    add(create('input', { style: 'margin-bottom: 70px; display: block' })).focus();
    const game = await mount({}, document.body);
    add(create('p', { style: 'height: 600px' }));
    await press('Tab');
    await press('Space');
    const { top, bottom } = boxOf(part(await refitted(game), 'board'));
    expect([game.phase, top > -1, bottom < 361]).to.eql(['playing', true, true]);
  });

  it('is shorter by the rows that the page hides, and taller by those that it adds', async () => {
    const game = await playing(PAIRS);
    const heights = [game.offsetHeight];
    add(create('div', { slot: 'actions', style: 'width: 100%; height: 30px' }), game);
    heights.push((await refitted(game)).offsetHeight);
    addStyle('tile-merge-game::part(header) { display: none }');
    heights.push((await refitted(game)).offsetHeight);
    expect([heights, part(game, 'board').offsetWidth]).to.eql([[472, 510, 416], 360]);
  });

  it('does not render again on a resize that changes nothing', async () => {
    const game = await refitted(await playing(PAIRS));
    let renders = 0;
    game.addController({ hostUpdated: () => renders++ });
    await setViewport({ width: 700, height: 600 });
    await refitted(game);
    expect(renders).to.equal(0);
  });
});
