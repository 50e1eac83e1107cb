import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import {
  anyGame,
  anyText,
  createGame,
  forAll,
  move,
  parseRecord,
  statesOf,
  toRecord,
} from './samples.mjs';
import { sealed } from './second-implementation.mjs';

const GAME = statesOf({ seed: 'a record' }, 50)[50];
const RECORD = toRecord(GAME);
const CODES = ['malformed', 'newer-version', 'too-long', 'illegal-move'];

function assertRefused(result, code, message = /^The record \w/) {
  assert.equal(result.ok, false);
  assert.ok(
    code ? result.error.code === code : CODES.includes(result.error.code),
    result.error.code,
  );
  assert.match(result.error.message, message);
}

describe('a record', () => {
  it('gives back its game', () => {
    forAll([anyGame], (game) => assert.deepEqual(parseRecord(toRecord(game)), { ok: true, game }));
  });

  it('is one URL-safe word that ends in a letter or digit', () => {
    forAll([anyGame], (game) => assert.match(toRecord(game), /^[\w-]+[a-z\d]$/));
  });

  it('spends two bits a move', () => {
    const states = statesOf({ size: 8, seed: 'bits' }, 4000);
    assert.equal(toRecord(states[4000]).length - toRecord(states[1000]).length, (3000 * 2) / 6);
  });

  it('opens with the longest setup, even when no move is allowed', () => {
    const game = createGame({ seed: '😀'.repeat(100), start: `${2 ** 30} `.repeat(64) });
    assert.deepEqual(parseRecord(toRecord(game), { maxMoves: 0 }), { ok: true, game });
  });

  it('ignores white space and unseen marks anywhere', () => {
    const space = fc.constantFrom(' ', '\t', '\r\n', '\uFEFF', '\u00A0', '\u200B', '\u00AD');
    forAll([fc.array(fc.tuple(fc.nat(RECORD.length), space))], (insertions) => {
      const pieces = [...RECORD];
      for (const [at, text] of insertions) pieces.splice(at, 0, text);
      assert.deepEqual(parseRecord(pieces.join('')), { ok: true, game: GAME });
    });
  });
});

describe('parseRecord refuses', () => {
  it('what is not text', () => {
    for (const value of [undefined, null, 7, {}, [RECORD], Symbol(), Object.create(null)]) {
      assertRefused(parseRecord(value), 'malformed', /is not text/);
    }
  });

  it('text that is no record', () => {
    for (const text of ['', 'hello', '2 2 . . . . . . .', `https://example.com/#${RECORD}`]) {
      assertRefused(parseRecord(text), 'malformed', /does not begin with "tm1-"/);
    }
  });

  it('a record cut at any place, from either end', () => {
    for (let at = 1; at < RECORD.length; at++) {
      assertRefused(parseRecord(RECORD.slice(0, at)), 'malformed');
      assertRefused(parseRecord(RECORD.slice(at)), 'malformed');
    }
  });

  it('a record with any one character changed', () => {
    for (let at = 0; at < RECORD.length; at++) {
      for (let code = 0x21; code < 0x7f; code++) {
        const altered = RECORD.slice(0, at) + String.fromCharCode(code) + RECORD.slice(at + 1);
        if (altered !== RECORD) assertRefused(parseRecord(altered));
      }
    }
  });

  it('arbitrary text', () => {
    const prefix = fc.constantFrom('', 'tm1-', 'tm1-4b--');
    forAll([prefix, anyText(200)], (head, text) => assertRefused(parseRecord(head + text)), 3000);
  });

  it('any record that is cut or altered', () => {
    forAll(
      [anyGame, fc.nat(), fc.nat(10), anyText(3)],
      (game, place, removed, added) => {
        const record = toRecord(game);
        const at = place % record.length;
        const altered = record.slice(0, at) + added + record.slice(at + removed);
        fc.pre(altered.replace(/[\s\p{Cf}]/gu, '') !== record);
        assertRefused(parseRecord(altered));
      },
      1000,
    );
  });

  it('a newer format, by its number', () => {
    assertRefused(parseRecord('tm2-anything at all'), 'newer-version', /format 2/);
  });
});

