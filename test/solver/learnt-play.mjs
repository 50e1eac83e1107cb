// A 4x4 player that teaches itself to score, and so a judge that shares no code with the solver or
// the rules. It has no notion of a corner. A board is sixteen ranks.

/** Up, right, down and left: the cells of each line, from the edge that it slides to. */
const LINES = [
  (line, place) => 4 * place + line,
  (line, place) => 4 * line + 3 - place,
  (line, place) => 4 * (3 - place) + line,
  (line, place) => 4 * line + place,
].map((cellOf) => Uint8Array.from({ length: 16 }, (_, index) => cellOf(index >> 2, index & 3)));

/** Two lines and three squares, each in its eight rotations and reflections. */
const TUPLES = Uint8Array.from(
  [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    [0, 1, 4, 5],
    [1, 2, 5, 6],
    [5, 6, 9, 10],
  ].flatMap((tuple) =>
    LINES.flatMap((turned) => [0, 12].flatMap((flip) => tuple.map((cell) => turned[cell ^ flip]))),
  ),
);
const FEATURES = TUPLES.length / 4;

/** Returns the points, or -1 if nothing moved. */
function slideInto(slid, board, direction) {
  const cells = LINES[direction];
  let points = 0;
  let moved = false;
  slid.fill(0);
  for (let start = 0; start < 16; start += 4) {
    for (let from = start, to = start - 1, open = 0; from < start + 4; from++) {
      const rank = board[cells[from]];
      if (!rank) continue;
      if (rank === open) {
        points += 1 << ++slid[cells[to]];
        open = 0;
      } else {
        slid[cells[++to]] = open = rank;
      }
      if (to !== from) moved = true;
    }
  }
  return moved ? points : -1;
}

function weightIndex(board, feature) {
  let index = feature >> 3;
  for (let at = 4 * feature; at < 4 * feature + 4; at++) index = (index << 4) | board[TUPLES[at]];
  return index;
}

/**
 * Learns from `moves` moves of its own, by temporal differences.
 *
 * @param {number} moves
 * @param {number} [seed] A whole number from 1.
 */
export function learnToPlay(moves, seed = 1) {
  const weights = new Float32Array((FEATURES / 8) << 16);
  const scratch = Array.from({ length: 4 }, () => new Uint8Array(16));
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

  function valueOf(slid) {
    let value = 0;
    for (let feature = 0; feature < FEATURES; feature++)
      value += weights[weightIndex(slid, feature)];
    return value;
  }

  function spawn(board) {
    let cell;
    do cell = Math.floor(16 * random());
    while (board[cell]);
    board[cell] = random() < 0.9 ? 1 : 2;
  }

  /** Writes the board that the best-looking move leaves into `chosen`. */
  function choose(chosen, board) {
    const best = { points: -1, value: 0 };
    for (let direction = 0; direction < 4; direction++) {
      const points = slideInto(scratch[0], board, direction);
      if (points < 0) continue;
      const value = points + valueOf(scratch[0]);
      if (best.points >= 0 && value <= best.value) continue;
      best.points = points;
      best.value = value;
      chosen.set(scratch[0]);
    }
    return best;
  }

  /**
   * Plays on from a slid board for up to `most` moves, and returns the points, with its
   * estimate of those still to come.
   */
  function playOn(start, most, onMove) {
    let [slid, next] = [start.slice(), start.slice()];
    const board = start.slice();
    let score = 0;
    for (let turn = 0; turn < most; turn++) {
      board.set(slid);
      spawn(board);
      const { points, value } = choose(next, board);
      onMove?.(slid, value);
      if (points < 0) return { score, lasted: false };
      score += points;
      [slid, next] = [next, slid];
    }
    return { score: score + Math.max(0, valueOf(slid)), lasted: true };
  }

  for (let played = 0; played < moves;) {
    const rate = (played < 0.7 * moves ? 0.15 : 0.03) / FEATURES;
    const start = new Uint8Array(16);
    spawn(start);
    playOn(start, Infinity, (slid, target) => {
      played++;
      const step = rate * (target - valueOf(slid));
      for (let feature = 0; feature < FEATURES; feature++)
        weights[weightIndex(slid, feature)] += step;
    });
  }

  function afterMove(board, direction, depth) {
    const slid = scratch[depth];
    const points = slideInto(slid, board, direction);
    if (points < 0) return -1;
    if (!depth) return points + Math.max(0, valueOf(slid));
    let sum = 0;
    let empty = 0;
    for (let cell = 0; cell < 16; cell++) {
      if (slid[cell]) continue;
      for (let rank = 1; rank <= 2; rank++) {
        slid[cell] = rank;
        let best = 0;
        for (let next = 0; next < 4; next++) {
          best = Math.max(best, afterMove(slid, next, Math.max(0, depth - rank)));
        }
        sum += (rank === 1 ? 0.9 : 0.1) * best;
      }
      slid[cell] = 0;
      empty++;
    }
    return points + sum / empty;
  }

  const ranksOf = (cells) => Uint8Array.from(cells, (value) => value && Math.log2(value));
  return {
    /**
     * Looks `depth` new tiles ahead, up to 3.
     *
     * @returns {import('./trials.mjs').Judge}
     */
    judge: (depth) => (cells) => {
      const board = ranksOf(cells);
      return [0, 1, 2, 3].map((direction) => afterMove(board, direction, depth));
    },
    /** Makes a move, and then plays up to `most` more on a fresh deal. */
    playOut(cells, direction, most) {
      const slid = new Uint8Array(16);
      const points = slideInto(slid, ranksOf(cells), direction);
      const { score, lasted } = playOn(slid, most);
      return { score: points + score, lasted };
    },
  };
}
