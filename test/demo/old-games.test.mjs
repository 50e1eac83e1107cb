import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { isOver, toRecord } from '../../dist/lib/core/src/index.js';
import { currentStreak, longestStreak } from '../../dist/lib/element/src/elements/daily/days.js';
import { ROOT } from '../../packages/tooling/setup.mjs';
import {
  failWrites,
  fileOf,
  golden,
  newBrowser,
  openTab as openBareTab,
  OTHER_CYCLE,
  played,
  seedsIn,
  totalsOf,
} from '../history/samples.mjs';

const [bundle] = buildSync({
  stdin: {
    contents: "import 'tile-merge-game'; export * from './play/old-keys.ts';",
    resolveDir: join(ROOT, 'demo'),
  },
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
}).outputFiles;
const { deleteOldKeys, takeUpOldGames } = await import(
  `data:text/javascript;base64,${Buffer.from(bundle.text).toString('base64')}`
);

/** The history as the site opens it. */
async function openTab() {
  const history = await openBareTab();
  await takeUpOldGames(history);
  return history;
}

const PREFIX = 'tile-merge-demo:1:';
const first = golden('storage');
const year = golden('year');

function sum(history) {
  const all = Object.values(totalsOf(history, [3, 4, 5, 6]));
  const add = (name) => all.reduce((total, each) => total + each[name], 0);
  const bestTile = Math.max(...all.map((each) => each.bestTile));
  return { games: add('games'), wins: add('wins'), bestTile };
}

/** Stores a game as the second release did. */
function playInOldTab(game, time = 2e12) {
  const id = `${game.setup.size}:${game.setup.seed}`;
  const { score, moves } = game;
  const progress = { played: time, score, moves, over: isOver(game), record: toRecord(game) };
  const result = { began: 2e12, score, tile: Math.max(...game.cells), won: false };
  localStorage.setItem(`${PREFIX}progress:${id}`, JSON.stringify(progress));
  localStorage.setItem(`${PREFIX}result:${id}`, JSON.stringify(result));
}

describe('what the first release stored', () => {
  it('opens with its totals, and with the moves that only the saves had', async () => {
    await newBrowser(first.storage);
    const history = await openTab();
    assert.deepEqual(sum(history), first.shown);
    for (const [size, { record }] of Object.entries(first.classic)) {
      assert.ok(history.games(Number(size)).some((game) => game.record === record));
    }
    const days = [...history.days()].map(([date, { score, over, record }]) => [
      date,
      score,
      over,
      record,
    ]);
    assert.deepEqual(days.sort(), [
      ['2026-12-02', 2332, true, first.daily['2026-12-02'].record],
      // That day's save is a second try.
      ['2026-12-03', 3044, true, undefined],
      ['2026-12-04', 188, false, first.daily['2026-12-04'].record],
    ]);
  });

  it('opens as a version 1 backup, with its settings', async () => {
    const history = await openTab();
    const backup = golden('backup');
    assert.deepEqual(await history.import(fileOf(backup)), { ok: true, settings: backup.settings });
    assert.deepEqual(sum(history), first.shown);
  });

  it('names the browser for an old tab, whose later backup then counts nothing twice', async () => {
    await newBrowser(first.storage);
    const history = await openTab();
    const backup = golden('backup');
    const [totals] = Object.values(backup.totals);
    await history.import(
      fileOf({ ...backup, totals: { [localStorage[`${PREFIX}browser`]]: totals } }),
    );
    assert.deepEqual(sum(history), first.shown);
  });
});

describe('a pruned year with imported totals', () => {
  it('shows what the old release showed, and leaves its keys as they are', async (test) => {
    test.mock.method(Date, 'now', () => Date.parse('2027-12-31T12:00'));
    await newBrowser(year.storage);
    const history = await openTab();
    const [current, longest] = [currentStreak(history.days()), longestStreak(history.days())];
    const shown = { streak: current, longestStreak: longest, daysPlayed: history.days().size };
    assert.deepEqual({ totals: totalsOf(history), ...shown }, year.shown);
    assert.deepEqual(
      { ...localStorage, [`${PREFIX}taken-up`]: '' },
      { ...year.storage, [`${PREFIX}taken-up`]: '' },
    );

    const kept = new Set(history.games().map(({ record }) => record));
    const progress = Object.entries(year.storage).filter(([key]) => key.includes(':progress:'));
    assert.ok(progress.length > 50);
    for (const [key, text] of progress) assert.ok(kept.has(JSON.parse(text).record), key);
  });

  it('gets pruned games back from old backups, and counts none of them again', async () => {
    await newBrowser(year.storage);
    const history = await openTab();
    const listed = history.games().length;
    for (const backup of [year.ownBackup, year.otherBackup, year.ownBackup]) {
      assert.ok((await history.import(fileOf(backup))).ok);
      assert.deepEqual(totalsOf(history), year.shown.totals);
    }
    assert.ok(history.games().length > listed);
  });

  it('goes whole to a new browser, which had the old backups first', async () => {
    await newBrowser(year.storage);
    const file = await (await openTab()).export();
    await newBrowser();
    const history = await openTab();
    await history.import(fileOf(year.otherBackup));
    assert.deepEqual(totalsOf(history), year.otherShown.totals);
    await history.import(fileOf(year.ownBackup));
    await history.import(file);
    assert.deepEqual(totalsOf(history), year.shown.totals);
  });

  it('counts once a game that was being pruned when the tab closed', async () => {
    const archive = JSON.parse(year.storage[`${PREFIX}archive`]);
    const key = Object.keys(year.storage).find((each) => each.includes(':result:4:daily-2027-12'));
    archive.totals[4].games++;
    archive.removing = [key.slice(`${PREFIX}result:`.length)];
    await newBrowser({ ...year.storage, [`${PREFIX}archive`]: JSON.stringify(archive) });
    assert.deepEqual(totalsOf(await openTab()), year.shown.totals);
  });
});

