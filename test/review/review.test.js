import { expect } from '@open-wc/testing';
import {
  createGame,
  isOver,
  legalMoves,
  move,
  parseRecord,
  slide,
  toRecord,
  undo,
} from '../../packages/core/src/index.js';
import { EFFORTS } from '../../packages/element/src/elements/analysis/ratings-controller.js';
import '../../packages/element/src/elements/review/index.js';
import { DELAY_MS } from '../../packages/element/src/elements/review/slide-delay.js';
import { judgeMoves } from '../../packages/element/src/shared/habits/judge-moves.js';
import { HABIT_ENGLISH, HABIT_KEYS } from '../../packages/element/src/shared/habits/messages.js';
import {
  adviceFor,
  horizonOf,
  rateMoves,
  reviewGame,
  slipsOf,
  soundMoves,
} from '../../packages/solver/src/index.js';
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
  playing,
  spoken,
  textOf,
  until,
  warnings,
} from '../element/stage.js';
import { can, emulateMedia, mouse, press, setViewport, touch } from '../harness/input.js';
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
} from '../replay/viewers.js';

const START = '2 4 . . / 8 16 4 . / 32 64 8 2 / 512 256 128 16';
const { games, directions, record } = playCarelessly({ seed: 'review', start: START });
const expected = reviewGame(games.at(-1));
const graded = (pattern) =>
  [...expected.moves.keys()].filter((index) => pattern.test(expected.moves[index].grade));
const mistakes = graded(/mistake|blunder/);
const blamed = graded(/inaccuracy|mistake|blunder/);
const [first] = expected.moments;
const { played } = expected.moves[first];
const hintOn = (game) => judgeMoves(game)[0].direction;
const best = hintOn(games[first]);

const beginner = playCarelessly({ seed: 'beginner' });
const [advice] = adviceFor([beginner.games.at(-1)]);

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const percent = (share) => `${Math.round(100 * share)}%`;
const pressArrow = (direction) => press(`Arrow${capital(direction)}`);
const commentOf = (review) => textOf(part(review, 'comment'));
const gradeOf = (review) => part(review, 'grade') && textOf(part(review, 'grade')).toLowerCase();
const arrowOf = (review, name) => part(boardsOf(review)[0], name)?.getAttribute('class');

const placeOf = (element) => Object.values(centreOf(element)).map((at) => at >> 2);

/** The drawn tiles that have a ring, each with its neighbours, where 0 is an empty cell. */
async function ringedTiles(review) {
  await review.updateComplete;
  const [board] = boardsOf(review);
  const cells = await drawn(board);
  const places = parts(board, 'cell').map((cell) => `${placeOf(cell)}`);
  return parts(board, 'highlight').map((ring) => {
    const at = places.indexOf(`${placeOf(ring)}`);
    const around = [at - 4, at + 4, at % 4 ? at - 1 : -1, at % 4 < 3 ? at + 1 : -1];
    return { value: cells[at], neighbours: around.flatMap((cell) => cells[cell] ?? []) };
  });
}

async function expectBoxedIn(review) {
  const tiles = await ringedTiles(review);
  expect(tiles.length).to.be.above(0);
  for (const { value, neighbours } of tiles) {
    expect(value).to.be.within(2, Math.min(...neighbours) / 2);
  }
}

/** Ends the moment for which a slip's board is shown before its move. Until then, it is held. */
let endDelay;

beforeEach(() => {
  const { setTimeout } = window;
  replace(window, 'setTimeout', (run, ms, ...rest) => {
    if (ms !== DELAY_MS) return setTimeout(run, ms, ...rest);
    endDelay = run;
    return 0;
  });
});

const WIDE = 'width: 760px; height: 580px';

async function reviewed(attributes, ...children) {
  const ready = listen(document, 'review-ready');
  const review = await show(
    'tm-review',
    { record, move: first, style: WIDE, ...attributes },
    ...children,
  );
  await until(() => ready.length);
  await review.updateComplete;
  await nextFrame();
  return review;
}

