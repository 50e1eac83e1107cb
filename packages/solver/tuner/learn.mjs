// A network learns the risk of a board from its own games, by temporal differences.
import { draw, hash } from '../../../dist/lib/core/src/random.js';
import {
  ILLEGAL,
  MOST_STEPS,
  Network,
  STEPS_PER_UNIT,
} from '../../../dist/lib/solver/src/chance/network.js';
import { horizonOf } from '../../../dist/lib/solver/src/horizon.js';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '../../../dist/lib/solver/src/search.js';

/** Each game has one of these shares of careless moves, so that untidy boards are learnt too. */
const SLIP_RATES = [0, 0, 0.02, 0.05, 0.1, 0.2, 0.5, 1];
/** The share of games whose careless moves follow a fixed order, and are not random. */
const HABIT_SHARE = 0.3;
/** The share of 4x4 games that begin with large tiles, which the network seldom makes itself. */
const HEAD_START_SHARE = 0.3;
const FIRST_RATE = 0.2;
const LAST_RATE = 0.01;
/** How much of a move's error is passed back to the move before: the lambda of TD(lambda). */
const TRACE = 0.5;
/** With so few empty cells luck is large, so a board learns from every spawn and not just one. */
const CROWDED = 2;
const LARGEST_ERROR = 3;

const riskOf = (danger) => 1 / (1 + Math.exp(-danger));
const within = (limit, value) => Math.max(-limit, Math.min(limit, value));

/**
 * Plays a game, and notes each slid board with the risk that followed it.
 *
 * @param {Network} network
 * @param {() => number} random
 * @param {number} slipRate
 */
function playGame(network, random, slipRate) {
  const { size, tops, bottoms, dangers } = network;
  const below = (count) => Math.floor(random() * count);
  // Where each cell's four bits begin, counting on from the top half into the bottom one.
  const shifts = Array.from(
    { length: size * size },
    (_, cell) => 16 * Math.floor(cell / size) + 4 * (cell % size),
  );
  const hasHabit = random() < HABIT_SHARE;
  const hasHeadStart = size === 4 && random() < HEAD_START_SHARE;
  let top = hasHeadStart ? largeTiles(below) : 1 << shifts[below(2 * size)];
  let bottom = 0;

  const isEmpty = (shift) => !(((shift < 32 ? top : bottom) >>> (shift % 32)) & 15);
  const tryMovesAfter = (shift, rank, at) =>
    shift < 32
      ? network.tryMoves(top | (rank << shift), bottom, at)
      : network.tryMoves(top, bottom | (rank << (shift - 32)), at);
  const addRisk = (sum, shift) =>
    sum +
    CHANCE_OF_TWO * riskOf(dangers[tryMovesAfter(shift, 1, 4)]) +
    CHANCE_OF_FOUR * riskOf(dangers[tryMovesAfter(shift, 2, 4)]);

  const turns = [];
  for (;;) {
    const empty = shifts.filter(isEmpty);
    let chosen = tryMovesAfter(empty[below(empty.length)], random() < CHANCE_OF_TWO ? 1 : 2, 0);
    const dealt = riskOf(dangers[chosen]);
    const expected = empty.length > CROWDED ? dealt : empty.reduce(addRisk, 0) / empty.length;
    const slips = random() < slipRate;
    turns.push({ top, bottom, dealt, expected, slips });
    if (dangers[chosen] === ILLEGAL) return turns;
    if (slips) {
      chosen = hasHabit ? 0 : below(4);
      while (dangers[chosen] === ILLEGAL) chosen = hasHabit ? chosen + 1 : below(4);
    }
    top = tops[chosen];
    bottom = bottoms[chosen];
  }
}

/**
 * The top half of a 4x4 board with a few large tiles: mostly in order from a corner.
 *
 * @param {(count: number) => number} below
 */
function largeTiles(below) {
  const isTidy = below(4) > 0;
  let top = 0;
  for (let place = 0, rank = 10 + below(5); place < 4 && rank > 7; place++, rank -= 1 + below(2)) {
    const shift = 4 * (isTidy ? place : below(8));
    if (!((top >>> shift) & 15)) top |= rank << shift;
  }
  return top;
}

/**
 * @param {{ size: number, moves: number, seed: string }} plan
 * @returns {Int8Array} The weights, in steps.
 */
export function learn({ size, moves, seed }) {
  const network = new Network(size);
  const { weights } = network;
  const { found } = network.patterns;
  const visits = new Uint32Array(weights.length);
  const key = hash(seed) | 0;
  let draws = 0;
  const random = () => draw(key, draws++);
  // A loss counts for less the further off it is, so that on average the horizon is what counts.
  const fading = 1 - 1 / horizonOf(size);

  function nudge({ top, bottom }, target, rate) {
    const risk = riskOf(network.dangerOf(top, bottom));
    // In standard deviations, or else safe boards would teach next to nothing.
    const error = (target - risk) / Math.sqrt((risk + 0.001) * (1.01 - risk));
    const step = (rate * within(LARGEST_ERROR, error)) / found.length;
    for (let feature = 0; feature < found.length; feature++) {
      const index = found[feature];
      // A weight that is seldom used takes larger steps.
      const boost = 1 + 30 / Math.sqrt(30 + ++visits[index]);
      weights[index] = within(MOST_STEPS / STEPS_PER_UNIT, weights[index] + boost * step);
    }
  }

  for (let played = 0, game = 0; played < moves; game++) {
    const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** ((played / moves) ** 2);
    const turns = playGame(network, random, SLIP_RATES[game % SLIP_RATES.length]);
    let target = 1;
    for (const turn of turns.reverse()) {
      // What came of a careless move says nothing about the board before it.
      target = fading * (turn.expected + (turn.slips ? 0 : TRACE * (target - turn.dealt)));
      nudge(turn, target, rate);
    }
    played += turns.length;
  }
  return Int8Array.from(weights, (weight) => Math.round(weight * STEPS_PER_UNIT));
}
