import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { anyDirection, createGame, forAll, move, publicPart, toRecord } from '../core/samples.mjs';
import { MemoryStore, openTab, playOn } from './memory-store.mjs';

const recordOf = (state) => toRecord(state.game);

function storeWithGame(moves = 30) {
  const store = new MemoryStore();
  return { store, tab: playOn(openTab(store), moves) };
}

describe('a save', () => {
  it('holds the last move, and the best score, after any run of actions in any of two tabs', () => {
    const anyAction = fc.oneof(
      { weight: 12, arbitrary: anyDirection },
      { weight: 3, arbitrary: fc.constant('undo') },
      fc.constantFrom('newGame', 'switch'),
    );
    forAll(
      [fc.array(anyAction, { maxLength: 120, size: 'max' })],
      (actions) => {
        const store = new MemoryStore();
        const settings = { size: 4, seed: 'same' };
        const tabs = [openTab(store, settings), openTab(store, settings)];
        let best = 0;
        for (const action of actions) {
          const [tab] = tabs;
          if (action === 'switch') tabs.reverse();
          else if (action === 'newGame') tab.newGame();
          else if (action === 'undo' ? tab.undo() : tab.move(action)) {
            best = Math.max(best, tab.game.score);
            const reloaded = openTab(store, settings);
            assert.deepEqual([recordOf(reloaded), reloaded.best], [recordOf(tab), best]);
          }
        }
      },
      60,
    );
  });

  it('writes nothing before a move, so an abandoned game stays saved', () => {
    const store = new MemoryStore();
    const tab = openTab(store);
    tab.play();
    tab.newGame();
    assert.equal(store.entries.size, 0);
    const record = recordOf(playOn(tab, 5));
    tab.newGame();
    assert.equal(recordOf(openTab(store)), record);
    assert.equal(openTab(store).game.moves, 5);
    playOn(tab, 1);
    assert.equal(recordOf(openTab(store)), recordOf(tab));
  });

  it('has no limit of moves, and most moves write only a short journal', () => {
    const store = new MemoryStore();
    const settings = { size: 8, seed: 'long', target: 2 ** 31 };
    const tab = playOn(openTab(store, settings), 200_100);
    let recordsWritten = 0;
    store.fails = (method, key) =>
      void (recordsWritten += method === 'set' && key.includes(':game:'));
    playOn(tab, 1000);
    assert.ok(recordsWritten >= 4 && recordsWritten <= 5, `${recordsWritten} records`);
    assert.ok(store.entries.get(store.keyOf('journal')).length < 220);
    assert.equal(openTab(store, settings).game.moves, 201_100);
  });

  it('ignores a journal that names an older record', () => {
    const store = new MemoryStore();
    const tab = playOn(openTab(store, { size: 6 }), 201);
    store.fails = (method, key) => method === 'set' && key.includes('journal');
    playOn(tab, 1);
    assert.equal(store.entries.get(store.keyOf('journal')).length, 214);
    assert.equal(recordOf(openTab(store, { size: 6 })), recordOf(tab));
  });

  it('is deleted for every setup of one storage key, and no tab writes it again', () => {
    const store = new MemoryStore({ 'tile-merge-demo:1:size': '4' });
    playOn(openTab(store, { storageKey: 'a' }), 3);
    const kept = store.keys();
    const tabs = [{ size: 5 }, { size: 5 }, { maxMoves: 40 }].map((settings) =>
      playOn(openTab(store, settings), 30),
    );
    tabs[0].newGame();
    const record = recordOf(playOn(tabs[0], 30));
    tabs[1].sync();
    store.removeItem = (key) => {
      store.entries.delete(key);
      for (const tab of tabs.slice(1)) tab.sync();
    };
    tabs[0].saves.clear();
    for (const tab of tabs) tab.sync();
    assert.deepEqual(store.keys(), kept);
    assert.deepEqual([recordOf(tabs[0]), recordOf(tabs[1])], [record, record]);
  });

  it('is deleted records first, so that no tab goes back to a record without its journal', () => {
    const { store, tab } = storeWithGame();
    const other = openTab(store);
    store.keys = () => [...store.entries.keys()].reverse();
    store.removeItem = (key) => {
      store.entries.delete(key);
      other.sync();
    };
    tab.saves.clear();
    assert.deepEqual([other.game.moves, store.keys()], [30, []]);
  });

  it('that was never played in is not held in memory', async () => {
    setFlagsFromString('--expose-gc');
    const tab = openTab(new MemoryStore(), { seed: 'first' });
    const firstDeal = new WeakRef(tab.game);
    for (const seed of ['second', 'third']) tab.configure({ seed });
    // A WeakRef holds its target until the task ends.
    await new Promise(setImmediate);
    runInNewContext('gc')();
    assert.deepEqual([firstDeal.deref(), tab.game.setup.seed], [undefined, 'third']);
  });

  it('is not written by opening it, only by the push after that', () => {
    const { store, tab } = storeWithGame();
    tab.configure({ noStorage: true });
    playOn(tab, 5);
    const { saves } = tab;
    const way = ['left', 'right', 'up', 'down'].find((each) => move(tab.game, each) !== tab.game);
    const before = new Map(store.entries);
    saves.push = () => {};
    tab.configure({ noStorage: false });
    assert.deepEqual(store.entries, before);
    delete saves.push;
    // The journal lacks five moves, so the next one must not be added to it.
    tab.move(way);
    assert.deepEqual([recordOf(tab), tab.game.moves], [recordOf(openTab(store)), 36]);
  });

  it('is one for each setup, however that is spelled', () => {
    const store = new MemoryStore();
    playOn(openTab(store, {}), 3);
    playOn(openTab(store, { start: '2 2 . / . 4 . / . . .' }), 2);
    const movesIn = (settings) => openTab(store, settings).game.moves;
    assert.equal(movesIn({ size: '4', target: 2048, seed: '', storageKey: '' }), 3);
    assert.equal(movesIn({ start: '[[2,2,0],\r\n[0,4,0],[0,0,0]]', size: 7 }), 2);
    const others = [
      { size: 5 },
      { target: 512 },
      { seed: 'null' },
      { storageKey: 'b' },
      { maxMoves: 2 },
    ];
    assert.deepEqual(others.map(movesIn), [0, 0, 0, 0, 0]);
  });
});

