import { expect } from '@open-wc/testing';
import '../../packages/element/src/elements/puzzle/index.js';
import { expectNoAxeFindings, expectTextInside } from '../element/legibility.js';
import {
  add,
  button,
  centreOf,
  create,
  drawn,
  listen,
  nextFrame,
  part,
  parts,
  spoken,
  textOf,
  warnings,
} from '../element/stage.js';
import { can, emulateMedia, mouse, press, touch } from '../harness/input.js';
import { boardsOf, click, show } from '../replay/viewers.js';

const FIND = { position: '512 256 128 . / 4 16 8 . / 2 4 4 . / . . . .', answer: 'left' };
const MAKE = { position: '8 4 . 4 / . . . . / . . . . / . . . .', make: 16, moves: 2 };
const LAST = { position: '2 4 32 4 / 64 8 4 16 / 2 128 32 2 / . 4 8 256', moves: 1 };

async function puzzleOf(attributes, ...children) {
  const puzzle = await show('tm-puzzle', { style: 'width: 300px', ...attributes }, ...children);
  const events = listen(document, 'puzzle-result');
  puzzle.focus();
  return { puzzle, results: () => events.map(({ detail }) => detail.solved) };
}

const tilesOf = (puzzle) => drawn(boardsOf(puzzle)[0]);
const verdictOf = (puzzle) => textOf(part(puzzle, 'verdict'));
const isShown = (node) => node.getClientRects().length > 0;
const explanation = () => create('p', { slot: 'solved' }, 'Because.');

