import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { toRecord, undo } from '../core/samples.mjs';
import { MemoryStore, openTab, playOn } from './memory-store.mjs';

const recordOf = (state) => toRecord(state.game);

function storeWithGame(moves, settings) {
  const store = new MemoryStore();
  const tab = playOn(openTab(store, settings), moves);
  return { store, tab, record: recordOf(tab) };
}

function playAnother(tab, moves) {
  tab.newGame();
  return recordOf(playOn(tab, moves));
}

function wayBack(tab) {
  assert.equal(tab.goBack(), true);
  return recordOf(tab);
}

describe('the last game', () => {
  it('is offered for 20 moves of the next, after a reload too', () => {
    const { store, tab, record } = storeWithGame(70);
    playAnother(tab, 19);
    assert.deepEqual([tab.offersLastGame, openTab(store).offersLastGame], [true, true]);
    playOn(tab, 1);
    assert.deepEqual([tab.offersLastGame, openTab(store).goBack()], [false, false]);
    tab.undo();
    assert.equal(wayBack(openTab(store)), record);
  });

  it('swaps with the present one, so going back loses nothing', () => {
    const { store, tab, record } = storeWithGame(70);
    const short = playAnother(tab, 3);
    assert.deepEqual(
      [wayBack(tab), wayBack(openTab(store)), wayBack(tab)],
      [record, short, record],
    );
  });

  it('is displaced by a game of 20 moves or a longer one, and by no other', () => {
    for (const [first, second, kept] of [
      [70, 19, 70],
      [70, 20, 20],
      [5, 6, 6],
      [6, 5, 6],
    ]) {
      const { tab } = storeWithGame(first);
      playAnother(tab, second);
      playAnother(tab, 1);
      tab.goBack();
      assert.equal(tab.game.moves, kept);
    }
  });

  it('yields to the game just left, until the first move', () => {
    const { tab } = storeWithGame(70);
    const short = playAnother(tab, 2);
    tab.newGame();
    tab.newGame();
    assert.deepEqual([tab.undo(), recordOf(tab)], [true, short]);
  });

  it('is not reached by undo once the new game has been moved in', () => {
    const { tab } = storeWithGame(70);
    playAnother(tab, 3);
    let undone = 0;
    while (tab.undo()) undone++;
    assert.deepEqual([undone, tab.game.moves, tab.offersLastGame], [3, 0, true]);
  });

  it('is safe whichever write of a swap or a new game fails', () => {
    for (const entry of ['game', 'journal', 'last']) {
      for (const swaps of [false, true]) {
        const { store, tab, record } = storeWithGame(70);
        if (swaps) playAnother(tab, 3);
        store.fails = (method, key) => method === 'set' && key.includes(`:${entry}:`);
        if (swaps) tab.goBack();
        else playAnother(tab, 3);
        store.fails = () => false;
        const reloaded = openTab(store);
        if (recordOf(reloaded) !== record) assert.equal(wayBack(reloaded), record);
      }
    }
  });

  it('is copied aside when it cannot be read', () => {
    const { store, tab } = storeWithGame(30);
    playAnother(tab, 30);
    store.entries.set(store.keyOf('last'), 'tm2-future 0');
    playAnother(openTab(store), 1);
    assert.equal(store.entries.get(store.keyOf('last-kept-1')), 'tm2-future 0');
  });
});

describe('a finished game', () => {
  const settings = { size: 5, maxMoves: 40 };

  it('is offered only until the first move of the next', () => {
    const { store, tab } = storeWithGame(40, settings);
    tab.newGame();
    assert.equal(tab.offersLastGame, true);
    playOn(tab, 1);
    assert.deepEqual([tab.offersLastGame, openTab(store, settings).offersLastGame], [false, false]);
  });

  it('never displaces a live game', () => {
    const { store, tab } = storeWithGame(40, settings);
    const finished = tab.game;
    const live = playAnother(tab, 15);
    tab.restore(finished);
    playAnother(tab, 1);
    assert.equal(wayBack(openTab(store, settings)), live);
  });

  it('yields to a live game, however short', () => {
    const { tab } = storeWithGame(40, settings);
    const live = playAnother(tab, 2);
    playAnother(tab, 1);
    assert.equal(wayBack(tab), live);
  });
});

