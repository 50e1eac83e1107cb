import { expect } from '@open-wc/testing';
import '../../packages/element/src/elements/hint/index.js';
import ar from '../../packages/element/src/locales/ar.js';
import de from '../../packages/element/src/locales/de.js';
import es from '../../packages/element/src/locales/es.js';
import fr from '../../packages/element/src/locales/fr.js';
import ja from '../../packages/element/src/locales/ja.js';
import pt from '../../packages/element/src/locales/pt.js';
import zh from '../../packages/element/src/locales/zh.js';
import { rateMoves } from '../../packages/solver/src/index.js';
import { mouse, press } from '../harness/input.js';
import { expectNoAxeFindings, expectTextInside } from './legibility.js';
import {
  add,
  afterTest,
  button,
  centreOf,
  create,
  expectPictureOfGame,
  listen,
  NEARLY_OVER,
  NEARLY_WON,
  nextFrame,
  PAIRS,
  part,
  parts,
  playing,
  settled,
  stopClock,
  spoken,
  textOf,
  until,
  warnings,
} from './stage.js';

async function coached(start, attributes, parent) {
  const game = await playing(start, attributes, parent);
  const hint = add(create('tm-hint', { slot: 'actions' }), game);
  await settled(hint);
  // The game makes room for its new row in the next frame.
  await settled(game);
  return { game, hint };
}

const labelsOf = (hint) => parts(hint, 'button').map(textOf);
const adviceOf = (hint) => spoken(hint).trim();

function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true });
  afterTest(() => (original ? Object.defineProperty(owner, name, original) : delete owner[name]));
}

/** Counts the questions that workers are asked, their answers and their ends. */
function watchWorkers() {
  const counts = { asked: 0, answered: 0, cancelled: 0, ended: 0 };
  class Counted extends Worker {
    postMessage(message) {
      if (message.cancel) counts.cancelled++;
      else if (!counts.asked++) this.addEventListener('message', () => counts.answered++);
      super.postMessage(message);
    }
    terminate() {
      counts.ended++;
      super.terminate();
    }
  }
  replace(window, 'Worker', Counted);
  return counts;
}

const FAILED = 'The moves could not be rated.';

/** Spoils one question on its way, so that the real solver throws. */
function failQuestion(number) {
  class Failing extends Worker {
    postMessage(request) {
      super.postMessage(--number ? request : { ...request, args: [{ cells: [] }] });
    }
  }
  replace(window, 'Worker', Failing);
}

