// Bundles what tsc has written to dist/lib into the two scripts, the hint's worker and the single file.

import { readFileSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { esbuildMinifier } from './packages/tooling/esbuild-minifier.mjs';
import { privateLit } from './packages/tooling/private-lit.mjs';

const SCRIPT_MARK = "<!-- The build puts the game's script here. -->";

/** Writes the single-file page beside the script that it holds. */
const singleFilePage = {
  name: 'single-file-page',
  generateBundle(_, bundle) {
    const { code } = Object.values(bundle)[0];
    // Either of these would change where an HTML parser thinks the script ends.
    const inline = code.replace(/<(?=\/script|!--)/gi, '\\x3c');
    const source = readFileSync('packages/element/single-file.html', 'utf8').replace(
      SCRIPT_MARK,
      () => `<script>${inline}</script>`,
    );
    this.emitFile({ type: 'asset', fileName: 'tile-merge.html', source });
  },
};

function classicScript(input, file, plugins = []) {
  return {
    input,
    context: 'globalThis',
    output: { file, format: 'iife', exports: 'none' },
    plugins: [
      nodeResolve({ exportConditions: ['production'] }),
      minifyLiterals(),
      // esbuild gives the private fields of every class the same few names, which compress better.
      esbuildMinifier,
      terser({
        ecma: 2022,
        compress: { passes: 3 },
        format: {
          comments: false,
          ascii_only: true,
          preamble: '/*! Tile Merge: MIT. Lit: BSD-3-Clause, (c) Google LLC */',
        },
      }),
      ...plugins,
    ],
  };
}

/** Turns the worker's script into a module that exports it as text. */
const asText = {
  name: 'as-text',
  renderChunk: (code) => `export default ${JSON.stringify(code)};`,
};

const HINT = 'dist/lib/element/src/hint';

export default [
  classicScript(`${HINT}/worker.js`, `${HINT}/worker-source.js`, [asText]),
  classicScript(`${HINT}/script.js`, 'dist/tm-hint.min.js', [privateLit()]),
  classicScript('dist/lib/element/src/script.js', 'dist/tile-merge-game.min.js', [
    privateLit(),
    singleFilePage,
  ]),
];
