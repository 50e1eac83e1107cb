// An idle game's CPU, and memory over 10,000 moves.
import { setTimeout as pause } from 'node:timers/promises';
import { circle, LARGE, startArena } from './contenders.mjs';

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

await idle();
await memory();
await arena.close();