/** Clicks as a single click, however soon after another at the same place. */
async function choose(review, name) {
  button(review, name).focus();
  await press('Enter');
  await review.updateComplete;
}

function watchWorkers() {
  const workers = { running: 0, started: 0 };
  class Watched extends Worker {
    constructor(...given) {
      super(...given);
      workers.started++;
      workers.running++;
    }
    terminate() {
      workers.running--;
      super.terminate();
    }
  }
  replace(window, 'Worker', Watched);
  return workers;
}

describe('What to work on', () => {
  const sentence = HABIT_ENGLISH[HABIT_KEYS[advice.habit]];
  const opened = (style = WIDE) => reviewed({ record: beginner.record, move: 'none', style });
  const slipAt = (index, direction = beginner.directions[index]) =>
    slipsOf(beginner.games[index].cells, direction).find(({ habit }) => habit === advice.habit);

  it('names one habit, says how often it was kept, and shows what each example did', async () => {
    const review = await opened();
    const opening = review.move;
    expect(textOf(part(review, 'summary'))).to.contain(
      `${sentence} Kept on ${advice.kept} of ${advice.outOf} moves`,
    );
    expect(find(review, 'input').ariaValueText).to.contain(`What to work on. ${sentence}`);
    const examples = parts(review, 'example').map(textOf);
    expect(examples[0]).to.equal(`Move ${opening + 1}`);
    for (const name of examples) {
      await choose(review, name);
      await expectBoard(review, beginner.games[review.move]);
      expect(commentOf(review)).to.contain(`${name}: ${capital(beginner.directions[review.move])}`);
      expect(commentOf(review)).to.contain(HABIT_ENGLISH[`${HABIT_KEYS[advice.habit]}Slip`]);
      const [{ cells }, slip] = [beginner.games[review.move], beginner.directions[review.move]];
      expect([arrowOf(review, 'wrong-arrow'), await ringedTiles(review)]).to.eql([slip, []]);
      endDelay();
      await expectBoard(review, slide(cells, slip));
      await expectBoxedIn(review);
      expect([textOf(find(review, '.after')), review.cells]).to.eql([
        `After ${capital(slip)}`,
        cells,
      ]);
      const x = Math.round((1000 * review.move) / beginner.directions.length);
      expect(find(review, '.slip .taught').getAttribute('d')).to.contain(`M${x} `);
    }
    await expectNoAxeFindings(review);
  });

  it('judges a retry by the habit, however safe the move is', async () => {
    const review = await opened();
    const at = review.move;
    const [{ cells }, slip] = [beginner.games[at], beginner.directions[at]];
    const rated = rateMoves({ cells });
    expect(rated.find(({ direction }) => direction === slip).grade).to.be.oneOf(['best', 'good']);
    await choose(review, 'Try again');
    await pressArrow(slip);
    await until(() => gradeOf(review));
    expect(gradeOf(review)).to.equal('slip');
    expect(commentOf(review)).not.to.contain('You found it');
    await expectBoxedIn(review);
    await press('Home');
    expect(await ringedTiles(review)).to.eql([]);
    await pressArrow(rated.find(({ direction }) => !slipAt(at, direction)).direction);
    await until(() => spoken(review).includes('Habit kept. You found it!'));
  });

  it('calls the move that the player found the better one, though the hint is another', async () => {
    const record = 'tm1-4b-t7d69gor-117-spcz-G6d-lu92627vdjuvtu3t3n7OY-2Gebl65f0oojkq3';
    expect(hintOn(undo(parseRecord(record).game, 27))).to.equal('right');
    const review = await reviewed({ record, move: 90 });
    await choose(review, 'Try again');
    await pressArrow('up');
    await until(() => commentOf(review).includes('You found it!'));
    await press('Home');
    await pressArrow('left');
    await until(() => gradeOf(review) === 'slip');
    expect(commentOf(review)).to.contain('Up was better');
  });

  it('leaves no other control that acts where one was pressed', async () => {
    const review = await opened('width: 366px; height: 560px');
    const nameAt = ({ x, y }) => {
      const control = review.shadowRoot.elementFromPoint(x, y).closest('button, [part=slider]');
      return control && (control.ariaLabel ?? textOf(control));
    };
    const [work, next, leave] = ['What to work on', 'Next mistake', 'Back to the game'];
    const examples = parts(review, 'example').map(textOf);
    const names = [
      ...examples.flatMap((example) => [work, example]),
      ...[work, examples[0], 'Try again', 'Show answer', leave, 'Compare', leave],
      ...['Try again', next, 'Try again', work],
    ];
    for (const name of names) {
      const { left, top, right, bottom } = button(review, name).getBoundingClientRect();
      await choose(review, name);
      for (const y of [top + 2, bottom - 2]) {
        expect(nameAt({ x: (left + right) / 2, y }), name).to.be.oneOf([name, null]);
      }
    }
  });

  it('takes turns with the comment in a small box, and keeps the focus', async () => {
    const review = await opened('width: 332px; height: 520px');
    const shown = () => ['summary', 'comment'].filter((name) => part(review, name).offsetHeight);
    expect(shown()).to.eql(['summary']);
    await choose(review, textOf(part(review, 'example')));
    expect([shown(), review.shadowRoot.activeElement?.localName]).to.eql([['comment'], 'input']);
    await choose(review, 'What to work on');
    expect(shown()).to.eql(['summary']);
    await until(() => spoken(review).includes(sentence));
  });

  it('has no advice, and no praise for a quiet move, in a game without slips', async () => {
    let game = createGame({ seed: 'sound' });
    while (game.moves < 40) game = move(game, soundMoves(game.cells)[0]);
    const review = await reviewed({ record: toRecord(game), move: 'none' });
    expect(textOf(part(review, 'summary'))).to.contain(
      'No habit stands out in this game. No mistakes',
    );
    expect([gradeOf(review), /%/.test(commentOf(review))]).to.eql([undefined, false]);
  });
});

