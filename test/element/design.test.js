// The game is built from three Lit elements, each of which does its own job.
import { expect } from '@open-wc/testing';
import {
  findAll,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  part,
  playing,
  settled,
  textOf,
  visibleTiles,
} from './stage.js';

/** A built script has a Lit of its own, so the class is known by its members. */
const isLit = (element) => element.matches(':defined') && element.hasUpdated && 'render' in element;

describe('the design', () => {
  it('has a <tm-board>, on which each tile is a <tm-tile>', async () => {
    const game = await playing('2 4 . / . 8 . / . . .', { faces: '{ "8": "Oak" }' });
    const [board] = findAll(game, 'tm-board');
    const tiles = findAll(board, 'tm-tile');
    expect([board, ...tiles].map(isLit)).to.eql([true, true, true, true]);
    expect(tiles.map(({ value }) => value)).to.eql([2, 4, 8]);
    expect(tiles.map(textOf)).to.eql(['2', '4', 'Oak']);
    expect(visibleTiles(game).every((face) => tiles.includes(face.parentElement))).to.equal(true);
  });

  it('has each <tm-tile> draw its own value', async () => {
    const [tile] = findAll(await playing('2 . . / . . . / . . .'), 'tm-tile');
    tile.value = 512;
    await tile.updateComplete;
    expect([textOf(tile), `${tile.firstElementChild.part}`]).to.eql(['512', 'tile tile-512']);
  });

  for (const [heading, start] of [
    ['Tile Merge', undefined],
    ['You made 2048!', NEARLY_WON],
    ['Game over', NEARLY_OVER],
  ]) {
    it(`has a <tm-overlay> for "${heading}", which is the part "overlay"`, async () => {
      const game = await (start ? playing(start) : mount());
      expect(findAll(game, 'tm-overlay').length).to.equal(start ? 0 : 1);
      if (start) game.move('left');
      const overlay = part(await settled(game), 'overlay');
      expect([overlay.localName, isLit(overlay)]).to.eql(['tm-overlay', true]);
      expect(textOf(overlay.querySelector('[part=heading]'))).to.equal(heading);
    });
  }
});
