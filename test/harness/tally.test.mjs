// `npm test` must count every kind of failure, or a broken test would pass unseen.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { runBrowserTests } from './run-browser-tests.mjs';

describe('the count of Node tests', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tile-merge-samples-'));
  after(() => rmSync(folder, { recursive: true }));

  function tallyOf(source) {
    writeFileSync(join(folder, 'a.test.mjs'), `import * as t from 'node:test'; ${source}`);
    writeFileSync(
      join(folder, 'run.mjs'),
      `import { runNodeTests } from '${new URL('run-node-tests.mjs', import.meta.url)}';
      console.log(JSON.stringify(await runNodeTests(['a.test.mjs'])));`,
    );
    const output = execFileSync(process.execPath, ['run.mjs'], {
      cwd: folder,
      env: { ...process.env, NODE_TEST_CONTEXT: undefined },
      stdio: 'pipe',
    });
    return JSON.parse(/^\{"passed.*/m.exec(output)[0]);
  }

  it('counts tests, and not the suites around them, and keeps the causes', () => {
    const source = `t.describe('suite', () => {
      t.it('passes', () => {}); t.it.skip('is skipped'); t.it('fails', () => { throw Error('why'); });
    });`;
    const { failures, ...tally } = tallyOf(source);
    assert.deepEqual(tally, { passed: 1, failed: 1, skipped: 1 });
    assert.match(failures.join(), /^✖ fails\nError: why\n/);
  });

  for (const [name, source] of Object.entries({
    'a file with no test': '',
    'a crash on import': 'throw 1;',
    'a crash after a pass': `t.it('passes', () => {}); process.on('exit', () => process.exit(3));`,
    'a failing hook': `t.describe('suite', () => { t.after(() => { throw 1; }); t.it('passes'); });`,
  })) {
    it(`counts ${name} as a failure`, () => assert.ok(tallyOf(source).failed > 0));
  }
});

describe('the count of browser tests', () => {
  it('counts passes, skips, failures and a file that crashes', async () => {
    const files = ['passing', 'failing', 'crashing'].map(
      (name) => `test/harness/samples/${name}.js`,
    );
    const { output, failures, ...tally } = await runBrowserTests('chromium', files);
    assert.match(output, /failing\.js/);
    assert.match(failures.join(), /^✖ .+\n.*failing\.js: \S/);
    assert.deepEqual(tally, {
      passed: 1,
      failed: 2,
      skipped: 1,
    });
  });
});