describe('A review', () => {
  it("reports the solver's review, and shows a mistake with the answer hidden", async () => {
    const ready = listen(document, 'review-ready');
    const review = await reviewed();
    expect(ready.map(({ detail }) => detail.review)).to.eql([expected]);
    expect(review.move).to.equal(first);
    await expectBoard(review, games[first]);
    expect([arrowOf(review, 'wrong-arrow'), arrowOf(review, 'arrow')]).to.eql([played, undefined]);
    const allWords = commentOf(review) + find(review, 'input').getAttribute('aria-valuetext');
    expect(allWords).not.to.contain(capital(best));
  });

  it('opens every mistake, and says what it cost', async () => {
    const review = await reviewed({ move: games.length });
    expect(mistakes.length).to.be.above(1);
    const listed = parts(review, 'mistake').map((row) => /\d+/.exec(textOf(row))[0] - 1);
    expect(listed).to.include.members(blamed);
    review.focus();
    const stops = [];
    while (button(review, 'Previous mistake').ariaDisabled === 'false') {
      await press('PageUp');
      await expectBoard(review, games[review.move]);
      stops.unshift(review.move);
      expectInView(find(review, 'ol'), [find(review, 'li [aria-current=true]')]);
      if (!mistakes.includes(review.move)) continue;
      const rating = expected.moves[review.move];
      expect(gradeOf(review)).to.equal(rating.grade);
      expect(commentOf(review)).to.contain(
        `${horizonOf(4)} more moves from ${percent(rating.bestChance)} to ${percent(rating.chance)}`,
      );
    }
    expect(stops).to.include.members(mistakes);
    await click(review, 'Next mistake');
    expect(review.move).to.equal(stops[1]);
    part(review, 'mistake').scrollIntoView({ block: 'nearest' });
    await mouse.click(part(review, 'mistake'));
    expect(review.move).to.equal(listed[0]);
  });

  it('steps with the arrows, and names the move of the board on show', async () => {
    const review = await reviewed({ move: 0 });
    review.focus();
    for (const [index, direction] of directions.slice(0, 6).entries()) {
      await expectBoard(review, games[index]);
      expect(commentOf(review)).to.contain(`Move ${index + 1}: ${capital(direction)}`);
      expect(gradeOf(review) === 'only move').to.equal(legalMoves(games[index].cells).length === 1);
      await press('ArrowRight');
    }
    await press('End');
    expect(commentOf(review)).to.contain('Game over');
  });

  describe('of a sound move in danger', () => {
    const start = '128 1024 2048 4096 / 32 64 256 512 / 4 16 16 8 / . 2 4 2';
    let game = createGame({ start, seed: 'danger' });
    const boards = [];
    while (game.moves < 3) {
      boards.push(game);
      game = move(game, hintOn(game));
    }
    const analysed = (index) =>
      judgeMoves(boards[index], { effort: EFFORTS.at(-1) }).find(
        ({ direction }) => direction === hintOn(boards[index]),
      );
    const figureOf = (review) => /moves is (\d+%|…)/.exec(commentOf(review))[1];

    it("prints no figure but the analysis's, under a grade that stays", async () => {
      const { moves } = reviewGame(game);
      const figures = boards.map((_, index) => percent(analysed(index).chance));
      expect(figures).not.to.eql(moves.map(({ chance }) => percent(chance)));
      const review = await reviewed({ record: toRecord(game), move: 0 });
      for (const index of [2, 0, 1]) {
        review.move = index;
        await review.updateComplete;
        await until(() => {
          expect(gradeOf(review)).to.contain(moves[index].grade);
          expect(figureOf(review)).to.be.oneOf(['…', figures[index]]);
          return figureOf(review) !== '…';
        });
      }
    });

    it('finds the figure after it was taken off the page while waiting', async () => {
      const review = await reviewed({ record: toRecord(game), move: 3 });
      review.move = 0;
      await review.updateComplete;
      expect(figureOf(review)).to.equal('…');
      expect(review.shadowRoot.querySelector('input').ariaValueText).not.to.include('…');
      review.remove();
      add(review);
      await until(() => figureOf(review) === percent(analysed(0).chance));
    });
  });

  it('draws a fall at a mistake, and goes there from a click beside it', async () => {
    const review = await reviewed({ move: 0 });
    const share = first / directions.length;
    const heights = [...find(review, 'polyline').points]
      .filter(({ x }) => x === Math.round(1000 * share))
      .map(({ y }) => 1 - y / 100);
    expect(heights[0]).to.be.closeTo(expected.moves[first].bestChance, 0.001);
    expect(heights[1]).to.be.closeTo(expected.moves[first].chance, 0.001);
    await mouse.click(along(review, share));
    expect(review.move).to.equal(first);
    await mouse.drag(along(review, 1), along(review, 2 / directions.length));
    expect(review.move).to.equal(2);
  });

  it('shows the answer when asked, and then both outcomes', async () => {
    const review = await reviewed();
    await choose(review, 'Show answer');
    expect(arrowOf(review, 'arrow')).to.equal(best);
    expect(commentOf(review)).to.contain(`${capital(best)} was better`);

    await choose(review, 'Compare');
    await until(() => button(review, 'Pause'));
    await press('Home');
    let better = games[first];
    for (let step = 0; step < 3; step++) {
      await expectBoard(review, games[first + step] ?? games.at(-1), 0);
      await expectBoard(review, better, 1);
      if (!isOver(better)) better = move(better, hintOn(better));
      await press('ArrowRight');
    }
    await choose(review, 'Back to the game');
    expect([review.move, boardsOf(review).length]).to.eql([first, 1]);
  });
});

