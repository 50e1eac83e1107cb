// Writes the small classic scripts for pages with no bundler. It runs after tsc, and bundles its output.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './setup.mjs';

const LIB = join(ROOT, 'dist/lib');

/**
 * @param {string} file Its name in dist/.
 * @param {string} contents
 * @param {string} [globalName] The variable that holds its exports.
 */
function writeScript(file, contents, globalName) {
  return build({
    stdin: { contents, resolveDir: LIB },
    outfile: join(ROOT, 'dist', file),
    globalName,
    bundle: true,
    minify: true,
    target: 'es2022',
    logLevel: 'warning',
  });
}

const locales = readdirSync(join(LIB, 'element/src/locales')).filter((file) =>
  file.endsWith('.js'),
);
for (const file of locales) {
  const code = basename(file, '.js');
  await writeScript(
    `tile-merge-game.${code}.min.js`,
    `import locale from './element/src/locales/${file}';
    import { translatePage } from './element/src/translate-page.js';
    translatePage('${code}', locale);`,
  );
}

// For the demo's example of the rules. It is not published.
await writeScript(
  'rules-and-solver.js',
  `export * from './core/src/index.js'; export * from './solver/src/index.js';`,
  'TileMergeRules',
);
