// Writes the demo to dist/site/ as static files. It runs after the library is built, and bundles that.
import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import { build } from 'esbuild';
import { bundleScript } from './bundle-script.mjs';
import { HAS_DEMO, ROOT } from './setup.mjs';

const DEMO = join(ROOT, 'demo');
const DIST = join(ROOT, 'dist');
const SITE = join(DIST, 'site');
const DOWNLOADS = readdirSync(DIST).filter((name) => /\.(html|js)$/.test(name));
const LICENCES = ['LICENSE', 'LICENSE-lit'];
const PREVIEW = 'pictures/preview.png';
const WORKER = 'service-worker.js';
const SOURCE_LINK = / (src|href)="([^"]+\.(?:ts|css))"/g;

/** @type {import('esbuild').BuildOptions} */
const BUNDLING = { bundle: true, target: 'es2022', minify: true, logLevel: 'warning' };

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();

/** @param {string[]} files Their paths in the site. */
function hashOf(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(SITE, file)));
  return hash.digest('hex').slice(0, 10);
}

/**
 * The scripts and style sheets that a page needs bundled.
 * @param {string} page
 */
function sourcesOf(page) {
  const links = readFileSync(join(DEMO, page), 'utf8').matchAll(SOURCE_LINK);
  return [...links].map(([, , source]) => posix.join(dirname(page), source));
}

/** Link previews need the picture's whole address, which only SITE_URL can give. */
function previewAddress() {
  const { SITE_URL } = process.env;
  if (!SITE_URL) return PREVIEW;
  if (!/^https?:\/\/[^/]/.test(SITE_URL)) {
    throw new Error(`SITE_URL must begin with https:// or http://, not "${SITE_URL}"`);
  }
  return new URL(PREVIEW, SITE_URL.replace(/\/?$/, '/')).href;
}

/**
 * Bundles a script or a style sheet, and returns its address in the site. That carries a hash.
 * @param {string} source
 */
async function bundle(source) {
  if (source.endsWith('.ts')) return bundleScript(source, SITE);
  await build({ ...BUNDLING, entryPoints: [join(DEMO, source)], outfile: join(SITE, source) });
  return `${source}?v=${hashOf([source])}`;
}

/**
 * Writes a page with the addresses that it has in the site.
 * @param {string} page
 * @param {Record<string, string>} bundles Their addresses, by source.
 */
function writePage(page, bundles) {
  const folder = dirname(page);
  const html = readFileSync(join(DEMO, page), 'utf8')
    .replaceAll('../dist/', '')
    .replace(SOURCE_LINK, (_, attribute, source) => {
      const address = posix.relative(folder, bundles[posix.join(folder, source)]);
      return ` ${attribute}="${address}"`;
    })
    .replace(`"${PREVIEW}"`, () => `"${previewAddress()}"`)
    .replace('<link rel="manifest"', `<meta name="service-worker" content="${WORKER}" />\n    $&`);
  mkdirSync(dirname(join(SITE, page)), { recursive: true });
  writeFileSync(join(SITE, page), html);
}

/** @param {string[]} bundles The addresses that the pages give their bundles. */
function writeServiceWorker(bundles) {
  const files = filesIn(SITE).filter((file) => file !== PREVIEW);
  const addresses = files.map(
    (file) => bundles.find((bundle) => bundle.startsWith(`${file}?`)) ?? file,
  );
  return build({
    ...BUNDLING,
    entryPoints: [join(DEMO, 'offline/service-worker.ts')],
    outfile: join(SITE, WORKER),
    define: { RELEASE: JSON.stringify(hashOf(files)), FILES: JSON.stringify(addresses) },
  });
}

rmSync(SITE, { recursive: true, force: true });
if (!HAS_DEMO) process.exit();

const files = filesIn(DEMO);
const pages = files.filter((file) => file.endsWith('.html'));
/** @type {Record<string, string>} */
const bundles = {};
for (const source of new Set(pages.flatMap(sourcesOf))) bundles[source] = await bundle(source);
await bundleScript('review/worker.ts', SITE, 'review/worker.js');
for (const file of files.filter((file) => /\.(svg|png|webmanifest)$/.test(file))) {
  cpSync(join(DEMO, file), join(SITE, file));
}
for (const file of DOWNLOADS) cpSync(join(DIST, file), join(SITE, file));
// With an extension, a static host serves them as text.
for (const file of LICENCES) cpSync(join(ROOT, file), join(SITE, `${file}.txt`));
for (const page of pages) writePage(page, bundles);
await writeServiceWorker(Object.values(bundles));
