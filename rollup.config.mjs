// Everything in dist/ but what tsc writes to dist/lib. PARTS picks some of the parts below.
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify, minifyTemplates } from './packages/tooling/plugins/compile.mjs';
import { editorData } from './packages/tooling/plugins/editor-data.mjs';
import { entry, files, inlinePictures, singleFilePage } from './packages/tooling/plugins/files.mjs';
import { messageKeys } from './packages/tooling/plugins/message-keys.mjs';
import { privateLit } from './packages/tooling/plugins/private-lit.mjs';
import { reference } from './packages/tooling/plugins/reference.mjs';
import { site } from './packages/tooling/plugins/site.mjs';
import { workerBundle } from './packages/tooling/plugins/worker.mjs';
import { filesIn, HAS_DEMO } from './packages/tooling/setup.mjs';

const SOURCE = 'packages/element/src';
const LIB = 'dist/lib/element/src';

const sourcesLike = (pattern) => filesIn(SOURCE).filter((file) => pattern.test(file));

const minified = (...plugins) => ({
  context: 'globalThis',
  plugins: [nodeResolve({ exportConditions: ['production'] }), minifyTemplates, minify, ...plugins],
});

/** A classic script that sets no global. A page on disk can import nothing, so it holds it all. */
const script = (name, ...plugins) => ({
  ...minified(...plugins),
  output: {
    file: `dist/${name}.min.js`,
    format: 'iife',
    exports: 'none',
    inlineDynamicImports: true,
  },
});

const NOTICES = [
  [/element.src.shared.base-element/, 'Tile Merge: MIT'],
  [/node_modules.lit-html/, 'Lit: BSD-3-Clause, (c) Google LLC'],
  [/node_modules.idb/, 'idb: ISC, (c) Jake Archibald'],
];

/** Names the licence of each library that a file holds. */
const notice = {
  name: 'notice',
  renderChunk(code, { moduleIds }) {
    const held = NOTICES.filter(([pattern]) => moduleIds.some((id) => pattern.test(id)));
    return held.length ? `/*! ${held.map(([, text]) => text).join('. ')} */\n${code}` : undefined;
  },
};

const elementScript = (name, input, ...plugins) => ({
  input: `${LIB}/${input}`,
  ...script(name, privateLit(), ...plugins, notice),
});

/** What nearly every page needs, with what that imports. Many small files would compress badly. */
const COMMON_CHUNKS = {
  rules: /lib.core.src|shared.(dates|journal|sight|storage)\.js/,
  board: /elements.board|shared.(board-parts|icon|press-guard|speed|text)/,
};

/** The folder that `autoload.js` fetches from. A hash keeps a cache from mixing two releases. */
const elementsFolder = {
  input: {
    autoload: `${LIB}/autoload.js`,
    history: `${LIB}/history/index.js`,
    core: 'dist/lib/core/src/index.js',
    solver: 'dist/lib/solver/src/index.js',
  },
  ...minified(privateLit(), notice),
  output: {
    dir: 'dist/elements',
    manualChunks: (path) =>
      Object.keys(COMMON_CHUNKS).find((name) => COMMON_CHUNKS[name].test(path)),
    chunkFileNames: ({ name, facadeModuleId }) =>
      `chunks/${name === 'index' && facadeModuleId ? basename(dirname(facadeModuleId)) : name}-[hash].js`,
  },
};

const placeholders = files('dist/elements', async () => ({
  'placeholders.css': readFileSync(`${SOURCE}/placeholders.css`),
}));

const languageScript = (code) =>
  script(
    `tile-merge-game.${code}`,
    entry(`import texts from 'tile-merge-game/locales/${code}';
      import { registerTranslation } from './element/src/shared/text/translations.js';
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

const theme = (file) => {
  const input = `${LIB}/${file.replace(/ts$/, 'js')}`;
  return [
    { input, output: { dir: 'dist/themes' } },
    { input, plugins: [inlinePictures(`${SOURCE}/themes`)], output: { dir: 'dist/themes/inline' } },
  ];
};

const themeFiles = files('dist', async () =>
  Object.fromEntries(
    sourcesLike(/^themes\/.*\.(css|svg)$/).map((file) => [file, readFileSync(`${SOURCE}/${file}`)]),
  ),
);

const manifest = files('.', async () => {
  const { cli } = await import('@custom-elements-manifest/analyzer/cli.js');
  const made = await cli({ argv: ['analyze', '--quiet'] });
  const elements = made.modules.flatMap(({ declarations }) => declarations);
  return { ...editorData(elements), ...reference(elements), ...(await messageKeys()) };
});

const PARTS = {
  scripts: [
    sourcesLike(/\.worker\.ts$/).map((file) =>
      workerBundle(`${SOURCE}/${file}`, `${LIB}/${file.replace(/ts$/, 'js')}`),
    ),
    elementScript('tile-merge-game', 'elements/game/script.js', singleFilePage),
    sourcesLike(/^elements\/(?!game)[\w-]+\/script\.ts$/).map((file) =>
      elementScript(`tm-${basename(dirname(file))}`, file.replace(/ts$/, 'js')),
    ),
    elementsFolder,
    placeholders,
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
  .flat(3);
