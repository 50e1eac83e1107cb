import assert from 'node:assert/strict';
import { it } from 'node:test';
import * as core from '../../dist/lib/core/src/index.js';
import { bestMove } from '../../dist/lib/solver/src/index.js';
import { GOLDEN_GAMES, scoreOf } from './golden-games.mjs';

it('the solver plays the golden games', () => {
  assert.deepEqual(
    GOLDEN_GAMES.map((game) => scoreOf(game, core, bestMove)),
    GOLDEN_GAMES.map(({ score }) => score),
  );
});
