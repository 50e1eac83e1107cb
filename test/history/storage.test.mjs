import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { deleteDB, openDB } from 'idb';
import { toRecord } from '../../dist/lib/core/src/index.js';
import { Database } from '../../dist/lib/element/src/history/database.js';
import {
  GameHistory,
  MAX_BACKUP_MEGABYTES,
  mergeBackups,
  openHistory,
} from '../../dist/lib/element/src/history/index.js';
import {
  backupOf,
  CYCLE,
  failWrites,
  fileOf,
  fileWith,
  fire,
  golden,
  newBrowser,
  openTab,
  OTHER_CYCLE,
  played,
  seedsIn,
  storedOf,
  totalsOf,
} from './samples.mjs';

const stored = golden('database');
// That release also counted its one win from a set position.
stored.shown.totals[4] = { games: 9, wins: 0, bestScore: 3044, bestTile: 256 };
const backup = golden('backup-2');
const NAME = 'tile-merge-history';

/** What a release that knew of no other lines listed. */
function shownBy(history) {
  const games = history.games().map((game) => ({ ...game, otherLines: undefined }));
  return JSON.parse(JSON.stringify({ totals: totalsOf(history, [3, 4, 6]), games }));
}

async function makeDatabase(version, stores) {
  const database = await openDB(NAME, version, {
    upgrade(created) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = created.createObjectStore(name);
        if (name === 'lines') store.createIndex('revision', 'revision');
        for (const [key, value] of Object.entries(rows)) store.put(value, key);
      }
    },
  });
  database.close();
}

/** All that the browser holds, as text. */
async function everythingStored(name = NAME) {
  const database = await openDB(name);
  const stores = await Promise.all(
    [...database.objectStoreNames].map((store) => database.getAll(store)),
  );
  database.close();
  return JSON.stringify([stores, localStorage]);
}

/** Keeps a transaction open, as a frozen tab does, until the result is called. */
function holdLock(database) {
  let holds = true;
  const { store } = database.transaction('lines', 'readwrite');
  const holding = (async () => {
    while (holds) await store.get('any');
  })();
  return () => {
    holds = false;
    return holding;
  };
}

const textOf = async (file) => (await file).text();

describe('what the first database held', () => {
  const undos = golden('undos');
  for (const [name, { stores, shown }, file] of [
    ['imported games', stored, backup],
    ['undos and endings', undos, undos.backup],
  ]) {
    it(`opens with its ${name}, now and at the next visit`, async () => {
      await makeDatabase(1, stores);
      assert.deepEqual(shownBy(await openTab()), shown);
      assert.deepEqual(shownBy(await openTab()), shown);
    });

    it(`opens with its ${name} from a version 2 backup, and from an export of that`, async () => {
      const history = await openTab();
      assert.deepEqual(await history.import(fileOf(file)), { ok: true, settings: file.settings });
      assert.deepEqual(shownBy(history), shown);
      const exported = await history.export();
      await newBrowser();
      const next = await openTab();
      await next.import(exported);
      assert.deepEqual(shownBy(next), shown);
    });
  }

  it('gives back an ending that an undo had hidden', async () => {
    await makeDatabase(1, undos.stores);
    const withOthers = (await openTab()).games().filter(({ otherLines }) => otherLines.length);
    assert.deepEqual(
      withOthers.map(({ setup, moves, otherLines: [other] }) => [
        setup.seed,
        other.moves - moves,
        other.over,
      ]),
      [['undone-from-the-end', 4, true]],
    );
  });

  it('opens from what a closing page left', async () => {
    await newBrowser(stored.unsaved);
    assert.deepEqual(shownBy(await openTab()), stored.shown);
    assert.deepEqual(Object.keys(localStorage), []);
    assert.deepEqual(shownBy(await openTab()), stored.shown);
  });

  it('is shown whole, and loses nothing, when its move is cut off at any write', async () => {
    for (let writes = 0; writes < undos.shown.games.length + 1; writes++) {
      await newBrowser();
      await makeDatabase(1, undos.stores);
      const mend = failWrites(writes);
      const cutOff = await openTab();
      assert.deepEqual([cutOff.isFailing, shownBy(cutOff)], [true, undos.shown]);
      await cutOff.close();
      mend();
      for (const key of Object.keys(localStorage)) delete localStorage[key];
      assert.deepEqual(shownBy(await openTab()), undos.shown);
    }
  });

  it('is moved by two tabs at once', async () => {
    await makeDatabase(1, undos.stores);
    for (const history of await Promise.all([openTab(), openTab()]))
      assert.deepEqual(shownBy(history), undos.shown);
  });

  it('can be erased', async () => {
    await makeDatabase(1, undos.stores);
    await (await openTab()).clear();
    assert.doesNotMatch(await everythingStored(), /tm1-|seed/);
  });
});

