import assert from 'node:assert/strict';
import { it } from 'node:test';
import * as core from '../../dist/lib/core/src/index.js';
import * as solver from '../../dist/lib/solver/src/index.js';
import { answersOf, GOLDEN_ANSWERS, GOLDEN_GAMES, scoreOf } from './golden-games.mjs';

it('the solver plays the golden games', () => {
  assert.deepEqual(
    GOLDEN_GAMES.map((game) => scoreOf(game, core, solver.bestMove)),
    GOLDEN_GAMES.map(({ score }) => score),
  );
});

it('the solver gives the golden answers', () => {
  assert.deepEqual(
    GOLDEN_ANSWERS.map((entry) => answersOf(entry, core, solver)),
    GOLDEN_ANSWERS,
  );
});
