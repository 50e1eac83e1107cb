// Random runs of what a player and a page can do, in two real elements that share a save. What the
// state must be is in model.test.mjs. Here, both must draw it.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createGame, move, toRecord } from '../../packages/core/src/index.js';
import { add, create, expectPictureOfGame, settled } from './stage.js';

const DIRECTIONS = ['left', 'down', 'right', 'up'];
const GUEST = toRecord(move(createGame({ size: 3, seed: 'guest' }), 'left'));

function play(game, count) {
  for (let turn = 0; turn < count; turn++) game.move(DIRECTIONS[turn % 4]);
}

/** The first element is played, and the second only listens. */
const ACTIONS = {
  'play a little': ([game]) => play(game, 3),
  'play on': ([game]) => play(game, 24),
  undo: ([game]) => game.undo(),
  'new game': ([game]) => game.newGame(),
  load: ([game]) => game.load(GUEST),
  unload: ([game]) => game.unload(),
  'other size': (games) => games.forEach((game) => (game.size = 11 - game.size)),
  'other element': (games) => games.reverse(),
  async look(games) {
    await settled(games[0]);
    for (const game of games) await expectPictureOfGame(game);
  },
};

it('after any run of actions, two elements draw their state and agree on the saved game', async () => {
  const anyRun = fc.array(fc.constantFrom(...Object.keys(ACTIONS)), { minLength: 25 });
  const property = fc.asyncProperty(anyRun, async (run) => {
    localStorage.clear();
    const games = [5, 5].map((size) =>
      add(create('tile-merge-game', { size, seed: 'model', style: 'width: 220px' })),
    );
    try {
      for (const name of run) await ACTIONS[name](games);
      await ACTIONS.look(games);
      for (const game of games) game.unload();
      play(games[0], 4);
      await ACTIONS.look(games);
      expect([games[1].record, games[1].best]).to.eql([games[0].record, games[0].best]);
    } finally {
      for (const game of games) game.remove();
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 6 });
});