describe('what the second database holds', () => {
  const lines = golden('lines');
  const listed = (history) => JSON.parse(JSON.stringify(history.games()));

  it('opens from the database', async () => {
    await makeDatabase(2, lines.stores);
    assert.deepEqual(listed(await openTab()), lines.shown);
  });

  it('opens from what a closing page left', async () => {
    await newBrowser(lines.unsaved);
    assert.deepEqual(listed(await openTab()), lines.shown);
  });

  it('opens from a version 3 backup, and is exported the same again', async () => {
    const history = await openTab();
    const { settings } = await history.import(fileOf(lines.backup));
    assert.deepEqual(listed(history), lines.shown);
    assert.deepEqual(JSON.parse(await textOf(history.export(settings))), lines.backup);
  });
});

describe('a backup', () => {
  const text = JSON.stringify(backup, null, 2);
  const altered = (change, original = backup) => {
    const copy = structuredClone(original);
    change(copy);
    return fileOf(copy);
  };
  const recorded = (games) => games.find(({ best }) => best?.record);

  it('opens as an editor on Windows saves it', async () => {
    const history = await openTab();
    await history.import(new Blob([`\ufeff${text.replaceAll('\n', '\r\n')}`]));
    assert.deepEqual(shownBy(history), stored.shown);
  });

  it('is cleaned of a time that no calendar has, and of fields that are not its own', async () => {
    const history = await openTab();
    const nested = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
    const file = await altered(({ games: [game], carried }) => {
      game.played = 8.64e15;
      for (const part of [
        game,
        game.setup,
        game.peak,
        game.best,
        Object.values(carried.totals)[0][4],
      ])
        part.extra = 'NESTED';
    }).text();
    assert.ok((await history.import(new Blob([file.replaceAll('"NESTED"', nested)]))).ok);
    assert.deepEqual([history.isFailing, history.games().length], [false, backup.games.length]);
    assert.ok(history.games().every(({ played }) => played <= Date.parse('2100')));
    assert.doesNotMatch(await textOf(history.export()), /extra/);
  });

  it('fires no change when it brings nothing new', async () => {
    const history = await openTab();
    await history.import(fileOf(backup));
    let changes = 0;
    history.addEventListener('change', () => changes++);
    await history.import(fileOf(backup));
    await history.import(await history.export());
    assert.equal(changes, 0);
    await history.import(fileWith('new'));
    assert.equal(changes, 1);
  });

  const REFUSED = {
    'that is empty': [new Blob([]), 'foreign'],
    'of another program': [fileOf({ games: [] }), 'foreign'],
    'in UTF-16': [new Blob([Buffer.from(`\ufeff${text}`, 'utf16le')]), 'foreign'],
    'that is cut short': [new Blob([text.slice(0, -20)]), 'damaged'],
    'that cannot be read': [{ size: 1, text: () => Promise.reject(new Error()) }, 'damaged'],
    'with a changed score': [altered(({ games }) => (recorded(games).best.score -= 4)), 'damaged'],
    'with a changed record': [
      altered(({ games }) => (recorded(games).best.record += 'A')),
      'damaged',
    ],
    'with the record of another deal': [
      altered(({ games }) => (recorded(games).setup.seed = 'z')),
      'damaged',
    ],
    'with a size that no board has': [altered(({ games }) => (games[0].setup.size = 9)), 'damaged'],
    'with totals below zero': [altered(({ carried }) => (carried.bests[4] = -1)), 'damaged'],
    'of version 1 with a changed score': [
      altered(({ games }) => games[0].progress.score++, golden('backup')),
      'damaged',
    ],
    'with a day that no calendar has': [
      backupOf(storedOf(played({ seed: 'a' }, 5), { played: 8.64e15 })),
      'damaged',
    ],
    'from a later release': [altered((copy) => (copy.version = 4)), 'newer'],
    'that is too large, unread': [
      { size: MAX_BACKUP_MEGABYTES * 1e6 + 1, text: assert.fail },
      'too-large',
    ],
  };
  for (const [name, [file, code]] of Object.entries(REFUSED)) {
    it(`${name} is refused, and changes nothing`, async () => {
      const history = await openTab();
      assert.equal((await history.import(file)).error?.code, code);
      assert.deepEqual(history.games(), []);
    });
  }
});

