// A site's own development build uses Lit's, which warns of wasted updates and other misuse.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ROOT } from '../../packages/tooling/setup.mjs';
import { bundle, closeBrowser, openApp } from './app.mjs';

const ENTRIES = ['', '/hint', '/sound', '/daily', '/puzzle', '/replay', '/review', '/analysis'];
const SOURCE = `${ENTRIES.map((entry) => `import 'tile-merge-game${entry}';`).join('')}
  import { registerTranslation } from 'tile-merge-game';
  import german from 'tile-merge-game/locales/de';
  registerTranslation('de', german);`;
const POSITION = '2 2 . / . 4 . / . . .';
const BODY = `
  <tile-merge-game id="game" size="3" target="16">
    <tm-hint slot="actions"></tm-hint><tm-sound slot="actions"></tm-sound>
  </tile-merge-game>
  <tm-daily><tile-merge-game size="3"></tile-merge-game></tm-daily>
  <tm-puzzle position="2 2 . / . . . / . . ." answer="left">Which?</tm-puzzle>
  <tm-replay></tm-replay><tm-review></tm-review>
  <tm-board position="${POSITION}" arrow="left" interactive></tm-board>
  <tm-analysis position="${POSITION}"></tm-analysis>
  <tm-position-editor position="${POSITION}"></tm-position-editor>`;

/** Runs in the page: both games from title to ending, and then the replay and the review. */
async function playEverything() {
  const [game, daily] = document.querySelectorAll('tile-merge-game');
  document.querySelector('tm-hint').hint();
  for (const each of [game, daily]) {
    for (let turn = 0; each.phase !== 'over'; turn++) {
      each.play();
      each.move(['left', 'up', 'right', 'down'][turn % 4]);
      if (turn % 8 === 0 || each.phase !== 'playing') await new Promise(requestAnimationFrame);
    }
  }
  const graded = new Promise((resolve) => addEventListener('review-ready', resolve));
  const viewers = document.querySelectorAll('tm-replay, tm-review');
  for (const viewer of viewers) viewer.record = game.record;
  await graded;
  for (const viewer of viewers) viewer.move = 3;
  document.querySelector('body > tm-board').position = '4 . . / 4 . . / 2 . .';
}

it("Lit's development build logs no warning about any element", async (t) => {
  const script = await bundle(ROOT, SOURCE, { conditions: ['development'], tsconfigRaw: {} });
  const { page, problems } = await openApp(t, BODY, script);
  t.after(closeBrowser);
  const settle = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });

  await settle();
  await page.evaluate(playEverything);
  await page.locator('tm-analysis >>> [part~=move][part~=primary]').click();
  await page.setViewport({ width: 640, height: 320 });
  await settle();
  await page.evaluate(() => (document.documentElement.lang = 'de'));
  await settle();

  const [banner, ...warnings] = problems;
  assert.match(banner, /Lit is in dev mode/);
  assert.deepEqual(warnings, []);
});
