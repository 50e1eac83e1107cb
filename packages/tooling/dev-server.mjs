import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { startDevServer } from '@web/dev-server';
import { freePort, LOOPBACK } from './loopback.mjs';
import { serveSource } from './serve-source.mjs';
import { HAS_DEMO, ROOT } from './setup.mjs';

const DEFAULT_PORT = 8000;
const HOME = HAS_DEMO ? '/demo/' : '/dist/tile-merge.html';
const PUBLIC = /^\/((demo|dist|docs|packages|node_modules)(\/|$)|__web-dev-server__)/;
/** What people download. The dev server would rewrite these, and add its own script to a page. */
const DOWNLOAD = /^\/dist\/((?!lib\/)[\w-]+\/)*[\w.-]+\.(js|html)$/;

/** @param {string} path */
function isPublic(path) {
  try {
    const decoded = decodeURIComponent(path);
    // A leading dot marks both a hidden file and a way up.
    return PUBLIC.test(decoded) && !/[/\\]\.|__wds-outside-root__/.test(decoded);
  } catch {
    return false;
  }
}

/**
 * An example fetches its own page, to show the code as it was written.
 * @param {import('koa').Context} context
 */
const isPageReadByScript = (context) =>
  context.path.endsWith('.html') && context.get('sec-fetch-dest') === 'empty';

/** @param {import('koa').Context} context */
async function sendUntouched(context) {
  const file = await readFile(join(ROOT, context.path)).catch(() => undefined);
  if (!file) return;
  context.type = extname(context.path);
  context.set('cache-control', 'no-cache');
  context.body = file;
}

/** @param {string | undefined} setting */
function choosePort(setting) {
  if (!setting) return freePort(DEFAULT_PORT).catch(() => freePort());
  if (!/^\d+$/.test(setting) || Number(setting) > 65535) {
    throw new RangeError(`PORT must be a whole number from 0 to 65535, not "${setting}"`);
  }
  return freePort(Number(setting)).catch(({ code }) => {
    throw new Error(`Cannot listen on port ${setting} (${code}): set PORT to another`);
  });
}

/**
 * Serves the demo on loopback, and reloads it when a source file changes. Gives its URL.
 * @param {string} [portSetting] The default is 8000, or any free port when that is taken.
 */
export async function serveDemo(portSetting) {
  const port = await choosePort(portSetting);
  await startDevServer({
    readCliArgs: false,
    readFileConfig: false,
    logStartMessage: false,
    config: {
      ...serveSource,
      port,
      watch: true,
      clearTerminalOnReload: false,
      middleware: [
        async (context, next) => {
          if (['/', '/demo'].includes(context.path)) context.redirect(HOME + context.search);
          else if (!isPublic(context.path)) context.status = 404;
          else if (DOWNLOAD.test(context.path) || isPageReadByScript(context))
            await sendUntouched(context);
          else await next();
        },
      ],
    },
  });
  return `http://${LOOPBACK}:${port}${HOME}`;
}
