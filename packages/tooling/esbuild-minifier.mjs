import { transform } from 'esbuild';

/** @type {import('rollup').Plugin} */
export const esbuildMinifier = {
  name: 'esbuild-minifier',
  renderChunk: async (code) => (await transform(code, { minify: true, target: 'es2022' })).code,
};
