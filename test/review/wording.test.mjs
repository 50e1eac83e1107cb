import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, move } from '../../dist/lib/core/src/index.js';
import { slipsOf } from '../../dist/lib/solver/src/index.js';
import { Timeline } from '../../dist/lib/element/src/shared/viewer/timeline.js';
import { chartPoints } from '../../dist/lib/element/src/elements/review/chart.js';
import { REVIEW_ENGLISH } from '../../dist/lib/element/src/elements/review/messages.js';
import { Report } from '../../dist/lib/element/src/elements/review/report.js';
import { commentOn } from '../../dist/lib/element/src/elements/review/wording.js';
import { pictureOf } from '../../dist/lib/element/src/shared/habits/slip-picture.js';
import { Localizer } from '../../dist/lib/element/src/shared/text/localizer.js';

const localizer = new Localizer(REVIEW_ENGLISH, {}, 'en');
const start = '. . . . / . 2 . . / 2 . . . / 64 8 2 .';
const end = move(createGame({ start, seed: 'wording' }), 'right');

const NO_LESSON = { examples: [], faults: new Map() };
const CORNER = { answer: 'down', slip: { habit: 'corner', cells: [12] } };

/** What is said of Right on that board, if it had this rating. */
function said(rating, fault, deepChance) {
  const moves = [{ played: 'right', best: 'down', ...rating }];
  const report = new Report({ moments: [], moves }, 0, NO_LESSON);
  const scene = { timeline: new Timeline(end), move: 0, report, fault, deepChance };
  const { badge, sentences } = commentOn(scene, localizer);
  const phrases = badge ? [[badge.key], ...sentences] : sentences;
  return phrases.map((phrase) => localizer.text(...phrase)).join(' | ');
}

describe('a comment', () => {
  const blunder = { grade: 'blunder', bestChance: 0.914, chance: 0.4 };
  const safe = { grade: 'best', bestChance: 1, chance: 1 };

  it('names the habit that a mistake broke, and gives the cost', () => {
    assert.match(said(blunder, CORNER), /^Blunder \| .* corner\. \| .* from 91% to 40%\.$/);
  });

  it('neither praises a quiet move nor gives it a figure', () => {
    assert.equal(said(safe), 'A quiet move. The game is in no danger.');
  });

  it('gives any other sound move its grade at once, and no figure but the deep one', () => {
    const risky = { ...safe, bestChance: 0.82, chance: 0.82 };
    assert.match(said(risky), /^Best move .* is …/);
    assert.match(said(risky, undefined, 0.93), /^Best move .* is 93%/);
  });

  it('calls a safe move a slip when its habit needs work', () => {
    assert.match(said(safe, CORNER), /^Slip \| [^|]* corner\.$/);
  });

  it('never says that a chance fell to what it was', () => {
    assert.match(said({ grade: 'inaccuracy', bestChance: 0.034, chance: 0.026 }), /3\.4% to 2\.6%/);
  });

  it('does not praise a move in a lost position', () => {
    assert.match(said({ grade: 'good', bestChance: 0.01, chance: 0 }), /^Nearly lost .* under 5%/);
  });
});

it('keeps the one fall of a long game in its chart, in few points', () => {
  const moves = Array.from({ length: 20_000 }, () => ({ grade: 'best', bestChance: 1, chance: 1 }));
  moves[12_345] = { grade: 'blunder', bestChance: 1, chance: 0.25 };
  const points = chartPoints(new Report({ moves, moments: [] }, 0, NO_LESSON), end);
  assert.deepEqual(
    points.filter(([, chance]) => chance < 1),
    [[617, 0.25]],
  );
  assert.ok(points.length < 2100);
});

it("counts moves from the game's start when its first ones are left out", () => {
  const moves = ['best', 'mistake', 'inaccuracy', 'blunder'].map((grade) => ({ grade }));
  const report = new Report({ moves, moments: [3] }, 500, NO_LESSON);
  assert.deepEqual(
    [report.mistakes, report.listed],
    [
      [501, 503],
      [501, 502, 503],
    ],
  );
  assert.deepEqual([report.examples, report.at(502), report.at(499)], [[503], moves[2], undefined]);
});

it('pictures a boxed-in tile after the move, and a missed merge before it', () => {
  const cells = [2, 2, 8, 4, 16, 2, 8, 4, 0];
  assert.deepEqual(
    slipsOf(cells, 'right').map((slip) => pictureOf(cells, 'right', slip, 'left')),
    [
      { cells, highlight: [0, 1, 3] },
      { cells: [0, 4, 8, 4, 16, 2, 0, 8, 4], highlight: [5], after: 'right' },
    ],
  );
});

it('rings the empty cells in which a new tile would do the harm', () => {
  const ringed = (cells, habit) => {
    const slip = slipsOf(cells, 'left').find((each) => each.habit === habit);
    return pictureOf(cells, 'left', slip, 'down').highlight;
  };
  assert.deepEqual(
    ringed([2, 4, 32, 4, 64, 8, 4, 16, 2, 128, 32, 2, 0, 4, 8, 256], 'last-cell'),
    [15],
  );
  assert.deepEqual(
    ringed([0, 0, 0, 0, 8, 0, 0, 2, 16, 4, 0, 0, 256, 16, 8, 0], 'spare-move'),
    [10],
  );
});

it('rings the merges of the advised move alone, where two moves would have made more room', () => {
  const cells = [32, 8, 4, 4, 16, 32, 16, 8, 0, 256, 32, 4, 2, 128, 2, 0];
  const [slip] = slipsOf(cells, 'up');
  const ringed = (advised) => pictureOf(cells, 'up', slip, advised).highlight;
  assert.equal(slip.cells.length, 7);
  assert.deepEqual(
    [ringed('left'), ringed('right')],
    [
      [1, 2, 3, 5, 10],
      [0, 1, 2, 3, 5, 7],
    ],
  );
});
