// The steps that write the demo to dist/site/ as static files. They bundle the built library.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, posix, relative, sep } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { build } from 'esbuild';
import { filesIn, ROOT } from '../setup.mjs';
import { minify, minifyTemplates, typeScript } from './compile.mjs';
import { files } from './files.mjs';
import { splitForPage } from './inline-script.mjs';

const DEMO = join(ROOT, 'demo');
const DIST = join(ROOT, 'dist');
const SITE = join(DIST, 'site');
const PREVIEW = 'pictures/preview.png';
/** No earlier release has a file of this name, so none of their workers can replace it. */
export const WORKER = 'offline-worker.js';
/** Browsers that have an earlier release look for its successor here. */
export const FORMER_WORKER = 'service-worker.js';
/** A page's link to a script or a style sheet of the demo's own. */
const SOURCE_LINK = / (src|href)="((?![./]*dist\/)[^"]+\.(?:ts|css))"/g;

/** The game's own script and style sheet, which go inside index.html. */
const INLINED = ['play/main.ts', 'play/main.css'];
const INLINED_LINK = /<(?:script|link) [^>]*"(play\/main\.\w+)"[^>]*>(?:<\/script>)?/g;

/**
 * Where each source has gone: its path in the site, or the HTML that replaces the link to it.
 * @typedef {Record<string, string>} Built
 */

/** @param {string | Uint8Array} contents */
const hashOf = (contents) => createHash('sha256').update(contents).digest('hex').slice(0, 10);

