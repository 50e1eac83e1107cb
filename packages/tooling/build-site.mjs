// Writes the demo to dist/site/ as static files. It runs after the library is built, and bundles that.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { HAS_DEMO, ROOT } from './setup.mjs';

const DEMO = join(ROOT, 'demo');
const DIST = join(ROOT, 'dist');
const SITE = join(DIST, 'site');
const DOWNLOADS = readdirSync(DIST).filter((name) => /\.(html|js)$/.test(name));

/** @type {import('esbuild').Plugin} */
const builtLibrary = {
  name: 'built-library',
  setup({ onResolve }) {
    onResolve({ filter: /^(\.\.\/)+packages\// }, ({ path }) => ({
      path: join(DIST, 'lib', path.replace(/.*packages\//, '')),
    }));
  },
};

/**
 * Writes a page with the addresses that it has in the site. Gives the sources that it needs bundled.
 * @param {string} page
 */
function writePage(page) {
  const html = readFileSync(join(DEMO, page), 'utf8');
  const built = html.replaceAll('../dist/', '').replace(/( src="[^"]+)\.ts"/g, '$1.js"');
  mkdirSync(dirname(join(SITE, page)), { recursive: true });
  writeFileSync(join(SITE, page), built);
  const sources = html.matchAll(/ (?:src|href)="([^"]+\.(?:ts|css))"/g);
  return [...sources].map(([, source]) => join(DEMO, dirname(page), source));
}

rmSync(SITE, { recursive: true, force: true });
if (!HAS_DEMO) process.exit();

const files = readdirSync(DEMO, { recursive: true, encoding: 'utf8' });
const pages = files.filter((file) => file.endsWith('.html'));
// A theme finds its pictures beside its own module, and the review its worker, so they keep their places.
const unmoved = files.filter((file) => /^(themes.\w+.theme|review.(index|worker))\.ts$/.test(file));

await build({
  entryPoints: [...new Set(pages.flatMap(writePage)), ...unmoved.map((file) => join(DEMO, file))],
  outbase: DEMO,
  outdir: SITE,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  plugins: [builtLibrary],
  logLevel: 'warning',
});
for (const file of files.filter((file) => file.endsWith('.svg'))) {
  cpSync(join(DEMO, file), join(SITE, file));
}
for (const file of DOWNLOADS) cpSync(join(DIST, file), join(SITE, file));
