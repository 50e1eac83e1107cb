import { expect } from '@open-wc/testing';
import { slide } from '../../packages/core/src/index.js';
import { expectNoAxeFindings, expectTextInside } from '../element/legibility.js';
import {
  add,
  addStyle,
  animationsOf,
  centreOf,
  create,
  drawn,
  drawnTexts,
  findAll,
  listen,
  PAIRS,
  part,
  parts,
  settled,
  visibleTiles,
  warnings,
  wordsIn,
} from '../element/stage.js';
import { can, mouse, press, touch } from '../harness/input.js';

const FULL = '2 4 8 16 / 32 64 128 256 / 512 1024 2048 4096 / 2 4 8 16';
const DIRECTIONS = ['up', 'right', 'down', 'left'];

const show = async (attributes, parent) =>
  settled(await settled(add(create('tm-board', { style: 'width: 300px', ...attributes }), parent)));
const directionsIn = (events) => events.map(({ detail }) => detail.direction);

/** The box of a path with its stroke. Engines differ on what its client rectangle includes. */
function inkOf(path) {
  const svg = path.ownerSVGElement;
  const { x, y, width, height } = path.getBBox();
  const reach = parseFloat(getComputedStyle(path).strokeWidth) / 2;
  const size = svg.viewBox.baseVal.width;
  const centre = centreOf(svg);
  const toPage = new DOMMatrix()
    .translate(centre.x, centre.y)
    .rotate(parseFloat(getComputedStyle(svg).rotate) || 0)
    .scale(svg.clientWidth / size)
    .translate(-size / 2, -size / 2);
  const [one, other] = [
    { x: x - reach, y: y - reach },
    { x: x + width + reach, y: y + height + reach },
  ].map((point) => toPage.transformPoint(point));
  return new DOMRect(one.x, one.y, other.x - one.x, other.y - one.y);
}

