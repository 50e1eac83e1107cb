// Bundles one script of the demo. Rollup puts all that a page needs at once in one file, where
// esbuild would split off whatever a later import shares with it, at a round trip for each level.
import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { rollup } from 'rollup';
import { esbuildMinifier } from './esbuild-minifier.mjs';
import { ROOT } from './setup.mjs';

const DEMO = join(ROOT, 'demo');
const LIB = join(ROOT, 'dist/lib');
const TSCONFIG = readFileSync(join(ROOT, 'tsconfig.json'), 'utf8');

/** @type {import('rollup').Plugin} */
const demoSource = {
  name: 'demo-source',
  resolveId(path, importer) {
    if (!importer?.startsWith(DEMO) || !path.startsWith('.')) return undefined;
    const [, inLibrary] = /^(?:\.\.\/)+packages\/(.*)/.exec(path) ?? [];
    return inLibrary ? join(LIB, inLibrary) : join(importer, '..', path.replace(/js$/, 'ts'));
  },
  async transform(code, file) {
    if (!file.endsWith('.ts')) return undefined;
    return (await transform(code, { loader: 'ts', tsconfigRaw: TSCONFIG })).code;
  },
  // A theme finds its pictures beside its source, and the review its worker.
  resolveImportMeta(_, { moduleId }) {
    const path = relative(DEMO, moduleId).replaceAll(sep, '/').replace(/ts$/, 'js');
    return `new URL('../${path}', import.meta.url).href`;
  },
};

/**
 * The hash keeps a cache from pairing a page with another release's script.
 * @param {import('rollup').PreRenderedChunk} chunk
 */
function hashedPath({ facadeModuleId }) {
  const folder = facadeModuleId ? basename(dirname(facadeModuleId)) : 'shared';
  return `chunks/${folder}-[name]-[hash].js`;
}

/**
 * Writes the script and what it imports later to the site, and returns its path there.
 * @param {string} source Its path in demo/.
 * @param {string} site
 * @param {string} [fixedPath] For a script that others find by its path.
 */
export async function bundleScript(source, site, fixedPath) {
  const bundle = await rollup({
    input: join(DEMO, source),
    context: 'globalThis',
    preserveEntrySignatures: false,
    plugins: [
      demoSource,
      nodeResolve({ exportConditions: ['production'] }),
      minifyLiterals({ include: '**/element/src/**' }),
      esbuildMinifier,
    ],
  });
  const { output } = await bundle.write({
    dir: site,
    entryFileNames: fixedPath ?? hashedPath,
    chunkFileNames: hashedPath,
  });
  return output[0].fileName;
}