/** @type {import('rollup').Plugin} */
const builtLibrary = {
  name: 'built-library',
  resolveId(path, importer) {
    const [, inLibrary] = /^(?:\.\.\/)+packages\/(.*)/.exec(path) ?? [];
    return inLibrary && importer?.startsWith(DEMO) ? join(DIST, 'lib', inLibrary) : undefined;
  },
  // A theme finds its pictures beside its own module.
  resolveImportMeta(_, { moduleId }) {
    const path = relative(DIST, moduleId).replaceAll(sep, '/');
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
 * The HTML that holds a chunk's code, which leaves its file.
 * @param {import('rollup').OutputChunk} chunk
 */
function inlined(chunk) {
  const { inPage, inFile } = splitForPage(chunk);
  chunk.code = inFile;
  return `<link rel="modulepreload" href="${chunk.fileName}" />
    <script type="module" blocking="render">${inPage}</script>`;
}

/**
 * Each script is bundled alone, so that all that its page needs at once is in one file.
 * @param {string} source Its path in demo/.
 * @param {Built} built Takes the result.
 * @returns {import('rollup').RollupOptions}
 */
const script = (source, built) => ({
  input: join(DEMO, source),
  context: 'globalThis',
  preserveEntrySignatures: false,
  plugins: [
    builtLibrary,
    typeScript,
    nodeResolve({ exportConditions: ['production'] }),
    minifyTemplates,
    minify,
    {
      name: 'note-entry',
      generateBundle(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && file.isEntry)
            built[source] = INLINED.includes(source) ? inlined(file) : file.fileName;
      },
    },
  ],
  output: { dir: SITE, entryFileNames: hashedPath, chunkFileNames: hashedPath },
});

/** @param {string} source */
async function styleSheet(source) {
  const options = { bundle: true, minify: true, entryPoints: [join(DEMO, source)] };
  // Without tsconfig.json's `paths`, a theme's name is resolved as on any site.
  return (await build({ ...options, tsconfigRaw: {}, write: false })).outputFiles[0].text;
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
 * A page with the addresses that it has in the site.
 * @param {string} page
 * @param {Built} built
 */
async function pageText(page, built) {
  const folder = dirname(page);
  const IS_INDEX = basename(page) === 'index.html';
  const firstScript = await smallScript('offline/every-page.ts', { IS_INDEX });
  const offline = `<meta name="service-worker" content="${WORKER}" />
    <meta name="built-at" content="${Date.now()}" />`;
  return readFileSync(join(DEMO, page), 'utf8')
    .replace(SOURCE_LINK, (link, attribute, source) => {
      const path = posix.join(folder, source);
      return INLINED.includes(path)
        ? link
        : ` ${attribute}="${posix.relative(folder, built[path])}"`;
    })
    .replaceAll('../dist/', '')
    .replace(/<meta charset.*?>/, (meta) => `${meta}\n    <script>${firstScript}</script>`)
    .replace(`"${PREVIEW}"`, () => `"${previewAddress()}"`)
    .replace('<link rel="manifest"', `${offline}\n    $&`)
    .replace(INLINED_LINK, (_, source) => built[source]);
}

/** The pictures, the downloads and the licences, by their paths in the site. */
function copiedFiles() {
  const pictures = filesIn(DEMO).filter((file) => /\.(svg|png|webmanifest)$/.test(file));
  const downloads = filesIn(DIST).filter((file) =>
    /^([^/]+\.(html|js)$|themes\/(?!inline)|elements\/)/.test(file),
  );
  return Object.fromEntries([
    ...pictures.map((file) => [file, readFileSync(join(DEMO, file))]),
    ...downloads.map((file) => [file, readFileSync(join(DIST, file))]),
    // With an extension, a static host serves them as text.
    ...['LICENSE', 'LICENSE-lit', 'LICENSE-idb'].map((file) => [
      `${file}.txt`,
      readFileSync(join(ROOT, file)),
    ]),
    ['LICENSE-workbox.txt', readFileSync(join(ROOT, 'node_modules/workbox-core/LICENSE'))],
  ]);
}

/**
 * The text of a small classic script.
 * @param {string} source Its path in demo/.
 * @param {Record<string, unknown>} constants
 */
async function smallScript(source, constants) {
  const values = Object.entries({ ...constants, 'process.env.NODE_ENV': 'production' });
  const define = Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)]));
  const options = { bundle: true, minify: true, target: 'es2022', define };
  const { outputFiles } = await build({
    ...options,
    entryPoints: [join(DEMO, source)],
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * What a service worker caches of the files that are in a folder.
 * @param {string} folder
 */
export const precacheList = (folder) =>
  filesIn(folder)
    .filter((url) => ![PREVIEW, WORKER, FORMER_WORKER].includes(url))
    .map((url) => {
      const contents = readFileSync(join(folder, url));
      return {
        url,
        // A file with a hash in its name needs no revision.
        revision: /(^|\/)chunks\//.test(url) ? null : hashOf(contents),
        integrity: `sha256-${createHash('sha256').update(contents).digest('base64')}`,
      };
    });

/**
 * The worker for the files that are in a folder, by each of its names.
 * @param {string} folder
 */
export async function workerFiles(folder, BUILT_AT = Date.now()) {
  const constants = { FILES: precacheList(folder), BUILT_AT, WORKER };
  const text = await smallScript('offline/service-worker.ts', constants);
  return { [WORKER]: text, [FORMER_WORKER]: text };
}

export function site() {
  const pages = filesIn(DEMO).filter((file) => file.endsWith('.html'));
  const sources = [...new Set(pages.flatMap(sourcesOf))];
  /** @type {Built} */
  const built = {};

  async function pagesAndStyles() {
    const made = copiedFiles();
    for (const source of sources.filter((source) => source.endsWith('.css'))) {
      const text = await styleSheet(source);
      const path = `chunks/${source.replaceAll('/', '-').replace(/.css$/, `-${hashOf(text)}.css`)}`;
      built[source] = INLINED.includes(source) ? `<style>${text}</style>` : path;
      if (!INLINED.includes(source)) made[path] = text;
    }
    for (const page of pages) made[page] = await pageText(page, built);
    return made;
  }

  return [
    ...sources.filter((source) => source.endsWith('.ts')).map((each) => script(each, built)),
    files(SITE, pagesAndStyles),
    files(SITE, () => workerFiles(SITE)),
  ];
}
