// A whole game under Orca, with no change of mode by hand. run.mjs starts this file.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { ROOT, serve } from '../harness/browser.mjs';
import { chromiumOptions, firefoxOptions } from '../harness/launch-options.mjs';
import { Desktop } from './desktop.mjs';

const PAGE = `<!doctype html><html lang="en"><title>Puzzle</title><main><h1>Puzzle</h1>
  <tile-merge-game autofocus no-storage seed="orca" target="8" max-moves="4"
    start="2 2 4 . / . . . . / . . . . / . . . ."></tile-merge-game></main>
  <script src="/dist/tile-merge-game.min.js"></script>`;

// A browser that starts on a blank page gives the focus to its address bar.
const LAUNCH_OPTIONS = {
  chromium: (url) => chromiumOptions({ args: ['--force-renderer-accessibility', url] }),
  firefox: (url) => ({ ...firefoxOptions(), args: [url] }),
};
const ENGINES = process.env.ENGINES?.split(',') ?? Object.keys(LAUNCH_OPTIONS);

const SPAWN = /New [24], row \d, column \d\./;
const BOARD = [/Board, 4 by 4/, /to move Keys 1 to 4 read a row/, /Focus mode/];
const countOf = (text, said) => said.split(text).length - 1;

describe('under Orca', () => {
  const desktop = new Desktop();
  let site;
  before(async () => {
    site = await serve({ root: ROOT, routes: { '/': PAGE } });
    await desktop.start();
  });
  after(() => {
    desktop.stop();
    return site.close();
  });

  for (const engine of ENGINES) {
    it(`a game is played from the title to its end and again, in ${engine}`, async (t) => {
      const options = {
        ...LAUNCH_OPTIONS[engine](site.url),
        headless: false,
        defaultViewport: null,
      };
      const browser = await puppeteer.launch(options);
      t.after(() => browser.close());
      await desktop.hear(/Page has 1 landmark/);

      await desktop.press('space', ...BOARD, /New game\./);
      await desktop.press('1', /Row 1: 2, 2, 4, empty\./);
      await desktop.press('Left', /Merged 4\./, /Moves left: 3/);
      await desktop.press('u', /Undone\./);
      await desktop.press('Left', /Merged 4\./);

      const win = await desktop.press('Left', /You made 8!/, /Merged 8\./);
      assert.deepEqual([countOf('You made', win), countOf('Score 12', win)], [1, 1], win);
      await desktop.press('Tab', /Keep playing/);
      await desktop.press('Return', ...BOARD);
      await desktop.press('Down', SPAWN);

      const end = await desktop.press('Right', /Game over/, SPAWN);
      assert.deepEqual([countOf('Game over', end), countOf('Final score', end)], [1, 1], end);
      assert.match(end, /Game over Final score \d+ New best! Largest tile 8 Moves 4/);
      await desktop.press('Tab', /Try again/);
      await desktop.press('Return', ...BOARD, /New game\./);
      await desktop.press('Left', /Merged 4\./);
    });
  }
});
