import { expect } from '@open-wc/testing';
import '../../packages/element/src/elements/replay/index.js';
import { expectNoAxeFindings, expectTextInside } from '../element/legibility.js';
import {
  add,
  button,
  create,
  listen,
  nextFrame,
  part,
  parts,
  playing,
  spoken,
  textOf,
  until,
  warnings,
} from '../element/stage.js';
import { can, emulateMedia, mouse, press, touch } from '../harness/input.js';
import {
  along,
  boardsOf,
  click,
  expectBoard,
  expectInView,
  find,
  playCarelessly,
  replace,
  show,
  watchIntervals,
} from './viewers.js';

const { games, directions, record } = playCarelessly({ seed: 'replay' }, 60);
const replayOf = (attributes, ...children) =>
  show('tm-replay', { record, style: 'width: 320px', ...attributes }, ...children);
const valueOf = (replay, name) => textOf(part(replay, name).querySelector('b'));

async function expectAt(replay, move) {
  expect(replay.move).to.equal(move);
  await expectBoard(replay, games[move]);
  expect(valueOf(replay, 'score')).to.equal(String(games[move].score));
  expect(valueOf(replay, 'move')).to.match(new RegExp(`^${move} /`));
  expect(valueOf(replay, 'direction').toLowerCase()).to.equal(directions[move - 1] ?? '–');
}

describe('A replay', () => {
  it('opens at the start, and steps by its buttons', async () => {
    const replay = await replayOf();
    const changes = listen(document, 'replay-change');
    await expectAt(replay, 0);
    await click(replay, 'One move back');
    await click(replay, 'One move forward');
    await click(replay, 'One move forward');
    await expectAt(replay, 2);
    await click(replay, 'One move back');
    await expectAt(replay, 1);
    expect(changes.map(({ detail }) => detail.move)).to.eql([1, 2, 1]);
    await until(() => spoken(replay).toLowerCase().includes(`move 1 of 60. ${directions[0]}`));
  });

  it('takes the keys after a click on its board, and leaves a game beside it alone', async () => {
    const game = await playing();
    const replay = await replayOf({ style: 'position: fixed; top: 0; right: 0; width: 320px' });
    await mouse.click(boardsOf(replay)[0]);
    const keys = { End: 60, ArrowLeft: 59, Home: 0, ArrowRight: 1, ArrowUp: 2, ArrowDown: 1 };
    for (const [key, move] of Object.entries(keys)) {
      await press(key);
      await expectAt(replay, move);
    }
    expect([game.game.moves, scrollY]).to.eql([0, 0]);
  });

  it('steps once for a key on its slider', async () => {
    const replay = await replayOf();
    replay.focus();
    await press('ArrowRight');
    await expectAt(replay, 1);
    expect(find(replay, 'input').getAttribute('aria-valuetext')).to.contain('Move 1 of 60');
  });

  it('scrubs by mouse and by finger', async () => {
    const replay = await replayOf();
    await mouse.drag(along(replay, 0.1), along(replay, 0.5));
    await expectAt(replay, 30);
    await mouse.move(along(replay, 0.9));
    expect(replay.move).to.equal(30);
    if (!can.touch) return;
    await touch.tap(along(replay, 0.25));
    await expectAt(replay, 15);
    await touch.swipe(along(replay, 0.25), along(replay, 0.75));
    await expectAt(replay, 45);
  });

  it('plays on Space at the chosen speed, stops at the end, and then starts again', async () => {
    const intervals = watchIntervals();
    const replay = await replayOf({ move: 1 });
    replay.focus();
    await press('Space');
    await until(() => intervals.size);
    const [slow] = intervals.values();
    await click(replay, 'Speed 1×');
    await click(replay, 'Speed 2×');
    expect([...intervals.values()]).to.eql([slow / 4]);
    replay.move = 58;
    await until(() => !intervals.size);
    await expectAt(replay, 60);
    replay.focus();
    replay.play();
    expect(replay.move).to.equal(0);
    await press('Space');
    expect([intervals.size, Boolean(button(replay, 'Play'))]).to.eql([0, true]);
  });

  it('keeps to an excerpt', async () => {
    const replay = await replayOf({ from: 20, to: 24 });
    await expectAt(replay, 20);
    expect([replay.from, replay.to]).to.eql([20, 24]);
    replay.move = 100;
    await expectAt(replay, 24);
    await mouse.click(along(replay, 0.25));
    await expectAt(replay, 21);
    await press('Home');
    await expectAt(replay, 20);
    expect(warnings).to.eql([]);
  });

  it('warns of an excerpt that the game does not have, and shows what it has', async () => {
    const replay = await replayOf({ from: 50, to: 'ten' });
    replay.move = Infinity;
    await expectAt(replay, 60);
    expect(warnings).to.eql(['<tm-replay> to must be a whole number from 50 to 60, not "ten"']);
  });

  it('warns of a move that is no number, and shows the start', async () => {
    const replay = await replayOf({ move: 'ten' });
    await expectAt(replay, 0);
    expect(warnings).to.eql(['<tm-replay> move must be a number, not "ten"']);
  });

  it('starts a new record from its beginning, or at a move that came with it', async () => {
    const other = playCarelessly({ seed: 'other', size: 5 }, 30);
    const replay = await replayOf({ move: 7 });
    await expectAt(replay, 7);
    replay.record = other.record;
    await expectBoard(replay, other.games[0]);
    Object.assign(replay, { move: 9, record });
    await expectAt(replay, 9);
    Object.assign(replay, { record: other.record, move: 11 });
    expect(replay.cells).to.eql(other.games[11].cells);
  });

  it('says why a record is bad, warns once, and recovers', async () => {
    const replay = await replayOf({ record: record.slice(0, -3), autoplay: '' });
    expect(textOf(part(replay, 'notice'))).to.contain('cut short');
    replay.focus();
    await press('ArrowRight');
    await press('Space');
    expect([replay.move, replay.cells, warnings.length]).to.eql([0, undefined, 1]);
    Object.assign(replay, { autoplay: false, record: ` ${record}\n` });
    await expectAt(replay, 0);
    expect(Boolean(part(replay, 'notice'))).to.equal(false);
  });

  it('leaves the keys to a field in its slot', async () => {
    const field = create('input', { slot: 'actions' });
    const replay = await replayOf({}, field);
    field.focus();
    await press('Space');
    await press('End');
    expect([replay.move, field.value]).to.eql([0, ' ']);
  });
});

