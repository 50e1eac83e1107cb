// A copy of the built site on a host of its own, which a test can release to, stall and take offline.
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { LOOPBACK } from '../../../packages/tooling/loopback.mjs';
import {
  FORMER_WORKER,
  precacheList,
  WORKER,
  workerFiles,
} from '../../../packages/tooling/plugins/site.mjs';
import { filesIn, ROOT } from '../../../packages/tooling/setup.mjs';
import { TYPES } from '../../harness/browser.mjs';

export const SITE = join(ROOT, 'dist/site/');
const PATH = '/games/tm';

async function bundleWorker(file, files) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(file, import.meta.url))],
    bundle: true,
    write: false,
    define: {
      RELEASE: '"0.1.0"',
      FILES: JSON.stringify(files),
      'process.env.NODE_ENV': '"production"',
    },
  });
  return { [FORMER_WORKER]: outputFiles[0].text };
}

/** Each makes a released worker, for the files that are in a folder. */
export const firstWorker = (folder) => bundleWorker('worker-0.1.0.ts', filesIn(folder));
export const uncheckedWorker = (folder) =>
  bundleWorker(
    'worker-unchecked.ts',
    precacheList(folder).map(({ url, revision }) => ({ url, revision })),
  );

/** Where a host with clean addresses sends a request, with or without a final slash on each page. */
function cleanPath(path, slash) {
  const page = path.replace(/(\/index)?\.html$|\/$/, '');
  return extname(page) ? path : page + slash;
}

/**
 * `host.routes` adds other pages, by path. `host.network` is `up`, `down` or `stalled`.
 * `slash` makes it redirect every page to an address with that ending, as `npx serve` does with ''.
 * Without `isWhole` it has only the pages at the top, which are quicker to cache.
 */
export async function hostSite(t, { slash, isWhole } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'tile-merge-site-'));
  const folder = join(root, PATH);
  const files = filesIn(SITE).filter(
    (file) => isWhole || !/^(examples|recipes|themes)\/|^[^/]+\.js$/.test(file),
  );
  for (const file of files) cpSync(join(SITE, file), join(folder, file));
  async function writeWorker(makeWorker) {
    rmSync(join(folder, WORKER), { force: true });
    for (const [name, text] of Object.entries(await makeWorker(folder))) {
      writeFileSync(join(folder, name), text);
    }
  }
  if (!isWhole) await writeWorker(workerFiles);

  const server = createServer((request, response) => {
    if (host.network === 'down') return request.destroy();
    const { pathname, search } = new URL(request.url, host.url);
    if (host.routes[pathname]) return host.routes[pathname](request, response);
    const clean = slash === undefined ? pathname : cleanPath(pathname, slash);
    if (clean !== pathname) return response.writeHead(301, { location: clean + search }).end();

    const file = ['', '/index.html', '.html']
      .map((ending) => join(root, pathname.replace(/\/$/, '') + ending))
      .find((each) => existsSync(each) && statSync(each).isFile());
    if (!file) return response.writeHead(pathname === '/favicon.ico' ? 204 : 404).end();
    // Many hosts let a browser keep every file for a while, which must not hold a release back.
    response.writeHead(200, {
      'content-type': TYPES[extname(file)] ?? 'text/plain',
      'cache-control': 'max-age=600',
    });
    if (host.network === 'stalled') response.write(readFileSync(file).subarray(0, 20));
    else response.end(readFileSync(file));
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  t.after(() => {
    server.close().closeAllConnections();
    rmSync(root, { recursive: true });
  });

  const buildTimes = {};
  const host = {
    url: `http://${LOOPBACK}:${server.address().port}${PATH}/`,
    network: 'up',
    routes: {},
    /**
     * Replaces the site as a release does: each bundle gets a new name, and the old ones are gone.
     * The release's name is in `<meta name="release">`. The same name gives the same files again.
     */
    async release(name, makeWorker = workerFiles) {
      const workerName = [firstWorker, uncheckedWorker].includes(makeWorker)
        ? FORMER_WORKER
        : WORKER;
      const bundles = files
        .filter((file) => file.startsWith('chunks/'))
        .map((file) => file.slice(7));
      const pattern = new RegExp(bundles.join('|'), 'g');
      const rename = (text) => text.replace(pattern, `${name}-$&`);
      rmSync(join(folder, 'chunks'), { recursive: true });
      mkdirSync(join(folder, 'chunks'));
      for (const file of files.filter((file) => /^chunks|\.html$/.test(file))) {
        const text = rename(readFileSync(join(SITE, file), 'utf8')).replace(
          /(?<="built-at" content=")\d+/,
          (buildTimes[name] ??= Date.now()),
        );
        const meta = `<meta name="release" content="${name}"></head>`;
        writeFileSync(
          join(folder, rename(file)),
          file.endsWith('.html') ? text.replace('</head>', meta).replace(WORKER, workerName) : text,
        );
      }
      await writeWorker(makeWorker);
    },
    /** Goes on serving the present `index.html` after a release, as a CDN may, until `catchUp()`. */
    lagBehind() {
      const page = readFileSync(join(folder, 'index.html'));
      host.routes[`${PATH}/index.html`] = (_, response) =>
        response.setHeader('content-type', 'text/html').end(page);
    },
    catchUp: () => delete host.routes[`${PATH}/index.html`],
    fileCount: () => precacheList(folder).length,
    bundles: () => filesIn(folder).filter((file) => file.startsWith('chunks/')),
  };
  return host;
}
