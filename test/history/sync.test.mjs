// What remove(), clear() and a backup do to an account, with the manual's sync and its server.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { checksumOf } from '../../dist/lib/core/src/internal.js';
import { GameHistory, mergeBackups } from '../../dist/lib/element/src/history/index.js';
import { idOf } from '../../dist/lib/element/src/shared/identity.js';
import {
  backupOf,
  failWrites,
  fileOf,
  fileWith,
  golden,
  openTab,
  played,
  seedsIn,
  storedOf,
} from './samples.mjs';

class Account {
  text;
  #cursors = new Map();

  get seeds() {
    return JSON.parse(this.text).games.map(({ setup }) => setup.seed);
  }

  async sync(history) {
    const { file, cursor } = await history.exportChanges(this.#cursors.get(history));
    this.text = mergeBackups(this.text, await file?.text()).backup;
    this.#cursors.set(history, cursor);
    assert.ok((await history.import(new Blob([this.text]))).ok);
    return seedsIn(history);
  }
}

const otherDevice = () => new GameHistory({ storage: false });
const remove = (history, seed) => history.remove(history.find(played({ seed }).setup));
const changesOf = async (history) => (await history.exportChanges()).file.text();

/** A backup in which the game `gone` ended after so many moves. */
const endingAt = (moves, time) =>
  backupOf(storedOf(played({ seed: 'gone' }, moves), { played: time, isOver: true }));

/** The length of each line of the game `gone`. */
function linesIn(history) {
  const game = history.find(played({ seed: 'gone' }, 0).setup);
  return (game ? [game, ...game.otherLines] : []).map(({ moves }) => moves).sort((a, b) => a - b);
}

for (const [where, open] of [
  ['in storage', openTab],
  ['in memory', otherDevice],
]) {
  describe(`an account with a history ${where}`, () => {
    async function signIn(...more) {
      const [account, history] = [new Account(), await open()];
      for (const file of [fileWith('gone', 'other'), ...more]) await history.import(file);
      await account.sync(history);
      return { account, history };
    }

    it('loses a game that is removed, even its last one', async () => {
      const { account, history } = await signIn();
      await remove(history, 'gone');
      assert.deepEqual([await account.sync(history), account.seeds], [['other'], ['other']]);
      assert.doesNotMatch(account.text, /gone/);
      await remove(history, 'other');
      assert.deepEqual([await account.sync(history), account.seeds], [[], []]);
    });

    it('is sent a removal once', async () => {
      const { history } = await signIn();
      await remove(history, 'gone');
      const { cursor } = await history.exportChanges();
      assert.equal((await history.exportChanges(cursor)).file, undefined);
    });

    it('does not bring a removed game back in an answer that was under way', async () => {
      const { account, history } = await signIn();
      await remove(history, 'gone');
      await history.import(new Blob([account.text]));
      assert.deepEqual(seedsIn(history), ['other']);
    });

    it('does not undo clear() with an answer that was being read', async () => {
      const { account, history } = await signIn();
      const answer = new Blob([account.text]);
      let clearing;
      answer.text = async () => {
        clearing = history.clear();
        await history.save();
        return account.text;
      };
      await history.import(answer);
      await clearing;
      assert.deepEqual(seedsIn(history), []);
    });

    it('takes back a game that a device with a fast clock has removed', async (t) => {
      const { account, history } = await signIn();
      const file = await history.export();
      const inAnHour = Date.now() + 3_600_000;
      const clock = t.mock.method(Date, 'now', () => inAnHour);
      await remove(history, 'gone');
      await account.sync(history);
      clock.mock.restore();

      const other = otherDevice();
      await account.sync(other);
      await other.import(file);
      await account.sync(other);
      assert.deepEqual(account.seeds, ['gone', 'other']);
    });

    it('loses nothing by clear(), and gives it all back', async () => {
      const { account, history } = await signIn();
      const before = account.text;
      await history.clear();
      assert.deepEqual([await account.sync(history), account.text], [['gone', 'other'], before]);
    });

    it('has the same games as the browser after clear(), which forgets a removal that was not sent', async () => {
      const { account, history } = await signIn();
      await remove(history, 'gone');
      await account.sync(history);
      await remove(history, 'other');
      await history.clear();
      assert.deepEqual([await account.sync(history), account.seeds], [['other'], ['other']]);
    });

    it('loses no game by what the last reader removed before clear()', async () => {
      const { history } = await signIn();
      await remove(history, 'gone');
      await history.clear();
      const next = new Account();
      next.text = mergeBackups('', await fileWith('gone').text()).backup;
      assert.deepEqual([await next.sync(history), next.seeds], [['gone'], ['gone']]);
    });

    it('takes a removed game from its other devices, with its score', async () => {
      const { account, history } = await signIn(endingAt(60));
      const other = otherDevice();
      await account.sync(other);
      await remove(other, 'gone');
      await account.sync(other);
      assert.deepEqual([await account.sync(history), account.seeds], [['other'], ['other']]);
      assert.equal(history.totals(4).bestScore, played({ seed: 'other' }, 5).score);
    });

    it('gets no old line back from another device when a removed deal is begun again', async () => {
      const { account, history } = await signIn(endingAt(60));
      const other = otherDevice();
      await account.sync(other);
      await remove(other, 'gone');
      await other.import(endingAt(2));
      for (const device of [other, history, history, other]) await account.sync(device);
      assert.deepEqual([linesIn(history), linesIn(other)], [[2], [2]]);
      assert.equal(history.totals(4).bestScore, played({ seed: 'other' }, 5).score);
    });

    for (const first of ['the removal', 'the play']) {
      it(`keeps a game that was played on by a slow clock, if ${first} is sent first`, async (t) => {
        const { account, history } = await signIn();
        const other = otherDevice();
        await account.sync(other);
        await remove(other, 'gone');
        t.mock.method(Date, 'now', () => 1);
        await history.import(backupOf(storedOf(played({ seed: 'gone' }, 9), { played: 2 })));
        const order = first === 'the play' ? [history, other] : [other, history];
        for (const device of [...order, other]) await account.sync(device);
        assert.deepEqual([linesIn(history), linesIn(other)], [[9], [9]]);
      });
    }

    it('gets no old line back from an answer that comes late', async () => {
      const { account, history } = await signIn(endingAt(60));
      const [late, other] = [account.text, otherDevice()];
      await remove(history, 'gone');
      await history.import(endingAt(2));
      for (const device of [history, other]) await account.sync(device);
      await other.import(new Blob([late]));
      assert.deepEqual(linesIn(other), [2]);
    });

    it('keeps a line that clear() had taken out of sight when its deal was removed', async () => {
      const { account, history } = await signIn(endingAt(60));
      await history.clear();
      await history.import(endingAt(2));
      await remove(history, 'gone');
      await account.sync(history);
      assert.deepEqual(linesIn(history), [60]);
    });

    it('keeps an older, different copy of a removed game that lists no edits', async () => {
      const [account, history, other] = [new Account(), await open(), otherDevice()];
      await history.import(endingAt(60, 5), { keepErased: true });
      await other.import(endingAt(3, 9), { keepErased: true });
      await remove(other, 'gone');
      for (const device of [other, history, other]) await account.sync(device);
      assert.deepEqual([linesIn(history), linesIn(other)], [[60], [60]]);
    });

    it('keeps the game of a device that played the same deal by itself', async () => {
      const { account, history } = await signIn();
      const other = otherDevice();
      await other.import(endingAt(3, 1));
      await remove(history, 'gone');
      for (const device of [history, other, history]) await account.sync(device);
      assert.deepEqual([linesIn(history), linesIn(other)], [[3], [3]]);
    });

    for (const device of ['the same device', 'a new device', 'a device that still has it']) {
      it(`gets a removed game back from a backup that is imported on ${device}`, async () => {
        const { account, history } = await signIn();
        const importer = device === 'the same device' ? history : otherDevice();
        if (device === 'a device that still has it') await account.sync(importer);
        const file = await history.export();
        await remove(history, 'gone');
        await account.sync(history);

        await importer.import(file);
        await account.sync(importer);
        assert.deepEqual(account.seeds, ['gone', 'other']);
        assert.deepEqual(await account.sync(history), ['gone', 'other']);

        await remove(history, 'gone');
        assert.deepEqual([await account.sync(history), account.seeds], [['other'], ['other']]);
      });
    }

    it('gets no removed game back from a backup that a page imports by itself', async () => {
      const { account, history } = await signIn();
      const [file, other] = [await history.export(), otherDevice()];
      await history.import(endingAt(60));
      for (const device of [history, other]) await account.sync(device);
      await remove(other, 'gone');
      for (const device of [other, history]) await account.sync(device);
      await history.import(file, { keepErased: true });
      assert.deepEqual([await account.sync(history), account.seeds], [['other'], ['other']]);
    });

    it('loses a removed game that it got as a backup, from a device whose clock is ahead', async () => {
      const { account, history } = await signIn();
      const file = await endingAt(9, Date.now() + 120_000).text();
      account.text = mergeBackups(account.text, file).backup;
      await account.sync(history);
      await remove(history, 'gone');
      account.text = mergeBackups(account.text, file).backup;
      assert.deepEqual([await account.sync(history), account.seeds], [['other'], ['other']]);
    });
  });
}

describe('three devices whose clocks jump', () => {
  const steps = fc.array(
    fc.record({
      device: fc.nat(2),
      action: fc.constantFrom('play', 'play', 'remove', 'sync', 'sync', 'lose the answer'),
      now: fc.nat(5),
    }),
    { maxLength: 25, size: 'max' },
  );

  /** Gives the lines that were played, that the player saw and removed, and that are left. */
  async function run(t, list, { syncsAroundPlay }) {
    const clock = t.mock.method(Date, 'now');
    const [account, devices] = [new Account(), [otherDevice(), otherDevice(), otherDevice()]];
    const [made, removed] = [[], []];
    for (const { device, action, now } of list) {
      const history = devices[device];
      clock.mock.mockImplementation(() => now * 1000);
      const isSynced = syncsAroundPlay && (action === 'play' || action === 'remove');
      if (isSynced) await account.sync(history);
      if (action === 'play') {
        made.push(made.length + 1);
        await history.import(endingAt(made.length, now * 1000));
      } else if (action === 'remove') {
        removed.push(...linesIn(history));
        await history.remove(played({ seed: 'gone' }, 0));
      } else if (action === 'lose the answer') {
        const { file } = await history.exportChanges();
        account.text = mergeBackups(account.text, await file?.text()).backup;
      }
      if (isSynced || action === 'sync') await account.sync(history);
    }
    for (const history of [...devices, ...devices]) await account.sync(history);
    clock.mock.restore();
    const [left, ...others] = devices.map(linesIn);
    assert.deepEqual(others, [left, left]);
    return { kept: made.filter((line) => !removed.includes(line)), left };
  }

  const check = (test) => fc.assert(fc.asyncProperty(steps, test), { seed: 38, numRuns: 150 });

  it('agree in the end, and lose no line that the player did not see and remove', (t) =>
    check(async (list) => {
      const { kept, left } = await run(t, list, { syncsAroundPlay: false });
      assert.deepEqual(
        kept.filter((line) => !left.includes(line)),
        [],
      );
    }));

  it('have no removed line, if each syncs before and after it plays', (t) =>
    check(async (list) => {
      const { kept, left } = await run(t, list, { syncsAroundPlay: true });
      assert.deepEqual(left, kept);
    }));
});

describe('a removal', () => {
  const ordersOf = (list) =>
    list.length === 0
      ? [[]]
      : list.flatMap((first) =>
          ordersOf(list.filter((each) => each !== first)).map((rest) => [first, ...rest]),
        );

  it('outlasts a reload, here and on its way to the server', async () => {
    const [account, history] = [new Account(), await openTab()];
    await history.import(fileWith('gone', 'other'));
    await account.sync(history);
    await remove(history, 'gone');
    const reloaded = await openTab();
    await reloaded.import(new Blob([account.text]));
    assert.deepEqual([await account.sync(reloaded), account.seeds], [['other'], ['other']]);
  });

  it('on another device leaves storage, and every tab of this one', async () => {
    const [account, other] = [new Account(), otherDevice()];
    const [history, tab] = [await openTab(), await openTab()];
    await history.import(fileWith('gone', 'other'));
    for (const device of [history, other]) await account.sync(device);
    await tab.save();
    await remove(other, 'gone');
    for (const device of [other, history]) await account.sync(device);
    await tab.save();
    assert.deepEqual([tab, await openTab()].map(seedsIn), [['other'], ['other']]);
  });

  it('on another device spares what a tab of this one had yet to store', async () => {
    const [account, other] = [new Account(), otherDevice()];
    const [history, tab] = [await openTab(), await openTab()];
    await history.import(fileWith('gone'));
    for (const device of [history, other]) await account.sync(device);
    await remove(other, 'gone');
    await account.sync(other);
    const mend = failWrites();
    await tab.import(endingAt(9));
    mend();
    await history.import(new Blob([account.text]));
    await tab.save();
    assert.deepEqual(linesIn(await openTab()), [9]);
  });

  it('is sent only once it is stored, even if storage cannot be read then', async (t) => {
    const [account, history] = [new Account(), await openTab()];
    await history.import(fileWith('gone', 'other'));
    await account.sync(history);
    const mend = failWrites();
    await assert.rejects(remove(history, 'gone'));
    await account.sync(history);
    mend();
    assert.deepEqual(account.seeds, ['gone', 'other']);

    t.mock.method(IDBIndex.prototype, 'getAll', () => {
      throw new DOMException('Lost', 'UnknownError');
    });
    await remove(history, 'gone');
    await account.sync(history);
    assert.deepEqual(account.seeds, ['other']);
  });

  it('gives the server the same text in any order of arrival', async () => {
    const history = await openTab();
    const texts = [];
    await history.import(fileWith('gone', 'other'));
    texts.push(await changesOf(history));
    await remove(history, 'gone');
    texts.push(await changesOf(history));
    await history.import(fileWith('gone'));
    texts.push(await changesOf(history));
    await remove(history, 'gone');
    texts.push(await changesOf(history));

    for (const [count, seeds] of [
      [2, ['other']],
      [3, ['gone', 'other']],
      [4, ['other']],
    ]) {
      const results = ordersOf(texts.slice(0, count)).map((order) =>
        order.reduce((text, next) => mergeBackups(text, next).backup, ''),
      );
      const account = Object.assign(new Account(), { text: results[0] });
      assert.deepEqual([new Set(results).size, account.seeds], [1, seeds]);
    }
  });

  it('spares a game that has the same checksum', async () => {
    // Old results have no moves, so only their seeds tell their edits apart.
    const { setup } = played({ seed: 'a' }, 0);
    const bare = { storageKey: '', began: 1, played: 1, lines: [] };
    const peak = { score: 4, tile: 4, won: false };
    const seen = new Map();
    let twins;
    for (let count = 0; !twins; count++) {
      const game = { ...bare, peak, setup: { ...setup, seed: checksumOf(`${count}`) + count } };
      const checksum = checksumOf(idOf(game));
      if (seen.has(checksum)) twins = [seen.get(checksum), game];
      seen.set(checksum, game);
    }
    const [account, history] = [new Account(), await openTab()];
    await history.import(backupOf(...twins), { keepErased: true });
    await account.sync(history);
    await history.remove(twins[0]);
    const left = [twins[1].setup.seed];
    assert.deepEqual([await account.sync(history), account.seeds], [left, left]);
  });

  it("still holds in a server's stored text", () => {
    const { server, stale } = golden('edits');
    const { backup, changed } = mergeBackups(JSON.stringify(server), JSON.stringify(stale));
    const account = Object.assign(new Account(), { text: backup });
    assert.deepEqual([account.seeds, changed, stale.games.length], [['back', 'other'], false, 3]);
  });

  it("leaves the games of a server's text that lists no edits", () => {
    const { backup } = mergeBackups(JSON.stringify(golden('sync').server));
    assert.deepEqual(Object.assign(new Account(), { text: backup }).seeds, ['back', 'other']);
  });

  it('is refused if it is damaged', async () => {
    const empty = JSON.parse(mergeBackups().backup);
    for (const removed of [[], { key: 1 }, { abcdefghijklmn: 'now' }])
      assert.equal(mergeBackups('', await fileOf({ ...empty, removed }).text()).ok, false);
    const game = storedOf(played({ seed: 'a' }, 5), { edits: {} });
    assert.equal(mergeBackups('', await backupOf(game).text()).error.code, 'damaged');
  });
});