describe('the database', () => {
  it('is read past its first thousand games, and past a damaged one', async () => {
    await (
      await openTab()
    ).import(fileWith(...Array.from({ length: 1001 }, (_, seed) => `${seed}`)));
    const database = await openDB(NAME);
    await database.put('lines', { revision: 1, game: { setup: null } }, 'damaged');
    database.close();
    assert.equal((await openTab()).totals(4).games, 1001);
  });

  it('is shared by tabs, which hear of each other', async () => {
    const [one, other] = [await openTab(), await openTab()];
    await Promise.all([once(other, 'change'), one.import(fileWith('a'))]);
    assert.equal(other.games().length, 1);
  });

  it('says when it is full, exports all the same, and catches up when there is room', async () => {
    const history = await openTab();
    await history.import(fileWith('a'));
    const mend = failWrites();
    await history.import(fileWith('b'));
    assert.equal(history.isFailing, true);
    assert.equal(JSON.parse(await (await history.export()).text()).games.length, 2);
    mend();
    await history.import(fileWith('c'));
    assert.equal(history.isFailing, false);
    assert.equal((await openTab()).games().length, 3);
  });

  it('can be blocked: games then outlast the visit in localStorage', async () => {
    const { indexedDB } = globalThis;
    delete globalThis.indexedDB;
    for (const seed of ['a', 'b']) {
      const history = await openTab();
      await history.import(fileWith(seed));
      assert.equal(history.isFailing, true);
      fire('pagehide');
      await history.close();
    }
    globalThis.indexedDB = indexedDB;
    assert.equal((await openTab()).games().length, 2);
  });

  it('can be blocked with localStorage, and the history works for the visit', async () => {
    delete globalThis.indexedDB;
    delete globalThis.localStorage;
    const history = await openTab();
    await history.import(fileWith('a'));
    fire('pagehide');
    assert.deepEqual([history.isReady, history.isFailing, history.games().length], [true, true, 1]);
  });

  it('gives way to a later release, and leaves that one’s database alone', async () => {
    const history = await openTab();
    const later = await openDB(NAME, 3);
    await history.import(fileWith('a'));
    assert.deepEqual([history.isFailing, await later.count('lines')], [true, 0]);
    later.close();
  });

  it('can be deleted under an open page, which then shows what storage has', async () => {
    const history = await openTab();
    await history.import(fileWith('a', 'b'));
    await Promise.all([once(history, 'change'), deleteDB(NAME)]);
    await history.import(fileWith('c'));
    assert.deepEqual([seedsIn(history), seedsIn(await openTab())], [['c'], ['c']]);
  });

  it('merges what two tabs write of one game before they have heard of each other', async () => {
    const tabs = [await openTab(), await openTab()];
    const ways = [CYCLE, OTHER_CYCLE].map((cycle) =>
      storedOf(played({ seed: 'a' }, Infinity, cycle)),
    );
    await Promise.all(tabs.map((tab, at) => tab.import(backupOf(ways[at]))));
    assert.equal((await openTab()).games()[0].otherLines.length, 1);
  });

  it('stores what is added to a game while that game is being written', async () => {
    const history = await openTab();
    const [first, second] = [5, 9].map((moves) =>
      storedOf(played({ seed: 'a' }, moves), { played: moves }),
    );
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      IDBObjectStore.prototype.put = put;
      // Another page leaves it, and this one takes it up on its way out of sight.
      localStorage.setItem(
        'tile-merge-history:2:unsaved:',
        JSON.stringify([{ at: 1, game: second }]),
      );
      document.hidden = true;
      document.dispatchEvent(new Event('visibilitychange'));
      localStorage.removeItem('tile-merge-history:2:unsaved:');
      return put.apply(this, args);
    };
    await history.import(backupOf(first));
    await history.save();
    assert.equal((await openTab()).games()[0].moves, 9);
  });

  it('is not given up on because this tab was frozen while it waited', async (t) => {
    const history = await openTab();
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const saving = history.save();
    await new Promise(setImmediate);
    t.mock.timers.tick(60_000);
    assert.equal(history.isFailing, false);
    await saving;
  });

  it('is given up on after three seconds behind another tab, and used once that lets go', async (t) => {
    await (await openTab()).import(fileWith('a'));
    const other = await openDB(NAME);
    const letGo = holdLock(other);
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const opening = openTab();
    await new Promise(setImmediate);
    for (let time = 0; time < 3000; time += 100) t.mock.timers.tick(100);
    const history = await opening;
    await history.import(fileWith('b'));
    assert.deepEqual([history.isReady, history.isFailing], [true, true]);
    assert.match(await textOf(history.export()), /"seed":"b"/);

    await letGo();
    other.close();
    while (history.isFailing) await once(history, 'change');
    assert.deepEqual(
      [seedsIn(history), seedsIn(await openTab())],
      [
        ['a', 'b'],
        ['a', 'b'],
      ],
    );
  });

  for (const when of ['before', 'just after']) {
    it(`is not erased, then or later, if another tab holds it from ${when} the last read`, async (t) => {
      const history = await openTab();
      await history.import(fileWith('a'));
      const other = await openDB(NAME);
      let letGo = when === 'before' && holdLock(other);
      t.after(() => Promise.all([letGo(), other.close()]));
      const { erase } = Database.prototype;
      t.mock.method(Database.prototype, 'erase', function (...args) {
        letGo ||= holdLock(other);
        return erase.apply(this, args);
      });
      t.mock.timers.enable({ apis: ['setTimeout'] });
      const clearing = assert.rejects(history.clear(), /No game was erased/);
      do await new Promise(setImmediate);
      while (!letGo);
      for (let time = 0; time < 3000; time += 100) t.mock.timers.tick(100);
      await clearing;

      await letGo();
      while (history.isFailing) await once(history, 'change');
      await history.save();
      assert.deepEqual([history, await openTab()].map(seedsIn), [['a'], ['a']]);
    });
  }

  it('is erased even if that takes more than three seconds', async (t) => {
    const history = await openTab();
    await history.import(fileWith('a'));
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const { clear } = IDBObjectStore.prototype;
    t.mock.method(IDBObjectStore.prototype, 'clear', function () {
      t.mock.timers.tick(4000);
      return clear.call(this);
    });
    await history.clear();
    assert.deepEqual(seedsIn(await openTab()), []);
  });

  it('is left alone by a page that is being left, and read again when that comes back', async (t) => {
    const history = await openTab();
    fire('pagehide');
    const transaction = t.mock.method(IDBDatabase.prototype, 'transaction');
    const open = t.mock.method(indexedDB, 'open');
    await history.save();
    await new Promise(setImmediate);
    assert.deepEqual([open.mock.callCount(), transaction.mock.callCount()], [0, 0]);
    await (await openTab()).import(fileWith('a'));
    assert.deepEqual([seedsIn(history), history.isFailing], [[], false]);
    fire('pageshow');
    await once(history, 'change');
    assert.deepEqual(seedsIn(history), ['a']);
  });

  it('gives its changes at once to a page that is left during a transaction', async () => {
    const history = await openTab();
    await history.import(fileWith('a'));
    history.save();
    await new Promise(setImmediate);
    const nextTask = new Promise(setImmediate);
    fire('pagehide');
    assert.ok((await Promise.race([history.exportChanges(), nextTask]))?.file);
  });
});

