// What remove(), clear() and a backup do to an account, with the manual's sync and its server.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checksumOf } from '../../dist/lib/core/src/internal.js';
import { GameHistory, mergeBackups } from '../../dist/lib/element/src/history/index.js';
import { dealIdOf } from '../../dist/lib/element/src/history/stored-game.js';
import {
  backupOf,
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

/** The changes of a device on which the game `gone` was played at this time. */
const playedAt = async (time) =>
  mergeBackups('', await backupOf(storedOf(played({ seed: 'gone' }, 9), { played: time })).text())
    .backup;

for (const [where, open] of [
  ['in storage', openTab],
  ['in memory', otherDevice],
]) {
  describe(`an account with a history ${where}`, () => {
    async function signIn() {
      const [account, history] = [new Account(), await open()];
      await history.import(fileWith('gone', 'other'));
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
      let clear;
      answer.text = () => new Promise((read) => (clear = read)).then(() => account.text);
      const importing = history.import(answer);
      clear(history.clear());
      await importing;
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

    it('gives back no removed game after clear(), whether or not it had heard of the removal', async () => {
      const { account, history } = await signIn();
      await history.import(fileWith('unsent'));
      await remove(history, 'gone');
      await account.sync(history);
      await remove(history, 'unsent');
      await history.clear();
      assert.deepEqual(await account.sync(history), ['other']);
    });

    it('loses no game by what the last reader removed before clear()', async () => {
      const { history } = await signIn();
      await remove(history, 'gone');
      await history.clear();
      const next = Object.assign(new Account(), { text: await playedAt(5) });
      await next.sync(history);
      assert.deepEqual(next.seeds, ['gone']);
    });

    it('deletes nothing from another device, and takes no removed game back from it', async () => {
      const { account, history } = await signIn();
      const other = otherDevice();
      await account.sync(other);
      await remove(history, 'gone');
      await account.sync(history);
      assert.deepEqual([await account.sync(other), account.seeds], [['gone', 'other'], ['other']]);
      assert.deepEqual(await account.sync(otherDevice()), ['other']);
    });

    for (const device of ['the same device', 'a new device', 'a device that still has it']) {
      it(`gets a removed game back from a backup that is imported on ${device}`, async (t) => {
        const { account, history } = await signIn();
        const importer = device === 'the same device' ? history : otherDevice();
        if (device === 'a device that still has it') await account.sync(importer);
        const file = await history.export();
        await remove(history, 'gone');
        await account.sync(history);
        await account.sync(importer);

        const later = Date.now() + 1000;
        if (importer !== history) t.mock.method(Date, 'now', () => later);
        await importer.import(file);
        await account.sync(importer);
        assert.deepEqual(account.seeds, ['gone', 'other']);
        await history.clear();
        assert.deepEqual(await account.sync(history), ['gone', 'other']);

        await remove(history, 'gone');
        assert.deepEqual([await account.sync(history), account.seeds], [['other'], ['other']]);
      });
    }

    it('gets a removed game back that is played later on another device', async () => {
      const { account, history } = await signIn();
      await remove(history, 'gone');
      await account.sync(history);
      account.text = mergeBackups(account.text, await playedAt(Date.now() + 1000)).backup;
      assert.deepEqual(await account.sync(history), ['gone', 'other']);
    });

    it('loses a removed game that came from a device whose clock is ahead', async () => {
      const { account, history } = await signIn();
      account.text = mergeBackups(account.text, await playedAt(Date.now() + 120_000)).backup;
      await account.sync(history);
      await remove(history, 'gone');
      assert.deepEqual([await account.sync(history), account.seeds], [['other'], ['other']]);
    });
  });
}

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

  it('spares a deal that has the same checksum', async () => {
    const { setup } = played({ seed: 'a' }, 0);
    const seen = new Map();
    let twins;
    for (let count = 0; !twins; count++) {
      const seed = checksumOf(`${count}`) + count;
      const checksum = checksumOf(dealIdOf({ setup: { ...setup, seed } }));
      if (seen.has(checksum)) twins = [seen.get(checksum), seed];
      seen.set(checksum, seed);
    }
    const [account, history] = [new Account(), await openTab()];
    await history.import(fileWith(...twins));
    await account.sync(history);
    await remove(history, twins[0]);
    assert.deepEqual([await account.sync(history), account.seeds], [[twins[1]], [twins[1]]]);
  });

  it("still holds in a server's stored text", () => {
    const { server, stale } = golden('sync');
    const { backup, changed } = mergeBackups(JSON.stringify(server), JSON.stringify(stale));
    const account = Object.assign(new Account(), { text: backup });
    assert.deepEqual([account.seeds, changed, stale.games.length], [['back', 'other'], false, 3]);
  });

  it('is refused if it is damaged', async () => {
    const empty = JSON.parse(mergeBackups().backup);
    for (const removed of [[], { key: 1 }, { abcdefghijklmn: 'now' }])
      assert.equal(mergeBackups('', await fileOf({ ...empty, removed }).text()).ok, false);
  });
});
