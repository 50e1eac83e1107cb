import { expect } from '@open-wc/testing';
import { movesOf } from '../../packages/core/src/index.js';
import { can, engine, mouse, touch } from '../harness/input.js';
import {
  add,
  button,
  centreOf,
  create,
  expectPictureOfGame,
  focusIn,
  listen,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  part,
  parts,
  playing,
  settled,
  stopClock,
  until,
  warnings,
} from './stage.js';

const MIDDLE = '. . . . . / . . . . . / . . 64 . . / . . . . . / . . . . .';
const at = (game, dx, dy) => centreOf(part(game, 'board'), dx, dy);

describe('the mouse', () => {
  it('does not follow a link around the game at the end of a drag', async () => {
    const game = await playing(MIDDLE, {}, add(create('a', { href: '#followed' })));
    await mouse.drag(at(game), at(game, 100, 0));
    expect([game.game.moves, location.hash]).to.eql([1, '']);
  });

  for (const [start, phase] of [
    [NEARLY_WON, 'won'],
    [NEARLY_OVER, 'over'],
  ]) {
    it(`presses nothing in the phase ${phase}, however slowly it taps on where the arrows were`, async () => {
      const game = await playing(start);
      const shares = listen(add(create('button', { slot: 'result' }, 'Share'), game), 'click');
      const clock = stopClock();
      const arrows = ['Left', 'Up', 'Down', 'Right'].map((name) => centreOf(button(game, name)));
      for (const arrow of [...arrows, ...arrows]) {
        await mouse.click(arrow);
        await settled(game);
        clock.now += 2000;
      }
      expect([shares.length, game.phase]).to.eql([0, phase]);
      await mouse.click(parts(game, 'primary').at(-1));
      expect(game.phase).to.equal('playing');
    });
  }

  it('starts one game with a double click on Try again, over a button of the page too', async () => {
    const game = await playing(NEARLY_OVER);
    const own = create('button', { slot: 'footer', style: 'width: 100%; height: 140px' }, 'Menu');
    const presses = listen(add(own, game), 'click');
    const clock = stopClock();
    await settled(await settled(game));
    game.move('left');
    await settled(game);
    const changes = listen(game, 'game-change');
    const spot = centreOf(parts(game, 'primary').at(-1));
    expect(spot.y).to.be.above(own.getBoundingClientRect().top);
    await mouse.click(spot);
    await settled(game);
    clock.now += 130;
    await mouse.click(spot);
    expect([changes.map(({ detail }) => detail.cause), presses.length]).to.eql([['new'], 0]);
  });

  it('takes a quick press on a neighbour of the last button, since that has not just appeared', async () => {
    const game = await playing(MIDDLE);
    stopClock();
    for (const step of ['left', 'up']) game.move(step);
    const [undo, newGame] = ['undo', 'new-game'].map((name) => part(game, name));
    await settled(game);
    const changes = listen(game, 'game-change');
    await mouse.click(centreOf(undo, undo.offsetWidth / 2 - 4, 0));
    await mouse.click(centreOf(newGame, 4 - newGame.offsetWidth / 2, 0));
    expect(changes.map(({ detail }) => detail.cause)).to.eql(['undo', 'new']);
  });

  it('goes back once with a double click, but undoes twice', async () => {
    const game = await playing(MIDDLE);
    const clock = stopClock();
    for (const step of ['left', 'up', 'right']) game.move(step);
    game.newGame();
    game.move('down');
    for (const name of ['back', 'undo']) {
      clock.now += 1000;
      const at = centreOf(part(await settled(game), name));
      await mouse.click(at);
      await settled(game);
      await mouse.click(at);
    }
    expect(movesOf(game.game)).to.eql(['left']);
  });

  it('leaves the title up when it clicks a control in the intro', async () => {
    const game = await mount();
    const summary = create('summary', {}, 'Rules');
    const details = add(create('details', { slot: 'intro' }, summary), game);
    await mouse.click(summary);
    expect([details.open, game.phase]).to.eql([true, 'title']);
  });

  it('drags one move, selects nothing and gives the board focus', async () => {
    const game = await playing(MIDDLE);
    document.activeElement.blur();
    await mouse.drag(at(game), at(game, 20, -200));
    expect([movesOf(game.game), `${getSelection()}`, focusIn(game)]).to.eql([
      ['up'],
      '',
      'application',
    ]);
    await expectPictureOfGame(game);
  });

  it("keeps its drag from a carousel, but not the end of the carousel's own", async () => {
    const game = await playing(MIDDLE);
    const types = ['pointerdown', 'mousedown', 'pointerup', 'mouseup'];
    const heard = types.map((type) => listen(document, type));
    await mouse.drag(at(game), at(game, 100, 0));
    expect(heard.flat().map(({ type }) => type)).to.eql([]);
    await mouse.drag(at(game, 250, 0), at(game));
    expect([heard.flat().length, game.game.moves]).to.eql([4, 1]);
  });

  it('does not move on a click, a hover or a drag with another button', async () => {
    const game = await playing(MIDDLE);
    listen(document, 'contextmenu', (event) => event.preventDefault());
    await mouse.click(at(game));
    await mouse.move(at(game, 80, 0));
    // After a right click, WebKit's driver loses the buttons' state for good.
    if (engine !== 'webkit') {
      await mouse.down('right');
      await mouse.move(at(game, -80, 0));
      await mouse.up('right');
    }
    expect(game.game.moves).to.equal(0);
  });
});

