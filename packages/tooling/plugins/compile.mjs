// The Rollup plugins that compile and minify.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { ROOT } from '../setup.mjs';

const TSCONFIG = readFileSync(join(ROOT, 'tsconfig.json'), 'utf8');

/**
 * Reads TypeScript source, for what tsc has not compiled.
 * @type {import('rollup').Plugin}
 */
export const typeScript = {
  name: 'typescript',
  resolveId(path, importer) {
    if (!importer?.endsWith('.ts') || !path.startsWith('.')) return undefined;
    const source = join(importer, '..', path.replace(/js$/, 'ts'));
    return existsSync(source) ? source : undefined;
  },
  async transform(code, file) {
    if (!file.endsWith('.ts')) return undefined;
    return (await transform(code, { loader: 'ts', tsconfigRaw: TSCONFIG })).code;
  },
};

/** @type {import('rollup').Plugin} */
export const minify = {
  name: 'minify',
  async renderChunk(code, _, output) {
    // esbuild takes a module that imports nothing for a script, and keeps its top-level names.
    const format = output.format === 'es' ? 'esm' : undefined;
    return (
      await transform(code, { format, minify: true, target: 'es2022', legalComments: 'none' })
    ).code;
  },
};

// In an `svg` template, an element that lost its slash would swallow the next.
const options = { minifyOptions: { keepClosingSlash: true } };

/** @type {Map<string, string | undefined>} */
const minifiedModules = new Map();

/**
 * Minifies Lit's templates. It is slow, so each module is done once for all the bundles.
 * @type {import('rollup').Plugin}
 */
export const minifyTemplates = {
  name: 'minify-templates',
  async transform(code, fileName) {
    if (!/element.src|demo.play/.test(fileName) || !/\b(html|css|svg) ?`/.test(code))
      return undefined;
    if (!minifiedModules.has(code)) {
      const { default: plugin } = await import('@lit-labs/rollup-plugin-minify-html-literals');
      const { transform } = /** @type {{ transform: Function }} */ (
        plugin({ failOnError: true, options })
      );
      minifiedModules.set(code, (await transform.call(this, code, fileName))?.code);
    }
    return minifiedModules.get(code);
  },
};
