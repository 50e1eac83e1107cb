import { expect } from '@open-wc/testing';
import { toRecord } from '../../packages/core/src/index.js';
import { GameHistory } from '../../packages/element/src/history/index.js';
import {
  afterTest,
  mount,
  NEARLY_WON,
  nextFrame,
  part,
  settled,
  stopClock,
  until,
} from '../element/stage.js';
import {
  deleteDatabase,
  fillStorage,
  OTHER_CYCLE,
  otherDevice,
  played,
  playOn,
} from './players.js';

const tabs = [];

/** A page that has just loaded, with the classic game. */
async function openTab(attributes) {
  const game = await mount(attributes);
  const history = new GameHistory();
  const kept = history.keep(game, { resume: true });
  tabs.push(history);
  await history.ready;
  return { game, history, kept };
}

async function reload({ game, history }, attributes) {
  dispatchEvent(new Event('pagehide'));
  game.parentNode.remove();
  await history.close();
  return openTab(attributes);
}

const carry = async (from, to) => to.history.import(await from.history.export());

function playGames({ game }, count) {
  for (let each = 0; each < count; each++) {
    game.newGame();
    playOn(game, 5);
  }
}

afterEach(async () => {
  await Promise.all(tabs.splice(0).map((history) => history.close()));
  await deleteDatabase();
});

describe('the history of an element', () => {
  it('has each game that was moved in, the last played first, as it was left', async () => {
    const tab = await openTab();
    const finished = playOn(tab.game);
    tab.game.newGame();
    tab.game.newGame();
    const begun = playOn(tab.game, 7);
    tab.game.load(toRecord(played({ seed: 'guest' }, 9)));
    tab.game.move('up');

    const { history } = await reload(tab);
    const rows = history
      .games(4)
      .map(({ record, cells, score, over }) => [record, cells, score, over]);
    expect(rows).to.eql([
      [toRecord(begun), begun.cells, begun.score, false],
      [toRecord(finished), finished.cells, finished.score, true],
    ]);
    expect(history.totals(4)).to.include({ games: 2, wins: 0, bestScore: finished.score });
    expect(history.games(5)).to.eql([]);
  });

  it('takes up moves from before it was ready, and from before it was asked to', async () => {
    const game = await mount();
    const first = playOn(game, 9);
    const history = new GameHistory();
    tabs.push(history);
    history.keep(game);
    game.newGame();
    const second = playOn(game, 5);
    expect(history.isReady).to.equal(false);
    await history.ready;
    expect(history.games().map(({ record }) => record)).to.have.members(
      [first, second].map(toRecord),
    );
  });

  it('stores moves by itself, and tells other tabs', async () => {
    const [tab, other] = [await openTab(), await openTab({ size: 5 })];
    playOn(tab.game, 12);
    await until(() => other.history.games(4)[0]?.moves === 12);
  });

  it('marks a game as over when it was ended, or reached its limit', async () => {
    const { game, history } = await openTab({ 'max-moves': 6 });
    playOn(game);
    game.newGame();
    playOn(game, 3);
    game.end();
    expect(history.games().map(({ moves, over }) => [moves, over])).to.have.deep.members([
      [3, true],
      [6, true],
    ]);
  });

  it('keeps nothing with no-storage, or after stop()', async () => {
    const { game, history, kept } = await openTab({ 'no-storage': '' });
    playOn(game, 5);
    expect(history.games()).to.eql([]);
    game.noStorage = false;
    playOn(game, 6);
    kept.stop();
    playOn(game, 9);
    expect(history.games().map(({ moves }) => moves)).to.eql([6]);
  });

  it('describes one board after a win is undone, and no reload or import redoes it', async () => {
    const rules = { start: NEARLY_WON };
    const tab = await openTab(rules);
    tab.game.move('down');
    tab.game.move('left');
    const backup = await tab.history.export();
    tab.game.undo();
    const { cells, score } = tab.game.game;

    const { game, history } = await reload(tab, rules);
    await history.import(backup);
    expect(history.games()[0]).to.deep.include({ cells, score, tile: 1024, won: false });
    expect(game.game.cells).to.eql(cells);
    expect(history.totals(4)).to.include({ games: 1, wins: 1 });
  });

  it('follows a player who undoes and then ends with less', async () => {
    const { game, history } = await openTab({ seed: 'a' });
    const { score } = playOn(game, 150);
    while (game.game.moves > 10) game.undo();
    playOn(game, 20, OTHER_CYCLE);
    expect(history.games()[0].record).to.equal(game.record);
    expect(history.totals(4).bestScore).to.equal(score);
  });
});

