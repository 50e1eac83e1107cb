import { expect } from '@open-wc/testing';
import { parseRecord } from '../../packages/core/src/index.js';
import '../../packages/element/src/elements/analysis/index.js';
import german from '../../packages/element/src/locales/de.js';
import { WorkerClient } from '../../packages/element/src/shared/worker/client.js';
import { JobQueue } from '../../packages/element/src/shared/worker/job-queue.js';
import { rateMoves, soundMoves } from '../../packages/solver/src/index.js';
import { expectNoAxeFindings, expectTextInside } from '../element/legibility.js';
import {
  add,
  button,
  centreOf,
  create,
  drawn,
  findAll,
  focusIn,
  listen,
  logEvents,
  part,
  parts,
  settled,
  spoken,
  textOf,
  until,
  warnings,
} from '../element/stage.js';
import { can, mouse, press, pressAll, touch } from '../harness/input.js';
import { replace } from '../replay/viewers.js';

const SMALL = '2 2 . / . 4 . / . . .';
/** Up and right are blocked, and left loses at once. */
const TIGHT = '32 128 256 512 / 16 32 64 2048 / 8 16 128 1024 / . 128 64 256';

const cellsOf = (position) => position.match(/[\d.]+/g).map((word) => Number(word) || 0);
const find = (element, selector) => findAll(element, selector)[0];
const boardOf = (element) => find(element, 'tm-board');
const cell = (element, index) => parts(element, 'cell')[index];
const moveButton = (element, direction) => find(element, `[part~=move].${direction}`);
const depthOf = (element) => findAll(element, '[part=depth] .done').length;
const untilRated = (element) => until(() => spoken(element).includes('Best move'));

async function mount(position, attributes = {}, tag = 'tm-analysis') {
  const given = { style: 'width: 700px', ...(position && { position }), ...attributes };
  return settled(add(create(tag, given)));
}

async function click(element, target) {
  await mouse.click(target);
  await settled(element);
}

async function expectPosition(element, position) {
  await settled(element);
  expect([element.position, await drawn(boardOf(element))]).to.eql([position, cellsOf(position)]);
}

function paste(element, text) {
  // The test tools cannot fill the clipboard in every engine.
  const event = new Event('paste', { cancelable: true });
  part(element, 'text').dispatchEvent(
    Object.assign(event, { clipboardData: { getData: () => text } }),
  );
  return settled(element);
}

