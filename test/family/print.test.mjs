// What Chromium prints, read back from its PDF.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { extractText, getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { AUTOLOAD, POSITION, SAMPLES, untilDrawn, usePages, VISIBLE } from './samples.mjs';

const visit = usePages();

/** The text of every sheet, and the colours that are filled in on the first. */
async function printed(body, act) {
  const { page } = await visit(`${AUTOLOAD}<h1>Heading</h1>${body}<p>Footnote</p>`);
  await untilDrawn(page);
  await act?.(page);
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf()), { verbosity: 0 });
  const { text } = await extractText(pdf, { mergePages: true });
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await (await pdf.getPage(1)).getOperatorList();
  const fills = argsArray.filter((_, at) => fnArray[at] === OPS.setFillRGBColor);
  return { text, fills: fills.map((colour) => `#${Buffer.from(colour).toString('hex')}`) };
}

async function finishDay(page) {
  await page.waitForFunction(() =>
    document.querySelector('tm-daily').shadowRoot.textContent.includes('first attempt'),
  );
  await page.$eval('tile-merge-game', (game) => {
    for (let turn = 0; game.phase !== 'over'; turn++) {
      game.play();
      game.move(['left', 'down', 'right', 'up'][turn % 4]);
    }
  });
  await page.waitForSelector('tm-daily >>> [part=result]', VISIBLE);
  await page.$eval('tm-daily', ({ shadowRoot }) =>
    shadowRoot.getAnimations().forEach((each) => each.finish()),
  );
}

// Paper is of another size than the window, so each of these is laid out again for it.
for (const [name, body, words, act] of [
  ['a game', SAMPLES['tile-merge-game'], 'New game'],
  [
    'a game as high as the window',
    '<tile-merge-game style="height: 80svh"></tile-merge-game>',
    'New game',
  ],
  ['a replay', SAMPLES['tm-replay'], 'Played'],
  ['a review', SAMPLES['tm-review'], 'What to work on'],
  ['an analysis', SAMPLES['tm-analysis'], '256'],
  ["a day's result", SAMPLES['tm-daily'], 'Your result', finishDay],
]) {
  it(`a page prints whole with ${name}`, async () => {
    const { text } = await printed(body, act);
    for (const wanted of ['Heading', words, 'Footnote']) assert.ok(text.includes(wanted), wanted);
  });
}

it('a board prints with its grid and its tiles in colour, and light on a dark page', async () => {
  const { text, fills } = await printed(
    `<tm-board style="width: 50%; color-scheme: dark" position="${POSITION}"></tm-board>`,
  );
  assert.match(text, /Heading.*32 64 128 256/s);
  // The board, an empty cell, and the tile 32 with its number.
  for (const colour of ['#c3b8ef', '#d8d1f7', '#dc2a4b', '#ffffff'])
    assert.ok(fills.includes(colour), colour);
});
