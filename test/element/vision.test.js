import { expect } from '@open-wc/testing';
import { can, emulateMedia } from '../harness/input.js';
import { differenceOf, VISIONS } from './colour-vision.js';
import {
  channelsOf,
  contrastOf,
  expectNoAxeFindings,
  expectTextInside,
  luminanceOf,
} from './legibility.js';
import {
  add,
  addStyle,
  create,
  drawnTexts,
  findAll,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  part,
  parts,
  playing,
  settled,
  visibleTiles,
} from './stage.js';

const VALUES = Array.from({ length: 30 }, (_, index) => 2 ** (index + 1));
const column = (width, style = '') => add(create('div', { style: `width: ${width}px; ${style}` }));

/** A board that is not over, filled with values from the list. */
const boardOf = (size, values) =>
  Array.from({ length: size * size }, (_, cell) => (cell && values[cell - 1]) || 0).join();

for (const scheme of ['light', 'dark']) {
  describe(`in the ${scheme} scheme`, () => {
    it('every number has 4.5:1 contrast, on a tile darker than the last and unlike it', async () => {
      const game = await playing(boardOf(6, VALUES), {}, column(480, `color-scheme: ${scheme}`));
      const tiles = VALUES.map((value) => part(game, `tile-${value}`));
      for (const tile of tiles) expect(contrastOf(tile), tile.textContent).to.be.at.least(4.5);

      const fills = tiles.slice(0, 17).map((tile) => getComputedStyle(tile).backgroundColor);
      for (let index = 1; index < fills.length; index++) {
        const [fill, last] = [fills[index], fills[index - 1]];
        const distance = Math.hypot(
          ...channelsOf(fill).map((level, at) => level - channelsOf(last)[at]),
        );
        for (const [name, vision] of Object.entries(VISIONS)) {
          const difference = differenceOf(channelsOf(fill), channelsOf(last), vision);
          expect(difference, `${VALUES[index]} under ${name}`).to.be.above(17);
        }
        expect(luminanceOf(fill), `${VALUES[index]} is darker`).to.be.below(luminanceOf(last));
        expect(distance, `${VALUES[index]} is distinct`).to.be.above(40);
      }
    });

    it('axe finds nothing in any phase', async () => {
      const game = await mount({ start: NEARLY_WON }, column(360, `color-scheme: ${scheme}`));
      for (const act of [
        () => {},
        () => game.play(),
        () => game.move('left'),
        () => game.newGame(),
        () => Object.assign(game, { start: NEARLY_OVER }).move('left'),
      ]) {
        act();
        await expectNoAxeFindings(await settled(game));
      }
    });
  });
}

describe('numbers', () => {
  for (const width of [220, 480]) {
    for (const font of ['system-ui', 'Verdana, DejaVu Sans']) {
      it(`fit their tiles at ${width}px in ${font}, at every size and value`, async () => {
        const game = await playing('', {}, column(width, `font-family: ${font}`));
        for (const size of [3, 4, 5, 6, 7, 8]) {
          for (let first = 0; first < VALUES.length; first += size * size - 1) {
            game.start = boardOf(size, VALUES.slice(first));
            for (const tile of visibleTiles(await settled(game))) {
              expectTextInside(tile);
              expect(parseFloat(getComputedStyle(tile).fontSize), tile.textContent).to.be.at.least(
                8.5,
              );
            }
          }
        }
      });
    }
  }

  it('are shortened only where they would be unreadable, and stay whole in the table', async () => {
    const holder = column(480);
    const game = await playing(boardOf(8, [512, 2048, 131072]), {}, holder);
    expect((await drawnTexts(game)).slice(1, 4)).to.eql(['512', '2048', '131072']);
    holder.style.width = '220px';
    await settled(game);
    expect((await drawnTexts(game)).slice(1, 4)).to.eql(['512', '2K', '128K']);
    expect(findAll(game, '[role=cell]')[3].textContent).to.equal('131072');
  });

  it('fit the score chips however long they grow', async () => {
    const game = await playing(NEARLY_WON.replaceAll('1024', 2 ** 22), {}, column(330));
    game.move('left');
    expectTextInside(part(await settled(game), 'score'));
  });
});

describe('words on tiles', () => {
  for (const font of ['system-ui', 'monospace']) {
    it(`use most of their tile's width in ${font}, and stay readable`, async () => {
      const faces = JSON.stringify({
        2: 'Caterpillar',
        4: 'Stag beetle',
        8: 'Hippopotamuses',
        16: '蝶々蜻蛉',
      });
      const game = await playing(
        boardOf(4, VALUES.slice(0, 4)),
        { faces },
        column(344, `font-family: ${font}`),
      );
      for (const tile of visibleTiles(game)) {
        expectTextInside(tile);
        expect(parseFloat(getComputedStyle(tile).fontSize), tile.textContent).to.be.at.least(8.9);
      }
      const text = document.createRange();
      text.selectNodeContents(part(game, 'tile-2'));
      expect(text.getBoundingClientRect().width / part(game, 'tile-2').offsetWidth).to.be.above(
        0.8,
      );
    });
  }
});

describe('low vision', () => {
  it('loses nothing with text at 200%', async () => {
    const fontSizeIn = (game) => parseFloat(getComputedStyle(part(game, 'new-game')).fontSize);
    const before = fontSizeIn(await mount());
    addStyle('html { font-size: 200% }');
    const game = await mount({ start: NEARLY_WON, style: 'max-height: 2000px' });
    expect(fontSizeIn(game)).to.equal(2 * before);
    for (const act of [() => {}, () => game.move('left')]) {
      act();
      await settled(game);
      for (const each of ['score', 'best', 'help', 'button', 'overlay'].flatMap((name) =>
        parts(game, name),
      )) {
        expectTextInside(each);
      }
      expect(game.parentNode.scrollWidth).to.equal(360);
    }
  });

  (can.emulateMedia ? it : it.skip)(
    'keeps the grid, tiles and buttons in forced colours',
    async () => {
      await emulateMedia({ forcedColors: 'active' });
      const game = await playing(NEARLY_WON);
      const borders = ['board', 'cell', 'tile', 'button'].map(
        (name) => getComputedStyle(part(game, name)).borderTopStyle,
      );
      expect(borders).to.eql(['solid', 'dashed', 'solid', 'solid']);
      expect(contrastOf(part(game, 'tile'))).to.be.above(7);
    },
  );
});
