// Core as the tests import it, and the games and generators that they share.
import fc from 'fast-check';
import { createGame, isOver, move } from '../../dist/lib/core/src/index.js';

export * from '../../dist/lib/core/src/index.js';

export const DIRECTIONS = ['up', 'right', 'down', 'left'];
export const SIZES = [3, 4, 5, 6, 7, 8];

/** Checks a property on the same inputs in every run. */
export function forAll(arbitraries, check, numRuns = 300) {
  fc.assert(fc.property(...arbitraries, check), { seed: 2048, numRuns });
}

export const play = (game, directions) => directions.reduce((at, to) => move(at, to), game);

/** Every state of a game that turns in a circle until it has `moves` moves or is over. */
export function statesOf(setup, moves) {
  const states = [createGame(setup)];
  for (let turn = 0; states.length <= moves && !isOver(states.at(-1)); turn++) {
    const next = move(states.at(-1), DIRECTIONS[turn % 4]);
    if (next !== states.at(-1)) states.push(next);
  }
  return states;
}

/** What a caller can see of a game. */
export const publicPart = ({ setup, cells, score, moves }) => ({ setup, cells, score, moves });

export const anyDirection = fc.constantFrom(...DIRECTIONS);

/** Mostly small values, so that merges are common. Some boards are full. */
export const anyCells = fc
  .tuple(fc.constantFrom(...SIZES), fc.constantFrom([0, 0], [0], []))
  .chain(([size, gaps]) =>
    fc.array(fc.constantFrom(...gaps, 2, 2, 4, 4, 8, 16, 1024, 2 ** 30), {
      minLength: size * size,
      maxLength: size * size,
    }),
  )
  .filter((cells) => cells.some(Boolean));

/** Any UTF-16 code unit, lone surrogates included. */
const anyUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));

export const anyText = (maxLength) =>
  fc.oneof(
    ...['grapheme-ascii', 'binary', anyUnit].map((unit) =>
      fc.string({ unit, maxLength, size: 'max' }),
    ),
  );

export const anySetup = fc.oneof(
  fc.record(
    { seed: anyText(100), size: fc.constantFrom(...SIZES), target: fc.constantFrom(8, 64, 1024) },
    { requiredKeys: ['seed'] },
  ),
  fc.record({ seed: anyText(10), start: anyCells.map(String) }),
);

export const anyGame = fc
  .tuple(anySetup, fc.array(anyDirection, { maxLength: 300, size: 'max' }))
  .map(([setup, directions]) => play(createGame(setup), directions));