describe('Hint', () => {
  it("shows and announces a worker's advice without playing it, and the keys play on", async () => {
    const workers = watchWorkers();
    const { game, hint } = await coached(NEARLY_WON);
    const advice = rateMoves(game.game)[0].direction.replace(/./, (letter) => letter.toUpperCase());
    await mouse.click(button(hint, 'Hint'));
    await until(() => adviceOf(hint));
    expect([adviceOf(hint), labelsOf(hint)[0], game.game.moves, workers.answered]).to.eql([
      `Hint: ${advice}`,
      advice,
      0,
      1,
    ]);
    expect([game.arrow, parts(await settled(game), 'arrow').length]).to.eql([
      advice.toLowerCase(),
      1,
    ]);
    await expectNoAxeFindings(game);

    await press('ArrowDown');
    await settled(game);
    expect([adviceOf(hint), labelsOf(hint)[0], game.game.moves]).to.eql(['', 'Hint', 1]);
    expect(parts(game, 'arrow').length).to.equal(0);
  });

  it('advises the move that the ratings put first, where `bestMove` would risk the game', async () => {
    const { game, hint } = await coached('2 4 2 . / 64 32 8 4 / 2 64 32 8 / 32 128 64 16');
    hint.hint();
    await until(() => game.arrow);
    expect(game.arrow).to.equal('up');
  });

  it('keeps the largest tile in its corner, where the solver would safely take it out', async () => {
    const { game, hint } = await coached('32 16 2 2 / 8 8 . . / 4 2 . . / . . . .');
    hint.hint();
    await until(() => game.arrow);
    expect([game.arrow, rateMoves(game.game)[0].direction]).to.eql(['left', 'right']);
  });

  it('says when the solver fails, and works at the next press', async () => {
    failQuestion(1);
    const { game, hint } = await coached(PAIRS);
    await mouse.click(button(hint, 'Hint'));
    await until(() => parts(hint, 'note').length);
    expect([textOf(part(hint, 'note')), warnings.length]).to.eql([FAILED, 1]);
    await mouse.click(button(hint, 'Hint'));
    await until(() => game.arrow);
    expect(parts(await settled(hint), 'note').length).to.equal(0);
  });

  it('drops advice for a board that has since changed', async () => {
    const workers = watchWorkers();
    const { game, hint } = await coached(PAIRS);
    hint.hint();
    await until(() => adviceOf(hint));
    hint.hint();
    // The solver has loaded, so the question has left, and its answer cannot come before the move.
    game.move('down');
    await until(() => workers.answered + workers.cancelled >= 2);
    expect(adviceOf(await settled(hint))).to.equal('');
  });

  it('gives no advice while the game is paused, and takes back what it gave', async () => {
    const workers = watchWorkers();
    const { game, hint } = await coached(PAIRS);
    hint.hint();
    await until(() => adviceOf(hint));
    game.paused = true;
    hint.hint();
    hint.watch();
    await settled(game);
    expect([adviceOf(await settled(hint)), workers.asked, game.guest]).to.eql(['', 1, false]);
    expect(game.arrow).to.equal(undefined);
  });

  it('works on the main thread where a worker cannot be made', async () => {
    replace(window, 'Worker', undefined);
    const { hint } = await coached(PAIRS);
    await mouse.click(button(hint, 'Hint'));
    await until(() => adviceOf(hint));
    expect(adviceOf(hint)).to.match(/^Hint: (Left|Right|Down)$/);
  });

  it('stands alone with no-watch', async () => {
    const { game, hint } = await coached(PAIRS);
    hint.noWatch = true;
    hint.watch();
    expect([labelsOf(await settled(hint)), game.guest]).to.eql([['Hint'], false]);
  });

  it('serves a game from outside it, and hands it the keys', async () => {
    const hint = add(create('tm-hint', { for: 'mine' }));
    const game = await playing(PAIRS, { id: 'mine' });
    await mouse.click(button(hint, 'Hint'));
    await until(() => game.arrow);
    await press('ArrowDown');
    expect(game.game.moves).to.equal(1);
  });

  it('offers nothing inside a <tm-daily> until that says that the attempt is over', async () => {
    const daily = add(create('tm-daily'));
    const { game, hint } = await coached(PAIRS, {}, daily);
    const workers = watchWorkers();
    hint.hint();
    hint.watch();
    expect([hint.offsetWidth, workers.asked, game.guest]).to.eql([0, 0, false]);
    daily.attemptOver = true;
    daily.dispatchEvent(new Event('daily-change'));
    await settled(hint);
    await settled(game);
    await mouse.click(button(hint, 'Hint'));
    await until(() => game.arrow);
  });

  it('looks disabled at game over', async () => {
    const { game, hint } = await coached(NEARLY_OVER);
    const areDim = () =>
      parts(hint, 'button')
        .slice(0, 2)
        .map((each) => getComputedStyle(each).opacity < 0.6);
    expect(areDim()).to.eql([false, false]);
    await press('ArrowLeft');
    await settled(game);
    await settled(hint);
    expect(areDim()).to.eql([true, true]);
  });

  it("takes the game's messages, then its own, and fits in 220px", async () => {
    const { game, hint } = await coached(PAIRS, {}, add(create('div', { style: 'width: 220px' })));
    game.messages = de;
    hint.messages = { hint: 'Hilfe' };
    await settled(game);
    expect(labelsOf(await settled(hint))).to.eql(['Hilfe', 'Zusehen', '']);
    for (const each of parts(hint, 'button')) expectTextInside(each);
    expect(game.scrollWidth).to.equal(220);
  });
});

