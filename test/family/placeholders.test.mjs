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

async function sizesByWindow(page, selector) {
  const sizes = [];
  for (const [width, height] of WINDOWS) {
    await page.setViewport({ width, height });
    sizes.push(
      await page.$$eval(selector, async (all) => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        return all.map((box) => box.getBoundingClientRect().toJSON());
      }),
    );
  }
  return sizes;
}

it('each element takes the room of its placeholder, within a pixel, in any window', async () => {
  const sections = MARKUP.map((markup) => `<section>${markup}</section>`).join('');
  const { page, problems } = await visit(
    `<style>.sized { width: 300px; height: 250px }</style>${STYLES}${sections}`,
  );
  const before = await sizesByWindow(page, 'section');
  await page.addScriptTag({ type: 'module', url: '/elements/autoload.js' });
  await untilDrawn(page);
  const after = await sizesByWindow(page, 'section');

  const jumps = WINDOWS.flatMap((size, at) =>
    MARKUP.map((markup, each) => ({
      markup,
      jump: after[at][each].height - before[at][each].height,
    }))
      .filter(({ jump }) => Math.abs(jump) > 1)
      .map(({ markup, jump }) => `${jump}px in ${size.join('x')}: ${markup}`),
  );
  assert.deepEqual([jumps, problems], [[], []]);
  assert.ok(after[0][0].height > 300);
});

it('a puzzle takes the room of its placeholder in a box that shrinks to fit, with enlarged text too', async () => {
  const boxes = ['display: inline-block', 'float: left', 'display: flex'].map(
    (style) => `<div style="${style}">${SAMPLES['tm-puzzle']}</div><br clear="all">`,
  );
  for (const fontSize of [100, 150]) {
    const { page } = await visit(
      `<style>html { font-size: ${fontSize}% }</style>${STYLES}${boxes.join('')}
      <dialog open>${SAMPLES['tm-puzzle']}</dialog>`,
    );
    const sizes = async () =>
      (await sizesByWindow(page, 'tm-puzzle'))
        .flat()
        .map(({ width, height }) => [width, height].map(Math.round));
    const before = await sizes();
    await page.addScriptTag({ type: 'module', url: '/elements/autoload.js' });
    await untilDrawn(page);
    assert.deepEqual(await sizes(), before);
    assert.ok(before.every(([width]) => width > 200));
  }
});
