// Whether a long history costs more than a short one: to move, to open, to list and to back up.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { launchChromium, open, ROOT, serve } from '../harness/browser.mjs';
import { ratios, ROUNDS, spread, takeTurns } from './figures.mjs';

const COUNTS = [20, 20_000];
const MOVES = 100;

const [script] = buildSync({
  stdin: {
    resolveDir: join(ROOT, 'dist/lib'),
    contents: `
      import './element/src/elements/daily/index.js';
      import * as core from './core/src/index.js';
      import { openHistory } from './element/src/history/index.js';
      Object.assign(window, { core, openHistory });`,
  },
  bundle: true,
  write: false,
}).outputFiles;

/** In the page: imports finished games, of which every tenth is a daily one, up to yesterday's. */
async function fill(count) {
  const { createGame, isOver, move, toRecord } = window.core;
  const games = Array.from({ length: count }, (_, index) => {
    const time = Date.now() - (1 + index / 10) * 86_400_000;
    const day = index % 10 ? undefined : 'on-time';
    let game = createGame({
      seed: day ? `daily-${new Date(time).toLocaleDateString('sv')}` : `${index}`,
    });
    for (let turn = 0; !isOver(game); turn++)
      game = move(game, ['left', 'down', 'right', 'up'][turn % 4]);
    const { setup, score, moves, cells } = game;
    const peak = { score, tile: Math.max(...cells), won: false };
    const best = { score, moves, over: true, record: toRecord(game) };
    return { setup, began: Math.round(time), played: Math.round(time), peak, best, day };
  });
  const carried = { totals: {}, bests: {} };
  const backup = { format: 'tile-merge-backup', version: 2, settings: {}, carried, games };
  const history = window.openHistory();
  const start = performance.now();
  const { ok } = await history.import(new Blob([JSON.stringify(backup)]));
  if (!ok || history.isFailing) throw new Error('The games were not stored');
  return { seconds: (performance.now() - start) / 1000, bytes: (await history.export()).size };
}

/** In the page: a move a frame, on a deal that no round has had. */
async function play(parentTag, settings, moves) {
  const game = Object.assign(document.createElement('tile-merge-game'), settings);
  const parent = document.createElement(parentTag);
  parent.append(game);
  document.body.replaceChildren(parent);
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  window.openHistory().keep(game, { resume: true });
  for (let turn = 0, made = 0; made < moves; turn++) {
    if (game.phase === 'over') throw new Error('The game ended early');
    if (game.move(['left', 'down', 'right', 'up'][turn % 4])) made++;
    await frame();
  }
  await window.openHistory().save();
}

const browser = await launchChromium();
const routes = { '/': '<!doctype html><script src="/page.js"></script>', '/page.js': script.text };
const site = await serve({ routes });
const pages = {};
for (const count of COUNTS) {
  const { page } = await open(browser, `${site.url}/`);
  const { seconds, bytes } = await page.evaluate(fill, count);
  console.log(
    `${count} games: a backup of ${(bytes / 1e6).toFixed(2)} MB, imported in ${seconds.toFixed(1)} s`,
  );
  pages[count] = page;
}

let round = 0;
const results = await takeTurns(COUNTS, ROUNDS, async (count) => {
  const page = pages[count];
  await page.bringToFront();
  await page.reload();
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const used = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value;
  const cpuOf = async (...task) => {
    const before = await used();
    await page.evaluate(...task);
    return ((await used()) - before) * 1000;
  };
  // Each target makes another game of the same deal, so every round plays an attempt that counts.
  const game = { size: 5, target: 2 ** (12 + (round++ >> 1)) };
  const measured = {
    'Load, in the background': await cpuOf(() => window.openHistory().ready),
    'List the games and total them': await cpuOf(() => {
      const history = window.openHistory();
      return history.games(4).length + history.totals(4).games;
    }),
    'Make and keep a move': (await cpuOf(play, 'div', game, MOVES)) / MOVES,
    'The same in a daily game': (await cpuOf(play, 'tm-daily', game, MOVES)) / MOVES,
  };
  await session.detach();
  return measured;
});
await browser.close();
await site.close();

const [few, many] = COUNTS.map((count) => (name) => results[count].map((each) => each[name]));
const rows = Object.keys(results[COUNTS[0]][0]).map((name) => [
  name,
  {
    '20 games': spread(few(name)),
    '20,000 games': spread(many(name)),
    ratio: spread(ratios(many(name), few(name))),
  },
]);
console.log(`The page's CPU milliseconds, median (least to most) of ${ROUNDS} rounds`);
console.table(Object.fromEntries(rows));
