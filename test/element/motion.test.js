import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { can, emulateMedia, press } from '../harness/input.js';
import {
  add,
  afterTest,
  animationsOf,
  create,
  expectPictureOfGame,
  findAll,
  mount,
  NEARLY_WON,
  nextFrame,
  PAIRS,
  part,
  parts,
  playing,
  settled,
  stopClock,
  textOf,
  visibleTiles,
} from './stage.js';

const SLIDE_MS = 60_000;
const slow = (start) => playing(start, { style: `--tm-duration: ${SLIDE_MS}ms` });

/** Stops the motion at a time counted in slides, and lists the tiles by value, column and scale. */
async function stillAt(game, slides) {
  await game.updateComplete;
  for (const animation of animationsOf(game)) {
    animation.pause();
    animation.currentTime = slides * SLIDE_MS;
  }
  const [first, second] = parts(game, 'cell').map((cell) => cell.getBoundingClientRect());
  const round = (value) => Math.round(value * 10) / 10 || 0;
  return visibleTiles(game)
    .map((tile) => {
      const { left, width } = tile.getBoundingClientRect();
      const column = (left + width / 2 - first.left - first.width / 2) / (second.left - first.left);
      return `${tile.textContent.trim()} at ${round(column)} x${round(width / first.width)}`;
    })
    .sort();
}

