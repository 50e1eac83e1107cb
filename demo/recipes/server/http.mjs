// What a web framework would do for you: routes, JSON bodies and static files.
import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {{ query: URLSearchParams, body: Record<string, unknown>, text: string }} Input */
/** @typedef {{ (input: Input): object, maxBytes?: number }} Handler */

/** Three moves fit in a byte of a record, so this is 150,000 moves, the setup and the JSON. */
const MAX_BODY_BYTES = 52_000;
const DIST = new URL('../../../dist/', import.meta.url);
/** No folder's name has a dot in it, so a path cannot lead out of the site. */
const SITE_FILE = /^\/site(\/[\w-]+)*(\/([\w-][\w.-]*)?)?$/;
/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.txt': 'text/plain',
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
async function readText(request, maxBytes = MAX_BODY_BYTES) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new Refusal(413, `The body is over ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  // TextDecoder drops a byte-order mark, which JSON.parse would refuse.
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** @param {string} text */
function parseBody(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw new Refusal(400, 'The body is not JSON');
  }
}

/**
 * @param {string} path
 * @param {string} search With its question mark, if there is one.
 * @param {import('node:http').ServerResponse} response
 */
async function sendSiteFile(path, search, response) {
  const name = path.replace(/\/$/, '/index.html');
  const file = new URL(`.${name}`, DIST);
  const found = await stat(file).catch(() => {
    throw new Refusal(404, `There is no ${name}`);
  });
  // A page's relative links need the slash.
  if (found.isDirectory()) return response.writeHead(308, { location: `${path}/${search}` }).end();
  const content = await readFile(file);
  const type = TYPES[extname(name)] ?? 'application/octet-stream';
  return response
    .writeHead(200, { 'content-type': type, 'content-length': content.length })
    .end(content);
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
  // Node leaves the body out of the answer to HEAD.
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  const [path, search = ''] = (request.url ?? '').split(/(\?.*)/);
  response.setHeader('cache-control', 'no-store');
  try {
    if (method === 'GET' && SITE_FILE.test(path)) {
      await sendSiteFile(path, search, response);
      return;
    }
    const handler = routes[`${method} ${path}`] ?? (method === 'POST' && otherPosts);
    if (!handler) throw new Refusal(405, 'POST a record and a score as JSON');
    const text = method === 'GET' ? '{}' : await readText(request, handler.maxBytes);
    const input = { query: new URLSearchParams(search), body: parseBody(text), text };
    send(200, { ok: true, ...handler(input) });
  } catch (error) {
    if (error instanceof Refusal) return send(error.status, { ok: false, error: error.message });
    if (request.complete) console.error(error);
    send(500, { ok: false, error: 'The server failed' });
  }
};
