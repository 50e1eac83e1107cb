// The Rollup plugins for inputs and outputs that are not source modules.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup.mjs';
import { safeInPage } from './inline-script.mjs';

/**
 * Makes `code` the bundle's entry. Its imports are resolved from dist/lib.
 * @param {string} code
 * @returns {import('rollup').Plugin}
 */
export function entry(code) {
  const id = join(ROOT, 'dist/lib/entry.js');
  return {
    name: 'entry',
    options: (options) => ({ ...options, input: id }),
    resolveId: (path) => (path === id ? id : undefined),
    load: (path) => (path === id ? code : undefined),
  };
}

/**
 * A step of the build that bundles nothing, and writes the files that `make` gives by their paths.
 * @param {string} dir
 * @param {() => Promise<Record<string, string | Uint8Array>>} make
 * @returns {import('rollup').RollupOptions}
 */
export function files(dir, make) {
  /** @type {import('rollup').Plugin} */
  const emit = {
    name: 'files',
    async generateBundle(_, bundle) {
      delete bundle['entry.js'];
      for (const [fileName, source] of Object.entries(await make())) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
  return { plugins: [entry(''), emit], output: { dir } };
}

/**
 * Puts a module's pictures inside it, for bundlers that move a module away from its files.
 * @param {string} folder Where the addresses lead from.
 * @returns {import('rollup').Plugin}
 */
export const inlinePictures = (folder) => ({
  name: 'inline-pictures',
  transform: (code) =>
    code.replace(/new URL\('(.+\.svg)', import\.meta\.url\)/g, (_, file) => {
      const picture = readFileSync(join(folder, file), 'base64');
      return `new URL('data:image/svg+xml;base64,${picture}')`;
    }),
});

const SCRIPT_MARK = "<!-- The build puts the game's script here. -->";

/**
 * Writes the single-file page beside the script that it holds.
 * @type {import('rollup').Plugin}
 */
export const singleFilePage = {
  name: 'single-file-page',
  generateBundle(_, bundle) {
    const { code } = /** @type {import('rollup').OutputChunk} */ (Object.values(bundle)[0]);
    const page = readFileSync(join(ROOT, 'packages/element/single-file.html'), 'utf8');
    const source = page.replace(SCRIPT_MARK, () => `<script>${safeInPage(code)}</script>`);
    this.emitFile({ type: 'asset', fileName: 'tile-merge.html', source });
  },
};
