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
import phosphor from '../../packages/element/src/themes/phosphor.js';
import poster from '../../packages/element/src/themes/poster.js';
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
import { can, mouse, press, touch } from '../harness/input.js';
import {
  CYCLE,
  deleteDatabase,
  fillStorage,
  muteTabs,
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
    const title = textOf(part(game, 'overlay').querySelector('.panel'));
    expect(title).to.contain('Daily game · March 5').and.contain('the same for everyone');
    playOn(game, 3);
    expect([game.undo(), game.game.moves]).to.eql([false, 3]);
  });

  it('writes nothing on its game, and is still the daily when a swap resets that', async () => {
    const { daily, game } = await playDay(TODAY, 5);
    expect(game.getAttributeNames()).to.eql([]);
    const { record } = game;
    Object.assign(game, { seed: 'mine', storageKey: 'mine' });
    expect([game.record, game.undo()]).to.eql([record, false]);

    const replacement = create('tile-merge-game');
    game.replaceWith(replacement);
    expect((await drawn(daily)).firstElementChild.record).to.equal(record);
    add(replacement);
    expect((await settled(replacement)).game.setup.seed).not.to.contain(series);
  });

  it('gives each size its own days, streak and best', async () => {
    for (const date of ['2027-03-03', '2027-03-04']) {
      setClock(`${date}T09:30`);
      playOn((await visit({}, { size: 3 })).game);
    }
    setClock(`${TODAY}T09:30`);
    const large = await visit({ date: '2027-03-04' });
    expect([large.daily.attempt, large.game.best]).to.eql([undefined, 0]);
    playOn(large.game);
    const { daily, game } = await visit({}, { size: 3 });
    const best = Math.max(...[...history.days(series, 3).values()].map(({ score }) => score));
    expect([daily.streak, daily.longestStreak, game.best]).to.eql([2, 2, best]);
  });

  it('goes on under a new move limit, or begins again if that is used up', async () => {
    const { record } = (await playDay(TODAY, 40)).game;
    expect((await visit({}, { 'max-moves': 50 })).game.record).to.equal(record);
    const { daily, game } = await visit({}, { 'max-moves': 30 });
    expect([game.game.moves, statusOf(daily)]).to.eql([
      0,
      'Your first attempt counts. No undo, no hints.',
    ]);
    playOn(game, Infinity, OTHER_CYCLE);
    expect((await visit()).daily.attempt).to.include({ over: true, record: game.record });
  });

  it('counts no practice towards Best', async () => {
    const { daily, game } = await playDay(TODAY, 12);
    game.end();
    const { score } = game;
    await click(daily, part(await drawn(daily), 'practice'));
    expect(playOn(game).score).to.be.above(score);
    await drawn(daily);
    expect([textOf(part(game, 'best')), parts(game, 'new-best').length]).to.eql([
      `Best ${score}`,
      0,
    ]);
  });

  it('keeps its result when storage is turned off during practice, until that is erased', async () => {
    const reader = openHistory(series);
    const results = listen(document, 'daily-result');
    const { daily, game } = await visit({ 'storage-key': series });
    await reader.ready;
    playOn(game, 12);
    game.end();
    const { record } = game;
    await click(daily, part(await drawn(daily), 'practice'));
    playOn(game, 5, OTHER_CYCLE);
    game.noStorage = true;
    await drawn(daily);
    playOn(game);
    await drawn(daily);
    expect([daily.attempt.record, daily.streak, results.length]).to.eql([record, 1, 1]);

    await reader.clear();
    await drawn(daily);
    expect([daily.attempt, game.game.moves]).to.eql([undefined, 0]);
    daily.remove();
    await reader.close();
  });

  it('keeps its result when the day is played again before consent', async () => {
    const first = await playDay(TODAY, 12);
    first.game.end();
    const { daily, game } = await visit({}, { 'no-storage': '' });
    playOn(game, Infinity, OTHER_CYCLE);
    game.noStorage = false;
    await until(() => daily.attempt?.otherLines.length);
    expect(daily.attempt.record).to.equal(first.game.record);
  });

  it('shares no query, but an address that the site has chosen, and the streak of that day', async () => {
    setLink('?email=ada&token=secret#top');
    for (const date of ['2027-03-03', '2027-03-04', TODAY]) await playDay(date, 3);
    const { daily } = await visit({ date: '2027-03-04' });
    const link = () => daily.resultText.split('\n').at(-1);
    expect(daily.resultText).to.contain('🔥2');
    expect(link()).to.equal(`${location.origin}/#daily=2027-03-04`);
    setLink('#/games?token=secret');
    expect(link()).to.equal(`${location.origin}/#/games`);
    setLink('#top');
    add(create('link', { rel: 'canonical', href: '/?p=7' }));
    expect(link()).to.equal(`${location.origin}/?p=7#daily=2027-03-04`);
    daily.setAttribute('share-url', ' https://example.com/play?from=share ');
    expect(link()).to.equal('https://example.com/play?from=share#daily=2027-03-04');
    daily.shareUrl = '/play';
    expect(link()).to.equal(`${location.origin}/play#daily=2027-03-04`);
    for (const bad of ['javascript:play()', 'example.com/play', '“https://example.com”', '#top']) {
      daily.shareUrl = bad;
      expect([link(), warnings.splice(0).length]).to.eql([
        `${location.origin}/?p=7#daily=2027-03-04`,
        1,
      ]);
    }
  });

  it('shares under the name on the game’s title', async () => {
    const { daily } = await visit({}, { target: 64, messages: '{"name":"Reach {target}"}' });
    expect(daily.resultText.split('\n')[0]).to.equal('Reach 64 · March 5, 2027');
    for (const { messages } of [phosphor, poster]) {
      const themed = await visit({}, { messages: JSON.stringify(messages) });
      expect(themed.daily.resultText.split('\n')[0]).to.equal('Tile Merge · March 5, 2027');
    }
  });

  it('keeps its dialog open through a double click, and closes it on a click outside', async () => {
    const { daily } = await visit();
    const dialog = part(daily, 'dialog');
    daily.style.width = '100%';
    const streak = centreOf(part(daily, 'streak'));
    await click(daily, part(daily, 'streak'));
    expect(streak.x).to.be.above(dialog.getBoundingClientRect().right);
    await mouse.click(streak);
    expect(dialog.open).to.equal(true);
    clock.now += 2000;
    await mouse.click({ x: 2, y: 2 });
    expect(dialog.open).to.equal(false);
  });

  it('shows days played, wins, the streaks, and how often each tile was the largest', async () => {
    const tiles = [];
    for (const [day, moves] of [
      ['01', 3],
      ['02', 70],
      ['03', 70],
      ['05', 70],
    ]) {
      setClock(`2027-03-${day}T09:30`);
      const { game } = await visit({ date: `2027-03-${day}` }, { target: 16 });
      tiles.push(Math.max(...playOn(game, moves).cells));
    }
    const { daily } = await visit({}, { target: 16 });
    await click(daily, part(daily, 'streak'));
    const dialog = part(daily, 'dialog');
    expect(textOf(dialog.querySelector('dl'))).to.equal(
      'Days played 4 Wins 3 Streak 1 Longest streak 3',
    );
    const rows = [...dialog.querySelectorAll('.chart tr')].map(textOf);
    const counted = [...new Set(tiles)]
      .sort((a, b) => b - a)
      .map((tile) => `${tile} ${tiles.filter((each) => each === tile).length}`);
    expect(rows).to.eql(counted);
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

  it('ignores taps that run on from the last move, until they pause for a second', async () => {
    const { daily, game } = await visit();
    clock = stopClock();
    playOn(game);
    const practice = part(await drawn(daily), 'practice');
    for (const pause of [0, 700, 700]) {
      clock.now += pause;
      await mouse.click(centreOf(practice, -20, 0));
    }
    expect(game.phase).to.equal('over');
    clock.now += 1000;
    // WebKit counts clicks on one spot by the real clock.
    await mouse.click(centreOf(practice, 20, 0));
    expect(game.phase).to.equal('playing');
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
    expect(lines.slice(6)).to.eql([`${location.origin}/#daily=${TODAY}`]);
    expect([daily.attempt.record, textOf(part(daily, 'share'))]).to.eql([record, 'Copied']);

    clipboard.writeText = () => Promise.reject(new Error());
    // WebKit's driver would count another click here as a double one.
    part(daily, 'share').focus();
    await press('Enter');
    await until(() => part(daily, 'dialog').open);
    expect(daily.shadowRoot.activeElement.value).to.equal(copied[0]);
  });

  it('offers no other game until the attempt is over, even at a win', async () => {
    const { daily, game } = await visit({}, { target: 8 });
    for (let turn = 0; game.phase !== 'won'; turn++) game.move(CYCLE[turn % 4]);
    const { record } = game;
    game.newGame();
    await drawn(daily);
    expect([game.record, parts(game, 'new-game').length]).to.eql([record, 0]);
    game.end();
    await click(daily, part(await drawn(daily), 'practice'));
    expect([game.game.moves, parts(game, 'new-game').length]).to.eql([0, 1]);
  });

  it('brings the attempt back in place of practice that an earlier release saved', async () => {
    const { daily, game } = await playDay(TODAY, 10);
    daily.remove();
    const earlier = add(
      create('tile-merge-game', { ...dealOf(TODAY), 'storage-key': `tm-daily:${series}` }),
    );
    earlier.newGame();
    playOn(earlier, 30, OTHER_CYCLE);
    earlier.remove();
    expect((await visit()).game.record).to.equal(game.record);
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
    expect(game.game.setup.seed).to.equal(dealOf('2027-03-06').seed);
    playOn(game);
    expect(textOf(part(await drawn(daily), 'bar'))).to.equal('March 6 Daily game Today’s game 1');
    await click(daily, named(daily, 'Today’s game'));
    playOn(game);
    expect([daily.streak, statusOf(await drawn(daily))]).to.eql([2, 'Next deal in 24 hr 30 min']);
  });

  it('is read from a link as a chat leaves it', async () => {
    const endings = ['?utm_source=chat', '/', '”', '*', '\u200e'];
    const links = [...endings.map((end) => `#daily=2027-03-01${end}`), '#daily%3D2027-03-01'];
    for (const link of links) {
      setLink(link);
      const { daily } = await visit();
      expect(daily.shownDate, link).to.equal('2027-03-01');
      daily.remove();
    }
  });

  it('follows a router that sets and removes the date with the address', async () => {
    setLink('#daily=2027-03-01');
    const { daily } = await visit({ date: '2027-03-01' });
    setLink('#daily');
    daily.removeAttribute('date');
    expect((await drawn(daily)).shownDate).to.equal(TODAY);
  });

  it("warns that its game's storage key does not keep readers apart", async () => {
    await visit({}, { 'storage-key': 'ann' });
    expect(warnings.splice(0).join()).to.contain('set it on <tm-daily>');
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
    expect([game.game.setup.seed, game.game.moves]).to.eql([dealOf('2027-03-07').seed, 0]);
    expect(history.days(series).size).to.equal(0);
  });

  it('stays at midnight if the page has set it', async () => {
    const { daily } = await visit({ date: TODAY });
    setClock('2027-03-06T00:05');
    dispatchEvent(new Event('focus'));
    expect([(await drawn(daily)).shownDate, daily.date]).to.eql([TODAY, TODAY]);
  });

  it('stays when midnight passes while its unfinished attempt is out of the page', async () => {
    const { daily, game } = await visit({ date: '2027-03-01' });
    await click(daily, named(daily, 'Today’s game'));
    const { moves } = playOn(game, 5);
    const { parentNode } = daily;
    daily.remove();
    setClock('2027-03-06T00:05');
    parentNode.append(daily);
    expect([(await drawn(daily)).shownDate, game.game.moves]).to.eql([TODAY, moves]);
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
    expect([daily.date, daily.getAttribute('date')]).to.eql(['2027-03-03', TODAY]);
    expect(document.activeElement === game).to.equal(true);
    playOn(game);

    // A second click in the same place, so soon, could count as a double click.
    await drawn(daily);
    part(daily, 'streak').focus();
    await press('Enter');
    await drawn(daily);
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

  it('stays finished, and is reported once, when the other got further without finishing', async () => {
    const results = listen(document, 'daily-result');
    const { daily, game } = await playDay(TODAY, 12);
    game.end();
    await history.import(await backupOf(TODAY, 80, OTHER_CYCLE));
    await drawn(daily);
    expect([daily.attempt.record, daily.attemptOver, results.length]).to.eql([
      game.record,
      true,
      1,
    ]);
    expect(daily.attempt.otherLines.map(({ moves }) => moves)).to.eql([80]);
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

  it('leaves an attempt erased that another tab has begun again, though it has not heard of that', async () => {
    const { game } = await visit();
    playOn(game, 14);
    await history.save();
    muteTabs();

    const other = new GameHistory();
    await other.remove(game.game);
    const settings = { ...dealOf(TODAY), 'storage-key': `tm-daily:${series}` };
    const otherGame = add(create('tile-merge-game', settings));
    other.keep(otherGame);
    playOn(otherGame, 3);
    await other.close();
    await history.save();
    await settled(game);
    const moves = [game.game, otherGame.game, history.find(game.game.setup)].map(
      (each) => each.moves,
    );
    expect(moves).to.eql([3, 3, 3]);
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

  (can.devtools ? it : it.skip)('keeps its result in view until the swiping pauses', async () => {
    clock = stopClock();
    const { daily } = await playDay(TODAY);
    add(create('div', { style: 'height: 300vh' }));
    const from = centreOf(part(daily, 'result'));
    const swipe = () => touch.swipe(from, { ...from, y: from.y - 150 });
    for (let count = 0; count < 5; count++) {
      clock.now += 333;
      await swipe();
    }
    await nextFrame();
    expect(scrollY).to.equal(0);
    clock.now += 1000;
    const ended = listen(document, 'scrollend');
    await swipe();
    await until(() => ended.length);
    expect(scrollY).to.be.above(0);
  });

  it('puts no button of its result where the direction buttons were', async () => {
    const { daily, game } = await playDay(TODAY);
    const boxOf = (node) => node.getBoundingClientRect();
    for (const [width, height] of [
      ...BOXES,
      [344, 512],
      [374, 800],
      [480, 304],
      [600, 560],
      [960, 600],
    ]) {
      Object.assign(daily.style, { width: `${width}px`, height: `${height}px` });
      await settled(await settled(game));
      const arrows = boxOf(part(game, 'controls'));
      const buttons = boxOf(daily.shadowRoot.querySelector('.buttons'));
      if (arrows.height) expect(buttons.bottom, `${width}x${height}`).to.be.at.most(arrows.top);
    }
  });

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
