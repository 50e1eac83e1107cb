// Scripted players for the coach to teach. They share no code with it, not even the slide.
import { learnToPlay } from '../solver/learnt-play.mjs';

/**
 * @typedef {object} Turn
 * @property {readonly number[]} cells
 * @property {string[]} allowed The directions to choose among.
 * @property {string} last The student's last move.
 * @property {() => number} random
 *
 * @typedef {(turn: Turn) => string} Student
 */

const CLOCKWISE = ['up', 'right', 'down', 'left'];

/** The points, and the board as exponents. The board is `undefined` if nothing moved. */
function slide(board, direction) {
  const size = Math.sqrt(board.length);
  const [across, along] = direction === 'left' || direction === 'right' ? [size, 1] : [1, size];
  const step = direction === 'up' || direction === 'left' ? along : -along;
  const slid = board.slice();
  let points = 0;
  let moved = false;
  for (let line = 0; line < size; line++) {
    let from = line * across + (step < 0 ? (size - 1) * along : 0);
    for (let count = 0, to = from - step, open = 0; count < size; count++, from += step) {
      const rank = board[from];
      if (!rank) continue;
      slid[from] = 0;
      if (rank === open) {
        points += 1 << ++slid[to];
        open = 0;
      } else {
        slid[(to += step)] = open = rank;
      }
      moved ||= to !== from;
    }
  }
  return { points, board: moved ? slid : undefined };
}

const pick = (directions, random) => directions[Math.floor(random() * directions.length)];

const firstAllowed = (order, allowed) => order.find((direction) => allowed.includes(direction));

/** Takes the allowed direction that is worth most, and any of those that tie. */
function bestOf({ allowed, random }, worthOf) {
  const worths = allowed.map(worthOf);
  const most = Math.max(...worths);
  return pick(
    allowed.filter((_, index) => worths[index] === most),
    random,
  );
}

/** A student who goes by what each slide gives. */
const liking = (worthOf) => (turn) => {
  const board = turn.cells.map((value) => value && Math.log2(value));
  return bestOf(turn, (direction) => worthOf(slide(board, direction)));
};

const emptyIn = (board) => board.reduce((count, rank) => count + (rank ? 0 : 1), 0);

/** The worth of the best board that one more slide can make. */
function afterNextMove(board, worthOf, ifStuck) {
  let best = ifStuck;
  for (const direction of CLOCKWISE) {
    const next = slide(board, direction).board;
    if (next) best = Math.max(best, worthOf(next));
  }
  return best;
}

/** Empty cells, less the steps between neighbours. */
function evenness(board) {
  const size = Math.sqrt(board.length);
  let worth = 0;
  for (let cell = 0; cell < board.length; cell++) {
    if (!board[cell]) worth++;
    if (cell % size) worth -= Math.abs(board[cell] - board[cell - 1]);
    if (cell >= size) worth -= Math.abs(board[cell] - board[cell - size]);
  }
  return worth;
}

/** Tries a new 2 in every empty cell, and its best answer to each. */
function searchForEvenness({ board }) {
  let sum = 0;
  for (let cell = 0; cell < board.length; cell++) {
    if (board[cell]) continue;
    board[cell] = 1;
    sum += afterNextMove(board, evenness, -3000);
    board[cell] = 0;
  }
  return sum / emptyIn(board);
}

/**
 * The coach was tuned on these styles.
 *
 * @type {Record<string, { level: string, play: Student }>}
 */
const SEEN = {
  random: { level: 'beginner', play: ({ allowed, random }) => pick(allowed, random) },
  'fixed order': {
    level: 'beginner',
    play: ({ allowed }) => firstAllowed(['left', 'up', 'right', 'down'], allowed),
  },
  clockwise: {
    level: 'beginner',
    play: ({ allowed, last }) =>
      firstAllowed([...CLOCKWISE, ...CLOCKWISE].slice(CLOCKWISE.indexOf(last) + 1), allowed),
  },
  'most points': { level: 'beginner', play: liking(({ points }) => points) },
  'two moves ahead': {
    level: 'middling',
    play: liking(({ board }) => afterNextMove(board, emptyIn, 0) + emptyIn(board) / 4),
  },
  searcher: { level: 'strong', play: liking(searchForEvenness) },
};

/** A player that has taught itself for a short while, and knows nothing of corners. 4x4 only. */
function selfTaught(moves) {
  let judge;
  return (turn) => {
    judge ??= learnToPlay(moves).judge(0);
    const worths = judge(turn.cells);
    return bestOf(turn, (direction) => worths[CLOCKWISE.indexOf(direction)]);
  };
}

/** These took no part in the tuning. */
const HELD_OUT = {
  'two keys': {
    level: 'beginner',
    play: ({ allowed, last, random }) =>
      firstAllowed(last === 'down' ? ['right', 'down'] : ['down', 'right'], allowed) ??
      pick(allowed, random),
  },
  'same key again': {
    level: 'beginner',
    play: ({ allowed, last, random }) => firstAllowed([last], allowed) ?? pick(allowed, random),
  },
  'heavy bottom': {
    level: 'beginner',
    play: liking(({ board }) =>
      board.reduce((sum, rank, cell) => sum + rank * Math.floor(cell / Math.sqrt(board.length)), 0),
    ),
  },
  'pair maker': {
    level: 'beginner',
    play: liking(({ board }) => {
      const size = Math.sqrt(board.length);
      return board.filter((rank, cell) => rank && cell % size && rank === board[cell - 1]).length;
    }),
  },
  'self-taught': { level: 'strong', play: selfTaught(3e6) },
};

export const STUDENTS = Object.entries({ ...SEEN, ...HELD_OUT }).map(([name, student]) => ({
  name,
  isHeldOut: name in HELD_OUT,
  ...student,
}));
