import { expect } from '@open-wc/testing';
import * as core from '../../packages/core/src/index.js';
import { bestMove } from '../../packages/solver/src/index.js';
import { GOLDEN_GAMES, scoreOf } from './golden-games.mjs';

describe('the solver', () => {
  it('plays the same games as in Node', () => {
    expect(GOLDEN_GAMES.map((game) => scoreOf(game, core, bestMove))).to.eql(
      GOLDEN_GAMES.map(({ score }) => score),
    );
  });
});