describe('a deleted game', () => {
  for (const [when, steps] of Object.entries({
    'New game came before': (tab) => [tab.newGame(), tab.saves.clear()],
    'New game comes after': (tab) => [tab.saves.clear(), tab.newGame()],
    'another tab has it under a new deal': (tab, other) => [tab.newGame(), other.saves.clear()],
    'another tab has it behind another size'(tab, other) {
      tab.configure({ size: 4 });
      other.saves.clear();
      tab.configure({ size: 5 });
    },
  })) {
    it(`is not stored again when ${when}`, () => {
      const { store, tab } = storeWithGame();
      const { seed } = tab.game.setup;
      steps(tab, openTab(store));
      playOn(tab, 1);
      assert.deepEqual([tab.offersLastGame, openTab(store).game.moves], [false, 1]);
      assert.ok(![...store.entries.values()].join().includes(seed));
    });
  }

  it('is not stored again by a retry, when deleting it has made room', () => {
    const { store, tab } = storeWithGame();
    store.fails = (method) => method === 'set' && store.entries.size > 0;
    playOn(tab, 5);
    tab.saves.clear();
    tab.sync();
    assert.deepEqual([store.keys(), tab.game.moves, tab.saves.isFailing], [[], 35, false]);
  });
});

describe('a stale tab', () => {
  it('plays on the newer game, not over it', () => {
    const { store, tab } = storeWithGame(3);
    const stale = openTab(store);
    playOn(tab, 50);
    assert.equal(stale.undo(), true);
    assert.equal(openTab(store).game.moves, 52);
  });

  it('that once failed to save still follows the newer game', () => {
    const { store, tab: stale } = storeWithGame(3);
    store.fails = (method) => method === 'set';
    playOn(stale, 2);
    store.fails = () => false;
    const record = recordOf(playOn(openTab(store), 50));
    stale.sync();
    assert.deepEqual([recordOf(stale), recordOf(openTab(store))], [record, record]);
  });

  it('that failed to save keeps its own moves as the last game', () => {
    const { store, tab: stale } = storeWithGame(3);
    store.fails = (method) => method === 'set';
    const unsaved = recordOf(playOn(stale, 40));
    store.fails = () => false;
    playOn(openTab(store), 1);
    stale.goBack();
    assert.equal(recordOf(stale), unsaved);
  });

  it('makes the stored best catch up after a race', () => {
    const { store, tab } = storeWithGame();
    const key = store.keyOf('best');
    store.entries.set(key, '4');
    tab.sync({ key, oldValue: `${tab.best}`, newValue: '4' });
    assert.equal(store.entries.get(key), `${tab.best}`);
  });

  it('does not write back a best that was erased, though a lower one has followed at once', () => {
    const { store, tab } = storeWithGame();
    const key = store.keyOf('best');
    store.entries.set(key, '4');
    tab.sync({ key, oldValue: `${tab.best}`, newValue: null });
    tab.sync({ key, oldValue: null, newValue: '4' });
    assert.equal(store.entries.get(key), '4');
  });

  it('gets no best score from a tab that only watches, which could outlast an erasure', () => {
    const store = new MemoryStore();
    const watcher = openTab(store);
    playOn(openTab(store), 30);
    const key = store.keyOf('best');
    store.entries.delete(key);
    watcher.sync();
    assert.deepEqual([watcher.game.moves, store.entries.has(key)], [30, false]);
  });

  it('never lowers the best score', () => {
    const { store, tab } = storeWithGame(3);
    const stale = openTab(store);
    playOn(tab, 50);
    stale.newGame();
    playOn(stale, 5);
    assert.deepEqual([stale.best, openTab(store).best], [tab.best, tab.best]);
  });

  it('keeps its game when storage is cleared, and saves it whole with the next move', () => {
    const { store, tab } = storeWithGame();
    store.entries.clear();
    playOn(tab, 1);
    assert.deepEqual([openTab(store).game.moves, openTab(store).best], [31, tab.best]);
  });
});

