// The settings with which the dev server and the test runner serve the TypeScript source.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { LOOPBACK } from './loopback.mjs';
import { ROOT } from './setup.mjs';

/**
 * Lets JavaScript and HTML import `x.ts` as `x.js`. The esbuild plugin does so for TypeScript alone.
 * @type {NonNullable<import('@web/dev-server').DevServerConfig['plugins']>[number]}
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

/**
 * The hint's worker is the one module that has no source of its own: the build writes it.
 * @type {typeof typeScriptByJsName}
 */
const builtWorker = {
  name: 'built-worker',
  resolveImport: ({ source }) =>
    source === './worker-source.js' ? '/dist/lib/element/src/hint/worker-source.js' : undefined,
};

export const serveSource = {
  rootDir: ROOT,
  hostname: LOOPBACK,
  // The default would be Lit's development build.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    builtWorker,
    typeScriptByJsName,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: join(ROOT, 'tsconfig.json') }),
  ],
};