describe('<tm-analysis>', () => {
  it('draws the best move, and shows all four with their numbers', async () => {
    const element = await mount(TIGHT);
    await until(() => depthOf(element) === 3);
    const rated = rateMoves({ cells: cellsOf(TIGHT) }, { effort: 200 });
    for (const { direction, chance } of rated) {
      expect(textOf(moveButton(element, direction))).to.include(`${Math.round(100 * chance)}%`);
    }
    expect([rated[0].direction, boardOf(element).arrow]).to.eql(['down', 'down']);
    expect(parts(await settled(element), 'arrow').length).to.equal(1);
    expect(textOf(moveButton(element, 'left'))).to.match(/ 0% Blunder Risks the end/);
    expect(textOf(moveButton(element, 'up'))).to.include('Blocked');
    await expectNoAxeFindings(element);
  });

  it('praises no move where all is lost', async () => {
    const element = await mount('64 128 256 512 / 32 2 8 2048 / 16 4 2 1024 / . 32 64 128');
    await untilRated(element);
    const texts = ['left', 'down'].map((direction) => textOf(moveButton(element, direction)));
    expect(texts.map((text) => / 0%/.test(text) && /Best|ood/.exec(text)?.[0])).to.have.members([
      'Best',
      undefined,
    ]);
  });

  it('says when nothing is at stake, names the slips, and advises a move without one', async () => {
    const element = await mount('. . . . / . . . 2 / 2 4 8 . / 512 256 64 16');
    await until(() => depthOf(element) === 3);
    expect(textOf(part(element, 'moves')))
      .to.include('Nothing is at stake')
      .and.not.include('%');
    expect(spoken(element)).to.include('Every move is safe');
    expect(textOf(moveButton(element, 'up')))
      .to.include('Out of place')
      .and.not.match(/ood|Best/);
    expect(soundMoves(cellsOf(element.position))).to.include(boardOf(element).arrow);
    moveButton(element, 'up').focus();
    await settled(element);
    const { highlight } = boardOf(element);
    const cells = await drawn(boardOf(element));
    expect(cells).to.eql(cellsOf('2 4 8 2 / 512 256 64 16 / . . . . / . . . .'));
    expect(highlight.split(' ').map((at) => cells[at])).to.have.members([512, 256, 64, 16]);
    expect(textOf(find(element, '.after'))).to.equal('After Up');
    await expectNoAxeFindings(element);
    moveButton(element, 'up').blur();
    await expectPosition(element, '. . . . / . . . 2 / 2 4 8 . / 512 256 64 16');
  });

  (can.touch ? it : it.skip)('shows no move under a finger until the tap plays it', async () => {
    const position = '. . . . / . . . 2 / 2 4 8 . / 512 256 64 16';
    const element = await mount(position);
    await untilRated(element);
    await touch.start(moveButton(await settled(element), 'up'));
    await expectPosition(element, position);
    await touch.end();
    await until(() => element.position !== position);
    await expectPosition(element, '2 4 8 2 / 512 256 64 16 / . . . . / . . . .');
  });

  it("on a phone, names every slip with a habit's sentence, and rings the slip of a played move", async () => {
    const position = '128 1024 2048 4096 / 32 64 256 512 / 4 16 16 8 / . 2 4 2';
    const element = await mount(position, { style: 'width: 336px; max-height: 540px' });
    await untilRated(element);
    await settled(element);
    const lesson = find(element, '.lesson');
    expect(lesson.innerText).to.match(
      /^Out of place\s+Keep your largest tile .*\s+Boxes a tile in\s*$/,
    );
    expect(lesson.scrollHeight).to.equal(lesson.clientHeight);
    await click(element, moveButton(element, 'down'));
    await expectPosition(element, '. 1024 2048 4096 / 128 64 256 512 / 32 16 16 8 / 4 2 4 2');
    expect(boardOf(element).highlight).to.equal('4');
    expect(textOf(part(element, 'prompt'))).to.contain(
      'It did not keep the large tiles in their corner',
    );
    await expectNoAxeFindings(element);
  });

  it('looks deeper only while in sight, and moves no button as it does', async () => {
    const above = add(create('div', { style: 'height: 300vh' }));
    const efforts = [];
    const { run } = WorkerClient.prototype;
    replace(WorkerClient.prototype, 'run', function (name, args, options) {
      efforts.push(args[1].effort);
      return run.call(this, name, args, options);
    });
    const element = await mount(TIGHT);
    const places = () => parts(element, 'move').map((each) => [each.offsetTop, each.offsetHeight]);
    const before = places();
    await untilRated(element);
    await settled(element);
    expect([efforts, depthOf(element)]).to.eql([[1], 1]);
    above.remove();
    await until(() => depthOf(element) === 3);
    await settled(element);
    expect([efforts, places()]).to.eql([[1, 20, 200], before]);
  });

  it("plays a move, takes the tile that the player's game dealt, and steps back and on", async () => {
    const element = await mount(SMALL);
    const changes = listen(element, 'position-change');
    await click(element, moveButton(element, 'left'));
    await expectNoAxeFindings(element);
    await click(element, find(element, '.new-tile [aria-label="4"]'));
    await click(element, cell(element, 0));
    await click(element, cell(element, 8));
    await expectPosition(element, '4 . . / 4 . . / . . 4');
    await untilRated(element);
    await click(element, part(element, 'back'));
    await expectPosition(element, SMALL);
    await click(element, part(element, 'forward'));
    expect(changes.map(({ detail }) => detail.position)).to.eql([
      '4 . . / 4 . . / . . .',
      '4 . . / 4 . . / . . 4',
      SMALL,
      '4 . . / 4 . . / . . 4',
    ]);
  });

  it('does all that by keys, and never drops focus', async () => {
    const element = await mount(SMALL);
    element.focus();
    await press('ArrowLeft');
    await until(() => focusIn(element) === 'gridcell');
    await pressAll(['ArrowDown', '4']);
    await expectPosition(element, '4 . . / 4 4 . / . . .');
    await until(() => focusIn(element) === 'application');
    await press('Backspace');
    await expectPosition(element, SMALL);
    await untilRated(element);
    const { arrow } = boardOf(element);
    await press('Space');
    await settled(element);
    expect(find(element, '[aria-current=true]').ariaLabel.toLowerCase()).to.equal(
      `move 1: ${arrow}`,
    );
  });

  it('takes the 4 after the cell as well as before it, for that one tile', async () => {
    const element = await mount(SMALL);
    const choose = (tile) => click(element, find(element, `.new-tile [aria-label="${tile}"]`));
    await click(element, moveButton(element, 'left'));
    await click(element, cell(element, 8));
    await choose(4);
    await expectPosition(element, '4 . . / 4 . . / . . 4');
    await choose(2);
    await expectPosition(element, '4 . . / 4 . . / . . 2');
    element.focus();
    await press('4');
    await expectPosition(element, '4 . . / 4 . . / . . 4');
    await click(element, moveButton(element, 'up'));
    await click(element, cell(element, 4));
    await expectPosition(element, '8 . 4 / . 2 . / . . .');
  });

  it('steps back and forward by key while a tile is awaited, and from a button', async () => {
    const element = await mount(SMALL);
    await click(element, moveButton(element, 'left'));
    await until(() => focusIn(element) === 'gridcell');
    await press('Backspace');
    await expectPosition(element, SMALL);
    part(element, 'forward').focus();
    await press('Shift+Backspace');
    await expectPosition(element, '4 . . / 4 . . / . . .');
  });

  it('closes one thing with each Escape, and a dialog around it last', async () => {
    const element = await mount(SMALL);
    const dialog = add(create('dialog', {}, element));
    dialog.showModal();
    await click(element, moveButton(element, 'left'));
    await press('Escape');
    await expectPosition(element, SMALL);
    await click(element, part(element, 'play'));
    await until(() => focusIn(element) === 'application');
    await press('Escape');
    await until(() => !find(element, 'tile-merge-game'));
    await click(element, parts(element, 'tab')[0]);
    await click(element, part(element, 'text'));
    await press('Escape');
    expect([focusIn(element), dialog.open]).to.eql(['gridcell', true]);
    await press('Escape');
    await until(() => !dialog.open);
  });

  it('comes back from its line and position, still waiting for its tile', async () => {
    const first = await mount(SMALL);
    first.focus();
    await press('ArrowLeft');
    await until(() => focusIn(first) === 'gridcell');
    await press('4');
    await until(() => focusIn(first) === 'application');
    await press('ArrowDown');
    first.remove();
    const element = await mount(first.position, { line: first.line });
    expect(textOf(part(element, 'prompt'))).to.include('new tile');
    await click(element, cell(element, 0));
    await expectPosition(element, '2 . . / . . . / 8 4 .');
    await click(element, find(element, '.stops button'));
    await expectPosition(element, SMALL);
  });

  it('keeps its position, and warns, when its line does not lead there', async () => {
    const element = await mount(SMALL, { line: '2-0-0-0-0-0-0-0-0_r0' });
    await expectPosition(element, SMALL);
    expect([element.line, warnings.length]).to.eql(['', 1]);
  });

  for (const tag of ['tm-analysis', 'tm-position-editor']) {
    it(`takes a paste wherever focus is in <${tag}>, and none from outside`, async () => {
      const field = add(create('input'));
      const element = await mount(TIGHT, {}, tag);
      async function pasteAfter(text, focus) {
        field.value = text;
        field.focus();
        field.select();
        await press('Control+c');
        focus();
        await press('Control+v');
        await settled(element);
      }
      await pasteAfter(SMALL, () => {});
      await expectPosition(element, TIGHT);
      await pasteAfter(SMALL, () => element.focus());
      await expectPosition(element, SMALL);
      await pasteAfter('2 2 3', () => element.focus());
      expect(textOf(part(element, 'notice'))).not.to.equal('');
      expect(await drawn(boardOf(element))).to.eql(cellsOf(SMALL));
    });
  }

  it('deals random tiles once asked to, also after a swipe', async () => {
    const element = await mount(SMALL);
    const sum = () => cellsOf(element.position).reduce((total, value) => total + value);
    await click(element, moveButton(element, 'left'));
    await click(element, find(element, '.word'));
    const first = sum();
    const ends = [centreOf(boardOf(element)), centreOf(boardOf(element), 0, 90)];
    await (can.touch ? touch.swipe(...ends) : mouse.drag(...ends));
    expect(first - 8).to.be.oneOf([2, 4]);
    expect(sum() - first).to.be.oneOf([2, 4]);
  });

  it('begins empty, takes tiles by tap and by typing, and can take Clear back', async () => {
    const element = await mount();
    await click(element, find(element, '[part=palette] [aria-label="64"]'));
    for (const index of [15, 14, 14, 0]) await click(element, cell(element, index));
    await pressAll([
      ...'128',
      'Space',
      '.',
      'Space',
      ...'10',
      'ArrowDown',
      '8',
      'ArrowLeft',
      '2',
      'Delete',
    ]);
    const position = '128 . 1024 . / . . 8 . / . . . . / . . . 64';
    await expectPosition(element, position);
    await expectNoAxeFindings(element);
    await click(element, button(element, 'Clear'));
    expect(cellsOf(element.position).some(Boolean)).to.equal(false);
    await click(element, part(element, 'back'));
    await expectPosition(element, position);
    await click(element, parts(element, 'tab')[1]);
    await untilRated(element);
  });

  it('rates a pasted position of any size', async () => {
    const element = await mount();
    const cells = Array.from({ length: 64 }, (_, index) => (index % 5 ? 0 : 2));
    await paste(element, JSON.stringify(cells));
    expect([await drawn(boardOf(element)), part(element, 'size').value]).to.eql([cells, '8']);
    await click(element, parts(element, 'tab')[1]);
    await untilRated(element);
  });

  it('says in place why a position is bad, warns once, and keeps the text to be mended', async () => {
    const element = await mount('2 2 . / . 4 . / . . 3');
    expect(textOf(part(element, 'notice'))).to.match(/^“3” is not a tile/);
    await expectNoAxeFindings(element);
    part(element, 'text').focus();
    part(element, 'text').setSelectionRange(20, 21);
    await press('.');
    await expectPosition(element, SMALL);
    expect([parts(element, 'notice').length, warnings.length]).to.eql([0, 1]);
  });

  it('keeps its line when a framework writes the position back, and not for another', async () => {
    const element = await mount(SMALL);
    listen(element, 'position-change', ({ detail }) =>
      element.setAttribute('position', detail.position),
    );
    await click(element, moveButton(element, 'left'));
    expect(part(element, 'back').ariaDisabled).to.equal('false');
    element.position = '2 4 2 / 4 2 4 / 2 4 2';
    await settled(element);
    expect(textOf(part(element, 'prompt'))).to.equal('No move is left.');
    expect(['back', 'play'].map((name) => part(element, name).ariaDisabled)).to.eql([
      'true',
      'true',
    ]);
  });

  it('plays from here in a game that nothing saves or hears of, and keeps its moves', async () => {
    const start = '4096 4096 . . / . . . . / . . . . / . . . .';
    const element = await mount(start);
    const events = logEvents();
    await click(element, part(element, 'play'));
    await until(() => focusIn(element) === 'application');
    await pressAll(['ArrowDown', 'ArrowUp']);
    const { cells, moves } = find(element, 'tile-merge-game').game;
    expect([moves, cellsOf(element.position), events, localStorage.length]).to.eql([
      2,
      cells,
      [],
      0,
    ]);
    await click(element, button(element, 'Back to analysis'));
    expect(await drawn(boardOf(element))).to.eql(cells);
    await pressAll(['Backspace', 'Backspace']);
    await expectPosition(element, start);
  });

  it('can be brought back from what it reports during Play from here, after an undo too', async () => {
    const start = '4096 4096 . . / . . . . / . . . . / . . . .';
    const element = await mount(start);
    let kept;
    listen(element, 'position-change', () => {
      kept = { position: element.position, line: element.line };
    });
    await click(element, part(element, 'play'));
    await until(() => focusIn(element) === 'application');
    await pressAll(['ArrowDown', 'ArrowUp', 'ArrowDown', 'u']);
    await click(element, button(element, 'Back to analysis'));
    expect(kept).to.eql({ position: element.position, line: element.line });
    expect(kept.line).to.match(/^4096-4096(-0){14}_d\d+_u\d+$/i);
  });

  it('opens Play from here on its board, with no title to leave', async () => {
    const element = await mount(SMALL, { style: 'width: 700px; --tm-duration: 60s' });
    await mouse.click(part(element, 'play'));
    const game = find(element, 'tile-merge-game');
    await game.updateComplete;
    expect([game.phase, boardOf(game).getAnimations().length]).to.eql(['playing', 0]);
  });

  it('leaves Play from here to a page that cancels its event', async () => {
    const element = await mount(SMALL);
    const asked = listen(document, 'analysis-play', (event) => event.preventDefault());
    await click(element, part(element, 'play'));
    const { position, record } = asked[0].detail;
    expect([position, parseRecord(record).game.cells]).to.eql([SMALL, cellsOf(SMALL)]);
    expect(findAll(element, 'tile-merge-game').length).to.equal(0);
  });

  it('fits each box in a long language, with the board still between its two tabs', async () => {
    const element = await mount(TIGHT);
    element.messages = german;
    for (const [width, height] of [
      [300, 540],
      [378, 560],
      [490, 340],
      [650, 310],
      [780, 560],
    ]) {
      element.style.cssText = `width: ${width}px; max-height: ${height}px`;
      const boards = [];
      for (const tab of parts(element, 'tab')) {
        await click(element, tab);
        boards.push(JSON.stringify(boardOf(element).getBoundingClientRect()));
        const outer = element.getBoundingClientRect();
        for (const each of [
          boardOf(element),
          ...parts(element, 'button'),
          ...parts(element, 'tab'),
        ]) {
          const { right, bottom } = each.getBoundingClientRect();
          const overhang = Math.max(right - outer.right, bottom - outer.bottom);
          expect(overhang, `${each.part} in ${width}x${height}`).to.be.below(1);
        }
        for (const each of [part(element, 'play'), tab]) expectTextInside(each);
      }
      expect(boards[0]).to.equal(boards[1]);
    }
  });
});