describe('Watch', () => {
  async function watching(start = NEARLY_WON) {
    const { game, hint } = await coached(start);
    // The speed can be pressed only while the solver plays, and a test may need its first moves.
    for (let click = 0; click < 3; click++) {
      parts(hint, 'button')[2].click();
      await hint.updateComplete;
    }
    await mouse.click(button(hint, 'Watch'));
    await until(() => game.game.moves > 0);
    return { game, hint };
  }

  async function expectStill(game, workers) {
    await until(() => workers.answered + workers.cancelled >= workers.asked);
    const before = [game.game.moves, workers.asked];
    // At the top speed a move comes nearly every frame.
    for (let frame = 0; frame < 8; frame++) await nextFrame();
    expect([game.game.moves, workers.asked]).to.eql(before);
  }

  it("plays on past a win as a guest, and leaves the player's game and best alone", async () => {
    const { game, hint } = await watching();
    await until(() => game.game.cells.includes(2048) && game.phase === 'playing');
    expect(labelsOf(hint)).to.eql(['', 'Stop', '16×']);
    await mouse.click(parts(hint, 'button')[2]);
    expect(labelsOf(await settled(hint))).to.eql(['', 'Stop', '1×']);
    await mouse.click(button(hint, 'Stop'));
    await expectPictureOfGame(game);
    expect(getComputedStyle(parts(hint, 'button')[2]).visibility).to.equal('hidden');
    await mouse.click(button(game, 'Back to my game'));
    expect([game.guest, game.game.moves, game.best, localStorage.length]).to.eql([false, 0, 0, 0]);
  });

  for (const [cause, act] of Object.entries({
    'a key': () => press('x'),
    'a move': () => press('ArrowDown'),
    'a click on the board': (game) => mouse.click(part(game, 'board')),
    'a click elsewhere': () => mouse.click({ x: 700, y: 20 }),
    'a script': (game) => game.unload(),
    'a pause': (game) => (game.paused = true),
    'end()': (game) => game.end(),
    removal: (_, hint) => hint.remove(),
  })) {
    it(`stops at ${cause}`, async () => {
      const workers = watchWorkers();
      const { game, hint } = await watching(PAIRS);
      await act(game, hint);
      await expectStill(game, workers);
      const label = parts(hint, 'button')[1].querySelector('.label:not(.unused)');
      expect([label.textContent.trim(), localStorage.length]).to.eql(['Watch', 0]);
      expect(workers.ended).to.equal(cause === 'removal' ? 1 : 0);
    });
  }

  for (const box of [
    'width: 300px',
    'width: 375px',
    'width: 650px; height: 310px',
    'width: 480px; height: 344px',
    'width: 500px; height: 310px',
    'width: 400px; height: 280px',
  ]) {
    it(`puts Stop where Watch was, and fits its note, in a game of ${box}`, async () => {
      const { game, hint } = await coached(PAIRS, { style: box }, add(create('div')));
      const boxes = () =>
        parts(hint, 'button').map((each) => JSON.stringify(each.getBoundingClientRect()));
      await settled(game);
      await mouse.move({ x: 0, y: 0 });
      const before = boxes();
      const watch = centreOf(button(hint, 'Watch'));
      await mouse.click(watch);
      await until(() => game.game.moves > 0);
      await settled(game);
      expect(boxes()).to.eql(before);
      expectTextInside(part(hint, 'note'), hint);
      await mouse.click(watch);
      expect(labelsOf(await settled(hint))).to.eql(['Hint', 'Watch', '']);
      for (const messages of [{}, ar, de, es, fr, ja, pt, zh]) {
        hint.messages = messages;
        expectTextInside(part(await settled(hint), 'note'), hint);
      }
    });
  }

  it("plays no move for the key that stops it, and says that the copy is the solver's", async () => {
    const { game, hint } = await watching(PAIRS);
    const played = listen(game, 'keydown');
    await press('ArrowDown');
    expect([played.length, labelsOf(await settled(hint))[1]]).to.eql([0, 'Watch']);
    expect(textOf(part(hint, 'note'))).to.equal('This is the solver’s copy. It is not saved.');
    game.undo();
    expect(parts(await settled(hint), 'note').length).to.equal(1);
    game.load(game.record);
    expect(parts(await settled(hint), 'note').length).to.equal(0);
  });

  it("leaves New game to start a saved game of the player's own", async () => {
    const { game, hint } = await watching(PAIRS);
    await mouse.click(button(hint, 'Stop'));
    await mouse.click(part(game, 'new-game'));
    await press('ArrowLeft');
    expect([game.guest, game.game.moves, game.best]).to.eql([false, 1, 8]);
    game.load(game.record);
    game.newGame();
    expect(game.guest).to.equal(true);
  });

  it('stops and says so when the solver fails, and can start again', async () => {
    failQuestion(3);
    const { game, hint } = await watching(PAIRS);
    await until(() => labelsOf(hint)[1] === 'Watch');
    expect([game.game.moves, textOf(part(hint, 'note'))]).to.eql([2, FAILED]);
    expect(warnings.length).to.equal(1);
    await mouse.click(button(hint, 'Watch'));
    await until(() => game.game.moves > 2);
    expect(textOf(part(hint, 'note'))).to.contain('is playing');
  });

  it('stops at the limit of moves', async () => {
    const { game, hint } = await coached(PAIRS, { 'max-moves': 2 });
    hint.watch();
    await until(() => game.phase === 'over');
    expect([game.game.moves, labelsOf(await settled(hint))[1]]).to.eql([2, 'Watch']);
  });

  it('stops at game over', async () => {
    const { game, hint } = await coached(NEARLY_OVER.replace('4 8 16', '512 8 16'));
    const endings = listen(game, 'game-over');
    hint.watch();
    await until(() => endings.length);
    await settled(game);
    expect([labelsOf(hint)[1], endings[0].detail.guest]).to.eql(['Watch', true]);
  });

  for (const [way, act] of Object.entries({
    button: (game) => mouse.click(parts(game, 'primary').at(-1)),
    key: (game) => (game.focus(), press('Enter')),
  })) {
    it(`leads from its game over back to the player's own game, by the main ${way}`, async () => {
      const { game, hint } = await coached(PAIRS, { 'max-moves': 2 });
      game.move('left');
      const { record } = game;
      const clock = stopClock();
      hint.watch();
      await until(() => game.phase === 'over');
      expect(textOf(parts(await settled(game), 'primary').at(-1))).to.equal('Back to my game');
      clock.now += 1000;
      await act(game);
      expect([game.guest, game.record, game.phase]).to.eql([false, record, 'playing']);
    });
  }

  it('rests while the tab is hidden', async () => {
    const workers = watchWorkers();
    const { game } = await watching(PAIRS);
    replace(document, 'hidden', true);
    await expectStill(game, workers);
    const { moves } = game.game;
    Object.defineProperty(document, 'hidden', { value: false });
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => game.game.moves > moves);
  });
});
