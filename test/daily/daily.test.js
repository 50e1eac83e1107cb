import { expect } from '@open-wc/testing';
import { createGame, movesOf, toRecord } from '../../packages/core/src/index.js';
import '../../packages/element/src/elements/daily/index.js';
import '../../packages/element/src/elements/hint/index.js';
import { GameHistory, openHistory } from '../../packages/element/src/history/index.js';
import ar from '../../packages/element/src/locales/ar.js';
import de from '../../packages/element/src/locales/de.js';
import es from '../../packages/element/src/locales/es.js';
import fr from '../../packages/element/src/locales/fr.js';
import ja from '../../packages/element/src/locales/ja.js';
import pt from '../../packages/element/src/locales/pt.js';
import zh from '../../packages/element/src/locales/zh.js';
import {
  add,
  afterTest,
  centreOf,
  create,
  listen,
  nextFrame,
  part,
  parts,
  settled,
  stopClock,
  textOf,
  until,
  warnings,
} from '../element/stage.js';
import { mouse, press } from '../harness/input.js';
import {
  CYCLE,
  deleteDatabase,
  fillStorage,
  OTHER_CYCLE,
  played,
  playOn,
  setClock,
} from '../history/players.js';

const TODAY = '2027-03-05';
const history = openHistory();
// Tests share the page's history, so each has a series of its own.
let series;
let tests = 0;
let clock;

beforeEach(() => {
  series = `test${++tests}`;
  setClock(`${TODAY}T09:30`);
  clock = undefined;
});

after(async () => {
  await history.close();
  await deleteDatabase();
});

const dealOf = (date) => ({ seed: `${series}-${date}` });

async function drawn(daily) {
  await history.ready;
  await settled(daily.firstElementChild);
  return settled(daily);
}

/** A page that has just loaded. Any daily game from before has gone. */
async function visit(attributes = {}, gameAttributes = {}, ...children) {
  document.querySelector('tm-daily')?.remove();
  const game = create('tile-merge-game', gameAttributes, ...children);
  const daily = add(create('tm-daily', { series, style: 'width: 420px', ...attributes }, game));
  await drawn(daily);
  return { daily, game };
}

/** Presses a button a while after the last, so that it is no double click. */
async function click(daily, button) {
  clock ??= stopClock();
  clock.now += 2000;
  await drawn(daily);
  await mouse.click(centreOf(button));
  await drawn(daily);
}

const named = (daily, name) => parts(daily, 'button').find((each) => textOf(each) === name);
const statusOf = (daily) => textOf(part(daily, 'status'));
const dayButton = (daily, date) => parts(daily, 'day').find(({ value }) => value === date);

async function playDay(date, moves, cycle) {
  setClock(`${date}T09:30`);
  const page = await visit({ date });
  playOn(page.game, moves, cycle);
  await drawn(page.daily);
  return page;
}

function setLink(hash) {
  window.history.replaceState(null, '', hash);
  afterTest(() => window.history.replaceState(null, '', location.pathname + location.search));
}

/** A backup from a device that played the day so far. */
async function backupOf(date, moves, cycle = CYCLE) {
  const other = new GameHistory({ storage: false });
  const game = create('tile-merge-game', {
    ...dealOf(date),
    'no-storage': '',
    'storage-key': `tm-daily:${series}`,
  });
  other.keep(game);
  playOn(game, moves, cycle);
  const file = await other.export();
  await other.close();
  return file;
}