describe('a reader', () => {
  it('has a history of their own, which another erases nothing of', async () => {
    const [ann, bob, nobody] = [await openTab('ann'), await openTab('bob'), await openTab()];
    await ann.import(fileWith('a'));
    await bob.import(fileWith('b'));
    await ann.clear();
    await nobody.save();
    assert.deepEqual([ann, bob, nobody, await openTab('bob')].map(seedsIn), [[], ['b'], [], ['b']]);
  });

  it('gets a history that works from openHistory(), also after it was closed', async () => {
    const first = openHistory('ann');
    assert.equal(openHistory('ann'), first);
    await first.close();
    const second = openHistory('ann');
    await second.import(fileWith('a'));
    await second.close();
    assert.deepEqual(seedsIn(await openTab('ann')), ['a']);
  });

  it('has an open attempt from its first move to its end, and before it only for a day to come', async (t) => {
    t.mock.method(Date, 'now', () => Date.parse('2027-03-05T12:00'));
    const history = await openTab();
    const dayOf = (date, moves) => played({ seed: `daily-2027-03-${date}` }, moves);
    const daily = { storageKey: 'tm-daily:daily', day: 'on-time' };
    await history.import(backupOf(storedOf(dayOf('01', 5), daily), storedOf(dayOf('05'), daily)));
    const open = ['01', '02', '05', '06'].map((date) =>
      history.isAttemptOpen(dayOf(date, 0).setup),
    );
    assert.deepEqual(open, [true, false, false, true]);
  });
});

