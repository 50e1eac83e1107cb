// With placeholders.css, what stands below an element stays put while its script loads.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { RECORD, SAMPLES, untilDrawn, usePages } from './samples.mjs';

const visit = usePages();

const STYLES = '<link rel="stylesheet" href="/elements/placeholders.css">';
const MARKUP = [
  ...Object.values(SAMPLES),
  '<tm-analysis></tm-analysis>',
  '<tile-merge-game max-moves="9"></tile-merge-game>',
  '<tile-merge-game><p slot="status">0:00</p><p slot="result">Well done</p></tile-merge-game>',
  '<tile-merge-game style="--tm-board-size: 240px"><tm-hint slot="footer"></tm-hint></tile-merge-game>',
  '<tile-merge-game class="sized"></tile-merge-game>',
  `<tm-daily>${SAMPLES['tm-sound']}</tm-daily>`,
  `<tm-daily>${SAMPLES['tm-hint']}</tm-daily>`,
  `<tm-replay record="${RECORD}"><button slot="actions">Share</button></tm-replay>`,
  `<tm-replay record="${RECORD}"><p slot="move-2">Look</p></tm-replay>`,
  '<tm-review hidden></tm-review>',
];
const WINDOWS = [
  [316, 900],
  [390, 664],
  [664, 320],
  [500, 900],
  [768, 1024],
  [1366, 650],
];

async function heightsByWindow(page) {
  const heights = [];
  for (const [width, height] of WINDOWS) {
    await page.setViewport({ width, height });
    heights.push(
      await page.$$eval('section', async (all) => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        return all.map((section) => section.getBoundingClientRect().height);
      }),
    );
  }
  return heights;
}

it('each element takes the room of its placeholder, within a pixel, in any window', async () => {
  const sections = MARKUP.map((markup) => `<section>${markup}</section>`).join('');
  const { page, problems } = await visit(
    `<style>.sized { width: 300px; height: 250px }</style>${STYLES}${sections}`,
  );
  const before = await heightsByWindow(page);
  await page.addScriptTag({ type: 'module', url: '/elements/autoload.js' });
  await untilDrawn(page);
  const after = await heightsByWindow(page);

  const jumps = WINDOWS.flatMap((size, at) =>
    MARKUP.map((markup, each) => ({ markup, jump: after[at][each] - before[at][each] }))
      .filter(({ jump }) => Math.abs(jump) > 1)
      .map(({ markup, jump }) => `${jump}px in ${size.join('x')}: ${markup}`),
  );
  assert.deepEqual([jumps, problems], [[], []]);
  assert.ok(after[0][0] > 300);
});