describe('<tm-daily>', () => {
  it('deals the released game of the day, without undo', async () => {
    const { daily, game } = await visit({ series: '' });
    expect(game.game.cells).to.eql(createGame({ seed: 'daily-2027-03-05' }).cells);
    expect(textOf(part(daily, 'bar'))).to.equal(
      'March 5 Your first attempt counts. No undo, no hints. 0',
    );
    expect(game.noUndo).to.equal(true);
  });

  it('does not call the first result a new best once another day has been played', async () => {
    await playDay('2027-03-04');
    await playDay(TODAY, 3);
    const { daily } = await visit({ date: '2027-03-04' });
    expect(textOf(part(daily, 'result')))
      .to.contain('Your result')
      .and.not.contain('New best');
  });

  it('ends on the result, the streak and Share, and tells the page once', async () => {
    await playDay('2027-03-04', 3);
    const results = listen(document, 'daily-result');
    const directions = movesOf(played(dealOf(TODAY)));
    const { daily, game } = await playDay(TODAY, directions.length - 1);
    daily.focus();
    await press(`Arrow${directions.at(-1).replace(/./, (letter) => letter.toUpperCase())}`);
    await drawn(daily);

    const { score, moves, record } = { ...game.game, record: game.record };
    const text = textOf(part(daily, 'result').querySelector('.panel'));
    expect(text).to.match(/^Your result [\d,]+ New best! Streak 2 .* Share Practice$/);
    expect(text).to.contain(score.toLocaleString('en')).and.contain(`Moves ${moves}`);
    expect(statusOf(daily)).to.equal('Next deal in 14 hr 30 min');
    expect(daily.shadowRoot.activeElement === part(daily, 'result')).to.equal(true);
    await until(() => getComputedStyle(game).visibility === 'hidden');

    await click(daily, part(daily, 'practice'));
    playOn(game);
    expect(game.record).to.equal(record);
    await visit();
    expect(results.map(({ detail }) => detail)).to.eql([{ date: TODAY, score, record, streak: 2 }]);
  });

  it('ignores a tap that was meant for the last move', async () => {
    const { daily, game } = await visit();
    clock = stopClock();
    playOn(game);
    await mouse.click(centreOf(part(await drawn(daily), 'practice')));
    expect(game.phase).to.equal('over');
  });

  it('shows the best of all days as Best, and no new best below it', async () => {
    const { game: first, daily: firstDaily } = await playDay('2027-03-04');
    expect(textOf(part(firstDaily, 'result'))).not.to.contain('New best');
    const { daily, game } = await playDay(TODAY, 9);
    game.end();
    expect([game.best, daily.previousAttempt.record]).to.eql([first.score, first.record]);
    expect(textOf(part(await drawn(daily), 'result'))).not.to.contain('New best');
  });

  it('shares the attempt and a link to this page, also after practice', async () => {
    const copied = [];
    const clipboard = { writeText: async (text) => copied.push(text) };
    Object.defineProperty(navigator, 'clipboard', { value: clipboard, configurable: true });
    afterTest(() => delete navigator.clipboard);
    const { daily, game } = await playDay(TODAY, 12);
    game.end();
    const { score, cells } = game.game;
    const { record } = game;
    await click(daily, part(await drawn(daily), 'practice'));
    playOn(game, 60, OTHER_CYCLE);
    expect(statusOf(await drawn(daily))).to.equal(`Practice Your result: ${score}`);

    await click(daily, named(daily, 'Your result'));
    await click(daily, part(daily, 'share'));
    const lines = copied[0].split('\n');
    expect(lines.slice(0, 2)).to.eql([
      'Tile Merge · March 5, 2027',
      `Score ${score} · Tile ${Math.max(...cells)}`,
    ]);
    expect([...lines.slice(2, 6).join('')].map((square) => square !== '⬛')).to.eql(
      cells.map(Boolean),
    );
    expect(lines.slice(6)).to.eql([`${location.href}#daily=${TODAY}`]);
    expect([daily.attempt.record, textOf(part(daily, 'share'))]).to.eql([record, 'Copied']);

    clipboard.writeText = () => Promise.reject(new Error());
    await click(daily, part(daily, 'share'));
    expect(daily.shadowRoot.activeElement.value).to.equal(copied[0]);
  });

  it('marks a second start as practice, from which the attempt can be resumed', async () => {
    const { daily, game } = await playDay(TODAY, 10);
    const { record, score } = game;
    game.newGame();
    playOn(game, 80, OTHER_CYCLE);
    expect(statusOf(await drawn(daily))).to.equal(`Practice First attempt: ${score}`);
    await click(daily, named(daily, 'Resume attempt'));
    expect(game.record).to.equal(record);
    for (const key of ['Left', 'Down']) await press(`Arrow${key}`);
    expect(daily.attempt.moves).to.be.above(10);
  });

  it('leaves no save behind for a past day, which opens all the same', async () => {
    const { record } = (await playDay('2027-03-02', 9)).game;
    for (const date of ['2027-03-03', '2027-03-04', TODAY]) await playDay(date, 9);
    const saves = () => Object.keys(localStorage).filter((key) => key.includes(series));
    await until(() => saves().every((key) => key.includes(TODAY)));
    expect(saves()).to.not.eql([]);
    expect((await visit({ date: '2027-03-02' })).game.record).to.equal(record);
  });

  it("takes up a past day's save that the history never heard of, before it deletes that", async () => {
    const unheard = add(
      create('tile-merge-game', { ...dealOf('2027-03-04'), 'storage-key': `tm-daily:${series}` }),
    );
    const { score } = playOn(unheard);
    unheard.remove();
    const { daily } = await visit();
    await until(() => !Object.keys(localStorage).join().includes('2027-03-04'));
    expect(daily.previousAttempt).to.include({ score, over: true });
  });

  it('is kept whatever the page does with its own hold on the history', async () => {
    const { daily, game } = await visit();
    history.keep(game).stop();
    await history.close();
    playOn(game, 5);
    await openHistory().save();
    const reloaded = new GameHistory();
    await reloaded.close();
    expect([daily.attempt.moves, reloaded.days(series).get(TODAY).moves]).to.eql([5, 5]);
  });

  it('gives each reader a streak and a board of their own, which they can erase', async () => {
    const [ann, bob] = ['ann', 'bob'].map((name) => openHistory(`${series}-${name}`));
    const { daily, game } = await visit({ 'storage-key': `${series}-ann` });
    const signIn = async (name) => {
      daily.storageKey = `${series}-${name}`;
      await Promise.all([ann.save(), bob.save()]);
      await drawn(daily);
      return [daily.streak, game.game.moves];
    };
    await signIn('ann');
    playOn(game, 9);
    expect([await signIn('bob'), await signIn('ann')]).to.eql([
      [0, 0],
      [1, 9],
    ]);
    expect([bob.games().length, history.days(series).size]).to.eql([0, 0]);

    await ann.clear();
    expect([await signIn('ann'), game.best, localStorage.length]).to.eql([[0, 0], 0, 0]);
    daily.remove();
    await Promise.all([ann.close(), bob.close()]);
  });

  it('gives no hint until the attempt is over', async () => {
    const hint = create('tm-hint', { slot: 'actions' });
    const { daily, game } = await visit({}, {}, hint);
    playOn(game, 5);
    hint.watch();
    expect([game.guest, hint.offsetWidth]).to.eql([false, 0]);
    expect(history.isAttemptOpen(game.game.setup)).to.equal(true);
    game.end();
    await click(daily, part(await drawn(daily), 'practice'));
    expect(hint.offsetWidth).to.be.above(0);
    expect(history.isAttemptOpen(game.game.setup)).to.equal(false);
  });

  it('stores nothing with no-storage, and keeps the attempt once storage is allowed', async () => {
    const { daily, game } = await visit({}, { 'no-storage': '' });
    const { score } = playOn(game);
    await click(daily, part(await drawn(daily), 'practice'));
    playOn(game, 5, OTHER_CYCLE);
    expect([daily.streak, localStorage.length, history.days(series).size]).to.eql([1, 0, 0]);
    game.noStorage = false;
    await until(() => history.days(series).size && daily.attempt);
    expect(history.days(series).get(TODAY)).to.include({ score, over: true });
  });
});