it('stops a comparison, and does not play on, when the page goes to another move', async () => {
  const review = await reviewed();
  await choose(review, 'Compare');
  await until(() => button(review, 'Pause'));
  review.move = first + 1;
  await review.updateComplete;
  expect([boardsOf(review).length, Boolean(button(review, 'Pause'))]).to.eql([1, false]);
});

describe('A retry', () => {
  it('rates each move, hides the answer until it is found, and goes back in one press', async () => {
    const review = await reviewed();
    const changes = listen(review, 'replay-change');
    await choose(review, 'Try again');
    await pressArrow(played);
    await expectBoard(review, games[first + 1]);
    await until(() => gradeOf(review));
    expect(gradeOf(review)).to.equal(expected.moves[first].grade);
    expect(commentOf(review)).not.to.contain(capital(best));

    await choose(review, 'Try again');
    await expectBoard(review, games[first]);
    expect(arrowOf(review, 'arrow')).to.equal(undefined);
    await pressArrow(best);
    await until(() => spoken(review).includes('You found it!'));

    const found = move(games[first], best);
    const worst = judgeMoves(found).at(-1);
    await click(review, capital(worst.direction));
    await until(() => commentOf(review).includes(percent(worst.chance)));
    expect(review.cells).to.eql(move(found, worst.direction).cells);

    await press('Home');
    await expectBoard(review, games[first]);
    await click(review, 'Back to the game');
    expect(arrowOf(review, 'arrow')).to.equal(best);
    expect([changes.length, review.record]).to.eql([0, record]);
    await press('ArrowLeft');
    expect([review.move, localStorage.length]).to.eql([Math.max(0, first - 1), 0]);
  });

  it('takes Home and the Page keys on its board', async () => {
    const review = await reviewed({ move: mistakes[0] });
    await choose(review, 'Try again');
    await pressArrow(directions[mistakes[0]]);
    await press('Home');
    await expectBoard(review, games[mistakes[0]]);
    await press('PageDown');
    expect(review.move).to.be.within(mistakes[0] + 1, mistakes[1]);
  });

  it('does not say that an answer was found once it has been shown', async () => {
    const review = await reviewed({ move: first });
    await choose(review, 'Show answer');
    await choose(review, 'Try again');
    await pressArrow(best);
    await until(() => gradeOf(review));
    expect(commentOf(review)).not.to.contain('You found it');
  });

  it('takes swipes', async function () {
    if (!can.touch) this.skip();
    const review = await reviewed();
    await touch.tap(button(review, 'Try again'));
    const [board] = boardsOf(review);
    const [dx, dy] = { up: [0, -80], right: [80, 0], down: [0, 80], left: [-80, 0] }[best];
    await touch.swipe(centreOf(board), centreOf(board, dx, dy));
    await expectBoard(review, move(games[first], best));
  });

  it("never touches the player's game, even when it is lost", async () => {
    const game = await playing();
    await press('ArrowLeft');
    const { record: own } = game;
    const last = directions.length - 1;
    const review = await reviewed({ move: last, style: `${WIDE}; position: fixed; top: 0` });
    await choose(review, 'Try again');
    await pressArrow(directions[last]);
    await until(() => commentOf(review).includes('No move is left'));
    for (const key of ['Enter', 'Space', 'ArrowUp', 'r']) await press(key);
    await expectBoard(review, games.at(-1));
    expect(game.record).to.equal(own);
  });

  it('is not spoilt by a double click', async () => {
    const review = await reviewed();
    const answer = button(review, 'Show answer');
    for (const detail of [1, 2]) {
      answer.dispatchEvent(new MouseEvent('click', { detail, composed: true }));
      await review.updateComplete;
    }
    expect([boardsOf(review).length, arrowOf(review, 'arrow')]).to.eql([1, best]);
  });

  it('ends when the page goes to another move', async () => {
    const review = await reviewed();
    await choose(review, 'Try again');
    await pressArrow(best);
    review.move = games.length - 1;
    await expectBoard(review, games.at(-1));
    await press('ArrowLeft');
    expect(review.move).to.equal(games.length - 2);
  });
});