describe('what is erased', () => {
  const SAVE_KEY = 'tile-merge:1:game:["",4,2048,"gone",null]';
  const ERASURES = {
    'remove()': [
      (history) => history.remove(history.find(played({ seed: 'gone' }).setup)),
      ['other'],
    ],
    'clear()': [(history) => history.clear(), []],
  };
  for (const [name, [erase, left]] of Object.entries(ERASURES)) {
    it(`by ${name} leaves storage and every tab, until the player imports it`, async () => {
      const [history, tab] = [await openTab(), await openTab()];
      const file = fileWith('gone', 'other');
      await Promise.all([once(tab, 'change'), history.import(file)]);
      await Promise.all([once(tab, 'change'), erase(history)]);
      assert.doesNotMatch(await everythingStored(), /gone/);
      assert.deepEqual([history, tab, await openTab()].map(seedsIn), [left, left, left]);

      await tab.import(file, { keepErased: true });
      assert.deepEqual(seedsIn(tab), left);
      await tab.import(file);
      assert.deepEqual(seedsIn(await openTab()), ['gone', 'other']);
    });

    it(`by ${name} is not brought back by a tab that had yet to write it`, async () => {
      const [history, tab] = [await openTab(), await openTab()];
      await history.import(fileWith('gone', 'other'));
      const mend = failWrites();
      await tab.import(backupOf(storedOf(played({ seed: 'gone' }, 9))));
      document.hidden = true;
      document.dispatchEvent(new Event('visibilitychange'));
      const whatWasLeft = { ...localStorage };
      mend();
      await erase(history);
      await tab.save();
      Object.assign(localStorage, whatWasLeft);
      assert.deepEqual([tab, await openTab()].map(seedsIn), [left, left]);
      assert.doesNotMatch(await everythingStored(), /gone/);
    });

    it(`by ${name} is not synced back from a device whose clock is ahead`, async (t) => {
      const history = await openTab();
      const now = Date.now();
      const file = backupOf(storedOf(played({ seed: 'gone' }, 9), { played: now + 120_000 }));
      await history.import(file);
      await erase(history);
      for (const later of [1000, 600_000]) {
        t.mock.method(Date, 'now', () => now + later);
        await history.import(file, { keepErased: true });
        assert.deepEqual(seedsIn(history), []);
      }
    });

    it(`by ${name} stays everywhere if storage fails, until that is called again`, async () => {
      const [history, tab] = [await openTab(), await openTab()];
      await history.import(fileWith('gone', 'other'));
      localStorage.setItem(SAVE_KEY, toRecord(played({ seed: 'gone' }, 3)));
      const before = await everythingStored();
      const mend = failWrites();
      await assert.rejects(erase(history), /No game was erased/);
      mend();
      for (const each of [history, tab]) {
        await each.save();
        assert.deepEqual(seedsIn(each), ['gone', 'other']);
      }
      assert.equal(await everythingStored(), before);

      await erase(history);
      assert.doesNotMatch(await everythingStored(), /gone/);
    });

    it(`by ${name} is done before an import or a close() that was called after it`, async () => {
      const history = await openTab();
      await history.import(fileWith('gone', 'other'));
      await Promise.all([erase(history), history.import(fileWith('gone'))]);
      assert.deepEqual(seedsIn(await openTab()), ['gone', ...left]);
      await Promise.all([erase(history), history.close()]);
      assert.deepEqual(seedsIn(await openTab()), left);
    });
  }

  it('leaves out no import that was under way, if storage fails', async (t) => {
    const history = await openTab();
    t.mock.method(Database.prototype, 'erase', () => Promise.reject(new Error('Blocked')));
    await Promise.all([history.import(fileWith('a')), assert.rejects(history.clear())]);
    assert.deepEqual(seedsIn(await openTab()), ['a']);
  });

  it('keeps the save of its deal that was begun again while a tab was frozen', async (t) => {
    const [history, frozen] = [await openTab(), await openTab()];
    await history.import(fileWith('gone'));
    await frozen.save();
    t.mock.method(BroadcastChannel.prototype, 'postMessage', () => undefined);
    const again = played({ seed: 'gone' }, 3, OTHER_CYCLE);
    await history.remove(again);

    // The tab freezes between asking for the news and getting it.
    const { read } = Database.prototype;
    t.mock.method(Database.prototype, 'read').mock.mockImplementationOnce(async function (since) {
      const page = await read.call(this, since);
      await history.import(backupOf(storedOf(again)));
      localStorage.setItem(SAVE_KEY, toRecord(again));
      return page;
    });
    await frozen.save();
    assert.equal(localStorage.getItem(SAVE_KEY), toRecord(again));
  });

  for (const moves of [3, 6]) {
    it(`keeps the save of its deal, played again for ${moves} of the same 6 moves but stored for 1`, async (t) => {
      const [history, held] = [await openTab(), await openTab()];
      const [first, later, old] = [1, moves, 6].map((count) => played({ seed: 'gone' }, count));
      await history.import(backupOf(storedOf(old)));
      await held.save();
      t.mock.method(BroadcastChannel.prototype, 'postMessage', () => undefined);
      await history.remove(first);
      await history.import(backupOf(storedOf(first)));
      localStorage.setItem(SAVE_KEY, toRecord(later));
      await held.save();
      assert.equal(localStorage.getItem(SAVE_KEY), toRecord(later));
    });
  }

  /** One tab removes a game and begins it again, but can leave that only in localStorage. */
  async function replayUnheard(t) {
    const [history, tab] = [await openTab(), await openTab()];
    await history.import(fileWith('gone'));
    await tab.save();
    t.mock.method(BroadcastChannel.prototype, 'postMessage', () => undefined);
    const again = played({ seed: 'gone' }, 3, OTHER_CYCLE);
    await history.remove(again);
    const mend = failWrites();
    await history.import(backupOf(storedOf(again)));
    document.hidden = true;
    document.dispatchEvent(new Event('visibilitychange'));
    return { history, tab, again, mend };
  }

  it('keeps the save of its deal that was begun again, though the database has only the erasure', async (t) => {
    const { tab, again, mend } = await replayUnheard(t);
    localStorage.setItem(SAVE_KEY, toRecord(again));
    mend();
    await tab.save();
    assert.equal(localStorage.getItem(SAVE_KEY), toRecord(again));
  });

  it('is not brought back by a tab that takes in its replay before it hears of the erasure', async (t) => {
    const { history, tab, again, mend } = await replayUnheard(t);
    await tab.save();
    mend();
    await history.save();
    await tab.save();
    const [{ record, otherLines }] = (await openTab()).games();
    assert.deepEqual([record, otherLines], [toRecord(again), []]);
  });

  it('does not take later games with it when the clock is set back', async (t) => {
    const history = await openTab();
    await history.clear();
    t.mock.method(Date, 'now', () => 5);
    await history.import(fileWith('a'));
    assert.deepEqual(seedsIn(await openTab()), ['a']);
  });
});