describe('motion', () => {
  const APART = '. 8 . 8 / . . . . / . . . . / . . . .';

  it('slides both tiles of a merge, then pops the result and grows the spawn', async () => {
    const game = await slow(APART);
    await press('ArrowLeft');
    expect(await stillAt(game, 0)).to.eql(['8 at 1 x1', '8 at 3 x1']);
    expect(await stillAt(game, 0.5)).to.eql(['8 at 0.1 x1', '8 at 0.4 x1']);
    const [result, spawn] = await stillAt(game, 1.1);
    expect(result).to.equal('16 at 0 x1.2');
    expect(spawn).to.match(/^[24] at \d x0.2$/);
  });

  it('splits a merged tile on undo, and shrinks the spawn away', async () => {
    const game = await slow(APART);
    game.style.setProperty('--tm-duration', '0s');
    game.move('left');
    await settled(game);
    game.style.setProperty('--tm-duration', `${SLIDE_MS}ms`);
    game.undo();
    const [spawn, ...halves] = await stillAt(game, 0.5);
    expect(spawn).to.match(/^[24] at \d x0.1$/);
    expect(halves).to.eql(['8 at 0.9 x1', '8 at 2.6 x1']);
  });

  it('turns a tile round from where it is, when the next move comes in mid-slide', async () => {
    const game = await slow('. . . 64 / . . . . / . . . . / . . . .');
    const clock = stopClock();
    game.move('left');
    expect(await stillAt(game, 0.25)).to.include('64 at 1.3 x1');
    clock.now += 0.25 * SLIDE_MS;
    game.move('right');
    expect(await stillAt(game, 0)).to.include('64 at 1.3 x1');
  });

  it('goes on from the size that a settling tile has, when the next move comes', async () => {
    const game = await slow(APART);
    const clock = stopClock();
    game.move('left');
    expect(await stillAt(game, 1.1)).to.include('16 at 0 x1.2');
    clock.now += 1.1 * SLIDE_MS;
    game.move('down');
    expect(await stillAt(game, 0)).to.include('16 at 0 x1.2');
  });

  it('draws every tile when a merge, its undo and another move share a frame', async () => {
    const game = await playing('', { seed: 's16' });
    game.move('down');
    await settled(game);
    game.move('right');
    game.undo();
    game.move('left');
    await expectPictureOfGame(game);
  });

  it('has drawn its tiles by the time its controllers hear of an update', async () => {
    const game = await playing(PAIRS);
    const fours = [];
    game.addController({ hostUpdated: () => fours.push(parts(game, 'tile-4').length) });
    game.move('left');
    await game.updateComplete;
    expect(fours[0]).to.be.at.least(2);
  });

  it('reads no style while tiles move', async () => {
    const game = await settled(await slow(PAIRS));
    game.move('left');
    await game.updateComplete;
    const { getComputedStyle } = window;
    let reads = 0;
    window.getComputedStyle = (...args) => ++reads && getComputedStyle(...args);
    afterTest(() => (window.getComputedStyle = getComputedStyle));
    for (const direction of ['down', 'right', 'up']) {
      game.move(direction);
      await game.updateComplete;
    }
    expect([game.game.moves, reads]).to.eql([4, 0]);
  });

  it('slides a tile from where it was drawn when two moves share a frame', async () => {
    const game = await slow('. . . 64 / . . . . / . . . . / . . . .');
    game.move('left');
    game.move('down');
    expect(await stillAt(game, 0)).to.eql(['64 at 3 x1']);
  });

  it('ends in the picture of the game, however actions and frames interleave', async () => {
    const game = await playing();
    const anyAction = fc.constantFrom('left', 'down', 'right', 'up', 'undo', 'undo', 'newGame');
    const frames = fc.sample(fc.array(anyAction, { minLength: 1, maxLength: 6 }), {
      seed: 7,
      numRuns: 120,
    });
    for (const [frame, actions] of frames.entries()) {
      for (const action of actions) {
        if (action === 'undo' || (action === 'newGame' && frame % 10 === 0)) game[action]();
        else game.move(action === 'newGame' ? 'down' : action);
      }
      await (frame % 2 ? expectPictureOfGame(game) : game.updateComplete);
    }
  });

  it('floats the points of a move, and has none left after New game', async () => {
    const game = await slow(PAIRS);
    const gain = part(game, 'header').querySelector('.gain');
    await press('ArrowLeft');
    await stillAt(game, 0.5);
    expect([gain.textContent, getComputedStyle(gain).opacity]).to.eql(['+8', '1']);
    game.newGame();
    await game.updateComplete;
    expect([gain.textContent, getComputedStyle(gain).opacity]).to.eql(['', '0']);
  });

  it('nudges the tiles towards a move that changes nothing', async () => {
    const game = await slow(PAIRS);
    const topOfTile = () => part(game, 'tile').getBoundingClientRect().top;
    const atRest = topOfTile();
    await press('ArrowUp');
    await stillAt(game, 0.6);
    expect(atRest - topOfTile()).to.be.within(2, 6);
    await expectPictureOfGame(game);
  });

  for (const [name, redraw] of Object.entries({
    'an arrow': (game) => (game.arrow = 'up'),
    'a new text': (game) => (game.messages = { score: 'Points' }),
    'a move that changes nothing': (game) => expect(game.move('left')).to.equal(false),
  })) {
    it(`does not play the last move again for ${name}`, async () => {
      // After Left the board is full, with nothing to merge in any row.
      const game = await slow('. 8 16 32 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256');
      game.move('left');
      await settled(game);
      const atRest = await stillAt(game, 0);
      redraw(game);
      expect(await stillAt(game, 0)).to.eql(atRest);
    });
  }

  it('rings a new largest tile, and no other', async () => {
    const game = await slow('8 8 2 2 / . . . . / . . . . / . . . .');
    await press('ArrowLeft');
    await stillAt(game, 2);
    const isRinged = (tile) => {
      const { content, opacity } = getComputedStyle(tile.parentNode, '::after');
      return content !== 'none' && opacity > 0;
    };
    expect(visibleTiles(game).filter(isRinged).map(textOf)).to.eql(['16']);
    await settled(game);
    expect(visibleTiles(game).filter(isRinged).length).to.equal(0);
  });

  it("shows the last move before an ending's panel", async () => {
    const game = await slow(NEARLY_WON);
    await press('ArrowLeft');
    const opacities = [];
    for (const slides of [2.9, 4, 5]) {
      await stillAt(game, slides);
      opacities.push(Math.round(2 * getComputedStyle(findAll(game, '.panel')[0]).opacity) / 2);
    }
    expect(opacities).to.eql([0, 0.5, 1]);
  });

  it('glides from its title only if that was seen', async () => {
    const glidesOnPlay = async (game) => {
      game.play();
      game.focus();
      await game.updateComplete;
      return findAll(game, 'tm-board')[0].getAnimations().length > 0;
    };
    const attributes = { 'no-storage': '', style: `width: 360px; --tm-duration: ${SLIDE_MS}ms` };
    const unseen = add(create('tile-merge-game', attributes));
    await unseen.updateComplete;
    await Promise.resolve();
    expect(await glidesOnPlay(unseen)).to.equal(false);
    unseen.remove();
    const seen = await mount(attributes);
    await nextFrame();
    expect(await glidesOnPlay(seen)).to.equal(true);
  });

  it('plays neither a ring nor an ending again when the game is hidden and shown', async () => {
    const game = await slow(NEARLY_WON);
    await press('ArrowLeft');
    await settled(game);
    for (const display of ['none', '']) {
      game.parentNode.style.display = display;
      await nextFrame();
      await nextFrame();
    }
    expect([game.phase, animationsOf(game).length]).to.eql(['won', 0]);
  });

  it("flashes the best score once, as an earlier game's is beaten", async () => {
    const game = await slow(PAIRS);
    const flashes = async (direction) => {
      await settled(game);
      game.move(direction);
      await game.updateComplete;
      return part(game, 'best').getAnimations().length;
    };
    const counts = [await flashes('left')];
    game.newGame();
    counts.push(await flashes('left'), await flashes('left'), await flashes('left'));
    expect(counts).to.eql([0, 0, 1, 0]);
  });

  (can.emulateMedia ? it : it.skip)('is all gone with reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await slow('1024 1024 . . / . . . . / . . . . / . . . .');
    await press('ArrowUp');
    await press('ArrowLeft');
    await game.updateComplete;
    expect([game.phase, animationsOf(game).length]).to.eql(['won', 0]);
    await expectPictureOfGame(game);
  });

  it('is drawn where no frames come, as in a hidden tab', async () => {
    const game = await playing(PAIRS);
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = () => 0;
    afterTest(() => (window.requestAnimationFrame = requestAnimationFrame));
    game.move('left');
    await game.updateComplete;
    expect(parts(game, 'tile-4').length).to.be.at.least(2);
  });
});