describe('restore()', () => {
  const { game: atFifty } = storeWithGame(50).tab;

  it('of the same game further on offers no way back', () => {
    const store = new MemoryStore();
    const tab = openTab(store);
    tab.restore(undo(atFifty, 25));
    tab.restore(atFifty);
    assert.deepEqual([tab.offersLastGame, openTab(store).offersLastGame], [false, false]);
  });

  it('of the last game further on offers the game that it replaces', () => {
    const tab = openTab(new MemoryStore());
    tab.restore(undo(atFifty, 25));
    const short = playAnother(tab, 3);
    tab.restore(atFifty);
    assert.equal(wayBack(tab), short);
  });

  it('of the same game further back keeps the moves that it takes away', () => {
    const tab = openTab(new MemoryStore());
    tab.restore(atFifty);
    tab.restore(undo(atFifty, 25));
    assert.equal(wayBack(tab), toRecord(atFifty));
  });

  it('move by move does not prolong the offer of an earlier game', () => {
    const { tab } = storeWithGame(30);
    const offers = [];
    for (const behind of [49, 40, 30, 29]) {
      tab.restore(undo(atFifty, behind));
      offers.push(tab.offersLastGame);
    }
    assert.deepEqual(offers, [true, true, true, false]);
  });
});

describe('a game at its winning move', () => {
  const settings = { start: '4 4 . / . . . / . . .', target: 8 };

  it('opens on the win, until it is played on', () => {
    const store = new MemoryStore();
    openTab(store, settings).move('left');
    const tab = openTab(store, settings);
    assert.deepEqual([tab.phase, tab.hasJustWon, tab.move('down')], ['won', true, false]);
    tab.play();
    assert.deepEqual([tab.phase, tab.move('down')], ['playing', true]);
    assert.equal(openTab(store, settings).phase, 'title');
    assert.deepEqual([tab.undo(), tab.phase], [true, 'playing']);
  });
});

describe('an ended game', () => {
  for (const moves of [0, 7]) {
    it(`of ${moves} moves stays ended through undo, a reload, another tab and the way back`, () => {
      const store = new MemoryStore();
      const tab = playOn(openTab(store), moves);
      const other = openTab(store);
      assert.deepEqual([tab.end(), tab.end()], [true, false]);
      const record = recordOf(tab);
      for (const each of [tab, other, openTab(store)]) {
        const played = [each.undo(), each.move('left'), each.move('right')];
        assert.deepEqual(
          [played, each.phase, recordOf(each)],
          [[false, false, false], 'over', record],
        );
      }
      tab.restore(tab.game);
      tab.newGame();
      assert.deepEqual([wayBack(tab), tab.phase, openTab(store).phase], [record, 'over', 'over']);
    });

    it(`comes back ended when its record is restored after New game and ${moves} moves`, () => {
      const { store, tab, record } = storeWithGame(9);
      const { game } = tab;
      tab.end();
      playAnother(tab, moves);
      tab.restore(game);
      assert.deepEqual([recordOf(tab), tab.phase, openTab(store).phase], [record, 'over', 'over']);
    });
  }

  it('does not end the next game of the same seed at the same place', () => {
    const settings = { seed: 'again' };
    const { store, tab, record } = storeWithGame(1, settings);
    tab.end();
    assert.deepEqual([playAnother(tab, 1), openTab(store, settings).phase], [record, 'title']);
  });
});

describe('no-storage', () => {
  it('can come and go, and the game and the best stay', () => {
    const { store, tab } = storeWithGame(10, { size: 5, noStorage: true });
    assert.equal(store.entries.size, 0);
    tab.configure({ noStorage: false });
    const shown = [recordOf(playOn(tab, 70)), tab.best];
    tab.configure({ noStorage: true });
    assert.deepEqual([recordOf(tab), tab.best], shown);
    playOn(tab, 5);
    assert.equal(openTab(store).game.moves, 80);
    tab.configure({ noStorage: false });
    assert.deepEqual([tab.game.moves, openTab(store).game.moves], [85, 85]);
  });

  it('lifted after New game keeps the deal and the way back', () => {
    const { store, tab, record } = storeWithGame(60, { size: 5, noStorage: true });
    const deal = playAnother(tab, 0);
    tab.configure({ noStorage: false });
    assert.deepEqual(
      [recordOf(tab), recordOf(openTab(store)), wayBack(tab)],
      [deal, record, record],
    );
  });

  for (const moves of [9, 90]) {
    it(`lifted after ${moves} moves over a save of 30 goes on with the longer, and keeps both`, () => {
      const { store, tab: earlier, record } = storeWithGame(30);
      const tab = playOn(openTab(store, { size: 5, noStorage: true }), moves);
      const [longer, shorter] = moves > 30 ? [recordOf(tab), record] : [record, recordOf(tab)];
      const best = Math.max(tab.best, earlier.best);
      tab.configure({ noStorage: false });
      const reloaded = openTab(store);
      assert.deepEqual([recordOf(tab), recordOf(reloaded), reloaded.best], [longer, longer, best]);
      assert.equal(wayBack(reloaded), shorter);
    });
  }

  it('lifted with another setup does not store the one before', () => {
    const { store, tab } = storeWithGame(10, { size: 5, noStorage: true });
    tab.configure({ size: 4, noStorage: false });
    assert.deepEqual(store.keys(), []);
  });

  it('lifted after the saves were deleted stores the game again', () => {
    const { store, tab, record } = storeWithGame(30);
    tab.configure({ noStorage: true });
    tab.saves.clear();
    assert.equal(store.entries.size, 0);
    tab.configure({ noStorage: false });
    assert.deepEqual([recordOf(openTab(store)), openTab(store).best], [record, tab.best]);
  });
});