describe('storage that fails', () => {
  for (const [kind, fails] of Object.entries({
    'is full': (method) => method === 'set',
    'has room for the record but not the journal': (method, key) =>
      method === 'set' && key.includes('journal'),
    'has no room for the best score': (method, key) => method === 'set' && key.includes('best'),
    'throws when touched': () => true,
  })) {
    it(`${kind}: one warning, and all is saved when it recovers, with no further move`, () => {
      const { store, tab } = storeWithGame();
      store.fails = fails;
      playOn(tab, 20);
      assert.deepEqual([tab.game.moves, tab.warnings.size, tab.saves.isFailing], [50, 1, true]);
      store.fails = () => false;
      tab.sync();
      assert.deepEqual([recordOf(openTab(store)), openTab(store).best], [recordOf(tab), tab.best]);
      assert.equal(store.entries.get(store.keyOf('best')), `${tab.best}`);
      assert.equal(tab.saves.isFailing, false);
    });
  }

  for (const change of [{ size: 4 }, { storageKey: 'other' }]) {
    it(`is tried again after a change of ${Object.keys(change)}, with the notice until then`, () => {
      const { store, tab } = storeWithGame();
      store.fails = (method) => method === 'set';
      const refused = [recordOf(playOn(tab, 30)), tab.best];
      tab.configure(change);
      if (change.storageKey) tab.saves.clear();
      assert.equal(tab.saves.isFailing, true);
      store.fails = () => false;
      playOn(tab, 1);
      assert.deepEqual([recordOf(openTab(store)), openTab(store).best], refused);
      assert.equal(tab.saves.isFailing, false);
    });
  }

  it('saves the old game, not the new deal, when it recovers after New game', () => {
    const { store, tab } = storeWithGame();
    store.fails = (method) => method === 'set';
    const record = recordOf(playOn(tab, 5));
    tab.newGame();
    store.fails = () => false;
    tab.sync();
    assert.equal(recordOf(openTab(store)), record);
  });

  it('from the start keeps both the game that was stored and the one played since', () => {
    const { store, tab: earlier } = storeWithGame(1);
    store.fails = () => true;
    const tab = playOn(openTab(store), 9);
    store.fails = () => false;
    playOn(tab, 1);
    assert.equal(openTab(store).game.moves, 10);
    assert.equal(store.entries.get(store.keyOf('game-kept-1')), recordOf(earlier));
  });
});

