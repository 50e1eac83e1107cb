import { expect, oneEvent } from '@open-wc/testing';
import { toRecord } from '../../packages/core/src/index.js';
import '../../packages/element/src/elements/daily/index.js';
import {
  GameHistory,
  mergeBackups,
  openHistory,
} from '../../packages/element/src/history/index.js';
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
  muteTabs,
  OTHER_CYCLE,
  otherDevice,
  played,
  playOn,
  setClock,
} from './players.js';

const tabs = [];

/** A page that has just loaded, with the classic game. */
async function openTab(attributes, options = { resume: true }) {
  const game = await mount(attributes);
  const history = new GameHistory();
  const kept = history.keep(game, options);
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

  it("dates moves by when they were played, though another tab's undo is stored first", async () => {
    const [tab, other] = [await openTab({ seed: 'a' }), await openTab({ seed: 'a' })];
    playOn(other.game, 100);
    await other.history.save();
    playOn(other.game, 102);
    await until(() => tab.game.game.moves === 102);
    setClock(new Date(Date.now() + 20).toISOString());
    while (tab.game.game.moves > 99) tab.game.undo();
    const heard = oneEvent(other.history, 'change');
    await tab.history.save();
    await heard;
    await other.history.save();
    expect(other.history.games()[0].moves).to.equal(99);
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
    expect(history.totals(4).games).to.equal(0);
  });

  it('counts a win that was undone', async () => {
    const { game, history } = await openTab({ seed: 'a', target: 8 });
    while (game.phase !== 'won') playOn(game, game.game.moves + 1);
    game.undo();
    expect([history.games()[0].won, history.totals(4).wins]).to.eql([false, 1]);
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
    const { record, otherLines } = history.find(finished.setup);
    expect(record).to.equal(a.game.record);
    expect(otherLines.map((line) => [line.record, line.over])).to.eql([[toRecord(finished), true]]);
  });

  it('keep both lines of a game that one finished and the other took further', async () => {
    const [a, b] = [await openTab({ seed: 'a' }), await otherDevice({ seed: 'a' })];
    playOn(a.game, 30);
    a.game.end();
    playOn(b.game, 90, OTHER_CYCLE);
    const expected = [
      [a.game.record, true],
      [b.game.record, false],
    ];
    await carry(b, a);
    await carry(a, b);
    for (const { history } of [await reload(a, { seed: 'a' }), b]) {
      const [game, ...others] = history.games();
      expect(
        [game, ...game.otherLines].map(({ record, over }) => [record, over]),
      ).to.have.deep.members(expected);
      expect([others.length, history.totals(4).games]).to.eql([0, 1]);
    }
  });

  it('go on from the further move, also where that came while another size was on show', async () => {
    const [a, b] = [await openTab(), await otherDevice()];
    playOn(a.game, 20);
    await carry(a, b);
    playOn(b.game, 60);
    a.game.size = 5;
    await carry(b, a);
    expect((await reload(a)).game.record).to.equal(b.game.record);
  });

  it('follow an undo that was made on the other', async () => {
    const [a, b] = [await openTab(), await otherDevice()];
    playOn(a.game, 20);
    await carry(a, b);
    for (let count = 0; count < 5; count++) b.game.undo();
    await carry(b, a);
    expect([a.game.record, a.history.games()[0].otherLines]).to.eql([b.game.record, []]);
  });

  it("leave another tab's game alone when an import only raises Best", async () => {
    const [a, b] = [await openTab(), await otherDevice()];
    playOn(a.game, 10);
    a.game.remove();
    const otherTab = await mount();
    const further = playOn(otherTab, 30);
    const { score } = playOn(b.game);
    await carry(b, a);
    await settled(otherTab);
    expect([otherTab.record, otherTab.best]).to.eql([toRecord(further), score]);
  });

  for (const moves of [20, 1]) {
    it(`do not reverse another tab's undo of move ${moves}, which the history has yet to hear of`, async () => {
      const start = '2 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 4';
      const [a, b] = [await openTab({ start }), await otherDevice()];
      setClock('2027-03-01T12:00:00');
      playOn(a.game, moves);
      await a.history.save();
      const otherTab = await mount({ start });
      setClock('2027-03-01T12:00:10');
      otherTab.undo();
      await carry(b, a);
      await settled(otherTab);
      expect([otherTab.game.moves, a.game.game.moves]).to.eql([moves - 1, moves - 1]);
    });
  }

  it('do not reverse New game before the first points', async () => {
    const start = '2 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 4';
    const [a, b] = [await openTab({ start }), await otherDevice()];
    playOn(a.game, 1);
    a.game.newGame();
    await carry(b, a);
    expect([a.game.game.moves, a.game.best]).to.eql([0, 0]);
  });

  it('go on from a further move that another tab has imported', async () => {
    const [a, b] = [await openTab(), await otherDevice()];
    const list = { history: new GameHistory() };
    tabs.push(list.history);
    playOn(a.game, 20);
    await carry(a, b);
    playOn(b.game, 40);
    await carry(b, list);
    await carry(b, a);
    expect(a.game.record).to.equal(b.game.record);
  });

  for (const rules of [{ 'max-moves': 10 }, { 'storage-key': 'side' }]) {
    it(`give a game with ${Object.keys(rules)} neither the best nor the game of another`, async () => {
      const { game, history } = await openTab();
      playOn(game);
      game.newGame();
      playOn(game, 8);
      const other = await mount(rules);
      history.keep(other, { resume: true });
      await settled(other);
      expect([other.best, other.game.moves]).to.eql([0, 0]);
    });
  }

  it('count a game that was won on both as one game and one win', async () => {
    const rules = { target: 8, seed: 'a' };
    const [a, b] = [await openTab(rules), await otherDevice(rules)];
    playOn(a.game, 20);
    playOn(b.game, 20, OTHER_CYCLE);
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

describe('a game that is erased', () => {
  const recordsIn = (text) => text.match(/tm1-\w+-\w+-/g) ?? [];
  const stored = () => recordsIn(Object.values(localStorage).join());

  it('leaves the board, the save and the way back, in every tab', async () => {
    const [tab, other] = [await openTab(), await openTab()];
    const first = playOn(tab.game, 30);
    tab.game.newGame();
    const second = playOn(tab.game, 5);
    await tab.history.save();
    await until(() => other.history.games().length === 2);

    await tab.history.remove(tab.history.find(first.setup));
    expect([stored(), part(await settled(tab.game), 'back')?.localName]).to.eql([
      recordsIn(toRecord(second)),
      undefined,
    ]);
    await tab.history.remove(tab.history.find(second.setup));
    await until(() => other.game.game.moves === 0);
    expect([stored(), tab.game.game.moves]).to.eql([[], 0]);

    const next = playOn(other.game, 3);
    await other.history.save();
    expect((await reload(tab)).history.games().map(({ record }) => record)).to.eql([
      toRecord(next),
    ]);
  });

  for (const [name, erase] of Object.entries({
    remove: (history) => history.remove(history.games()[0]),
    clear: (history) => history.clear(),
  })) {
    it(`by ${name}() stays with its Best if storage fails, and so does another tab's replay`, async () => {
      const [tab, other] = [await openTab({ seed: 'a' }), await openTab({ seed: 'a' })];
      const first = playOn(tab.game, 40);
      await tab.history.save();
      const free = fillStorage();
      const error = await erase(tab.history).catch(({ message }) => message);
      free();
      expect(error).to.contain('No game was erased');
      expect([tab.game.record, tab.game.best]).to.eql([toRecord(first), first.score]);

      await other.history.save();
      other.game.newGame();
      const next = playOn(other.game, 12, OTHER_CYCLE);
      for (const { history } of [other, tab, other]) await history.save();
      const { game, history } = await reload(other, { seed: 'a' });
      const [listed] = history.games();
      expect([listed, ...listed.otherLines].map(({ record }) => record)).to.have.members(
        [first, next].map(toRecord),
      );
      expect([game.record, game.best]).to.eql([toRecord(next), first.score]);
    });

    it(`by ${name}() is not brought back by a tab that plays on before it hears of that`, async () => {
      const [tab, other] = [await openTab(), await openTab()];
      playOn(other.game, 9);
      await other.history.save();
      await tab.history.save();
      await erase(tab.history);
      const { setup } = other.game.game;
      if (other.game.game.moves) playOn(other.game, 12);
      await other.history.save();
      const { history, game } = await reload(tab);
      expect([history.find(setup), other.history.find(setup), game.game.moves]).to.eql([
        undefined,
        undefined,
        0,
      ]);
    });

    it(`by ${name}() is not brought back by moves that another tab had yet to record`, async () => {
      const [tab, other] = [await openTab(), await openTab()];
      playOn(tab.game, 7);
      await tab.history.save();
      await other.history.save();
      playOn(tab.game, 8);
      await tab.history.save();
      await until(() => other.game.game.moves === 8);
      playOn(other.game, 10);
      muteTabs();
      await erase(tab.history);
      await other.history.save();
      expect([other.history.games(), other.game.game.moves]).to.eql([[], 0]);
    });

    it(`by ${name}() is kept again if one tab begins it anew, and another plays on`, async () => {
      const [tab, other] = [await openTab({ seed: 'a' }), await openTab({ seed: 'a' })];
      playOn(tab.game, 9);
      await erase(tab.history);
      await other.history.save();
      playOn(tab.game, 1);
      await tab.history.save();
      await tab.history.close();
      await other.history.save();
      playOn(other.game, 6);
      expect(other.history.games()[0].moves).to.equal(6);
    });

    it(`by ${name}() takes its best score from a tab that hears only after it is begun again`, async () => {
      const [tab, other] = [await openTab({ seed: 'a' }), await openTab({ seed: 'a' })];
      playOn(tab.game, 30);
      await tab.history.save();
      await other.history.save();
      muteTabs();
      await erase(tab.history);
      const { score } = playOn(tab.game, 5, OTHER_CYCLE);
      await tab.history.save();
      await other.history.save();
      expect([other.game.game.moves, other.game.best]).to.eql([5, score]);
    });

    it(`by ${name}() is not brought back by a board that was not being kept`, async () => {
      const { game, history, kept } = await openTab({ seed: 'erased' });
      playOn(game, 9);
      kept.stop();
      await history.save();
      await erase(history);
      history.keep(game);
      playOn(game, 12);
      expect(history.games()).to.eql([]);

      game.newGame();
      playOn(game, 3, OTHER_CYCLE);
      expect(history.games().map(({ moves }) => moves)).to.eql([3]);
    });
  }

  for (const saved of ['with', 'without']) {
    it(`takes a best score that a tab saved ${saved} its game, before it heard of the erasure`, async () => {
      const [tab, other] = [await openTab(), await openTab()];
      playOn(other.game, 9);
      await other.history.save();
      await tab.history.save();
      await tab.history.remove(tab.history.games()[0]);
      if (other.game.game.moves) playOn(other.game, 40);
      // A held-up tab adds only to the journal, of a record that has gone.
      const record = Object.keys(localStorage).find((key) => key.includes(':game:'));
      if (saved === 'without') localStorage.removeItem(record);
      await other.history.save();
      expect([other.game.best, (await reload(tab)).game.best]).to.eql([0, 0]);
    });
  }

  for (const resume of [true, false]) {
    it(`takes the best score that it set, which falls to that of the others, with resume ${resume}`, async () => {
      const tab = await openTab({}, { resume });
      const best = playOn(tab.game, 60);
      tab.game.newGame();
      const lower = playOn(tab.game, 25);
      tab.game.newGame();
      playOn(tab.game, 1);
      await tab.history.remove(tab.history.find(best.setup));
      expect([tab.game.best, (await mount()).best]).to.eql([lower.score, lower.score]);
    });
  }

  it('loses a best score that a held-up tab has saved once more, and then lowered', async () => {
    const { game, history } = await openTab({}, {});
    const { score } = playOn(game, 30);
    await history.save();
    const key = Object.keys(localStorage).find((each) => each.includes(':best:'));
    // Storage already has the lower score when the events arrive.
    for (const [oldValue, newValue] of [
      [score, 5000],
      [5000, null],
      [null, score],
    ])
      dispatchEvent(new StorageEvent('storage', { key, oldValue, newValue }));
    expect([game.best, localStorage[key]]).to.eql([score, `${score}`]);
  });

  it('is not mistaken for a save that another tab deletes, whose game and best score stay', async () => {
    const { game, history } = await openTab({}, {});
    playOn(game, 30);
    game.newGame();
    playOn(game, 3);
    await history.save();
    const before = [game.record, game.best];
    for (const [key, oldValue] of Object.entries(localStorage)) {
      localStorage.removeItem(key);
      dispatchEvent(new StorageEvent('storage', { key, oldValue }));
    }
    expect([game.record, game.best]).to.eql(before);
  });

  it('leaves the way back to the game before it', async () => {
    const { game, history } = await openTab({}, {});
    const first = playOn(game, 30);
    game.newGame();
    await history.remove(playOn(game, 3));
    part(await settled(game), 'back').click();
    expect(game.record).to.equal(toRecord(first));
  });

  it('takes the best score with it when all are, also of a size that is not on show', async () => {
    const tab = await openTab();
    for (const size of [5, 4]) playOn(Object.assign(tab.game, { size }), 30);
    await tab.history.clear();
    expect([Object.keys(localStorage), tab.game.best]).to.eql([[], 0]);
    tab.game.size = 5;
    expect([tab.game.game.moves, tab.game.best]).to.eql([0, 0]);
    expect((await reload(tab)).history.games()).to.eql([]);
  });
});

describe('a reader', () => {
  let count = 0;
  const newName = () => `reader-${Date.now()}-${count++}`;

  async function signIn(name) {
    const game = await mount({ 'storage-key': name });
    const history = new GameHistory({ name });
    history.keep(game, { resume: true });
    tabs.push(history);
    await history.ready;
    return { game, history };
  }

  it('is refused an element whose save other readers would share', async () => {
    const name = newName();
    const { history } = await signIn(name);
    for (const attributes of [{}, { 'storage-key': 'side' }, { 'storage-key': `${name}0` }]) {
      const game = await mount(attributes);
      playOn(game, 5);
      expect(() => history.keep(game)).to.throw(Error, `storage-key="${name}"`);
    }
    expect(history.games()).to.eql([]);
  });

  it('can keep the game of a daily, which gives it a storage key', async () => {
    const name = newName();
    const daily = Object.assign(document.createElement('tm-daily'), { storageKey: name });
    const game = daily.appendChild(document.createElement('tile-merge-game'));
    const history = openHistory(name);
    tabs.push(history);
    history.keep(game);
    document.body.append(daily);
    afterTest(() => daily.remove());
    await history.ready;
    await settled(daily);
    playOn(game, 5);
    expect(history.games().map(({ moves, day }) => [moves, day.series])).to.eql([[5, 'daily']]);
  });

  it("is refused the game of a daily that is not this reader's", async () => {
    const name = newName();
    const { history } = await signIn(name);
    for (const storageKey of [undefined, `${name}:daily`]) {
      const daily = Object.assign(document.createElement('tm-daily'), { storageKey });
      const game = daily.appendChild(document.createElement('tile-merge-game'));
      expect(() => history.keep(game)).to.throw(Error, `storage-key="${name}" on <tm-daily>`);
    }
  });

  it('leaves no game in the default history, which kept the element before the sign-in', async () => {
    const { game, history: guests } = await openTab();
    playOn(game, 3);
    const name = newName();
    game.storageKey = name;
    const history = new GameHistory({ name });
    tabs.push(history);
    history.keep(game);
    await history.ready;
    playOn(game, 5);
    const movesIn = (each) => each.games().map(({ moves }) => moves);
    expect([movesIn(guests), movesIn(history)]).to.eql([[3], [5]]);
  });

  it('can have several saves', async () => {
    const name = newName();
    const { game, history } = await signIn(name);
    const side = await mount({ 'storage-key': `${name}:side` });
    history.keep(side);
    for (const each of [game, side]) playOn(each, 5);
    expect(history.games().length).to.equal(2);
  });

  it('neither gets nor erases the games that are played after the storage key has changed', async () => {
    const { game, history } = await signIn(newName());
    const own = playOn(game, 5);
    for (const key of [newName(), undefined]) {
      game.storageKey = key;
      playOn(game, 9);
    }
    expect(history.games().map(({ record }) => record)).to.eql([toRecord(own)]);
    await history.clear();
    expect((await mount()).game.moves).to.equal(9);
  });

  it("leaves another's save and board alone, even with that one's backup imported", async () => {
    const [visitor, reader] = [await openTab(), await signIn(newName())];
    const { score } = playOn(visitor.game, 30);
    await carry(visitor, reader);
    await reader.history.clear();
    const { game, best } = await mount();
    expect([game.moves, best]).to.eql([30, score]);

    await carry(visitor, reader);
    await visitor.history.clear();
    reader.game.storageKey = undefined;
    await settled(reader.game);
    expect([reader.game.game.moves, reader.game.best]).to.eql([0, 0]);
  });
});

describe('a site that syncs', () => {
  it('keeps a removed game off the board, until its deal is played again', async () => {
    const { game, history } = await openTab({ seed: 'a' });
    let stored;
    const sync = async () => {
      const { file } = await history.exportChanges();
      stored = mergeBackups(stored, await file?.text()).backup;
      await history.import(new Blob([stored]));
      const onServer = JSON.parse(stored).games.flatMap(({ lines }) => lines);
      return [[game.game], history.games(), onServer].map((list) => list.map(({ moves }) => moves));
    };
    setClock('2027-03-05T12:00');
    playOn(game, 40);
    await sync();
    await history.remove(history.games()[0]);
    expect(await sync()).to.eql([[0], [], []]);

    // A clock that is set back must not make the new game look older than the removal.
    setClock('2027-03-05T11:00');
    playOn(game, 6, OTHER_CYCLE);
    expect(await sync()).to.eql([[6], [6], [6]]);
    await history.clear();
    expect(await sync()).to.eql([[6], [6], [6]]);
  });

  describe('and has a game removed on another device', () => {
    let stored;
    const syncEach = async (...devices) => {
      for (const { history } of devices) {
        const { file } = await history.exportChanges();
        stored = mergeBackups(stored, await file?.text()).backup;
        await history.import(new Blob([stored]));
      }
    };
    const linesIn = ({ history }) =>
      history.games().flatMap((game) => [game, ...game.otherLines].map(({ moves }) => moves));

    async function removeOnPhone() {
      stored = undefined;
      const [tab, phone] = [await openTab({ seed: 'a' }), await otherDevice({ seed: 'a' })];
      playOn(tab.game, 40);
      await syncEach(tab, phone);
      await phone.history.remove(phone.history.games()[0]);
      return { tab, phone };
    }

    it('takes it off the board with its best score, though the page was reloaded', async () => {
      const { tab: before, phone } = await removeOnPhone();
      const tab = await reload(before, { seed: 'a' });
      await syncEach(phone, tab, phone);
      expect([linesIn(tab), linesIn(phone)]).to.eql([[], []]);
      for (const { game } of [tab, await reload(tab, { seed: 'a' })])
        expect([game.game.moves, game.best]).to.eql([0, 0]);
    });

    it('shows only the new game of a deal that was begun again, in every tab', async () => {
      const { tab, phone } = await removeOnPhone();
      const second = await openTab({ seed: 'a' });
      const { score } = playOn(phone.game, 6, OTHER_CYCLE);
      await syncEach(phone, tab);
      await second.history.save();
      await syncEach(second, tab, phone);
      expect([tab, second, phone].map(linesIn)).to.eql([[6], [6], [6]]);
      for (const { game } of [tab, second, await openTab({ seed: 'a' })])
        expect([game.game.moves, game.best]).to.eql([6, score]);
    });

    it('leaves it on the board, with its best score, if a backup has brought it back', async () => {
      stored = undefined;
      const [game, history] = [await mount(), openHistory()];
      tabs.push(history);
      history.keep(game);
      const { score } = playOn(game, 40);
      const phone = await otherDevice();
      await syncEach({ history }, phone);
      const file = await phone.history.export();
      await phone.history.remove(phone.history.games()[0]);
      await phone.history.import(file);
      await syncEach(phone, { history });
      for (const each of [game, await mount()])
        expect([each.game.moves, each.best]).to.eql([40, score]);
    });

    it('keeps it if it was played on meanwhile, by a clock that is behind', async () => {
      const { tab, phone } = await removeOnPhone();
      setClock('2001-03-05T12:00');
      await syncEach(phone);
      // The answer is to a request from before this move.
      playOn(tab.game, 41);
      await tab.history.import(new Blob([stored]));
      await syncEach(tab, phone);
      expect([tab.game.game.moves, linesIn(tab), linesIn(phone)]).to.eql([41, [41], [41]]);
    });
  });

  it('has nothing to send while only the clock runs', async () => {
    const { game, history } = await openTab();
    const clock = stopClock();
    playOn(game, 9);
    const { cursor } = await history.exportChanges();
    clock.now += 5000;
    expect((await history.exportChanges(cursor)).file).to.equal(undefined);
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
  });

  it('goes on from what another tab has counted', async () => {
    const clock = stopClock();
    const [a, b] = [await openTab(), await openTab()];
    playOn(a.game, 3);
    await a.history.save();
    await b.history.save();
    a.kept.paused = true;
    b.game.play();
    playOn(b.game, 6);
    clock.now += 23_000;
    await b.history.export();
    await a.history.save();
    expect([a.kept.time, a.history.games()[0].time]).to.eql([23_000, 23_000]);
  });

  it('gives the fastest win to the totals', async () => {
    const clock = stopClock();
    const { game, history } = await openTab({ seed: 'a', target: 16 });
    playOn(game, 1);
    clock.now += 700;
    playOn(game, 40);
    expect(history.totals(4).bestWinTime).to.equal(700);
  });

  it('gives no time for a game that was begun without it', async () => {
    const { game, history, kept } = await openTab({ start: NEARLY_WON });
    game.restore(toRecord(played({ start: NEARLY_WON }, 1, ['down'])));
    game.move('left');
    expect([kept.time, kept.winTime, history.games()[0].won]).to.eql([undefined, undefined, true]);
  });
});
