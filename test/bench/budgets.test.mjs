// The figures that do not depend on the machine. Times are for `npm run bench` alone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { ROOT } from '../harness/browser.mjs';
import { startArena } from './contenders.mjs';
import { gzipSize } from './gzip-size.mjs';

/** Anything optional goes in an entry of its own, so that the script stays under this. */
const MOST_BYTES = 29_000;

it(`the script tag build is at most ${MOST_BYTES} bytes gzipped, and holds no solver`, () => {
  const script = readFileSync(join(ROOT, 'dist/tile-merge-game.min.js'), 'utf8');
  assert.ok(gzipSize(script) <= MOST_BYTES, `it is ${gzipSize(script)}`);
  assert.doesNotMatch(script, /effort|Worker/);
});

it('a move takes at most 2 layouts and 6 elements, and sets off in its first frame', async (t) => {
  const arena = await startArena();
  t.after(() => arena.close());
  const player = await arena.open('ours');
  await player.burst(player.nextKeys(100));
  await player.settle();
  const { layouts, elements, frames } = await player.count(player.nextKeys(12));
  assert.ok(layouts > 0 && layouts <= 2, `${layouts} layouts`);
  assert.ok(elements <= 6, `${elements} elements`);
  assert.deepEqual(frames, Array(12).fill(1));
});