describe('the day on show', () => {
  it('is tomorrow from a friend’s link, which counts and leads to today', async () => {
    setClock(`${TODAY}T23:30`);
    setLink('#daily=2027-03-06).');
    const { daily, game } = await visit();
    expect(game.seed).to.equal(dealOf('2027-03-06').seed);
    playOn(game);
    expect(textOf(part(await drawn(daily), 'bar'))).to.equal('March 6 Daily game Today’s game 1');
    await click(daily, named(daily, 'Today’s game'));
    playOn(game);
    expect([daily.streak, statusOf(await drawn(daily))]).to.eql([2, 'Next deal in 24 hr 30 min']);
  });

  it('follows a router that sets and removes the date with the address', async () => {
    setLink('#daily=2027-03-01');
    const { daily } = await visit({ date: '2027-03-01' });
    setLink('#daily');
    daily.removeAttribute('date');
    expect((await drawn(daily)).shownDate).to.equal(TODAY);
  });

  it('is today, with the reason, for a date that is bad or has not begun', async () => {
    for (const [date, reason] of [
      ['2027-02-30', 'no daily game'],
      ['2027-03-08', 'not begun'],
    ]) {
      const { daily } = await visit({ date });
      expect([daily.shownDate, warnings.splice(0).length]).to.eql([TODAY, 1]);
      expect(textOf(part(daily, 'notice'))).to.contain(reason);
    }
  });

  it('turns at midnight if its board is untouched, even under a first move', async () => {
    setClock(`${TODAY}T23:59:59.700`);
    const { daily, game } = await visit();
    await until(() => daily.shownDate === '2027-03-06');

    // A timer that sleep has held up comes too late.
    setClock('2027-03-07T00:00:02');
    CYCLE.some((direction) => game.move(direction));
    expect([game.seed, game.game.moves]).to.eql([dealOf('2027-03-07').seed, 0]);
    expect(history.days(series).size).to.equal(0);
  });

  it('stays past midnight, and past a reload, while its attempt is unfinished', async () => {
    const { game } = await playDay(TODAY, 5);
    setClock('2027-03-06T00:05');
    playOn(game, 8);
    const next = await visit();
    expect([next.daily.shownDate, next.game.game.moves]).to.eql([TODAY, 8]);
    playOn(next.game);
    expect([next.daily.streak, (await visit()).daily.shownDate]).to.eql([1, '2027-03-06']);
  });

  it('is picked in the calendar, which tells finished, unfinished and late days apart', async () => {
    await playDay('2027-03-01');
    await playDay('2027-03-04', 1);
    setClock(`${TODAY}T09:30`);
    const { daily, game } = await visit({ date: TODAY });
    const picked = listen(document, 'date-change');
    await click(daily, part(daily, 'streak'));
    for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await press(key);
    expect(statusOf(await drawn(daily))).to.equal('Adds nothing to your streak.');
    expect(picked.map(({ detail }) => detail)).to.eql([{ date: '2027-03-03' }]);
    expect(document.activeElement === game).to.equal(true);
    playOn(game);

    await click(daily, part(daily, 'streak'));
    const days = ['01', '02', '03', '04'].map((day) => dayButton(daily, `2027-03-${day}`));
    const looks = days
      .map((day) => getComputedStyle(day))
      .map((look) => look.borderTop + look.backgroundColor);
    expect(new Set(looks).size).to.equal(4);
    expect(days.map((day) => day.querySelector('.spoken').textContent.split(', ')[2])).to.eql([
      'Played on the day',
      undefined,
      'Played later',
      'Unfinished',
    ]);
    expect([daily.streak, dayButton(daily, '2027-03-06').disabled]).to.eql([1, true]);
  });
});