describe('two devices', () => {
  it('keep a game that was finished on the other, after "Back to last game"', async () => {
    const [a, b] = [await openTab(), await otherDevice()];
    const exported = playOn(a.game, 30);
    await carry(a, b);
    expect(b.game.record).to.equal(toRecord(exported));
    const finished = playOn(b.game);
    b.game.newGame();
    playOn(b.game, 8);
    await carry(b, a);
    expect([a.game.record, a.game.best]).to.eql([b.game.record, finished.score]);

    part(await settled(a.game), 'back').click();
    expect(a.game.record).to.equal(toRecord(exported));
    playOn(a.game, 32, OTHER_CYCLE);
    a.game.undo();
    const { history } = await reload(a);
    expect(history.find(finished.setup)).to.include({ record: toRecord(finished), over: true });
  });

  it('keep the higher score of a game played on both, though the other has more moves', async () => {
    const [better, longer] = [played({ seed: 'a' }, 86, OTHER_CYCLE), played({ seed: 'a' }, 87)];
    expect(better.score).to.be.above(longer.score);
    const [a, b] = [await openTab(), await otherDevice()];
    b.game.restore(toRecord(better));
    a.game.restore(toRecord(longer));
    await carry(b, a);

    const { game, history } = await reload(a);
    expect(history.games().map(({ record }) => record)).to.eql([toRecord(better)]);
    expect(game.record).to.equal(toRecord(better));
  });

  it('count a game that was won on both as one game and one win', async () => {
    const rules = { start: NEARLY_WON, seed: 'a' };
    const [a, b] = [await openTab(rules), await otherDevice(rules)];
    a.game.move('left');
    b.game.move('right');
    await carry(b, a);
    await carry(a, b);
    await carry(b, a);
    for (const { history } of [a, b]) expect(history.totals(4)).to.include({ games: 1, wins: 1 });
  });

  it('leave another game under way on the board, and resume a size when it is opened', async () => {
    const [a, b] = [await openTab(), await otherDevice()];
    const own = playOn(a.game, 10);
    playOn(b.game, 50);
    b.game.size = 5;
    playOn(b.game, 40);
    await carry(b, a);
    expect(a.game.record).to.equal(toRecord(own));

    const { game } = await reload(a);
    game.size = 5;
    await settled(game);
    expect([game.record, game.best]).to.eql([b.game.record, b.game.best]);
    // New game is a choice, which coming back to the size must not undo.
    game.newGame();
    for (const size of [4, 5]) await settled(Object.assign(game, { size }));
    expect(game.game.moves).to.equal(0);
  });
});

describe('full storage', () => {
  it('loses nothing that is exported, imported after a reload and played on from', async () => {
    const tab = await openTab();
    playGames(tab, 3);
    await tab.history.save();
    const free = fillStorage();
    playGames(tab, 4);
    await tab.history.save();
    expect(tab.history.isFailing).to.equal(true);
    const backup = await tab.history.export();

    const next = await reload(tab);
    expect(next.history.totals(4).games).to.equal(3);
    free();
    await next.history.import(backup);
    playGames(next, 4);
    expect((await reload(next)).history.totals(4).games).to.equal(11);
  });
});

describe('the play clock', () => {
  it('counts from the first move, while the game is played and in sight', async () => {
    const clock = stopClock();
    const { game, kept } = await openTab();
    const passes = async (change) => {
      const before = kept.time;
      change();
      await settled(game);
      clock.now += 1000;
      return kept.time > before;
    };
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    afterTest(() => delete document.hidden);

    expect(await passes(() => game.play())).to.equal(false);
    expect(await passes(() => playOn(game, 1))).to.equal(true);
    for (const set of [(on) => (game.paused = on), (on) => (kept.paused = on), setHidden]) {
      expect([await passes(() => set(true)), await passes(() => set(false))]).to.eql([false, true]);
    }
    game.hidden = true;
    await until(async () => !(await passes(() => undefined)));
    game.hidden = false;
    await until(() => passes(() => undefined));
    expect(await passes(() => playOn(game))).to.equal(false);
    game.newGame();
    expect(kept.time).to.equal(0);
  });

  it('survives a reload, and gives the time to the winning tile', async () => {
    const clock = stopClock();
    const rules = { start: NEARLY_WON };
    const tab = await openTab(rules);
    tab.game.move('down');
    clock.now += 4000;

    const { game, history, kept } = await reload(tab, rules);
    clock.now += 60_000;
    game.play();
    await nextFrame();
    clock.now += 1500;
    let heard;
    game.addEventListener('game-won', () => (heard = kept.winTime));
    game.move('left');
    game.play();
    clock.now += 500;
    expect([heard, kept.time, history.games()[0].winTime]).to.eql([5500, 6000, 5500]);
    expect(history.totals(4).bestWinTime).to.equal(5500);
  });

  it('gives no time for a game that was begun without it', async () => {
    const { game, history, kept } = await openTab({ start: NEARLY_WON });
    game.restore(toRecord(played({ start: NEARLY_WON }, 1, ['down'])));
    game.move('left');
    expect([kept.time, kept.winTime, history.games()[0].won]).to.eql([undefined, undefined, true]);
  });
});
