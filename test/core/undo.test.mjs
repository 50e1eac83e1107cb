import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import {
  anyDirection,
  anyGame,
  createGame,
  forAll,
  isOver,
  move,
  movesOf,
  parseRecord,
  play,
  statesOf,
  toRecord,
  undo,
} from './samples.mjs';

describe('undo', () => {
  const states = statesOf({ size: 6, seed: 'undo' }, 1000);
  const last = states[1000];

  it('walks a long game back one move at a time', () => {
    let game = last;
    for (const earlier of states.slice(0, -1).reverse()) {
      game = undo(game);
      assert.deepEqual(game, earlier);
    }
  });

  it('takes back any number of moves at once', () => {
    for (let steps = 0; steps <= 1000; steps++) {
      assert.deepEqual(undo(last, steps), states[1000 - steps]);
    }
  });

  it('stops at the start', () => {
    assert.deepEqual(undo(last, 1001), states[0]);
    assert.deepEqual(undo(last, Infinity), states[0]);
    assert.equal(undo(states[0]), states[0]);
    assert.equal(undo(last, 0), last);
  });

  it('does not reroll a spawn, whatever was tried in between', () => {
    forAll([anyGame, fc.nat(20), fc.array(anyDirection)], (game, steps, detour) => {
      const earlier = undo(game, steps);
      const tried = play(earlier, detour);
      const back = undo(tried, tried.moves - earlier.moves);
      assert.deepEqual(play(back, movesOf(game).slice(earlier.moves)), game);
    });
  });

  it('leaves no trace in the record', () => {
    assert.equal(toRecord(undo(last, 400)), toRecord(states[600]));
  });

  it('reaches back past the moment a record was opened', () => {
    assert.deepEqual(undo(parseRecord(toRecord(last)).game, 700), states[300]);
  });

  it('revives a game that is over', () => {
    const over = statesOf({ size: 3, seed: 'undo' }, Infinity).at(-1);
    assert.deepEqual([isOver(over), isOver(undo(over))], [true, false]);
  });

  it('refuses a bad number of steps', () => {
    for (const steps of [-1, 1.5, NaN, 'all']) {
      const error = new RangeError(`steps must be a whole number from 0, not "${steps}"`);
      assert.throws(() => undo(last, steps), error);
    }
  });
});

describe('movesOf', () => {
  it('lists the moves that changed the board, and no others', () => {
    forAll([fc.array(anyDirection, { maxLength: 400, size: 'max' })], (directions) => {
      let game = createGame({ size: 5, seed: 'list' });
      const played = directions.filter((direction) => game !== (game = move(game, direction)));
      assert.deepEqual(movesOf(game), played);
    });
  });
});
