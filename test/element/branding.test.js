import { expect } from '@open-wc/testing';
import { can, emulateMedia, press } from '../harness/input.js';
import { channelsOf } from './legibility.js';
import {
  add,
  addStyle,
  create,
  drawnTexts,
  expectPictureOfGame,
  findAll,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  PAIRS,
  part,
  parts,
  playing,
  settled,
  spoken,
  until,
} from './stage.js';

const ROW = '2 4 8 / . . . / . . .';
const MARKUP = '<img src=x onerror=alert(1)>$&{row}';
const PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>";
const styleOf = (game, name) => getComputedStyle(part(game, name));

describe('branding', () => {
  it('takes every custom property, from an ancestor too', async () => {
    addStyle(`body { --tm-accent: rgb(1, 1, 1); --tm-on-accent: rgb(2, 2, 2); --tm-board: rgb(3, 3, 3);
      --tm-cell: rgb(4, 4, 4); --tm-gap: 20px; --tm-radius: 5px; --tm-duration: 2s;
      --tm-surface: rgb(5, 5, 5); --tm-text: rgb(6, 6, 6) }`);
    const game = await playing(PAIRS);
    const [first, second] = parts(game, 'cell').map((cell) => cell.getBoundingClientRect());
    expect([
      styleOf(game, 'new-game').backgroundColor,
      styleOf(game, 'new-game').color,
      styleOf(game, 'board').backgroundColor,
      styleOf(game, 'cell').backgroundColor,
      styleOf(game, 'score').backgroundColor,
      styleOf(game, 'score').color,
    ]).to.eql([1, 2, 3, 4, 5, 6].map((level) => `rgb(${level}, ${level}, ${level})`));
    expect([second.left - first.right, styleOf(game, 'tile').borderRadius]).to.eql([20, '5px']);
    game.move('left');
    await game.updateComplete;
    expect(part(game, 'tile-4').parentNode.getAnimations()[0].effect.getTiming().duration).to.equal(
      6000,
    );
  });

  for (const gap of ['0', '0.5em']) {
    it(`draws its tiles on their cells with a gap of ${gap}`, async () => {
      const game = await playing(ROW, { style: `--tm-gap: ${gap}` });
      expect((await drawnTexts(game)).slice(0, 3)).to.eql(['2', '4', '8']);
    });
  }

  it('lets the page style every part', async () => {
    const names =
      'header score best board cell tile tile-2 overlay controls help button primary undo new-game heading'.split(
        ' ',
      );
    const game = await mount({ start: PAIRS });
    for (const [index, name] of names.entries()) {
      addStyle(`tile-merge-game::part(${name}) { background: rgb(${index}, 0, 0) }`);
      expect(styleOf(game, name).backgroundColor, name).to.equal(`rgb(${index}, 0, 0)`);
    }
  });

  it('shows the whole board, and plays, where the overlay is hidden', async () => {
    addStyle('tile-merge-game::part(overlay) { display: none }');
    const game = await mount({ start: NEARLY_OVER, autofocus: '' });
    await expectPictureOfGame(game);
    await press('ArrowLeft');
    await expectPictureOfGame(game);
    const { width } = part(game, 'board').getBoundingClientRect();
    expect([game.phase, width, styleOf(game, 'controls').visibility]).to.eql([
      'over',
      360,
      'visible',
    ]);
  });

  it('has no colour of its own on any overlay, once the variables are grey', async () => {
    addStyle('body { --tm-accent: #555; --tm-surface: #ddd }');
    const game = await mount({ start: NEARLY_WON });
    for (const start of [undefined, NEARLY_WON, NEARLY_OVER]) {
      if (start) Object.assign(game, { start }).move('left');
      const { backgroundImage, backgroundColor } = styleOf(await settled(game), 'overlay');
      const colours = `${backgroundImage} ${backgroundColor}`.match(/(rgba?|color)\(.*?\)/g);
      expect(colours.length).to.be.above(5);
      expect(colours.filter((colour) => new Set(channelsOf(colour)).size > 1)).to.eql([]);
    }
  });

  const hasRelativeColours = CSS.supports('color: lab(from light-dark(#fff, #fff) l 0 0)');
  (hasRelativeColours ? it : it.skip)(
    'puts black or white on an accent, whichever reads',
    async () => {
      const game = await mount();
      const canvas = new OffscreenCanvas(1, 1).getContext('2d');
      for (const [style, ink] of [
        ['--tm-accent: #0b6b63; color-scheme: dark', 255],
        ['--tm-accent: #ffd166', 0],
        ['--tm-accent: light-dark(#0b6b63, #ffd166); color-scheme: dark', 0],
        ['color-scheme: dark', 0x26],
      ]) {
        game.style.cssText = style;
        canvas.fillStyle = styleOf(game, 'new-game').color;
        canvas.fillRect(0, 0, 1, 1);
        expect(canvas.getImageData(0, 0, 1, 1).data[0], style).to.equal(ink);
      }
    },
  );

  it('has no sunrise, sunburst or moon with --tm-scenery: none', async () => {
    const game = await mount({ start: NEARLY_WON });
    for (const start of [undefined, NEARLY_WON, NEARLY_OVER]) {
      if (start) Object.assign(game, { start }).move('left');
      await settled(game);
      const hasPicture = ['', 'none'].map((scenery) => {
        game.style.setProperty('--tm-scenery', scenery);
        return /radial|conic/.test(styleOf(game, 'overlay').backgroundImage);
      });
      expect(hasPicture, game.phase).to.eql([true, false]);
    }
  });

  it('draws an arrow until the board changes, also one that comes with a new position', async () => {
    const game = await playing(PAIRS, { arrow: 'left' });
    const seen = [];
    for (const act of [
      () => game.move('up'),
      () => game.move('left'),
      () => (game.arrow = 'down'),
      () => Object.assign(game, { arrow: 'down', start: ROW }),
      () => (game.start = PAIRS),
    ]) {
      act();
      seen.push([parts(await settled(game), 'arrow').length, game.getAttribute('arrow')].join());
    }
    expect(seen).to.eql(['1,left', '0,', '1,down', '1,down', '0,']);
  });

  it('shows each slot in its phases', async () => {
    const game = await mount({ start: NEARLY_WON });
    const slotted = ['heading', 'intro', 'actions', 'status', 'result'].map((slot) =>
      add(create('b', { slot }, slot), game),
    );
    const shown = () => slotted.filter((each) => each.offsetWidth).map((each) => each.slot);
    await settled(game);
    expect(shown()).to.eql(['heading', 'intro', 'actions', 'status']);
    game.move('left');
    await settled(game);
    expect(shown()).to.eql(['actions', 'status', 'result']);
  });

  it('draws labels and images, and the number where an image fails', async () => {
    const faces = {
      2: 'Ant',
      4: { src: PICTURE, alt: 'Bee' },
      8: { src: 'data:,broken', alt: 'Cat' },
    };
    const game = await playing(ROW, { faces: JSON.stringify(faces) });
    await until(() => part(game, 'picture'));
    expect((await drawnTexts(game)).slice(0, 3)).to.eql(['Ant', '[image]', '8']);
    expect(findAll(game, '[role=row]')[0].textContent.replace(/\s/g, '')).to.equal('AntBeeCat');
    // As a framework sets it: anew on each render, and perhaps as text.
    game.faces = JSON.stringify(faces);
    await game.updateComplete;
    expect(Boolean(part(game, 'tile-4').querySelector('img'))).to.equal(true);
    game.faces = undefined;
    expect((await drawnTexts(game)).slice(0, 3)).to.eql(['2', '4', '8']);
  });

  it('keeps labels and messages as text', async () => {
    const game = await playing(PAIRS);
    Object.assign(game, { faces: { 4: MARKUP }, messages: { help: MARKUP } });
    game.move('left');
    expect((await drawnTexts(game))[0]).to.equal(MARKUP);
    expect(part(game, 'help').textContent).to.include(MARKUP);
    expect(spoken(game)).to.include(`Merged ${MARKUP}, ${MARKUP}.`);
    expect(findAll(game, 'img').length).to.equal(0);
  });

  (can.emulateMedia ? it : it.skip)(
    "follows the page's colour scheme, not the system's",
    async () => {
      const game = await playing(PAIRS);
      const light = styleOf(game, 'board').backgroundColor;
      await emulateMedia({ colorScheme: 'dark' });
      expect(styleOf(game, 'board').backgroundColor).to.equal(light);
      addStyle(':root { color-scheme: light dark }');
      expect(styleOf(game, 'board').backgroundColor).not.to.equal(light);
    },
  );
});