describe('Leaving a review', () => {
  it('takes one Escape from a retry or a comparison, and one more to close', async () => {
    const review = await reviewed({ move: first });
    const closes = listen(document, 'review-close');
    const dialog = add(create('dialog', {}, review));
    dialog.showModal();
    await choose(review, 'Show answer');
    for (const name of ['Try again', 'Compare']) {
      await choose(review, name);
      await press('Escape');
      await until(() => !button(review, 'Back to the game'));
    }
    expect([closes.length, dialog.open]).to.eql([0, true]);
    await press('Escape');
    await until(() => !dialog.open);
    expect(closes.length).to.equal(1);
  });

  it('ends the work, which starts again if it comes back', async () => {
    const workers = watchWorkers();
    const ready = listen(document, 'review-ready');
    const review = add(create('tm-review', { record }));
    await until(() => workers.running);
    expect([workers.running, Boolean(find(review, 'progress'))]).to.eql([1, true]);
    review.remove();
    expect(workers.running).to.equal(0);
    add(review);
    await until(() => ready.length);
    expect(workers).to.eql({ running: 0, started: 2 });
  });
});

describe('A review of something else', () => {
  it('drops the last game when its record changes', async () => {
    const review = await reviewed();
    await choose(review, 'Try again');
    const ready = listen(review, 'review-ready');
    const calm = playCarelessly({ size: 7, seed: 'calm' }, 5);
    review.record = playCarelessly({ seed: 'dropped' }).record;
    await review.updateComplete;
    review.record = calm.record;
    await until(() => ready.length);
    await expectBoard(review, calm.games[0]);
    expect(ready.map(({ detail }) => detail.review.moves.length)).to.eql([5]);
    expect(textOf(part(review, 'summary'))).to.contain('No mistakes');
  });

  it('says so of a game with no moves, and of a bad record', async () => {
    const review = await reviewed({ record: toRecord(createGame()) });
    expect(commentOf(review)).to.contain('no moves to review');
    review.record = 'tm9-later';
    await review.updateComplete;
    expect(textOf(part(review, 'notice'))).to.contain('newer format');
    expect(warnings.length).to.equal(1);
  });

  it('says when the work fails, and can try it again', async () => {
    let failures = 1;
    class Failing extends Worker {
      postMessage(request) {
        super.postMessage(failures-- > 0 ? { ...request, args: ['', 0] } : request);
      }
    }
    replace(window, 'Worker', Failing);
    const review = await show('tm-review', { record, move: first, style: WIDE });
    await until(() => commentOf(review).includes('could not run'));
    await choose(review, 'Try again');
    await until(() => gradeOf(review));
    expect([review.move, warnings.length]).to.eql([first, 1]);
  });
});

