// An idle game's CPU, memory over 10,000 moves, and the frame rate of 8x8 on a slow processor.
import { setTimeout as pause } from 'node:timers/promises';
import { startArena } from './contenders.mjs';
import { ROUNDS, spread } from './figures.mjs';

const CIRCLE = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const circle = (count) => Array.from({ length: count }, (_, turn) => CIRCLE[turn % 4]);
const LARGE = { size: 8, seed: 'endurance', target: 2 ** 31 };

const arena = await startArena();

async function idle() {
  const rows = {};
  for (const name of ['ours', 'original']) {
    const player = await arena.open(name);
    await player.paced(player.nextKeys(10), 100);
    await player.settle();
    await pause(1000);
    const before = await player.metrics();
    await pause(5000);
    const after = await player.metrics();
    rows[name] = {
      'CPU ms': Number(((after.TaskDuration - before.TaskDuration) * 1000).toFixed(1)),
      'style passes': after.RecalcStyleCount - before.RecalcStyleCount,
      layouts: after.LayoutCount - before.LayoutCount,
    };
    await player.close();
  }
  console.log('Idle for 5 seconds, the cost of asking included');
  console.table(rows);
}

async function memory() {
  const player = await arena.open('ours');
  await player.page.evaluate((setup) => void Object.assign(window.game, setup), LARGE);
  const rows = {};
  for (let keys = 2000; keys <= 12_000; keys += 2000) {
    for (let batch = 0; batch < 500; batch++) await player.burst(circle(4));
    await player.settle();
    await player.session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await player.metrics();
    rows[await player.page.evaluate('moves')] = {
      'heap kB': Math.round(JSHeapUsedSize / 1000),
      nodes: Nodes,
      listeners: JSEventListeners,
    };
  }
  await player.close();
  console.log('Memory by moves played, on 8x8, with every fourth move drawn');
  console.table(rows);
}

/** Counts the frames that the compositor draws, since it is what runs the motion. */
async function frameRate(slowdown) {
  const player = await arena.open('ours');
  // Many different values, so that the board stays crowded.
  const start = Array.from({ length: 64 }, (_, cell) =>
    cell % 4 ? 2 ** (1 + ((cell * 7) % 29)) : 0,
  );
  await player.page.evaluate((setup) => void Object.assign(window.game, setup), {
    ...LARGE,
    start: `${start}`,
  });
  await player.paced(circle(4), 150);
  await player.session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const rates = [];
  for (let round = 0; round < ROUNDS; round++) {
    await player.page.evaluate('game.newGame()');
    await player.settle();
    await player.page.tracing.start({
      categories: ['disabled-by-default-devtools.timeline.frame'],
    });
    await player.paced(circle(20), 150);
    const { traceEvents } = JSON.parse(Buffer.from(await player.page.tracing.stop()).toString());
    const times = traceEvents.filter(({ name }) => name === 'DrawFrame').map(({ ts }) => ts);
    rates.push(((times.length - 1) / (Math.max(...times) - Math.min(...times))) * 1e6);
  }
  const tiles = await player.page.evaluate('game.game.cells.filter(Boolean).length');
  await player.close();
  console.log(
    `8x8 with ${tiles} tiles, keys 150 ms apart, CPU slowed ${slowdown}x: ${spread(rates)} frames drawn a second`,
  );
}

await idle();
await memory();
await frameRate(1);
await frameRate(4);
await arena.close();
