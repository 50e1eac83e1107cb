// The figures that do not depend on the machine. Times are for `npm run bench` alone.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { ROOT, sharedChromium } from '../harness/browser.mjs';
import { startArena } from './contenders.mjs';
import { gzipSize } from './gzip-size.mjs';

/** The most that each script may weigh, gzipped. Anything optional goes in an entry of its own. */
const MOST_BYTES = {
  'tile-merge-game.min.js': 37_100,
  'tm-analysis.min.js': 110_500,
  'tm-daily.min.js': 40_900,
  'tm-hint.min.js': 96_000,
  'tm-puzzle.min.js': 25_800,
  'tm-replay.min.js': 26_800,
  'tm-review.min.js': 118_000,
  'tm-sound.min.js': 12_200,
  'rules-and-solver.js': 79_000,
};
const MOST_BYTES_OF_A_LANGUAGE = 5_000;

const read = (file) => readFileSync(join(ROOT, 'dist', file), 'utf8');

for (const file of readdirSync(join(ROOT, 'dist')).filter((name) => name.endsWith('.js'))) {
  const isLanguage = /game\.[\w-]+\.min/.test(file);
  const most = isLanguage ? MOST_BYTES_OF_A_LANGUAGE : MOST_BYTES[file];
  it(`${file} is at most ${most} bytes gzipped`, () => {
    const bytes = gzipSize(read(file));
    assert.ok(bytes <= most, `it is ${bytes}`);
  });
}

it("the game's script holds no solver", () => {
  assert.doesNotMatch(read('tile-merge-game.min.js'), /effort|Worker/);
});

it("the puzzle's script holds neither the solver nor its weights", () => {
  assert.doesNotMatch(read('tm-puzzle.min.js'), /effort|Worker|afterGap/);
});

it("the hint's script holds the solver once, for the worker and the page", () => {
  const mentions = (file) => read(file).split('afterGap').length - 1;
  assert.ok(mentions('tm-hint.min.js') > 0);
  assert.ok(mentions('tm-hint.min.js') <= mentions('rules-and-solver.js'));
});

it('a move takes at most 2 layouts and 6 elements, and sets off in its first frame', async (t) => {
  const arena = await startArena(sharedChromium);
  t.after(() => arena.close());
  const player = await arena.open('ours');
  await player.burst(player.nextKeys(100));
  await player.settle();
  const { layouts, elements, frames } = await player.count(player.nextKeys(12));
  assert.ok(layouts > 0 && layouts <= 2, `${layouts} layouts`);
  assert.ok(elements <= 6, `${elements} elements`);
  assert.deepEqual(frames, Array(12).fill(1));
});
