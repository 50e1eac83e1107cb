// Whether a long game costs more than a short one: to move and save, to undo, to replay, to hold.
import { createGame, parseRecord, toRecord, undo } from '../../dist/lib/core/src/index.js';
import { startArena } from './contenders.mjs';
import { cpuMicroseconds, ratios, ROUNDS, spread } from './figures.mjs';
import { playTo } from './scripted-game.mjs';

const SETUP = { size: 8, seed: 'long', target: 2 ** 31 };
const gameOf = (moves) => playTo(createGame(SETUP), moves);
const table = {};

/** Measures the short and the long case in turn, after a round to warm up. */
async function compare(name, measure, short, long) {
  const values = [[], []];
  for (let round = -1; round < ROUNDS; round++) {
    for (const [side, input] of [short, long].entries()) {
      const value = await measure(input);
      if (round >= 0) values[side].push(value);
    }
  }
  table[name] = {
    short: spread(values[0]),
    long: spread(values[1]),
    'long / short': spread(ratios(values[1], values[0])),
  };
}

/** The element with real localStorage. 1,005 moves take in five rewrites of the whole record. */
async function moveAndSave(arena, game) {
  const player = await arena.open('ours');
  await player.page.evaluate(
    (setup, key, record) => {
      localStorage.setItem(key, record);
      Object.assign(window.game, setup);
      window.playOn = (moves, element = window.game) => {
        for (let turn = 0; moves > 0; turn++) {
          if (element.move(['left', 'down', 'right', 'up'][turn % 4])) moves--;
        }
      };
      const warmUp = Object.assign(document.createElement('tile-merge-game'), setup, {
        seed: 'warm',
      });
      window.playOn(3000, warmUp);
    },
    SETUP,
    `tile-merge:1:game:${JSON.stringify(['', SETUP.size, SETUP.target, SETUP.seed, null])}`,
    toRecord(game),
  );
  if ((await player.page.evaluate('moves')) !== game.moves)
    throw new Error('The save did not open');
  await player.settle();
  const { TaskDuration } = await player.perMove(() => player.page.evaluate('playOn(1005)'));
  await player.close();
  return TaskDuration * 1e6;
}

/** An undo replays from a checkpoint, so this takes the mean over a whole interval of them. */
function undoOnce(game) {
  const undos = 96;
  const repeats = 50;
  const time = cpuMicroseconds(() => {
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (let at = game, count = 0; count < undos; count++) at = undo(at);
    }
  });
  return time / undos / repeats;
}

function replay(game) {
  const record = toRecord(game);
  const repeats = 1e6 / game.moves;
  const time = cpuMicroseconds(() => {
    for (let repeat = 0; repeat < repeats; repeat++) parseRecord(record, { maxMoves: Infinity });
  });
  return time / 1e6;
}

function heapUsed() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

const heapBefore = heapUsed();
const longest = gameOf(1_000_000);
const held = heapUsed() - heapBefore;
const [short, long] = [gameOf(100), gameOf(100_000)];

const arena = await startArena();
await compare(
  'Move and save, from move 100 and 100,000',
  (game) => moveAndSave(arena, game),
  short,
  long,
);
await arena.close();
await compare('Undo, at move 100 and 100,000', undoOnce, short, long);
await compare('Replay a move, of 10,000 and 1,000,000', replay, gameOf(10_000), longest);

console.log(`8x8, CPU microseconds, median (least to most) of ${ROUNDS} rounds`);
console.table(table);
console.log(`A game of 1,000,000 moves holds ${(held / 1e6).toFixed(1)} MB`);