describe('A puzzle', () => {
  it("says what is asked, in its own words or the author's", async () => {
    for (const [attributes, question] of [
      [FIND, 'Find the best move.'],
      [MAKE, 'Make 16 within 2 moves.'],
      [{ ...MAKE, faces: '{"16":"Hen"}' }, 'Make Hen within 2 moves.'],
      [LAST, 'Play one move, and still have a move left.'],
    ]) {
      const { puzzle } = await puzzleOf(attributes, '\n  ', explanation(), '\n');
      expect(textOf(part(puzzle, 'question'))).to.equal(question);
    }
    const { puzzle } = await puzzleOf(FIND);
    const own = puzzle.appendChild(create('b', {}, 'Which way?'));
    await nextFrame();
    expect([isShown(own), textOf(part(puzzle, 'question'))]).to.eql([true, '']);
  });

  it('is solved by keys, and then shows its explanation and takes no more moves', async () => {
    const because = explanation();
    const { puzzle, results } = await puzzleOf(MAKE, because);
    expect([puzzle.make, puzzle.moves]).to.eql([16, 2]);
    await press('ArrowUp');
    expect(verdictOf(puzzle)).to.equal('Nothing moved.');
    await press('ArrowLeft');
    expect(spoken(puzzle)).to.match(/^New 2, row \d, column \d\. Good so far\. Moves left: 1$/);
    expect([isShown(because), results()]).to.eql([false, []]);
    for (const key of ['a', 'ArrowDown', 'Space']) await press(key);
    expect((await tilesOf(puzzle))[0]).to.equal(16);
    expect([verdictOf(puzzle), spoken(puzzle)]).to.eql(['Solved!', 'Solved! Because.']);
    expect([isShown(because), results(), scrollY, localStorage.length]).to.eql([
      true,
      [true],
      0,
      0,
    ]);
  });

  it('rings the tile that ends the game, and offers another try', async () => {
    const { puzzle, results } = await puzzleOf(LAST);
    const start = await tilesOf(puzzle);
    await click(puzzle, 'Left');
    expect(verdictOf(puzzle)).to.equal(
      'Not solved. After Left, the ringed new tile ends the game.',
    );
    expect((await tilesOf(puzzle)).slice(12)).to.eql([4, 8, 256, 4]);
    expect(parts(puzzle, 'highlight').map(({ style }) => style.gridRowStart)).to.eql(['4']);
    await click(puzzle, 'Try again');
    expect(await tilesOf(puzzle)).to.eql(start);
    await press('ArrowDown');
    expect(results()).to.eql([false, true]);
  });

  it('explains a wrong answer by the habit that it breaks, and starts again on Enter', async () => {
    const { puzzle, results } = await puzzleOf(FIND);
    await press('ArrowRight');
    expect(verdictOf(puzzle)).to.equal(
      'Right is not the move. It did not keep the large tiles in their corner.',
    );
    expect((await tilesOf(puzzle)).slice(0, 4)).to.eql([0, 512, 256, 128]);
    expect(parts(puzzle, 'highlight')).to.have.length(3);
    await press('Enter');
    await press('ArrowLeft');
    expect(results()).to.eql([false, true]);
  });

  it('shows the solution a move at a time, which does not solve it', async () => {
    const { puzzle, results } = await puzzleOf(MAKE);
    button(puzzle, 'Show solution').focus();
    await press('Enter');
    expect([verdictOf(puzzle), parts(puzzle, 'arrow').length]).to.eql(['Solution: Right.', 1]);
    await press('ArrowDown');
    expect((await tilesOf(puzzle))[0]).to.equal(8);
    await press('Enter');
    await press('ArrowRight');
    expect(await tilesOf(puzzle)).to.include(16);
    expect(verdictOf(puzzle)).to.match(/^That was the solution/);
    expect(results()).to.eql([false]);
  });

  (can.touch ? it : it.skip)('takes a swipe, and tells the page of no board', async () => {
    const { puzzle, results } = await puzzleOf(FIND);
    const moves = listen(document, 'board-move');
    const [board] = boardsOf(puzzle);
    await touch.swipe(centreOf(board), centreOf(board, -80));
    expect([results(), moves]).to.eql([[true], []]);
  });

  it("leaves the keys of a field in the author's text alone", async () => {
    const field = create('input');
    const { results } = await puzzleOf(FIND, field);
    await mouse.click(field);
    await press('a');
    expect([field.value, results()]).to.eql(['a', []]);
  });

  it('says in place that it is impossible, once, and plays when it is mended', async () => {
    const { puzzle, results } = await puzzleOf({ ...MAKE, moves: 1 });
    expect(textOf(part(puzzle, 'notice'))).to.include('No play makes 16 within 1 move');
    await click(puzzle, 'Show solution');
    expect([warnings.length, results()]).to.eql([1, []]);
    puzzle.setAttribute('moves', '2');
    await puzzle.updateComplete;
    expect((await tilesOf(puzzle))[0]).to.equal(8);
  });

  it('has a width in a box that shrinks to fit, and legible words on a dark page', async () => {
    const figure = add(create('figure', { style: 'float: left; background: #111; color: #eee' }));
    const puzzle = add(create('tm-puzzle', FIND), figure);
    await puzzle.updateComplete;
    await nextFrame();
    expect(puzzle.offsetWidth).to.equal(384);
    await expectNoAxeFindings(puzzle);
  });

  it('plays a move of its solution for each of several quick clicks', async () => {
    const { puzzle } = await puzzleOf(MAKE);
    button(puzzle, 'Show solution').focus();
    await press('Enter');
    await click(puzzle, 'Play this move');
    await click(puzzle, 'Play this move');
    expect(await tilesOf(puzzle)).to.include(16);
  });

  (can.emulateMedia ? it : it.skip)('frames only a verdict in forced colours', async () => {
    await emulateMedia({ forcedColors: 'active' });
    const { puzzle } = await puzzleOf(FIND);
    const style = getComputedStyle(part(puzzle, 'verdict'));
    const canvas = getComputedStyle(add(create('p', { style: 'background: Canvas' })));
    expect(style.borderTopColor).to.equal(canvas.backgroundColor);
    await press('ArrowLeft');
    const mark = getComputedStyle(part(puzzle, 'verdict').querySelector('svg'));
    expect([style.borderTopColor, mark.color]).to.eql([style.color, style.color]);
  });

  for (const width of [300, 470, 700]) {
    it(`keeps its controls still and its words inside at ${width}px`, async () => {
      const { puzzle } = await puzzleOf({ ...FIND, style: `width: ${width}px` });
      const places = () =>
        JSON.stringify(
          [puzzle, ...parts(puzzle, 'button')].map((at) => at.getBoundingClientRect()),
        );
      const before = places();
      for (const key of ['ArrowDown', 'Enter', 'ArrowLeft']) {
        await press(key);
        expect(places()).to.equal(before);
        expectTextInside(puzzle);
      }
      await expectNoAxeFindings(puzzle);
    });
  }
});
