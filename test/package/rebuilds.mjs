// The build skips what is fresh, so it must never mistake stale output for that.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { it } from 'node:test';
import { run } from './commands.mjs';
import { builtCopy, writeFiles } from './projects.mjs';

const SOURCE = 'packages/core/src/extra.ts';
const OUTPUT = 'dist/lib/core/src/extra.js';
const SCRIPT = 'dist/tile-merge-game.min.js';

export function itRebuildsWhatIsStale() {
  it('a partial build leaves what is fresh, and no stale or missing file', async () => {
    const folder = await builtCopy();
    const buildLib = () => run(folder, process.execPath, 'packages/tooling/run-build.mjs', 'lib');
    const has = (file) => existsSync(join(folder, file));
    await buildLib();
    assert.ok(has(SCRIPT));

    await writeFiles(folder, { [SOURCE]: 'export const extra = 1;' });
    await buildLib();
    assert.match(await readFile(join(folder, OUTPUT), 'utf8'), /extra = 1/);
    assert.deepEqual([SCRIPT, 'dist/site/index.html'].filter(has), []);

    await rm(join(folder, SOURCE));
    await rm(join(folder, 'dist/lib/core/src/game.js'));
    await buildLib();
    assert.deepEqual([OUTPUT, 'dist/lib/core/src/game.js'].map(has), [false, true]);
  });
}
