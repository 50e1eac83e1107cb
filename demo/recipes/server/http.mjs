// What a web framework would do for you: routes, JSON bodies and static files.
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {(input: { query: URLSearchParams, body: Record<string, unknown> }) => object} Handler */

/** Three moves fit in a byte of a record, so this is 150,000 moves, the setup and the JSON. */
const MAX_BODY_BYTES = 52_000;
const DIST = new URL('../../../dist/', import.meta.url);
/** No folder's name has a dot in it, so a path cannot lead out of the site. */
const SITE_FILE = /^\/site\/([\w-]+\/)*([\w-][\w.-]*)?$/;
/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Thrown by a handler to answer with an error. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {Request} request */
async function readJson(request) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) throw new Refusal(413, `The body is over ${MAX_BODY_BYTES} bytes`);
    chunks.push(chunk);
  }
  try {
    // TextDecoder drops a byte-order mark, which JSON.parse would refuse.
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks))) ?? {};
  } catch {
    throw new Refusal(400, 'The body is not JSON');
  }
}

/** @param {string} path */
async function readSiteFile(path) {
  const file = path.replace(/\/$/, '/index.html');
  const content = await readFile(new URL(`.${file}`, DIST)).catch(() => {
    throw new Refusal(404, `There is no ${file}`);
  });
  return { type: TYPES[extname(file)] ?? 'application/octet-stream', content };
}

/**
 * @param {Record<string, Handler>} routes By method and path, such as `GET /api/leaderboard`.
 * @param {Handler} otherPosts Takes a POST to any other path.
 * @returns {import('node:http').RequestListener}
 */
export const answerWith = (routes, otherPosts) => async (request, response) => {
  /** @type {(status: number, body: object) => void} */
  const send = (status, body) => {
    // Closing the connection cuts off a body that is still arriving.
    const headers = { 'content-type': 'application/json', allow: 'POST', connection: 'close' };
    response.writeHead(status, headers).end(JSON.stringify(body));
  };
  const { method, url = '' } = request;
  const [path, search] = url.split('?');
  response.setHeader('cache-control', 'no-store');
  try {
    if (method === 'GET' && SITE_FILE.test(path)) {
      const { type, content } = await readSiteFile(path);
      response.writeHead(200, { 'content-type': type }).end(content);
      return;
    }
    const handler = routes[`${method} ${path}`] ?? (method === 'POST' && otherPosts);
    if (!handler) throw new Refusal(405, 'POST a record and a score as JSON');
    const body = method === 'GET' ? {} : await readJson(request);
    send(200, { ok: true, ...handler({ query: new URLSearchParams(search), body }) });
  } catch (error) {
    if (error instanceof Refusal) return send(error.status, { ok: false, error: error.message });
    if (request.complete) console.error(error);
    send(500, { ok: false, error: 'The server failed' });
  }
};
