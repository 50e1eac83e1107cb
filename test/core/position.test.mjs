import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { anyCells, anyText, createGame, forAll, isOver, SIZES } from './samples.mjs';

const CLEAN = '2 2 . / . 16 . / . . 1024';
const from = (start) => createGame({ start, seed: 'position' });

/** Either the text is refused by name, or its game has exactly the values that it shows. */
function assertReadOrRefused(text) {
  let game;
  try {
    game = from(text);
  } catch (error) {
    assert.match(String(error), /^RangeError: start must be /);
    return;
  }
  assert.doesNotMatch(text, /[\p{L}+\-*=:]/u);
  assert.deepEqual(
    game.cells,
    text.match(/[\d.]+/g).map((word) => (word === '.' ? 0 : Number(word))),
  );
}

describe('a position', () => {
  for (const [name, text] of Object.entries({
    'with zeros': '2 2 0 0 16 0 0 0 1024',
    'as JSON': '[[2,2,0],[0,16,0],[0,0,1024]]',
    'as indented JSON': JSON.stringify([2, 2, 0, 0, 16, 0, 0, 0, 1024], null, 2),
    'from Windows, with a byte-order mark': '\uFEFF2,2,0\r\n0,16,0\r\n0,0,1024\r\n',
    'from a spreadsheet': '2\t2\t0\n0\t16\t0\n0\t0\t1024\n',
    'with semicolons and quotes': '"2";"2";"0"\n"0";"16";"0"\n"0";"0";"1024"',
    'with spare columns': '2,2,0,,\n0,16,0,,\n0,0,1024,,\n',
    'lined up in columns': '\n   2    2    .\n   .   16    .\n   .    . 1024\n\n',
    'drawn with bars': '|2|2|.|\n|.|16|.|\n|.|.|1024|',
    'with unseen characters': '\u200E2\u00A02 . / .\u200B 16 . / . . 1024\u2028',
  })) {
    it(`is read ${name}`, () => assert.deepEqual(from(text), from(CLEAN)));
  }

  it('has one spelling in a setup', () => {
    assert.equal(from('[2,2,0,0,16,0,0,0,1024]').setup.start, CLEAN);
  });

  it('may have any size, and may be over already', () => {
    for (const size of SIZES) assert.equal(from('2 '.repeat(size * size)).setup.size, size);
    assert.ok(isOver(from('2 4 2 / 4 2 4 / 2 4 2')));
  });

  it('is the same with any mix of separators', () => {
    const gap = fc.string({ unit: fc.constantFrom(...' \t\r\n,;/[]()\uFEFF'), minLength: 1 });
    forAll([anyCells, fc.infiniteStream(gap)], (cells, gaps) => {
      const text = cells.map((value) => gaps.next().value + value).join('') + gaps.next().value;
      assert.deepEqual(from(text).cells, cells);
    });
  });

  it('names a value that is no tile', () => {
    for (const word of [
      '1',
      '3',
      '-2',
      '2.0',
      '02',
      '0x10',
      '1e3',
      '..',
      'x',
      '２',
      `${2 ** 31}`,
    ]) {
      assert.throws(
        () => from(`2 2 ${word} . . . . . .`),
        new RangeError(
          `start must be made of 0, "." and powers of two from 2 to 2^30, not "${word}"`,
        ),
      );
    }
  });

  it('does not read a thousands separator as two values', () => {
    for (let tile = 1024; tile <= 2 ** 30; tile *= 2) {
      assert.throws(() => from(`${tile.toLocaleString('en')} . . . . . . .`), /powers of two/);
    }
  });

  it('names a wrong count', () => {
    for (const count of [0, 1, 4, 8, 10, 15, 81]) {
      assert.throws(
        () => from('2 '.repeat(count)),
        new RangeError(`start must be 9, 16, 25, 36, 49 or 64 values, not "${count} values"`),
      );
    }
  });

  it('does not shrink a table with blank cells to a smaller board', () => {
    const nineOfSixteen = '2,4,8,16\n2,4,8,\n2,,,\n,,4,\n';
    for (const separator of ',;\t') {
      assert.throws(
        () => from(nineOfSixteen.replaceAll(',', separator)),
        /0 or "\." in each empty/,
      );
    }
  });

  it('needs a tile', () => {
    assert.throws(() => from('0 '.repeat(9)), /start must be a position with a tile/);
  });

  it('is refused by its length past 10,000 characters, before its values are read', () => {
    assert.deepEqual(from(CLEAN.padEnd(10_000)), from(CLEAN));
    assert.throws(() => from(CLEAN.padEnd(10_001)), /at most 10000 characters/);
    assert.throws(() => from('x '.repeat(1e7)), /at most 10000 characters/);
  });

  it('is read as written or refused, for arbitrary text', () => {
    const word = fc.constantFrom('2 ', '4,', '. ', '0\n', '16/', '2', '.', '-', 'e');
    const nearly = fc.string({ unit: word, minLength: 9, maxLength: 12 });
    forAll([fc.oneof(anyText(200), nearly)], assertReadOrRefused, 3000);
  });

  it('is read as written or refused, when cut or altered', () => {
    forAll(
      [anyCells, fc.nat(), fc.nat(200), anyText(2)],
      (cells, place, removed, added) => {
        const text = cells.join(' ');
        const at = place % text.length;
        assertReadOrRefused(text.slice(0, at) + added + text.slice(at + removed));
      },
      3000,
    );
  });
});
