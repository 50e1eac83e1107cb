import { expect } from '@open-wc/testing';
import '../../packages/element/src/elements/replay/index.js';
import { expectNoAxeFindings } from '../element/legibility.js';
import {
  add,
  button,
  create,
  listen,
  nextFrame,
  part,
  parts,
  spoken,
  textOf,
  until,
  warnings,
} from '../element/stage.js';
import { mouse, press } from '../harness/input.js';
import {
  along,
  boardsOf,
  click,
  expectBoard,
  expectInView,
  playCarelessly,
  show,
  watchIntervals,
} from './viewers.js';

const { games, record } = playCarelessly({ seed: 'comments' }, 60);
const comment = (move, more) => create('p', { slot: `move-${move}`, ...more }, `About ${move}.`);
const replayOf = (attributes, ...children) =>
  show('tm-replay', { record, style: 'width: 320px', ...attributes }, ...children);
const shownIn = (replay) =>
  [...replay.children].filter((each) => each.getClientRects().length).map(textOf);

describe('A replay with comments', () => {
  it('shows each at its move, and goes from one to the next with no control moving', async () => {
    const replay = await replayOf({}, comment(0), comment(45), comment(12));
    const places = () =>
      JSON.stringify([replay, ...parts(replay, 'button')].map((at) => at.getBoundingClientRect()));
    const before = places();
    expect(shownIn(replay)).to.eql(['About 0.']);
    await click(replay, 'One move forward');
    expect(shownIn(replay)).to.eql([]);
    expect(textOf(part(replay, 'comment'))).to.equal('The next comment is at move 12.');
    await click(replay, 'Next comment');
    await expectBoard(replay, games[12]);
    await until(() => spoken(replay).endsWith('About 12.'));
    await press('PageDown');
    expect([shownIn(replay), button(replay, 'Next comment').ariaDisabled]).to.eql([
      ['About 45.'],
      'true',
    ]);
    await press('PageUp');
    await mouse.move({ x: 1, y: 1 });
    expect([replay.move, places()]).to.eql([12, before]);
    await expectNoAxeFindings(replay);
  });

  it('marks them on the slider, where a click near one goes to it', async () => {
    const replay = await replayOf({}, comment(30));
    const { left, width } = replay.shadowRoot.querySelector('.dot').getBoundingClientRect();
    const middle = along(replay, 0.5);
    expect(left + width / 2).to.be.closeTo(middle.x, 1);
    await mouse.click({ ...middle, x: middle.x + 6 });
    expect(replay.move).to.equal(30);
  });

  it('pauses at one, plays on from it, and does not start by itself on one', async () => {
    const running = watchIntervals();
    const replay = await replayOf({ autoplay: '' }, comment(0), comment(1), comment(2));
    expect(running.size).to.equal(0);
    for (const move of [1, 2]) {
      replay.play();
      await until(() => replay.move === move);
      expect(running.size).to.equal(0);
    }
  });

  it("draws its own marks, and a comment's in their place", async () => {
    const marks = { 'data-wrong-arrow': 'up', 'data-highlight': '1 2 3' };
    const replay = await replayOf({ arrow: 'left', highlight: '0' }, comment(1, marks));
    const counts = () =>
      ['arrow', 'wrong-arrow', 'highlight'].map((name) => parts(replay, name).length);
    expect(counts()).to.eql([1, 0, 1]);
    await click(replay, 'One move forward');
    expect(counts()).to.eql([1, 1, 3]);
  });

  it('takes a comment that comes later, and warns of one that it can never show', async () => {
    const replay = await replayOf();
    expect(parts(replay, 'comment')).to.have.length(0);
    replay.append(comment(0), comment(61), comment('x'));
    await nextFrame();
    expect(shownIn(replay)).to.eql(['About 0.']);
    expect(warnings.map((text) => /"(.*)"/.exec(text)[1])).to.eql(['move-x', 'move-61']);
  });

  for (const style of ['width: 300px', 'width: 480px; height: 300px']) {
    it(`keeps a long comment and its controls in view with ${style}`, async () => {
      const long = create('p', { slot: 'move-0' }, 'A long word. '.repeat(60));
      const replay = await replayOf({ style }, long);
      const buttons = parts(replay, 'button').slice(0, -1);
      expectInView(replay, [...boardsOf(replay), ...buttons, part(replay, 'comment')]);
      expect(part(replay, 'comment').offsetHeight).to.be.above(80);
      const box = part(replay, 'comment').firstElementChild;
      box.focus();
      expect([box.scrollHeight > box.clientHeight, replay.shadowRoot.activeElement === box]).to.eql(
        [true, true],
      );
      const keys = listen(document, 'keydown');
      await press('ArrowUp');
      // The browser is left to scroll it.
      expect([replay.move, keys[0].defaultPrevented]).to.eql([0, false]);
    });
  }
});

describe('A replay in a page', () => {
  it('tells of its opening position', async () => {
    const changes = listen(document, 'replay-change');
    await replayOf({ move: '7' });
    expect(changes.map(({ detail }) => detail.move)).to.eql([7]);
  });

  it('keeps its move in a snapshot of the HTML, and stays there', async () => {
    const running = watchIntervals();
    const replay = await replayOf({ move: '7', autoplay: '' });
    replay.focus();
    await press('End');
    await press('ArrowLeft');
    const [copy] = new DOMParser().parseFromString(replay.outerHTML, 'text/html').body.children;
    replay.remove();
    await expectBoard(add(copy), games[59]);
    expect(running.size).to.equal(0);
  });
});
