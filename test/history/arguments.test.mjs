// What the history says to a call that it cannot serve.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { mergeBackups, openHistory } from '../../dist/lib/element/src/history/index.js';
import { fileWith, openTab, seedsIn } from './samples.mjs';

const typeError = (message) => ({ name: 'TypeError', message });

describe('export()', () => {
  it('rejects a setting that is not a string, and names it', async () => {
    const history = await openTab();
    for (const size of [4, true, null, {}, ['4'], 4n])
      await assert.rejects(history.export({ theme: 'dark', size }), typeError(/"size"/));
  });

  it('rejects settings that are not a plain object', async () => {
    const history = await openTab();
    for (const settings of [null, 'dark', 4, ['dark'], new Map([['theme', 'dark']])])
      await assert.rejects(history.export(settings), typeError(/an object of strings/));
  });

  it('writes the settings as they were at the call, without those that are undefined', async () => {
    const history = await openTab();
    const settings = { theme: 'dark', language: undefined };
    const file = history.export(settings);
    settings.size = 4;
    assert.deepEqual(await history.import(await file), { ok: true, settings: { theme: 'dark' } });
  });
});

describe('a TypeError says what is needed', () => {
  it('by import()', async () => {
    const history = await openTab();
    for (const file of [undefined, await fileWith('a').text(), {}])
      await assert.rejects(history.import(file), typeError(/needs a Blob/));
  });

  it('by remove()', async () => {
    const history = await openTab();
    for (const game of [undefined, 'a', { setup: {} }, { setup: { seed: 'a' } }])
      assert.throws(() => history.remove(game), typeError(/has listed/));
  });

  it('by clear(), which erases nothing when it is given one game', async () => {
    const history = await openTab();
    await history.import(fileWith('a', 'b'));
    const [game] = history.games();
    for (const given of [game, game.id, 4, undefined])
      assert.throws(() => history.clear(given), typeError(/call remove\(game\)/));
    assert.deepEqual(seedsIn(await openTab()), ['a', 'b']);
  });

  it('by find()', async () => {
    const history = await openTab();
    await history.import(fileWith('a'));
    for (const setup of [undefined, history.games()[0]])
      assert.throws(() => history.find(setup), typeError(/whole setup/));
  });

  it('by mergeBackups()', () => {
    const { backup } = mergeBackups(null, null);
    assert.throws(() => mergeBackups(JSON.parse(backup)), typeError(/text of a backup/));
    assert.throws(() => mergeBackups(backup, fileWith('a')), typeError(/text of a backup/));
  });

  it('by openHistory(), where all readers would share the name "[object Object]"', () => {
    assert.throws(() => openHistory({ id: 'ann' }).close(), typeError(/must be a string/));
  });
});

it('a size may be text, as a form gives it', async () => {
  const history = await openTab();
  await history.import(fileWith('a'));
  assert.deepEqual([history.games('4').length, history.totals('4').games], [1, 1]);
});

it('a closed history says so, and changes nothing', async () => {
  const history = await openTab();
  await history.import(fileWith('a'));
  await history.close();
  assert.throws(() => history.clear(), /is closed/);
  assert.throws(() => history.remove(history.games()[0]), /is closed/);
  await assert.rejects(history.import(fileWith('b')), /is closed/);
  assert.deepEqual([seedsIn(history), seedsIn(await openTab())], [['a'], ['a']]);
});

it('a stored history says that it needs a browser, and lets Node exit', () => {
  const entry = new URL('../../dist/lib/element/src/history/index.js', import.meta.url);
  const input = `import { GameHistory, openHistory } from '${entry}';
    for (const open of [openHistory, openHistory, () => new GameHistory()])
      try { open(); } catch ({ message }) { console.log(message); }`;
  const options = { input, encoding: 'utf8', timeout: 20_000 };
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module'], options);
  assert.deepEqual([status, stdout.split('new GameHistory({ storage: false })').length], [0, 4]);
});
