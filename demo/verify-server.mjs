// Checks a claimed score with core alone. After `npm run build`: node demo/verify-server.mjs
// POST it {"record": "tm1-...", "score": 1234}. PORT sets the port and SEED the contest's seed.
import { createServer } from 'node:http';
import { createGame, parseRecord } from 'tile-merge-game/core';

/** The game that everyone must play. Without this check, a player could pick an easy position. */
const CONTEST = createGame({ size: 4, seed: process.env.SEED ?? 'contest' }).setup;
const SETUP_FIELDS = /** @type {const} */ (['size', 'start', 'target', 'seed']);
const MAX_MOVES = 150_000;
/** Three moves fit in a byte of a record. The rest is room for the setup and the JSON. */
const MAX_BODY_BYTES = MAX_MOVES / 3 + 2000;

/** @typedef {{ status: number, body: object }} Answer */

/** @type {(status: number, error: string) => Answer} */
const refuse = (status, error) => ({ status, body: { ok: false, error } });

/** @param {string} text */
function verify(text) {
  let claim;
  try {
    claim = JSON.parse(text);
  } catch {
    return refuse(400, 'The body is not JSON');
  }
  if (typeof claim?.record !== 'string' || typeof claim.score !== 'number') {
    return refuse(400, 'The body needs a text "record" and a number "score"');
  }

  const result = parseRecord(claim.record, { maxMoves: MAX_MOVES });
  if (!result.ok) return refuse(422, result.error.message);

  const { setup, score, moves } = result.game;
  const field = SETUP_FIELDS.find((name) => setup[name] !== CONTEST[name]);
  if (field) return refuse(422, `The record's ${field} is not the contest's`);
  if (score !== claim.score) return refuse(422, `The record scores ${score}, not ${claim.score}`);
  return { status: 200, body: { ok: true, score, moves } };
}

const server = createServer((request, response) => {
  /** @param {Answer} answer */
  function send({ status, body }) {
    if (response.headersSent) return;
    // Closing the connection cuts off a body that is still arriving.
    const headers = { 'content-type': 'application/json', allow: 'POST', connection: 'close' };
    response.writeHead(status, headers).end(JSON.stringify(body));
  }
  if (request.method !== 'POST') return send(refuse(405, 'POST a record and a score as JSON'));

  /** @type {Buffer[]} */
  const chunks = [];
  let bytes = 0;
  request.on('data', (chunk) => {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) send(refuse(413, `The body is over ${MAX_BODY_BYTES} bytes`));
    else chunks.push(chunk);
  });
  // TextDecoder drops a byte-order mark, which JSON.parse would refuse.
  request.on('end', () => send(verify(new TextDecoder().decode(Buffer.concat(chunks)))));
});

server.listen(Number(process.env.PORT ?? 8001), '127.0.0.1', () => {
  const { address, port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Verifying scores for the seed "${CONTEST.seed}" at http://${address}:${port}/`);
});