describe('Autoplay', () => {
  it('runs only in sight, in a visible tab, and on a page', async () => {
    const intervals = watchIntervals();
    add(create('div', { style: 'height: 2000px' }));
    const replay = await replayOf({ autoplay: '' });
    await nextFrame();
    expect(intervals.size).to.equal(0);
    replay.scrollIntoView();
    await until(() => replay.move > 0);
    scrollTo(0, 0);
    await until(() => !intervals.size);
    replay.scrollIntoView();
    await until(() => intervals.size);

    for (const hidden of [true, false]) {
      replace(document, 'hidden', hidden);
      document.dispatchEvent(new Event('visibilitychange'));
      expect(intervals.size).to.equal(hidden ? 0 : 1);
    }
    replay.remove();
    expect(intervals.size).to.equal(0);
  });

  it('waits for Play under reduced motion', async function () {
    if (!can.emulateMedia) this.skip();
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(Boolean(button(await replayOf({ autoplay: '' }), 'Play'))).to.equal(true);
  });
});

describe('The look of a replay', () => {
  it('fits any box, with a button of the page', async () => {
    const share = create('button', { slot: 'actions' }, 'Share');
    const replay = await replayOf({ move: 60 }, share);
    for (const box of ['300px auto', '300px 250px', '304px 440px', '490px 340px', '760px 250px']) {
      [replay.style.width, replay.style.height] = box.split(' ');
      await nextFrame();
      const chips = ['score', 'move', 'direction'].map((name) => part(replay, name));
      expectInView(replay, [...boardsOf(replay), ...chips, ...parts(replay, 'button'), share]);
      for (const chip of chips) expectTextInside(chip);
      expect(boardsOf(replay)[0].offsetWidth).to.be.above(120);
    }
  });

  it('passes axe, with a game and with a notice', async () => {
    await expectNoAxeFindings(await replayOf({ move: 30 }));
    await expectNoAxeFindings(await replayOf({ record: 'nonsense' }));
  });
});
