// Everything in dist/ but what tsc writes to dist/lib. PARTS picks some of the parts below.
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify, minifyTemplates } from './packages/tooling/plugins/compile.mjs';
import { editorData } from './packages/tooling/plugins/editor-data.mjs';
import { entry, files, singleFilePage } from './packages/tooling/plugins/files.mjs';
import { leanLit } from './packages/tooling/plugins/lean-lit.mjs';
import { privateLit } from './packages/tooling/plugins/private-lit.mjs';
import { reference } from './packages/tooling/plugins/reference.mjs';
import { orderedEntry } from './packages/tooling/plugins/script-order.mjs';
import { shrink } from './packages/tooling/plugins/shrink.mjs';
import { site } from './packages/tooling/plugins/site.mjs';
import { workerBundle } from './packages/tooling/plugins/worker.mjs';
import { filesIn, HAS_DEMO } from './packages/tooling/setup.mjs';

const SOURCE = 'packages/element/src';
const LIB = 'dist/lib/element/src';

const sourcesLike = (pattern) => filesIn(SOURCE).filter((file) => pattern.test(file));

/** A classic script that sets no global. */
const script = (name, ...plugins) => ({
  context: 'globalThis',
  plugins: [nodeResolve({ exportConditions: ['production'] }), minifyTemplates, minify, ...plugins],
  output: { file: `dist/${name}.min.js`, format: 'iife', exports: 'none' },
});

const notice = {
  name: 'notice',
  renderChunk(code, { moduleIds }) {
    const hasIdb = moduleIds.some((id) => /node_modules.idb/.test(id));
    const idb = hasIdb ? '. idb: ISC, (c) Jake Archibald' : '';
    return `/*! Tile Merge: MIT. Lit: BSD-3-Clause, (c) Google LLC${idb} */\n${code}`;
  },
};

const elementScript = (name, ...plugins) => script(name, privateLit(), ...plugins, notice);

const languageScript = (code) =>
  script(
    `tile-merge-game.${code}`,
    entry(`import texts from 'tile-merge-game/locales/${code}';
      import { registerTranslation } from './element/src/text/translations.js';
      registerTranslation('${code}', texts);`),
  );

const RULES_AND_SOLVER = `export * from './core/src/index.js'; export * from './solver/src/index.js';`;

const rulesAndSolver = {
  plugins: [entry(RULES_AND_SOLVER), minify],
  output: { file: 'dist/rules-and-solver.js' },
};

const rulesAndSolverTypes = files('dist', async () => ({
  'rules-and-solver.d.ts': `${RULES_AND_SOLVER.replaceAll('./', './lib/')}\n`,
}));

const theme = (file) => ({
  input: `${LIB}/${file.replace(/ts$/, 'js')}`,
  output: { dir: 'dist/themes' },
});

const themeFiles = files('dist', async () =>
  Object.fromEntries(
    sourcesLike(/^themes\/.*\.(css|svg)$/).map((file) => [file, readFileSync(`${SOURCE}/${file}`)]),
  ),
);

const manifest = files('.', async () => {
  const { cli } = await import('@custom-elements-manifest/analyzer/cli.js');
  const made = await cli({ argv: ['analyze', '--quiet'] });
  const elements = made.modules.flatMap(({ declarations }) => declarations);
  return { ...editorData(elements), ...reference(made.modules) };
});

const PARTS = {
  scripts: [
    sourcesLike(/\.worker\.ts$/).map((file) =>
      workerBundle(`${SOURCE}/${file}`, `${LIB}/${file.replace(/ts$/, 'js')}`),
    ),
    elementScript('tile-merge-game', orderedEntry, leanLit, shrink, singleFilePage),
    sourcesLike(/^(?!board)\w+\/script\.ts$/)
      .map(dirname)
      .map((name) => ({ input: `${LIB}/${name}/script.js`, ...elementScript(`tm-${name}`) })),
    sourcesLike(/^locales\/[\w-]+\.ts$/).map((file) => languageScript(basename(file, '.ts'))),
    rulesAndSolver,
    rulesAndSolverTypes,
    sourcesLike(/^themes\/\w+\.ts$/).map(theme),
    themeFiles,
  ],
  site: HAS_DEMO ? site() : [],
  manifest,
};

export default (process.env.PARTS?.split('+') ?? Object.keys(PARTS))
  .map((part) => PARTS[part])
  .flat(2);
