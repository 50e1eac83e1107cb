// The exact value of every 3x3 position: a judge that shares no code with the solver or the rules.
// A row is three ranks in base 11, and a board is three rows, which just fits in 32 bits.

const RANKS = 11;
const ROWS = RANKS ** 3;
/** Room for the 31 million slid boards that differ by more than a rotation or reflection. */
const SLOTS = 48_000_017;

const ranksIn = (row) => [0, 1, 2].map((place) => Math.floor(row / RANKS ** place) % RANKS);

/** @param {number[]} ranks */
function slideLeft(ranks) {
  const waiting = ranks.filter(Boolean);
  const slid = [];
  let points = 0;
  while (waiting.length) {
    let rank = waiting.shift();
    if (rank === waiting[0]) {
      rank = waiting.shift() + 1;
      points += 2 ** rank;
    }
    slid.push(rank);
  }
  return { row: slid.reduce((row, rank, place) => row + rank * RANKS ** place, 0), points };
}

const SLID = Int32Array.from({ length: ROWS }, (_, row) => slideLeft(ranksIn(row)).row);
const POINTS = Int32Array.from({ length: ROWS }, (_, row) => slideLeft(ranksIn(row)).points);

/** Where each symmetry takes a cell. The first four turn up, right, down and left into left. */
const SYMMETRIES = [
  (y, x) => [x, y],
  (y, x) => [y, 2 - x],
  (y, x) => [x, 2 - y],
  (y, x) => [y, x],
  (y, x) => [2 - x, y],
  (y, x) => [2 - y, 2 - x],
  (y, x) => [2 - x, 2 - y],
  (y, x) => [2 - y, x],
];

/** What each row, in each of its three places, adds to each image of its board. */
const IMAGES = Uint32Array.from(
  SYMMETRIES.flatMap((symmetry) =>
    Array.from({ length: 3 * ROWS }, (_, index) =>
      ranksIn(index % ROWS).reduce((sum, rank, x) => {
        const [row, column] = symmetry(Math.floor(index / ROWS), x);
        return sum + rank * RANKS ** (3 * row + column);
      }, 0),
    ),
  ),
);

function imageOf(a, b, c, symmetry) {
  const at = 3 * ROWS * symmetry;
  return IMAGES[at + a] + IMAGES[at + ROWS + b] + IMAGES[at + 2 * ROWS + c];
}

/**
 * Solves positions as they are asked for. The first of a game takes minutes, and 400 MB.
 *
 * @returns {import('./trials.mjs').Judge}
 */
export function perfectJudge() {
  const memory = new ArrayBuffer(8 * SLOTS);
  const [keys, values] = [new Uint32Array(memory), new Float32Array(memory)];

  function afterMove(a, b, c, direction) {
    const turned = imageOf(a, b, c, direction);
    const z = (turned / (ROWS * ROWS)) | 0;
    const rest = (turned - z * ROWS * ROWS) | 0;
    const [x, y] = [rest % ROWS, (rest / ROWS) | 0];
    if (SLID[x] === x && SLID[y] === y && SLID[z] === z) return -1;
    return POINTS[x] + POINTS[y] + POINTS[z] + afterSlide(SLID[x], SLID[y], SLID[z]);
  }

  function afterSpawn(a, b, c) {
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      best = Math.max(best, afterMove(a, b, c, direction));
    }
    return best;
  }

  function solve(a, b, c) {
    let sum = 0;
    let empty = 0;
    for (let two = 1; two < ROWS; two *= RANKS) {
      for (let y = 0; y < 3; y++) {
        if ((((y === 0 ? a : y === 1 ? b : c) / two) | 0) % RANKS) continue;
        const [inA, inB, inC] = [y === 0 ? two : 0, y === 1 ? two : 0, y === 2 ? two : 0];
        sum += 0.9 * afterSpawn(a + inA, b + inB, c + inC);
        sum += 0.1 * afterSpawn(a + 2 * inA, b + 2 * inB, c + 2 * inC);
        empty++;
      }
    }
    return sum / empty;
  }

  function slotOf(key) {
    let slot = (Math.imul(key, 0x9e3779b1) >>> 1) % SLOTS;
    while (keys[2 * slot] && keys[2 * slot] !== key) slot = (slot + 1) % SLOTS;
    return 2 * slot;
  }

  function afterSlide(a, b, c) {
    let key = imageOf(a, b, c, 0);
    for (let symmetry = 1; symmetry < 8; symmetry++) {
      key = Math.min(key, imageOf(a, b, c, symmetry));
    }
    let slot = slotOf(key);
    if (!keys[slot]) {
      const value = solve(a, b, c);
      slot = slotOf(key);
      keys[slot] = key;
      values[slot + 1] = value;
    }
    return values[slot + 1];
  }

  return (cells) => {
    const ranks = cells.map((value) => value && Math.log2(value));
    const [a, b, c] = [0, 3, 6].map(
      (at) => ranks[at] + RANKS * (ranks[at + 1] + RANKS * ranks[at + 2]),
    );
    return [0, 1, 2, 3].map((direction) => afterMove(a, b, c, direction));
  };
}
