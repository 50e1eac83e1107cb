// Checks a claimed score with core alone. After `npm run build`: node demo/verify-server.mjs
// POST it {"record": "tm1-...", "score": 1234}. PORT sets the port and SEED the seed to check for.
// It is also the back end of the contest and account examples, whose pages it serves.
import { createServer } from 'node:http';
import { createGame } from 'tile-merge-game/core';
import { accountRoutes } from './recipes/server/accounts.mjs';
import { contestRoutes } from './recipes/server/contest.mjs';
import { answerWith, Refusal } from './recipes/server/http.mjs';
import { MAX_MOVES, replay } from './recipes/server/replay.mjs';

/** A seed that no game can have stops the server here. */
const SEED = createGame({ seed: process.env.SEED ?? 'contest' }).setup.seed;

/** @param {import('./recipes/server/http.mjs').Input} input */
function verify({ body: claim }) {
  if (typeof claim.record !== 'string' || typeof claim.score !== 'number') {
    throw new Refusal(400, 'The body needs a text "record" and a number "score"');
  }
  const { score, moves } = replay(claim.record, { seed: SEED, maxMoves: MAX_MOVES });
  if (score !== claim.score)
    throw new Refusal(422, `The record scores ${score}, not ${claim.score}`);
  return { score, moves };
}

const server = createServer(answerWith({ ...contestRoutes(), ...accountRoutes() }, verify));

server.listen(Number(process.env.PORT ?? 8001), '127.0.0.1', () => {
  const { address, port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const url = `http://${address}:${port}/`;
  console.log(`Verifying scores for the seed "${SEED}" at ${url}
The contest: ${url}site/recipes/contest/
Games that follow their player: ${url}site/recipes/account/`);
});
