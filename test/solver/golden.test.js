import { expect } from '@open-wc/testing';
import * as core from '../../packages/core/src/index.js';
import * as solver from '../../packages/solver/src/index.js';
import { answersOf, GOLDEN_ANSWERS, GOLDEN_GAMES, scoreOf } from './golden-games.mjs';

describe('the solver', () => {
  it('plays the same games as in Node', () => {
    expect(GOLDEN_GAMES.map((game) => scoreOf(game, core, solver.bestMove))).to.eql(
      GOLDEN_GAMES.map(({ score }) => score),
    );
  });

  it('gives the same answers as in Node', () => {
    expect(GOLDEN_ANSWERS.map((entry) => answersOf(entry, core, solver))).to.eql(GOLDEN_ANSWERS);
  });
});
