import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { deleteDB, openDB } from 'idb';
import { toRecord } from '../../dist/lib/core/src/index.js';
import { MAX_BACKUP_MEGABYTES } from '../../dist/lib/element/src/history/index.js';
import {
  failWrites,
  fileOf,
  fire,
  golden,
  newBrowser,
  openTab,
  played,
  totalsOf,
} from './samples.mjs';

const stored = golden('database');
const backup = golden('backup-2');
const NAME = 'tile-merge-history';

/** A backup of short games with these seeds. */
function fileWith(...seeds) {
  const games = seeds.map((seed) => {
    const game = played({ seed }, 5);
    const { setup, score, moves, cells } = game;
    const peak = { score, tile: Math.max(...cells), won: false };
    const best = { score, moves, over: false, record: toRecord(game) };
    return { setup, began: 1, played: 2, peak, best };
  });
  return fileOf({ ...backup, games, carried: { totals: {}, bests: {} } });
}

const shownBy = (history) =>
  JSON.parse(JSON.stringify({ totals: totalsOf(history, [3, 4, 6]), games: history.games() }));

describe('what this release stores', () => {
  it('opens from the database', async () => {
    const database = await openDB(NAME, 1, {
      upgrade(created) {
        for (const [name, rows] of Object.entries(stored.stores)) {
          const store = created.createObjectStore(name);
          for (const [key, value] of Object.entries(rows)) store.put(value, key);
        }
      },
    });
    database.close();
    assert.deepEqual(shownBy(await openTab()), stored.shown);
  });

  it('opens from what a closing page left', async () => {
    await newBrowser(stored.unsaved);
    assert.deepEqual(shownBy(await openTab()), stored.shown);
    assert.deepEqual(Object.keys(localStorage), []);
    assert.deepEqual(shownBy(await openTab()), stored.shown);
  });

  it('opens from a version 2 backup, and is exported the same again', async () => {
    const history = await openTab();
    const { settings } = await history.import(fileOf(backup));
    assert.deepEqual(shownBy(history), stored.shown);
    assert.deepEqual(JSON.parse(await (await history.export(settings)).text()), backup);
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
    'from a later release': [altered((copy) => (copy.version = 3)), 'newer'],
    'that is too large, unread': [{ size: MAX_BACKUP_MEGABYTES * 1e6 + 1 }, 'too-large'],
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
    await database.put('games', { setup: null }, 'damaged');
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
    const later = await openDB(NAME, 2);
    await history.import(fileWith('a'));
    assert.deepEqual([history.isFailing, await later.count('games')], [true, 0]);
    later.close();
  });

  it('can be deleted under an open page, which stores its next game', async () => {
    const history = await openTab();
    await deleteDB(NAME);
    await history.import(fileWith('a'));
    assert.equal((await openTab()).games().length, 1);
  });
});
