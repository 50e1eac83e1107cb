import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { anyCells, anyText, createGame, forAll, isOver, SIZES } from './samples.mjs';
import { LISTS, rowsOf, TABLES } from './ways-of-writing.mjs';

const CLEAN = '2 2 . / . 16 . / . . 1024';
const from = (start) => createGame({ start, seed: 'position' });

const anyPadding = fc.constantFrom(
  (text) => text,
  (text) => `\uFEFF${text}\r\n`,
  (text) => `\n\n${text}\n\n`,
);

/** Boards with as many tiles as a smaller board has cells. */
const anyFewerTiles = fc.constantFrom(4, 5, 6, 7, 8).chain((size) => {
  const cells = Array.from({ length: size ** 2 }, (_, cell) => (cell < (size - 1) ** 2 ? 4 : 0));
  return fc.shuffledSubarray(cells, { minLength: cells.length });
});

function cellsIfRead(text) {
  try {
    return from(text).cells;
  } catch (error) {
    assert.match(String(error), /^RangeError: start must be /);
    return undefined;
  }
}

/** Either the text is refused by name, or its game has exactly the values that it shows. */
function assertReadOrRefused(text) {
  const cells = cellsIfRead(text);
  if (!cells) return;
  text = text.replace(/(?<![\w.-])[-_](?![\w.-])/g, '.');
  // A line without a value may be the rule of a table.
  for (const line of text.match(/.*[\d.].*/g)) assert.doesNotMatch(line, /[\p{L}+\-*=:]/u);
  assert.deepEqual(
    cells,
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
    'drawn with no frame': '2 |  2 |\n--+----+-----\n  | 16 |\n--+----+-----\n  |    | 1024',
    'wrapped in the middle of a row': '2 2 . / .\n  16 . / . . 1024',
    'with two rows on a line': '2 2 . / . 16 .\n. . 1024',
    'in wide characters': '２，２，０／．　１６　．／０，０，１０２４',
    'as JSON with null': '[[2,2,null],[null,16,null],[null,null,1024]]',
    'as Markdown with dashes': '|2|2|-|\n|-|-|-|\n|-|16|-|\n|-|-|1024|',
    'as a matrix': '[2 2 0; 0 16 0; 0 0 1024]',
    'with spaces after some commas': '2,2, 0,0,16,0, 0,0,1024',
    'lined up with tabs': '2\t\t2\t\t.\n.\t\t16\t\t.\n.\t\t.\t\t1024',
    'with unseen characters': '\u200E2\u00A02 . / .\u200B 16 . / . . 1024\u2028',
  })) {
    it(`is read ${name}`, () => assert.deepEqual(from(text), from(CLEAN)));
  }

  it('is read the same when any of its spaces are of another kind', () => {
    const anySpace = fc.constantFrom(' ', ' ', ' ', '\u00A0', '\u2009', '\u202F', '\u3000');
    const anyWay = fc.constantFrom(...Object.values({ ...TABLES, ...LISTS }));
    forAll([anyCells, anyWay, fc.infiniteStream(anySpace)], (cells, write, spaces) => {
      const text = write(rowsOf(cells, '.')).replaceAll(' ', () => spaces.next().value);
      assert.deepEqual(from(text).cells, cells);
    });
    assert.equal(from('2\u00A02 . . 4 . . . 8').setup.start, '2 2 . / . 4 . / . . 8');
  });

  it('keeps a row of dashes that the square needs', () => {
    for (const text of [
      '2,2,-\n-,-,-\n-,4,-',
      '|2|2|-|\n|-|-|-|\n|-|4|-|',
      '2 2 -\n- - -\n- 4 -',
    ]) {
      assert.equal(from(text).setup.start, '2 2 . / . . . / . 4 .');
    }
  });

  it('has one spelling in a setup', () => {
    assert.equal(from('[2,2,0,0,16,0,0,0,1024]').setup.start, CLEAN);
  });

  it('may have any size, and may be over already', () => {
    for (const size of SIZES) assert.equal(from('2 '.repeat(size * size)).setup.size, size);
    assert.ok(isOver(from('2 4 2 / 4 2 4 / 2 4 2')));
  });

  for (const [name, write] of Object.entries({ ...TABLES, ...LISTS })) {
    it(`is read from ${name}, with any mark in the empty cells`, () => {
      forAll(
        [anyCells, fc.constantFrom('0', '.', '-', '_', 'null'), anyPadding],
        (cells, empty, pad) => {
          assert.deepEqual(from(pad(write(rowsOf(cells, empty)))).cells, cells);
        },
      );
    });
  }

  for (const [name, write] of Object.entries(TABLES)) {
    it(`is read from ${name}, with blank cells`, () => {
      forAll([fc.oneof(anyCells, anyFewerTiles), anyPadding], (cells, pad) => {
        assert.deepEqual(from(pad(write(rowsOf(cells, '')))).cells, cells);
      });
    });

    it(`is refused from ${name} when a value is in the wrong row, and the row is named`, () => {
      forAll([anyCells, fc.nat()], (cells, place) => {
        const rows = rowsOf(cells, '0');
        const short = place % (rows.length - 1);
        rows[short + 1].unshift(rows[short].pop());
        assert.throws(() => from(write(rows)), new RegExp(`values in row ${short + 1}"$`));
      });
    });
  }

  it('is read rightly or refused from a spreadsheet range that is trimmed or put on one line', () => {
    const range = TABLES['a spreadsheet range'];
    for (let tiles = 0; tiles < 2 ** 16; tiles++) {
      const cells = Array.from({ length: 16 }, (_, cell) => ((tiles >> cell) & 1) * 2);
      if (cells.filter(Boolean).length !== 9) continue;
      const text = range(rowsOf(cells, '')).trim();
      for (const damaged of [text, text.replaceAll('\r\n', ' ')]) {
        assert.equal(String(cellsIfRead(damaged) ?? cells), String(cells), damaged);
      }
    }
  });

  it('names the row that does not fit, or the shape when all rows are alike', () => {
    for (const [text, fault] of [
      ['2 2 4 / 16 . . . . / . . . . / . . . .', '3 values in row 1'],
      ['2 2 4 8 / 16 . . . / 2', '1 value in row 3'],
      ['2 2 4 8\n16 . . .\n. . .\n. . . .', '3 values in row 3'],
      ['2 2 4 8; 16 . . . .; . . .; . . . .', '5 values in row 2'],
      ['2 2 4 8, 16 . . . ., . . ., . . . .', '5 values in row 2'],
      ['2 2 . .\n. 4 . .\n. . . .', '3 rows of 4 values'],
      ['2 . . . / . . . . / . . . . / . . . . / . . . .', '5 rows of 4 values'],
      // This could be a 4x4 board without its blank last row.
      ['2,4,8,\n2,,4,8\n,2,4,8', '3 rows of 4 values'],
      ['2,2,,,,4,8,,2,4,8,,,,2,2', '16 values'],
    ]) {
      assert.throws(
        () => from(text),
        new RangeError(`start must be a square of 3 to 8 rows, not "${fault}"`),
      );
    }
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
      '3²',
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
        new RegExp(`: start must be a square of 3 to 8 rows, not "${count} values?"`),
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