(can.touch ? describe : describe.skip)('a finger', () => {
  for (const [kind, dx, dy, direction] of [
    ['short', -10, 0, 'left'],
    ['long', 0, 150, 'down'],
    ['slanted', 70, -60, 'right'],
    ['nearly diagonal', -60, -63, 'up'],
  ]) {
    it(`plays a ${kind} swipe exactly once`, async () => {
      const game = await playing(MIDDLE);
      await touch.swipe(at(game), at(game, dx, dy));
      expect(movesOf(game.game)).to.eql([direction]);
    });
  }

  it('plays a slow swipe before it lifts, and not again if it turns', async () => {
    const game = await playing(MIDDLE);
    await touch.start(at(game));
    for (let dx = 2; dx <= 24; dx += 2) await touch.move(at(game, dx, 0));
    await until(() => game.game.moves);
    await touch.move(at(game, 24, 120));
    await touch.end();
    expect(movesOf(game.game)).to.eql(['right']);
  });

  it('plays a swipe that stays slanted once it has gone 48px, before it lifts', async () => {
    const game = await playing(MIDDLE);
    const moves = listen(part(game, 'board'), 'pointermove');
    await touch.start(at(game));
    await touch.move(at(game, 32, 28));
    await until(() => moves.length);
    expect(game.game.moves).to.equal(0);
    await touch.move(at(game, 38, 34));
    await until(() => game.game.moves);
    expect(movesOf(game.game)).to.eql(['right']);
  });

  it('does not scroll the page or reach a carousel while it plays', async () => {
    const game = await playing(MIDDLE);
    add(create('div', { style: 'height: 300vh' }));
    const heard = ['touchstart', 'touchmove', 'touchend'].map((type) => listen(document, type));
    await touch.swipe(at(game, 0, 100), at(game, 0, -100));
    await settled(game);
    expect([game.game.moves, scrollY, heard.flat().length]).to.eql([1, 0, 0]);
  });

  (can.devtools ? it : it.skip)(
    'scrolls the page past a game that is not being played',
    async () => {
      const game = await mount();
      add(create('div', { style: 'height: 300vh' }));
      const ended = listen(document, 'scrollend');
      await touch.swipe(at(game, 0, 200), at(game, 0, 0));
      await until(() => ended.length);
      expect([scrollY > 0, game.phase]).to.eql([true, 'title']);
    },
  );

  (can.devtools ? it : it.skip)('scrolls past an ending only once it has paused', async () => {
    const game = await playing(NEARLY_OVER);
    add(create('div', { style: 'height: 300vh' }));
    const clock = stopClock();
    await touch.swipe(at(game), at(game, -100, 0));
    const from = centreOf(button(await settled(game), 'Try again'));
    for (let swipe = 0; swipe < 5; swipe++) {
      clock.now += 333;
      await touch.swipe(from, { ...from, y: 100 });
    }
    await settled(game);
    expect([scrollY, game.phase]).to.eql([0, 'over']);
    clock.now += 1000;
    const ended = listen(document, 'scrollend');
    await touch.swipe(from, { ...from, y: 100 });
    await until(() => ended.length);
    expect(scrollY).to.be.above(0);
  });

  it('starts a game that is the page, never scrolls that page, and can still tap', async () => {
    const game = await mount({ start: NEARLY_OVER, 'global-keys': '' });
    add(create('div', { style: 'height: 300vh' }));
    const clock = stopClock();
    await touch.swipe(at(game), at(game, -100, 0));
    clock.now += 5000;
    const from = centreOf(button(await settled(game), 'Try again'));
    await touch.swipe(from, { ...from, y: 100 });
    await settled(game);
    expect([scrollY, game.phase]).to.eql([0, 'over']);
    await touch.tap(from);
    await until(() => game.phase === 'playing');
  });

  it('presses no button that its move puts under it', async () => {
    const game = await playing(NEARLY_OVER, { style: '--tm-duration: 0s' });
    const clicks = listen(document, 'click');
    await touch.swipe(at(game, 5, 140), at(game, -8, 140));
    await settled(game);
    await touch.tap(part(game, 'score'));
    await until(() => clicks.length);
    expect([game.phase, clicks.length]).to.eql(['over', 1]);
  });

  it('plays anywhere in the swipe-area, from a button too, but not from a widget or outside it', async () => {
    const control = create('button', { style: 'height: 200px; width: 100px' }, 'Menu');
    const area = add(create('div', { id: 'area', style: 'display: flex; width: 700px' }));
    const game = await playing(MIDDLE, { 'swipe-area': 'area', style: 'width: 360px' }, area);
    area.append(control, create('div', { tabindex: 0, style: 'height: 200px; width: 100px' }));
    const clicks = listen(control, 'click');
    add(create('div', { style: 'height: 300vh' }));
    const swipe = (x, y, dx, dy) => touch.swipe({ x, y }, { x: x + dx, y: y + dy });
    await swipe(600, 400, 0, -150);
    await swipe(420, 100, 0, 60);
    await swipe(520, 100, -40, 0);
    await swipe(770, 100, -40, 0);
    expect([movesOf(game.game), scrollY, clicks.length]).to.eql([['up', 'down'], 0, 0]);
    game.swipeArea = 'nowhere';
    await settled(game);
    await swipe(600, 400, -40, 0);
    expect(game.game.moves).to.equal(2);
    expect(warnings.join()).to.include('swipe-area must be the id of an ancestor, not "nowhere"');
  });

  it('plays a swipe from a direction button, and taps one that it slides on a little', async () => {
    const game = await playing(
      MIDDLE,
      { 'swipe-area': 'area' },
      add(create('div', { id: 'area' })),
    );
    add(create('div', { style: 'height: 300vh' }));
    const clock = stopClock();
    const left = centreOf(button(game, 'Left'));
    await touch.swipe(left, { ...left, y: left.y - 150 });
    await touch.swipe(left, { ...left, y: left.y - 22 });
    await until(() => game.game.moves > 1);
    game.removeAttribute('swipe-area');
    clock.now += 1000;
    await settled(game);
    await touch.swipe(left, { ...left, x: left.x + 60 });
    await settled(game);
    expect([movesOf(game.game), scrollY]).to.eql([['up', 'left', 'right'], 0]);
  });

  for (const slot of ['footer', 'actions']) {
    it(`plays a swipe from a button or link in the ${slot} slot, but not from a widget there`, async () => {
      const game = await playing(MIDDLE, { style: 'width: 360px' });
      const style = 'width: 80px; height: 44px';
      const own = [
        create('button', { style }, 'Menu'),
        create('a', { href: '#rules', style }, 'Rules'),
        create('input', { type: 'range', style }),
        create('div', { tabindex: 0, style }),
      ];
      game.append(create('div', { slot, style: 'display: flex' }, ...own));
      add(create('div', { style: 'height: 300vh' }));
      await settled(await settled(await settled(game)));
      const clicks = listen(own[0], 'click');
      const [menu, link, field, widget] = own.map((each) => centreOf(each));
      await touch.swipe(menu, { ...menu, y: menu.y - 50 });
      await touch.swipe(link, { ...link, x: link.x - 60 });
      await touch.swipe(menu, { ...menu, y: menu.y - 22 });
      await until(() => clicks.length);
      for (const from of [field, widget]) await touch.swipe(from, { ...from, x: from.x - 60 });
      await settled(game);
      expect([movesOf(game.game), scrollY, clicks.length]).to.eql([['up', 'left'], 0, 1]);
    });
  }

  it('plays the swipes of two thumbs that overlap', async () => {
    const game = await playing(MIDDLE);
    await touch.start(at(game, -100, 0), 0);
    await touch.move(at(game, -100, -60), 0);
    await until(() => game.game.moves);
    await touch.start(at(game, 100, 0), 1);
    await touch.move(at(game, 40, 0), 1);
    await touch.end(0);
    await touch.start(at(game, -100, 0), 0);
    await touch.end(1);
    await touch.move(at(game, -100, 60), 0);
    await touch.end(0);
    expect([movesOf(game.game), visualViewport.scale]).to.eql([['up', 'left', 'down'], 1]);
  });

  /** Lands two fingers side by side, and then moves each by turns to the offsets given. */
  async function withTwoFingers(game, steps) {
    const places = [-80, 80].map((dx) => at(game, dx, 0));
    for (const finger of [0, 1]) await touch.start(places[finger], finger);
    for (const [finger, dx, dy] of steps) {
      await touch.move({ x: places[finger].x + dx, y: places[finger].y + dy }, finger);
      await settled(game);
    }
    for (const finger of [0, 1]) await touch.end(finger);
    await settled(game);
  }

  // prettier-ignore
  for (const [ways, steps, moves] of [
    ['opposite ways across their line', [[0, 0, -20], [1, 0, 20], [0, 0, -60], [1, 0, 60]], ['up', 'down']],
    ['along their line and across it', [[0, 30, 0], [1, 0, -30], [0, 60, 0]], ['right', 'up']],
    ['the same way', [[0, -20, 0], [1, -20, 0], [0, -40, 0], [1, -40, 0]], ['left', 'left']],
    ['apart, one after the other', [[0, -30, 0], [1, 2, 1], [0, -60, 0], [1, 60, 0]], ['left', 'right']],
  ]) {
    it(`plays two thumbs that land together and go ${ways}`, async () => {
      const game = await playing(MIDDLE);
      const asked = [];
      game.move = (direction) => asked.push(direction);
      await withTwoFingers(game, steps);
      expect([asked, visualViewport.scale]).to.eql([moves, 1]);
    });
  }

  it('leaves a pinch to the browser', async () => {
    const game = await playing(MIDDLE);
    const heard = listen(document, 'touchmove');
    const steps = [20, 40, 60].flatMap((dx) => [
      [0, dx, 2],
      [1, -dx, -3],
    ]);
    await withTwoFingers(game, steps);
    const { touchAction } = getComputedStyle(part(game, 'board'));
    const isLeft = heard.some((event) => !event.defaultPrevented);
    expect([game.game.moves, isLeft, touchAction]).to.eql([0, true, 'pinch-zoom']);
  });

  it('plays by taps alone, on buttons of 44px', async () => {
    const game = await mount({ start: MIDDLE }, add(create('div', { style: 'width: 220px' })));
    await touch.tap(part(game, 'overlay'));
    await until(() => game.phase === 'playing');
    const { width, height } = button(game, 'Left').getBoundingClientRect();
    await touch.tap(button(game, 'Left'));
    await until(() => game.game.moves);
    expect([movesOf(game.game), Math.min(width, height) >= 44]).to.eql([['left'], true]);
  });
});
