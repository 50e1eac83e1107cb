// What a move costs in Chromium, beside the two peers, who take turns in each round.
import { CONTENDERS, startArena } from './contenders.mjs';
import { median, progress, ratios, ROUNDS, spread } from './figures.mjs';

const WARM_UP_KEYS = 100;

async function measure(player) {
  await player.burst(player.nextKeys(WARM_UP_KEYS));
  await player.paced(player.nextKeys(20), 50);
  await player.settle();
  const quick = await player.perMove(() => player.paced(player.nextKeys(40), 150));
  await player.settle();
  const slow = await player.perMove(() => player.paced(player.nextKeys(16), 500));
  await player.settle();

  const start = performance.now();
  await player.burst(player.nextKeys(1000));
  const burst = performance.now() - start;
  await player.settle();

  const { elements, frames } = await player.count(player.nextKeys(10));
  return {
    'CPU ms a move, keys 150 ms apart': quick.TaskDuration * 1000,
    'CPU ms a move, keys 500 ms apart': slow.TaskDuration * 1000,
    'Layouts a move, 150 ms apart': quick.LayoutCount,
    'Layouts a move, 500 ms apart': slow.LayoutCount,
    'Elements added and removed a move': elements,
    'Frames until a tile sets off': median(frames),
    'Wall ms for 1,000 keys with no gap': burst,
  };
}

const arena = await startArena();
const results = Object.fromEntries(Object.keys(CONTENDERS).map((name) => [name, []]));
for (let round = 1; round <= ROUNDS; round++) {
  for (const name in results) {
    progress(`Round ${round} of ${ROUNDS}: ${name}`);
    const player = await arena.open(name);
    results[name].push(await measure(player));
    await player.close();
  }
}
progress();
await arena.close();

const table = {};
for (const measureName in results.ours[0]) {
  const valuesOf = (name) => results[name].map((round) => round[measureName]);
  const row = (table[measureName] = {});
  for (const name in results)
    row[name] = valuesOf(name).some(Number.isNaN) ? 'no motion' : spread(valuesOf(name));
  row['ours / original'] = spread(ratios(valuesOf('ours'), valuesOf('original')));
}
console.log(`${arena.version}, median (least to most) of ${ROUNDS} rounds`);
console.table(table);
