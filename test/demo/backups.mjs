// Exports and imports a backup as a player does.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { activate, untilText } from './site.mjs';

const folder = mkdtempSync(join(tmpdir(), 'tile-merge-demo-'));
after(() => rmSync(folder, { recursive: true }));

/** Clicks Export, and gives the file's text. */
export async function exportFrom(page, selector) {
  const downloads = await page.browser().target().createCDPSession();
  await downloads.send('Browser.setDownloadBehavior', {
    behavior: 'allowAndName',
    browserContextId: page.browserContext().id,
    downloadPath: folder,
    eventsEnabled: true,
  });
  const done = new Promise((resolve) => {
    downloads.on(
      'Browser.downloadProgress',
      ({ state, guid }) => state === 'completed' && resolve(guid),
    );
  });
  await activate(page, `${selector} button::-p-text(Export)`);
  return readFileSync(join(folder, await done), 'utf8');
}

export async function importInto(page, content, expected) {
  const file = join(folder, 'chosen.json');
  writeFileSync(file, content);
  await (await page.waitForSelector('#import-file')).uploadFile(file);
  await untilText(page, '.backup .status', expected);
}