describe('the migration', () => {
  it('loses nothing when it is cut off at any write', async () => {
    await newBrowser(first.storage);
    const whole = (await openTab()).games();
    // One write for each game, one for the carried totals and one to say that it is done.
    for (let writes = 0; writes < whole.length + 2; writes++) {
      await newBrowser(first.storage);
      const mend = failWrites(writes);
      const cutOff = await openTab();
      assert.ok(cutOff.isFailing);
      await cutOff.close();
      mend();
      await (await openTab()).close();
      // From here on, only the database knows.
      for (const key of Object.keys(localStorage)) delete localStorage[key];
      const history = await openTab();
      assert.deepEqual([history.games(), sum(history)], [whole, first.shown]);
    }
  });

  it('runs in two tabs at once', async () => {
    await newBrowser(first.storage);
    await Promise.all([openTab(), openTab()]);
    assert.deepEqual(sum(await openTab()), first.shown);
  });

  it('takes up what an old tab plays, at once or at the next visit', async () => {
    await newBrowser(first.storage);
    const history = await openTab();
    playInOldTab(played({ seed: 'old' }, 20));
    await takeUpOldGames(history);
    assert.equal(history.games()[0].moves, 20);
    await history.close();
    playInOldTab(played({ seed: 'old' }, 50));
    const next = await openTab();
    assert.deepEqual([next.games()[0].moves, sum(next).games], [50, first.shown.games + 1]);
  });

  it('lists the ending of a game that an old tab has undone and finished another way', async () => {
    const history = await openTab();
    const setup = { seed: 'old', size: 3 };
    const ending = played(setup, Infinity, OTHER_CYCLE);
    playInOldTab(played(setup, 30));
    await takeUpOldGames(history);
    playInOldTab(ending, 2e12 + 1);
    await takeUpOldGames(history);
    const [{ record, over }] = history.games();
    assert.deepEqual([record, over], [toRecord(ending), true]);
  });

  it('brings back nothing that was erased, when an old tab plays another game', async () => {
    await newBrowser(first.storage);
    const history = await openTab();
    await history.clear();
    const cleared = Date.now();
    playInOldTab(played({ seed: 'old' }, 20), Date.now() + 1000);
    while (Date.now() <= cleared) await new Promise(setImmediate);
    await takeUpOldGames(history);
    assert.deepEqual([seedsIn(history), sum(history).games], [['old'], 1]);
    deleteOldKeys();
    assert.doesNotMatch(`${Object.keys(localStorage)}`, /result|progress|days|archive/);
  });

  it('does not run again while the old keys stay the same', async () => {
    await newBrowser(first.storage);
    await (await openTab()).close();
    const mend = failWrites();
    const history = await openTab();
    mend();
    assert.equal(history.isFailing, false);
  });

  it('passes over damaged keys, and keeps a game whose record is damaged', async () => {
    const progress = { played: 1, score: 1156, moves: 9, over: true, record: 'tm1-4b-cut' };
    await newBrowser({
      ...first.storage,
      [`${PREFIX}result:9:x`]: '{"began":1,"score":1,"tile":2,"won":false}',
      [`${PREFIX}result:4:y`]: '{"began":',
      [`${PREFIX}progress:4:5crdti8a`]: JSON.stringify(progress),
      [`${PREFIX}days:2026`]: '[]',
      [`${PREFIX}archive`]: 'null',
    });
    const history = await openTab();
    assert.deepEqual(sum(history), first.shown);
    const { score, record } = history.games().find(({ setup }) => setup.seed === '5crdti8a');
    assert.deepEqual([score, record], [1156, undefined]);
  });
});