describe('a save that cannot be read', () => {
  const DAMAGE = {
    'is cut short': (text) => text.slice(0, -1),
    'is of the wrong shape': () => '{"grid":null}',
    'is from a newer release': (text) => `tm2${text.slice(3)}`,
    'is of another setup': () => toRecord(createGame({ size: 3 })),
  };
  for (const entry of ['game', 'journal']) {
    for (const [kind, damage] of Object.entries(DAMAGE)) {
      it(`is kept when its ${entry} ${kind}, and the game plays on`, () => {
        const { store, tab: earlier } = storeWithGame();
        const damaged = damage(store.entries.get(store.keyOf(entry)));
        store.entries.set(store.keyOf(entry), damaged);

        const tab = openTab(store);
        // A damaged journal costs only its own steps.
        assert.deepEqual([tab.game.moves, tab.best], [entry === 'game' ? 0 : 1, earlier.best]);
        assert.match([...tab.warnings].join(), /cannot read/);
        playOn(tab, 3);
        assert.equal(store.entries.get(store.keyOf(`${entry}-kept-1`)), damaged);
        assert.equal(recordOf(openTab(store)), recordOf(tab));
      });
    }
  }

  it('costs nothing to a tab that has the game open', () => {
    const { store, tab } = storeWithGame();
    store.entries.set(store.keyOf('journal'), 'damaged');
    playOn(tab, 1);
    assert.deepEqual([tab.game.moves, openTab(store).game.moves], [31, 31]);
  });

  it('is not written over while there is no room for its copy', () => {
    const { store } = storeWithGame();
    store.entries.set(store.keyOf('game'), 'tm2-future');
    store.fails = (method, key) => method === 'set' && key.includes('kept');
    playOn(openTab(store), 3);
    assert.equal(store.entries.get(store.keyOf('game')), 'tm2-future');
  });

  it('does not replace an earlier copy', () => {
    const { store } = storeWithGame();
    for (const text of ['first', 'second']) {
      store.entries.set(store.keyOf('game'), text);
      playOn(openTab(store), 1);
    }
    assert.deepEqual(
      [1, 2].map((copy) => store.entries.get(store.keyOf(`game-kept-${copy}`))),
      ['first', 'second'],
    );
  });

  it("is kept when it is a best score, and the saved game's score stands in", () => {
    const { store, tab } = storeWithGame();
    store.entries.set(store.keyOf('best'), '{"best":9000}');
    assert.equal(openTab(store).best, tab.game.score);
    playOn(openTab(store), 1);
    assert.equal(store.entries.get(store.keyOf('best-kept-1')), '{"best":9000}');
  });
});

describe('golden saves', () => {
  const goldens = JSON.parse(readFileSync(new URL('golden-saves.json', import.meta.url), 'utf8'));

  it('cover every size', () => {
    assert.deepEqual(
      [...new Set(goldens.map(({ game }) => game.setup.size))].sort(),
      [3, 4, 5, 6, 7, 8],
    );
  });

  for (const { settings, entries, game, best, phase, last, ended } of goldens) {
    it(`open whole for ${JSON.stringify(settings)}`, () => {
      const tab = openTab(new MemoryStore(entries), settings);
      assert.deepEqual([publicPart(tab.game), tab.best, tab.warnings.size], [game, best, 0]);
      if (phase) assert.equal(tab.phase, phase);
      while (tab.undo());
      assert.deepEqual(tab.game.cells, ended ? game.cells : createGame(game.setup).cells);

      assert.equal(tab.goBack(), Boolean(last));
      if (last)
        assert.deepEqual([publicPart(tab.game), tab.phase === 'over'], [last, Boolean(ended)]);
    });
  }
});