describe('<tm-board>', () => {
  it('draws a dead board, an empty one, and cells from before its upgrade', async () => {
    const dead = await show({ position: FULL });
    expect((await drawn(dead)).slice(8, 12)).to.eql([512, 1024, 2048, 4096]);
    expect(await drawn(await show({ position: '. . . / . . . / . . .' }))).to.eql(Array(9).fill(0));
    expect(await drawn(await show())).to.eql(Array(16).fill(0));

    const early = document.implementation.createHTMLDocument().createElement('tm-board');
    early.cells = [2, 0, 0, 0, 0, 0, 0, 0, 4];
    expect(await drawn(add(early))).to.eql([2, 0, 0, 0, 0, 0, 0, 0, 4]);
    expect([early.position, warnings]).to.eql(['2 . . / . . . / . . 4', []]);
  });

  it('says why it cannot draw a position, warns once, and recovers', async () => {
    const board = await show({ position: '2 2 . / . 3 . / . . .', highlight: '4' });
    board.lang = 'de';
    expect(part(await settled(board), 'notice').textContent).to.include('not "3"');
    expect(warnings).to.have.length(1);
    board.position = PAIRS;
    expect([(await drawn(board))[0], parts(board, 'notice').length]).to.eql([2, 0]);
  });

  it('warns of a bad arrow or highlight, and draws the rest', async () => {
    const board = await show({
      position: PAIRS,
      arrow: 'north',
      'wrong-arrow': ' Up ',
      highlight: '1, 16',
    });
    const counts = ['arrow', 'wrong-arrow', 'highlight'].map((name) => parts(board, name).length);
    expect(counts).to.eql([0, 1, 1]);
    expect(warnings.join()).to.match(/arrow must be .*"north".*cells from 0 to 15, not "16"/);
  });

  it('slides to cells that follow by a move, and just shows any others', async () => {
    const board = await show({ position: '. . . 8 / . . . . / . . . . / . . . .' });
    board.style.setProperty('--tm-duration', '60s');
    const { left } = part(board, 'tile').getBoundingClientRect();
    board.cells = slide(board.cells, 'left').cells;
    await board.updateComplete;
    expect(part(board, 'tile').getBoundingClientRect().left).to.be.closeTo(left, 20);
    expect((await drawn(board))[0]).to.equal(8);
    board.position = FULL;
    await board.updateComplete;
    expect([animationsOf(board).length, visibleTiles(board).length]).to.eql([0, 16]);
  });

  it('is square in any container', async () => {
    for (const [outer, own, side] of [
      ['width: 333px', '', 333],
      ['display: inline-block', '', 240],
      ['display: flex; width: 100px', '', 100],
      ['', 'width: 300px; height: 120px', 120],
      ['', 'height: 90px', 90],
    ]) {
      const board = await show(
        { position: PAIRS, style: own },
        add(create('div', { style: outer })),
      );
      const { offsetWidth, offsetHeight } = part(board, 'board');
      expect([offsetWidth, offsetHeight], outer + own).to.eql([side, side]);
    }
  });

  it('is legible at 80px', async () => {
    const board = await show({ position: FULL, style: 'width: 80px' });
    expect((await drawnTexts(board)).slice(7, 10)).to.eql(['256', '512', '1K']);
    for (const tile of visibleTiles(board)) {
      expectTextInside(tile);
      expect(parseFloat(getComputedStyle(tile).fontSize)).to.be.at.least(8.9);
    }
  });

  it('points its arrows their way, over no number, on any size', async () => {
    const board = await show();
    for (const size of [3, 4, 5, 8]) {
      board.cells = Array(size * size).fill(128);
      for (const [turns, direction] of DIRECTIONS.entries()) {
        Object.assign(board, { arrow: direction, wrongArrow: DIRECTIONS[(turns + 2) % 4] });
        const [shaft, head] = [...part(await settled(board), 'arrow').children].slice(1);
        const [from, to] = [centreOf(shaft), centreOf(head)];
        const angle = Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 2);
        expect((Math.round(angle) + 4) % 4, direction).to.equal(turns);

        const marks = findAll(board, 'svg :not(.halo)').map(inkOf);
        for (const tile of visibleTiles(board)) {
          const { x, y } = centreOf(tile);
          const [dx, dy] = [0.43, 0.23].map((share) => share * tile.offsetWidth);
          const covers = (box) =>
            box.left < x + dx && box.right > x - dx && box.top < y + dy && box.bottom > y - dy;
          expect(marks.some(covers), `${direction} on ${size}`).to.equal(false);
        }
      }
    }
    const dashes = findAll(board, '.shaft').map((path) => getComputedStyle(path).strokeDasharray);
    expect(new Set(dashes).size).to.equal(2);
  });

  it('rings the cells that it is told to, and says its marks in words', async () => {
    const board = await show({
      position: PAIRS,
      highlight: '1 6',
      arrow: 'left',
      'wrong-arrow': 'up',
    });
    const [rings, cells] = [parts(board, 'highlight'), parts(board, 'cell')];
    expect(rings.map((ring) => centreOf(ring))).to.eql([centreOf(cells[1]), centreOf(cells[6])]);
    expect(findAll(board, '[role=table] [role=cell]')[1].textContent).to.equal('2, highlighted');
    expect(wordsIn(board)).to.match(/Advised move: Left\.\s*Wrong move: Up\./);
    await expectNoAxeFindings(board);
  });

  it('takes parts, faces and messages as the game does', async () => {
    addStyle('tm-board::part(tile-2), tm-board::part(board) { background: rgb(1, 2, 3) }');
    const board = await show({
      position: PAIRS,
      faces: '{"2":"Ant"}',
      messages: '{"empty":"nil"}',
    });
    const fills = ['tile-2', 'board'].map(
      (name) => getComputedStyle(part(board, name)).backgroundColor,
    );
    expect([(await drawnTexts(board))[0], ...fills]).to.eql([
      'Ant',
      'rgb(1, 2, 3)',
      'rgb(1, 2, 3)',
    ]);
    expect(wordsIn(board)).to.include('nil');
  });

  it('takes no focus and no input unless it is interactive', async () => {
    add(create('input')).focus();
    const board = await show({ position: PAIRS });
    const after = add(create('input'));
    const [moves, presses] = [listen(document, 'board-move'), listen(document, 'pointerdown')];
    await press('Tab');
    expect(document.activeElement === after).to.equal(true);
    await mouse.drag(board, centreOf(board, 90, 0));
    expect([moves.length, presses.length]).to.eql([0, 1]);
    expect(getComputedStyle(part(board, 'board')).touchAction).to.equal('auto');
  });

  it('asks for moves by keys, drags and swipes, and changes no tile itself', async () => {
    add(create('input')).focus();
    const board = await show({ position: PAIRS, interactive: '' });
    add(create('div', { style: 'height: 300vh' }));
    const moves = listen(document, 'board-move');
    for (const key of ['Tab', 'ArrowDown', 'a', 'Shift+ArrowUp']) await press(key);
    await mouse.drag(board, centreOf(board, 90, 0));
    await (can.touch ? touch.swipe : mouse.drag)(board, centreOf(board, 0, -90));
    expect([directionsIn(moves), scrollY]).to.eql([['down', 'left', 'right', 'up'], 0]);
    expect((await drawn(board)).slice(0, 5)).to.eql([2, 2, 2, 2, 0]);
    await expectNoAxeFindings(board);
  });
});