// Anyone can compute a checksum, so these are the records that a cheat would send.
describe('with a right checksum, parseRecord refuses', () => {
  it('a move that changes nothing, by its number', () => {
    assert.equal(parseRecord(sealed('tm1-38100000000-s-1-Q')).ok, true);
    assertRefused(parseRecord(sealed('tm1-38100000000-s-1-A')), 'illegal-move', /move 1$/);
  });

  it('a move after the game is over', () => {
    assertRefused(parseRecord(sealed('tm1-38121212121-s-1-Q')), 'illegal-move');
  });

  it('a bad setup, by its field', () => {
    for (const [field, body] of [
      ['size', 'tm1-9b-s-0-'],
      ['target', 'tm1-4z-s-0-'],
      ['target', 'tm1-33300000000-s-0-'],
      ['seed', `tm1-4b-${'s'.repeat(101)}-0-`],
      ['start', 'tm1-4b11-s-0-'],
      ['start', 'tm1-38000000000-s-0-'],
    ]) {
      assertRefused(parseRecord(sealed(body)), 'malformed', new RegExp(`bad setup: ${field}`));
    }
  });

  it('a second spelling of a game, or a count that is wrong', () => {
    assert.equal(parseRecord(sealed('tm1-4b-s-0-')).ok, true);
    for (const body of [
      'tm01-4b-s-0-',
      'tm1-4B-s-0-',
      'tm1-4b-_0073-0-',
      'tm1-4b-_002D-0-',
      'tm1-4b-_zzzz-0-',
      'tm1-4b-s-00-',
      'tm1-4b-s-0-A',
      'tm1-4b-s-4-A',
      'tm1-48100000000-s-0-',
      'tm1-38100000000-s-1-R',
    ]) {
      assertRefused(parseRecord(sealed(body)), 'malformed');
    }
  });

  it('everything but the one record of a legal game', () => {
    const unit = fc.constantFrom(...'0123489abzAQgw-_');
    const seen = new Set();
    forAll(
      [anyGame, fc.nat(), fc.nat(2), fc.string({ unit, maxLength: 2 })],
      (game, place, removed, added) => {
        const body = toRecord(game).slice(0, -7);
        const at = place % body.length;
        const forged = sealed(body.slice(0, at) + added + body.slice(at + removed));
        const result = parseRecord(forged);
        if (result.ok) assert.equal(toRecord(result.game), forged);
        else assertRefused(result);
        seen.add(result.error?.code ?? 'ok');
      },
      1000,
    );
    assert.ok(['ok', 'malformed', 'illegal-move'].every((outcome) => seen.has(outcome)));
  });
});

describe('the limit of moves', () => {
  it('admits a game of exactly maxMoves', () => {
    assert.equal(parseRecord(RECORD, { maxMoves: 50 }).ok, true);
    assertRefused(parseRecord(RECORD, { maxMoves: 49 }), 'too-long', /limit of 49 moves/);
  });

  it('is 200,000 unless it is raised', () => {
    let game = createGame({ size: 8, seed: 'long' });
    const playTo = (moves) => {
      for (let turn = 0; game.moves < moves && turn < 2 * moves; turn++) {
        game = move(game, ['up', 'right', 'down', 'left'][turn % 4]);
      }
      return toRecord(game);
    };
    assert.equal(parseRecord(playTo(200_000)).game.moves, 200_000);
    assertRefused(parseRecord(playTo(200_001)), 'too-long');
    assert.deepEqual(parseRecord(toRecord(game), { maxMoves: Infinity }).game.cells, game.cells);
  });

  it('is checked before any move is replayed', () => {
    const illegalFromTheStart = sealed(`tm1-38100000000-s-300000-${'A'.repeat(100_000)}`);
    assertRefused(parseRecord(illegalFromTheStart), 'too-long');
  });

  it('refuses text far past it by its length alone', () => {
    assert.equal(parseRecord(RECORD.padEnd(410_000)).ok, true);
    assertRefused(parseRecord(RECORD.padEnd(410_001)), 'too-long');
    assertRefused(parseRecord('x'.repeat(1e8)), 'too-long');
  });
});
