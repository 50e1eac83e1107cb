// docs/records.md, step by step. It shares no code with core, and does its sums in BigInt.

const WORD = 2n ** 32n;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function hash(text) {
  const units = text.split('').map((unit) => BigInt(unit.charCodeAt(0)));
  return units.reduce((h, unit) => ((h ^ unit) * 0x01000193n) % WORD, 0x811c9dc5n);
}

function mix(x) {
  x = ((x ^ (x >> 16n)) * 0x85ebca6bn) % WORD;
  x = ((x ^ (x >> 13n)) * 0xc2b2ae35n) % WORD;
  return x ^ (x >> 16n);
}

export const draw = (seed, index) => mix(mix(BigInt(index + 1)) ^ hash(seed));

/** The text with the checksum that it needs. */
export const sealed = (body) => body + hash(body).toString(36).padStart(7, '0');

function spawn(cells, seed, serial) {
  const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
  const cell = empty[Number((draw(seed, 2 * serial) * BigInt(empty.length)) / WORD)];
  cells[cell] = draw(seed, 2 * serial + 1) < 3865470567n ? 2 : 4;
}

/** The board's lines as cell indices, each beginning at the edge that the tiles slide to. */
function linesOf(size, code) {
  const range = [...Array(size).keys()];
  const rows = range.map((row) => range.map((column) => row * size + column));
  const columns = range.map((column) => rows.map((row) => row[column]));
  const reversed = (lines) => lines.map((line) => line.toReversed());
  return [columns, reversed(rows), reversed(columns), rows][code];
}

function slide(cells, size, code) {
  let points = 0;
  for (const line of linesOf(size, code)) {
    const tiles = line.map((cell) => cells[cell]).filter(Boolean);
    for (const cell of line) {
      cells[cell] = tiles.shift() ?? 0;
      if (tiles[0] === cells[cell]) points += cells[cell] += tiles.shift();
    }
  }
  return points;
}

/** Gives `{ size, target, seed, cells, score, moves }`, or throws. */
export function replay(record) {
  const body = record.slice(0, -7);
  if (sealed(body) !== record) throw new Error('wrong checksum');
  const [version, board, escapedSeed, count, ...rest] = body.split('-');
  if (version !== 'tm1') throw new Error('unknown version');

  const size = Number(board[0]);
  const [target, ...start] = [...board.slice(1)].map((digit) =>
    digit === '0' ? 0 : 2 ** parseInt(digit, 36),
  );
  const seed = JSON.parse(`"${escapedSeed.replaceAll('_', '\\u')}"`);
  const moves = Number(count);
  const bits = [...rest.join('-')]
    .map((character) => ALPHABET.indexOf(character).toString(2).padStart(6, '0'))
    .join('');

  const cells = start.length > 0 ? start : Array(size * size).fill(0);
  if (start.length === 0) for (const serial of [0, 1]) spawn(cells, seed, serial);
  let score = 0;
  for (let number = 1; number <= moves; number++) {
    const before = String(cells);
    score += slide(cells, size, parseInt(bits.slice(2 * number - 2, 2 * number), 2));
    if (String(cells) === before) throw new Error('illegal move');
    spawn(cells, seed, number + 1);
  }
  return { size, target, seed, cells, score, moves };
}
