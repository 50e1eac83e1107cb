// A `*.worker.ts` module exports one function. Bundling puts all its imports inside that function,
// so that its text can start a worker, and the page can still call it where workers are forbidden.
import { transform } from 'esbuild';
import { typeScript } from './compile.mjs';

/** @type {import('rollup').Plugin} */
const selfContained = {
  name: 'self-contained',
  async renderChunk(bundle) {
    // A site's bundler would compile newer syntax with helpers that lie outside the function.
    const { code } = await transform(bundle, { target: 'es2017' });
    return `export default function () {\n${code}\nreturn worker();\n}\n`;
  },
};

/**
 * @param {string} input The worker's source file.
 * @param {string} [file] Where to write its module.
 */
export const workerBundle = (input, file) => ({
  input,
  plugins: [typeScript, selfContained],
  output: /** @type {const} */ ({ file, format: 'iife', name: 'worker', exports: 'default' }),
});
