// The scripts bundle Lit and idb, whose licences ask that their texts go with them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { HAS_DEMO, ROOT } from '../../packages/tooling/setup.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8').trim();

it('LICENSE-lit is the licence of Lit and of each package that it is made of', () => {
  const { dependencies } = JSON.parse(read('node_modules/lit/package.json'));
  for (const name of ['lit', ...Object.keys(dependencies)]) {
    assert.equal(read('LICENSE-lit'), read(`node_modules/${name}/LICENSE`), name);
  }
});

it('LICENSE-idb is the licence of idb, which the script that holds it names', () => {
  assert.equal(read('LICENSE-idb'), read('node_modules/idb/LICENSE'));
  assert.match(read('dist/tm-daily.min.js'), /^\/\*!.*idb: ISC/);
});

it("core's licence is the project's", () => {
  assert.equal(read('packages/core/LICENSE'), read('LICENSE'));
});

it('the site carries the licences', { skip: !HAS_DEMO }, () => {
  for (const file of ['LICENSE', 'LICENSE-lit', 'LICENSE-idb']) {
    assert.equal(read(`dist/site/${file}.txt`), read(file));
  }
});
