// What Firefox prints, read back from its PDF. It lays out container units wrongly on paper.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { extractText, getDocumentProxy } from 'unpdf';
import { ROOT, serve } from '../harness/browser.mjs';
import { chooseEngines } from '../harness/engines.mjs';
import { firefoxOptions } from '../harness/launch-options.mjs';
import { AUTOLOAD, POSITION, untilDrawn } from './samples.mjs';

const skip = !chooseEngines().found.includes('firefox');

it('Firefox prints whole numbers on a board that is smaller on paper', { skip }, async (t) => {
  const board = `<tm-board style="width: 40%" position="${POSITION}"></tm-board>`;
  const routes = { '/': `<!doctype html>${AUTOLOAD}${board}` };
  const site = await serve({ root: join(ROOT, 'dist'), routes });
  const firefox = await puppeteer.launch(firefoxOptions());
  t.after(() => Promise.all([firefox.close(), site.close()]));
  const page = await firefox.newPage();
  await page.setViewport({ width: 1600, height: 1000 });
  await page.goto(site.url);
  await untilDrawn(page);

  const file = await page.pdf({ width: '21cm', height: '29.7cm' });
  const pdf = await getDocumentProxy(new Uint8Array(file), { verbosity: 0 });
  const { text } = await extractText(pdf, { mergePages: true });
  assert.match(text, /2 4 8 16\s32 64 128 256/);
});
