// What a move costs in Chromium, beside the two peers, who take turns in each round.
import { CONTENDERS, startArena } from './contenders.mjs';
import { median, ratios, ROUNDS, spread, takeTurns } from './figures.mjs';

const WARM_UP_KEYS = 100;

async function measurePaced(player) {
  await player.burst(player.nextKeys(WARM_UP_KEYS));
  await player.paced(player.nextKeys(20), 50);
  await player.settle();
  const quick = await player.perMove(() => player.paced(player.nextKeys(40), 150));
  await player.settle();
  const slow = await player.perMove(() => player.paced(player.nextKeys(16), 500));
  await player.settle();

  const { elements, frames } = await player.count(player.nextKeys(10));
  return {
    'Main thread ms a move, keys 150 ms apart': quick.TaskDuration * 1000,
    'Main thread ms a move, keys 500 ms apart': slow.TaskDuration * 1000,
    'Whole browser ms a move, keys 150 ms apart': quick.BrowserCpuTime * 1000,
    'Whole browser ms a move, keys 500 ms apart': slow.BrowserCpuTime * 1000,
    'Layouts a move, 150 ms apart': quick.LayoutCount,
    'Layouts a move, 500 ms apart': slow.LayoutCount,
    'Elements added and removed a move': elements,
    'Frames until a tile sets off': median(frames),
  };
}

async function measureBurst(player) {
  await player.burst(player.nextKeys(WARM_UP_KEYS));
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

await compare(measurePaced, ROUNDS);
// A burst is short and its time varies widely, so it gets more rounds.
await compare(measureBurst, 4 * ROUNDS);
await arena.close();