describe('a site that syncs', () => {
  const seedsOf = async (file) =>
    file ? JSON.parse(await file.text()).games.map(({ setup }) => setup.seed) : [];

  for (const [where, open] of [
    ['in storage', openTab],
    ['in memory', async () => new GameHistory({ storage: false })],
  ]) {
    it(`gets only what has changed since its cursor, from a history ${where}`, async () => {
      const history = await open();
      await history.import(fileWith('a', 'b'));
      const first = await history.exportChanges();
      await history.import(new Blob([mergeBackups('', await first.file.text()).backup]));
      await history.import(fileWith('c'));
      const second = await history.exportChanges(first.cursor);
      const third = await history.exportChanges(second.cursor);
      const again = await history.exportChanges('of another database');
      assert.deepEqual(await Promise.all([first, second, again].map(({ file }) => seedsOf(file))), [
        ['a', 'b'],
        ['c'],
        ['a', 'b', 'c'],
      ]);
      assert.equal(third.file, undefined);
    });
  }

  it("keeps its cursor across a reload, and gets other tabs' games and those that storage refuses", async () => {
    const history = await openTab();
    await history.import(fileWith('a'));
    const { cursor } = await history.exportChanges();
    await history.import(fileWith('b'));
    const reloaded = await openTab();
    const mend = failWrites();
    await reloaded.import(fileWith('c'));
    const { file } = await reloaded.exportChanges(cursor);
    mend();
    assert.deepEqual(await seedsOf(file), ['b', 'c']);
  });

  it('has an answer for a player who has stored and sent nothing', async () => {
    const { backup, changed } = mergeBackups(undefined, '');
    const { ok } = await (await openTab()).import(new Blob([backup]));
    assert.deepEqual([ok, changed], [true, false]);
  });

  it('merges on its server in any order, and keeps every ending', async () => {
    const ways = [CYCLE, OTHER_CYCLE].map((cycle) =>
      backupOf(storedOf(played({ seed: 'a' }, Infinity, cycle))),
    );
    const texts = await Promise.all(
      [...ways, fileOf(backup), fileOf(golden('backup'))].map(textOf),
    );
    const mergeAll = (list) =>
      list.reduce((kept, text) => mergeBackups(kept, text).backup, undefined);
    const merged = mergeAll(texts);
    assert.equal(mergeAll([...texts, ...texts].reverse()), merged);
    assert.deepEqual(
      [mergeBackups(undefined, texts[0]).changed, mergeBackups(merged, texts[0]).changed],
      [true, false],
    );
    assert.equal(
      mergeBackups(merged, texts[0].replace(/"score":\d+,"moves"/, '"score":0,"moves"')).error.code,
      'damaged',
    );

    const history = await openTab();
    await history.import(new Blob([merged]));
    assert.equal(history.find(played({ seed: 'a' }).setup).otherLines.length, 1);
  });
});
