import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { slide } from '../../dist/lib/core/src/index.js';
import { searchAnySize } from '../../dist/lib/solver/src/any-size.js';
import { clearCache } from '../../dist/lib/solver/src/cache.js';
import { Evaluation } from '../../dist/lib/solver/src/evaluation.js';
import { searchFourByFour } from '../../dist/lib/solver/src/four-by-four.js';
import { MAX_DEPTH, SURVIVAL_BONUS, searchState } from '../../dist/lib/solver/src/search.js';
import { searchThreeByThree } from '../../dist/lib/solver/src/three-by-three.js';
import { FOUR_BY_FOUR_ENDGAME } from '../../dist/lib/solver/src/tunings.js';

const LOSS = -1e7;
const MOST_WORK = 70_000;

// These weights differ for every line, so a table in the wrong place shows.
const evaluation = new Evaluation(FOUR_BY_FOUR_ENDGAME.weights);

const ranksOf = (cells) => Uint8Array.from(cells, (value) => value && Math.round(Math.log2(value)));

/** Expectimax as in a textbook, on the rules of core. */
function expected(cells, depth) {
  const afterSpawn = (spawned, depth) => {
    const scores = ['up', 'right', 'down', 'left']
      .map((direction) => slide(spawned, direction).cells)
      .filter((slid) => slid.some((value, cell) => value !== spawned[cell]))
      .map((slid) =>
        depth > 0
          ? expected(slid, depth)
          : Math.max(
              evaluation.score(ranksOf(slid), Math.sqrt(slid.length)),
              LOSS + SURVIVAL_BONUS,
            ),
      );
    return scores.length ? Math.max(...scores) : LOSS;
  };
  const scores = [...cells.keys()]
    .filter((cell) => !cells[cell])
    .map(
      (cell) =>
        0.9 * afterSpawn(cells.with(cell, 2), depth - 1) +
        0.1 * afterSpawn(cells.with(cell, 4), depth - 2),
    );
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

function run(search, cells, depth, work = Infinity) {
  Object.assign(searchState, { workLeft: work, lossScore: LOSS, pruningMargin: 2200 });
  clearCache();
  return search(ranksOf(cells), depth, evaluation);
}

function assertAgrees(search, { size, top, depth }) {
  const tile = fc.integer({ min: 0, max: top }).map((rank) => rank && 2 ** rank);
  const full = fc.array(tile, { minLength: size ** 2, maxLength: size ** 2 });
  fc.assert(
    fc.property(full, fc.nat(size ** 2 - 1), (tiles, empty) => {
      const cells = tiles.with(empty, 0);
      const score = expected(cells, depth);
      // The line tables are in single precision.
      const tolerance = top > 14 ? Math.abs(score) * 1e-9 : 0.5;
      assert.ok(Math.abs(run(search, cells, depth) - score) <= tolerance);
    }),
    { seed: 1, numRuns: 30 },
  );
}

describe('the searches', () => {
  it('for any size agrees with a textbook search', () => {
    assertAgrees(searchAnySize, { size: 3, top: 6, depth: 3 });
    assertAgrees(searchAnySize, { size: 4, top: 36, depth: 2 });
    assertAgrees(searchAnySize, { size: 7, top: 9, depth: 1 });
  });

  it('for 4x4 agrees with a textbook search where it prunes nothing', () => {
    assertAgrees(searchFourByFour, { size: 4, top: 14, depth: 1 });
    assertAgrees(searchFourByFour, { size: 4, top: 2, depth: 2 });
  });

  it('for 3x3 agrees with a textbook search', () => {
    assertAgrees(searchThreeByThree, { size: 3, top: 14, depth: 2 });
    assertAgrees(searchThreeByThree, { size: 3, top: 5, depth: 3 });
  });

  it('stop soon after their work runs out', () => {
    for (const [search, length] of [
      [searchThreeByThree, 9],
      [searchFourByFour, 16],
      [searchAnySize, 16],
      [searchAnySize, 64],
    ]) {
      run(search, Array(length).fill(0).with(0, 2), MAX_DEPTH, MOST_WORK);
      assert.ok(
        searchState.workLeft < 0 && searchState.workLeft > -MOST_WORK / 50,
        `${searchState.workLeft} left`,
      );
    }
  });
});