describe('a tab that writes over newer moves', () => {
  /** One tab plays on from move 10 while the other is held up, and then that one acts. */
  function race({ moves = 690, act = (tab) => tab.undo(), isReloaded = false } = {}) {
    const settings = { size: 6, target: 2 ** 20, seed: 'race' };
    const { store, tab } = storeWithGame(10, settings);
    const stale = isReloaded ? openTab(store, settings) : tab;
    const [other, oldEntries, writes] = [openTab(store, settings), new Map(store.entries), []];
    store.setItem = (key, newValue) => {
      writes.push({ key, newValue });
      store.entries.set(key, newValue);
    };
    const record = recordOf(playOn(other, moves));
    // A tab that is held up still sees its own writes.
    store.setItem = (key, value) => {
      for (const entries of [oldEntries, store.entries]) entries.set(key, value);
    };
    store.getItem = (key) => oldEntries.get(key) ?? null;
    act(stale);
    delete store.getItem;
    delete store.setItem;
    return { stale, other, writes, record, reload: () => openTab(store, settings) };
  }

  it('keeps them as the last game when it hears of them, though their tab has closed', () => {
    const { stale, writes, record, reload } = race();
    for (const write of writes) stale.sync(write);
    assert.equal(wayBack(reload()), record);
  });

  it('gives back the best score that they set, though their tab has closed', () => {
    const { stale, other, writes, reload } = race({ moves: 30, act: (tab) => playOn(tab, 5) });
    assert.ok(reload().best < other.best);
    for (const write of writes) stale.sync(write);
    assert.equal(reload().best, other.best);
  });

  for (const isReloaded of [false, true]) {
    for (const [name, act] of [
      ['an undo', (tab) => assert.ok(tab.undo())],
      ['a move', (tab) => assert.ok(tab.move('up'))],
      ['the same first move', (tab) => playOn(tab, 1)],
    ]) {
      const when = isReloaded ? 'as its first step' : 'after its own play';
      it(`keeps even a few of them, and its own game, with ${name} ${when}`, () => {
        for (const moves of name === 'the same first move' ? [2, 3] : [1, 2, 3]) {
          const { stale, other, writes, record, reload } = race({ moves, act, isReloaded });
          const own = recordOf(stale);
          for (const write of writes) stale.sync(write);
          other.sync();
          assert.deepEqual([stale, other, reload()].map(recordOf), [own, own, own]);
          assert.equal(wayBack(reload()), record);
        }
      });
    }
  }

  it('has them kept by their own tab, though it has closed itself', () => {
    const { other, record, reload } = race();
    other.sync();
    assert.equal(wayBack(reload()), record);
  });

  it('is not suspected when it hears late of the very move that it has taken back', () => {
    const { store, tab } = storeWithGame(30);
    const other = openTab(store);
    playOn(other, 1);
    const writes = [...store.entries].map(([key, newValue]) => ({ key, newValue }));
    tab.undo();
    for (const write of writes) tab.sync(write);
    assert.deepEqual([tab.game.moves, tab.offersLastGame], [30, false]);
  });

  it('keeps its last game when it hears late of several moves that it has taken back', () => {
    const { store, tab, record } = storeWithGame(60);
    playAnother(tab, 22);
    const [other, writes] = [openTab(store), []];
    for (let step = 0; step < 3; step++) {
      playOn(other, 1);
      writes.push(...[...store.entries].map(([key, newValue]) => ({ key, newValue })));
    }
    for (let step = 0; step < 6; step++) tab.undo();
    for (const write of writes) tab.sync(write);
    assert.equal(wayBack(tab), record);
  });

  it('is not suspected of an ordinary undo, or of an ordinary new game of the same seed', () => {
    const settings = { size: 5, seed: 'same' };
    const { store, tab } = storeWithGame(50, settings);
    const idle = openTab(store, settings);
    for (let step = 0; step < 5; step++) tab.undo();
    idle.sync();
    assert.equal(store.keyOf('last'), undefined);
    playAnother(tab, 25);
    playAnother(tab, 1);
    idle.sync();
    idle.goBack();
    assert.equal(idle.game.moves, 25);
  });
});