describe('<tm-position-editor>', () => {
  it('lays its targets on the cells, and gives back tiles that a smaller size cut off', async () => {
    const element = await mount(TIGHT, {}, 'tm-position-editor');
    for (const size of ['3', '8']) {
      Object.assign(part(element, 'size'), { value: size }).dispatchEvent(new Event('change'));
      await settled(element);
      for (const [index, target] of findAll(element, '[role=gridcell]').entries()) {
        const [{ x, y }, drawnAt] = [centreOf(target), centreOf(cell(element, index))];
        expect(Math.hypot(x - drawnAt.x, y - drawnAt.y)).to.be.below(1);
      }
    }
    expect(element.cells.filter(Boolean)).to.eql(cellsOf(TIGHT).filter(Boolean));
    await expectNoAxeFindings(element);
  });

  it('reports a text that is no position as it stands, with no cells', async () => {
    const element = await mount('', {}, 'tm-position-editor');
    const changes = listen(element, 'position-change');
    await paste(element, '2 2');
    expect([changes[0].detail.position, element.cells, warnings]).to.eql(['2 2', undefined, []]);
  });
});

describe('the worker client', () => {
  it("works on the main thread when a site's bundler has broken the worker's script", async () => {
    const client = new WorkerClient(async () => ({
      default: () => new JobQueue({ where: () => typeof document }),
    }));
    expect(await client.run('where', [])).to.equal('object');
    client.close();
  });
});
