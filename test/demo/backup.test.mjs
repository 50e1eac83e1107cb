import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import {
  clockAt,
  closeDialog,
  openHistory,
  pickSize,
  playOn,
  press,
  stateOf,
  storageOf,
  storedResult,
  streaksOf,
  textOf,
  totalsOf,
  untilPruned,
  useSite,
} from './site.mjs';

const GOLDEN = readFileSync(new URL('golden-backup.json', import.meta.url), 'utf8');
const prepare = clockAt('2027-03-05T12:00Z');

describe('export and import', () => {
  const { visit } = useSite();
  const folder = mkdtempSync(join(tmpdir(), 'tile-merge-backup-'));
  after(() => rmSync(folder, { recursive: true }));

  async function exportFrom(page) {
    await openHistory(page, 'Backup');
    const downloads = await page.browser().target().createCDPSession();
    await downloads.send('Browser.setDownloadBehavior', {
      behavior: 'allow',
      browserContextId: page.browserContext().id,
      downloadPath: folder,
      eventsEnabled: true,
    });
    const done = new Promise((resolve) => {
      downloads.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve());
    });
    await press(page, 'Export');
    await done;
    return readFileSync(join(folder, 'tile-merge-2027-03-05.json'), 'utf8');
  }

  /** Returns what the page says. */
  async function importInto(page, content) {
    const file = join(folder, 'chosen.json');
    writeFileSync(file, content);
    await openHistory(page, 'Backup');
    const [chooser] = await Promise.all([page.waitForFileChooser(), press(page, 'Import')]);
    await chooser.accept([file]);
    await page.waitForFunction(() => document.querySelector('#import-status').textContent.trim());
    return textOf(page, '#import-status');
  }

  it('carries games between two browsers and back, and counts none twice', async () => {
    const old = Array.from({ length: 25 }, (_, n) => [
      `result:4:old${n}`,
      storedResult(n, 9000 + n, 512, n < 2),
    ]);
    const stored = { ...Object.fromEntries(old), theme: 'dark' };
    const { page: phone } = await visit('', { prepare, stored });
    await playOn(phone, 30);
    await untilPruned(phone);
    const classic = await stateOf(phone);
    await press(phone, 'Daily');
    await playOn(phone, 25);
    const daily = await stateOf(phone);
    const file = await exportFrom(phone);

    const { page: laptop, problems } = await visit('', {
      prepare,
      stored: { 'result:4:mine': storedResult(5, 9999, 256) },
    });
    assert.match(await importInto(laptop, file), /^Imported/);
    await importInto(laptop, file);
    assert.deepEqual(await totalsOf(laptop), [28, 2, 9999, 512]);
    assert.deepEqual(await streaksOf(laptop), [1, 1, 1]);
    assert.equal(await laptop.$eval('html', (html) => html.dataset.theme), 'dark');
    await closeDialog(laptop);
    assert.equal((await stateOf(laptop)).record, classic.record);
    await playOn(laptop, 45);
    const further = await stateOf(laptop);
    await press(laptop, 'Daily');
    assert.equal((await stateOf(laptop)).record, daily.record);

    await importInto(phone, await exportFrom(laptop));
    await importInto(phone, file);
    assert.deepEqual(await totalsOf(phone), [28, 2, 9999, 512]);
    await closeDialog(phone);
    await press(phone, 'Classic');
    assert.equal((await stateOf(phone)).record, further.record);
    assert.deepEqual(problems, []);
  });

  it("keeps the game on the board and the player's choices, and raises the best score", async () => {
    const { page } = await visit('', { prepare, stored: { theme: 'light', size: '4' } });
    await playOn(page, 5);
    const { record } = await stateOf(page);
    await importInto(page, GOLDEN);
    assert.deepEqual(
      await page.$eval('#game', (game) => [game.record, game.best, game.className]),
      [record, 1296, 'light'],
    );
    assert.deepEqual(await totalsOf(page), [7, 0, 3044, 256]);
    assert.deepEqual(await streaksOf(page), [0, 3, 3]);
    await closeDialog(page);
    await pickSize(page, 6);
    assert.equal((await stateOf(page)).moves, 450);
  });

  it('opens a file that an editor has saved again', async () => {
    const { page } = await visit();
    const windows = `\ufeff${GOLDEN.replaceAll('\n', '\r\n')}`;
    for (const content of [windows, Buffer.from(windows, 'utf16le')]) {
      assert.match(await importInto(page, content), /^Imported/);
    }
  });

  it('refuses a damaged or foreign file with the cause, and changes nothing', async () => {
    const { page, problems } = await visit();
    await playOn(page, 5);
    await untilPruned(page);
    await openHistory(page, 'Backup');
    const before = await storageOf(page);
    for (const [content, cause] of [
      ['', /not a Tile Merge/],
      ['{"name":"a package"}', /not a Tile Merge/],
      [GOLDEN.slice(0, -40), /cut short/],
      [GOLDEN.replace('5OTk5OTk', '5OTk5OTl'), /altered/],
      [GOLDEN.replace('"wins": 1', '"wins": -1'), /altered/],
      [GOLDEN.replace('"version": 1', '"version": 2'), /newer version/],
      [GOLDEN + ' '.repeat(5e6), /over 5 MB/],
    ]) {
      assert.match(await importInto(page, content), cause);
    }
    assert.deepEqual(await storageOf(page), before);
    assert.deepEqual(problems, []);
  });

  it('asks for persistent storage when a game has ended, and not before', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        window.asked = 0;
        navigator.storage.persist = async () => window.asked++;
      });
    const { page } = await visit('', { prepare });
    await playOn(page, 5);
    await untilPruned(page);
    assert.equal(await page.evaluate(() => window.asked), 0);
    await playOn(page);
    assert.equal(await page.evaluate(() => window.asked), 1);
  });
});