describe('a daily game on two devices', () => {
  it('is one game, whose result is the attempt that ended first', async () => {
    const { games } = history.totals(4);
    const { daily } = await playDay(TODAY);
    await history.import(await backupOf(TODAY, Infinity, OTHER_CYCLE));
    const scores = [daily.attempt, ...daily.attempt.otherLines].map(({ score }) => score);
    expect(history.totals(4).games - games).to.equal(1);
    expect(scores).to.eql(
      [CYCLE, OTHER_CYCLE].map((cycle) => played(dealOf(TODAY), Infinity, cycle).score),
    );
  });

  it('is as the other left it after an import, whether or not it was on show', async () => {
    const { daily, game } = await playDay(TODAY, 10);
    await history.import(await backupOf(TODAY, 40));
    expect(game.record).to.equal(toRecord(played(dealOf(TODAY), 40)));
    daily.remove();
    await history.import(await backupOf(TODAY, 60));
    const next = await visit();
    expect(next.game.record).to.equal(toRecord(played(dealOf(TODAY), 60)));
    expect(statusOf(next.daily)).not.to.contain('Practice');
  });

  it('keeps its streak when a tab that met full storage writes at last', async () => {
    const free = fillStorage();
    const { daily } = await playDay('2027-03-01', 5);
    await history.save();
    expect(textOf(part(await drawn(daily), 'notice'))).to.equal('Your streak is not being saved.');
    const later = ['2027-03-02', '2027-03-03', '2027-03-04', TODAY];
    free();
    const otherTab = new GameHistory();
    for (const date of later) await otherTab.import(await backupOf(date, 5));
    await otherTab.close();

    setClock(`${TODAY}T09:30`);
    playOn(daily.firstElementChild, 6);
    await history.save();
    const reloaded = new GameHistory();
    await reloaded.close();
    expect([...reloaded.days(series).keys()]).to.have.members(['2027-03-01', ...later]);
    await until(() => daily.streak === 5);
    expect(parts(await drawn(daily), 'notice').length).to.equal(0);
  });
});

describe('the look of <tm-daily>', () => {
  const BOXES = [
    [300, 250],
    [300, 600],
    [720, 300],
  ];

  function expectInside(daily, nodes, what) {
    const box = daily.getBoundingClientRect();
    for (const node of nodes) {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      const beyond = Math.max(
        box.left - left,
        right - box.right,
        box.top - top,
        bottom - box.bottom,
      );
      expect(beyond, `${textOf(node)} in ${what}`).to.be.below(1);
      expect(node.scrollWidth - node.clientWidth, `${textOf(node)} in ${what}`).to.be.below(2);
    }
  }

  it('fits its box in every language', async () => {
    const { daily, game } = await playDay('2027-03-04');
    setClock(`${TODAY}T09:30`);
    for (const [lang, messages] of Object.entries({ en: {}, ar, de, es, fr, ja, pt, zh })) {
      Object.assign(daily, { lang, messages, dir: lang === 'ar' ? 'rtl' : 'ltr' });
      for (const [width, height] of BOXES) {
        Object.assign(daily.style, { width: `${width}px`, height: `${height}px` });
        await daily.updateComplete;
        const own = [...daily.shadowRoot.querySelectorAll('[part=bar] button, .day, .panel > *')];
        expectInside(daily, [game, ...own], `${lang}, ${width}x${height}`);
      }
    }
    await nextFrame();
  });
});
