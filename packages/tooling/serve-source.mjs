// The settings with which the dev server and the test runner serve the TypeScript source.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { rollup } from 'rollup';
import { LOOPBACK } from './loopback.mjs';
import { workerBundle } from './plugins/worker.mjs';
import { ROOT } from './setup.mjs';

/** @typedef {NonNullable<import('@web/dev-server').DevServerConfig['plugins']>[number]} Plugin */

/**
 * The address of the source from which one of the package's exports is built.
 * @param {string} name
 */
const sourceOf = (name) =>
  import.meta
    .resolve(name)
    .replace(/^.*\/dist\/lib\//, '/packages/')
    .replace(/^.*\/dist\/themes\/(inline\/)?/, '/packages/element/src/themes/')
    .replace(/\.js$/, '.ts');

/** @type {Plugin} */
const publicNames = {
  name: 'public-names',
  resolveImport: ({ source }) =>
    /^tile-merge-game(\/|$)/.test(source) ? sourceOf(source) : undefined,
  transform: ({ path, body }) =>
    path.endsWith('.css') && typeof body === 'string'
      ? body.replace(/(?<=@import ')tile-merge-game\/[^']+/g, sourceOf)
      : undefined,
};

/**
 * Lets JavaScript and HTML import `x.ts` as `x.js`. The esbuild plugin does so for TypeScript alone.
 * @type {Plugin}
 */
const typeScriptByJsName = {
  name: 'typescript-by-js-name',
  resolveImport({ source, context }) {
    if (!/^[./].*\.js$/.test(source)) return undefined;
    const { pathname } = new URL(source, context.URL);
    const isTypeScript = existsSync(join(ROOT, pathname.replace(/js$/, 'ts')));
    return isTypeScript ? source.replace(/js$/, 'ts') : undefined;
  },
};

/** @type {Plugin} */
const bundledWorkers = {
  name: 'bundled-workers',
  async transform({ path }) {
    if (!path.endsWith('.worker.ts')) return undefined;
    const options = workerBundle(join(ROOT, path));
    const { output } = await (await rollup(options)).generate(options.output);
    // The cache would not notice a change to a file that the worker imports.
    return { body: output[0].code, transformCache: false };
  },
};

export const serveSource = {
  rootDir: ROOT,
  hostname: LOOPBACK,
  // The default would be Lit's development build.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    publicNames,
    typeScriptByJsName,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: join(ROOT, 'tsconfig.json') }),
    bundledWorkers,
  ],
};
