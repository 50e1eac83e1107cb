import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { createGame, legalMoves, move } from '../../dist/lib/core/src/index.js';
import { Timeline } from '../../dist/lib/element/src/shared/viewer/timeline.js';

it('gives every position and move of a game, in any order', () => {
  const games = [createGame({ size: 6, seed: 'timeline' })];
  const directions = [];
  while (directions.length < 400) {
    const legal = legalMoves(games.at(-1).cells);
    directions.push(legal[directions.length % legal.length]);
    games.push(move(games.at(-1), directions.at(-1)));
  }
  const timeline = new Timeline(games.at(-1));
  const isRight = (moves) => {
    const { cells, score } = timeline.at(moves);
    assert.deepEqual([cells, score], [games[moves].cells, games[moves].score]);
    assert.equal(timeline.playedAt(moves), directions[moves]);
  };
  fc.assert(fc.property(fc.nat(400), isRight), { seed: 25, numRuns: 300, examples: [[0], [400]] });
});

it('lets a server import the replay and the review', async () => {
  const { TileMergeReplay } = await import('../../dist/lib/element/src/elements/replay/index.js');
  const { TileMergeReview } = await import('../../dist/lib/element/src/elements/review/index.js');
  assert.deepEqual([new TileMergeReplay().move, new TileMergeReview().move], [0, 0]);
});
