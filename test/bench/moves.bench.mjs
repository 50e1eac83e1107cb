// What a move costs in Chromium, beside the two peers, who take turns in each round.
import { CONTENDERS, startArena } from './contenders.mjs';
import { median, ratios, ROUNDS, spread, takeTurns } from './figures.mjs';

/** From a game's first key, with no warm-up: that is where a short game is played. */
const measurePaced = (keys, gap) => async (player) => {
  await player.settle();
  const cost = await player.perMove(() => player.paced(player.nextKeys(keys), gap));
  return {
    [`Main thread ms a move, keys ${gap} ms apart`]: cost.TaskDuration * 1000,
    [`Whole browser ms a move, keys ${gap} ms apart`]: cost.BrowserCpuTime * 1000,
    [`Layouts a move, ${gap} ms apart`]: cost.LayoutCount,
  };
};

async function measureCounts(player) {
  await player.burst(player.nextKeys(100));
  await player.settle();
  const { elements, frames } = await player.count(player.nextKeys(10));
  return {
    'Elements added and removed a move': elements,
    'Frames until a tile sets off': median(frames),
  };
}

async function measureBurst(player) {
  await player.settle();
  let wall;
  const { TaskDuration } = await player.perMove(async () => {
    const start = performance.now();
    await player.burst(player.nextKeys(1000));
    wall = performance.now() - start;
  });
  return {
    'Wall ms for 1,000 keys with no gap': wall,
    'Main thread ms a move in that burst': TaskDuration * 1000,
  };
}

const arena = await startArena();

/** Gives each contender a fresh page in each round, and prints a row for each figure. */
async function compare(measure, rounds) {
  const results = await takeTurns(Object.keys(CONTENDERS), rounds, async (name) => {
    const player = await arena.open(name);
    const figures = await measure(player);
    await player.close();
    return figures;
  });

  const table = {};
  for (const figure in results.ours[0]) {
    const valuesOf = (name) => results[name].map((round) => round[figure]);
    const row = (table[figure] = {});
    for (const name in results) {
      row[name] = valuesOf(name).some(Number.isNaN) ? 'no motion' : spread(valuesOf(name));
    }
    row['ours / original'] = spread(ratios(valuesOf('ours'), valuesOf('original')));
  }
  console.log(`${arena.version}, median (least to most) of ${rounds} rounds`);
  console.table(table);
}

// Times vary widely from one page to the next, so they get more rounds.
await compare(measurePaced(40, 150), 2 * ROUNDS);
await compare(measurePaced(16, 500), 2 * ROUNDS);
await compare(measureBurst, 2 * ROUNDS);
await compare(measureCounts, 1);
await arena.close();
