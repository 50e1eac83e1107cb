// The frame rate of a crowded 8x8 board, also on a slow processor. OTHER_BUILD adds one to compare.
import { circle, LARGE, OTHER_BUILD, startArena } from './contenders.mjs';
import { ratios, ROUNDS, spread, takeTurns } from './figures.mjs';

const BUILDS = OTHER_BUILD ? ['ours', 'other'] : ['ours'];
// Many different values, so that the board stays crowded.
const START = Array.from({ length: 64 }, (_, cell) =>
  cell % 4 ? 2 ** (1 + ((cell * 7) % 29)) : 0,
);

const arena = await startArena();

/** Counts the frames that the compositor draws, since it is what runs the motion. */
async function frameRate(build, slowdown) {
  const player = await arena.open(build);
  await player.page.evaluate((setup) => void Object.assign(window.game, setup), {
    ...LARGE,
    start: `${START}`,
  });
  await player.paced(circle(4), 150);
  await player.session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await player.page.evaluate('game.newGame()');
  await player.settle();
  await player.page.tracing.start({ categories: ['disabled-by-default-devtools.timeline.frame'] });
  await player.paced(circle(20), 150);
  const { traceEvents } = JSON.parse(Buffer.from(await player.page.tracing.stop()).toString());
  await player.close();
  const times = traceEvents.filter(({ name }) => name === 'DrawFrame').map(({ ts }) => ts);
  return ((times.length - 1) / (Math.max(...times) - Math.min(...times))) * 1e6;
}

const rows = {};
for (const slowdown of [1, 4]) {
  const { ours, other } = await takeTurns(BUILDS, ROUNDS, (build) => frameRate(build, slowdown));
  rows[`CPU slowed ${slowdown}x`] = {
    ours: spread(ours),
    ...(other && { other: spread(other), 'ours / other': spread(ratios(ours, other)) }),
  };
}
console.log(`Frames drawn a second on a crowded 8x8, with keys 150 ms apart, in ${ROUNDS} rounds`);
console.table(rows);
await arena.close();
