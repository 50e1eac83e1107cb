// built-files.test.mjs checks that the scripts set no global. This checks the build's own guard.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { privateLit } from '../../packages/tooling/plugins/private-lit.mjs';
import { ROOT } from '../../packages/tooling/setup.mjs';

for (const name of ['litHtmlVersions', 'litPropertyMetadata']) {
  it(`the build fails when a new Lit sets ${name} in another way`, async () => {
    const newLit = {
      name: 'new-lit',
      transform: (code) => code.replace(`.${name}??=`, `.${name}||=`),
    };
    const plugins = [nodeResolve(), newLit, privateLit()];
    await assert.rejects(
      rollup({ input: join(ROOT, 'node_modules/lit/index.js'), plugins }),
      new RegExp(`sets ${name}, and found 0: update packages/tooling/plugins/private-lit.mjs`),
    );
  });
}