describe('The look of a review', () => {
  it('keeps the board and its sentence in view together, in any box', async () => {
    await setViewport({ width: 1100, height: 800 });
    const review = await reviewed();
    await choose(review, 'Show answer');
    const boxes = ['300 auto', '304 440', '378 560', '490 340', '690 370', '700 auto', '1020 710'];
    for (const next of ['Compare', 'Try again', 'Show answer']) {
      for (const box of boxes) {
        [review.style.width, review.style.height] = box.replace(/\d+/g, '$&px').split(' ');
        await nextFrame();
        const comment = part(review, 'comment');
        const controls = [part(review, 'slider'), ...find(review, '.buttons').children];
        expectInView(review, [...boardsOf(review), comment, ...controls]);
        expectTextInside(comment);
        for (const each of find(review, '.caption')?.children ?? []) {
          expect(each.scrollWidth, box).to.be.at.most(each.clientWidth);
        }
        for (const row of parts(review, 'mistake')) expectTextInside(row);
        expect(boardsOf(review)[0].offsetWidth).to.be.above(boardsOf(review)[1] ? 85 : 175);
      }
      if (button(review, next)) await choose(review, next);
    }
  });

  it('passes axe in every state, light and dark', async () => {
    if (can.emulateMedia) await emulateMedia({ reducedMotion: 'reduce' });
    const review = await reviewed();
    await expectNoAxeFindings(review);
    Object.assign(review.style, { colorScheme: 'dark', background: '#121212' });
    await choose(review, 'Show answer');
    for (const name of ['Compare', 'Try again']) {
      await choose(review, name);
      await expectNoAxeFindings(review);
    }
  });
});
