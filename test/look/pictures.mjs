// `npm run pictures`: draws the manual's pictures into docs/pictures/, from the built package.
// An element's picture shows the first example of its page.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from '../../packages/tooling/build.mjs';
import { clockAt, playOn } from '../demo/site.mjs';
import { samplesIn } from '../docs/pages.mjs';
import { AUTOLOAD, untilDrawn, VISIBLE } from '../family/samples.mjs';
import { launchChromium, open, ROOT, serve } from '../harness/browser.mjs';

const FOLDER = join(ROOT, 'docs/pictures');
const SCALE = 1.5;

const until = (page, selector) => page.waitForSelector(selector, VISIBLE);

async function press(page, selector) {
  await (await until(page, selector)).click();
}

const deal = (page) => page.$eval('tile-merge-game', (game) => (game.seed = 'pictures'));

/** Lets the coach's habits play, which gives a board that looks like a person's. */
async function playWell(page, moves = 420) {
  await deal(page);
  await page.$eval(
    'tile-merge-game',
    async (game, moves) => {
      const { soundMoves } = await import('/elements/solver.js');
      while (game.game.moves < moves && game.phase !== 'over') {
        game.play();
        game.move(soundMoves(game.game.cells)[0]);
      }
    },
    moves,
  );
}

const light = (act, more) => ({ scheme: 'light', act, ...more });
const dark = (act, more) => ({ scheme: 'dark', act, ...more });

const themed = (name) =>
  light(playWell, {
    width: 340,
    html: `${AUTOLOAD}<link rel="stylesheet" href="themes/${name}.css">
      <tile-merge-game class="${name}"></tile-merge-game>
      <script type="module">
        import theme from '/themes/${name}.js';
        Object.assign(document.querySelector('tile-merge-game'), theme);
      </script>`,
  });

const inReadme = { width: 340, html: samplesIn('README.md', 'html')[0] };

/** Each picture's panels, from left to right. */
const PICTURES = {
  readme: [
    light(deal, inReadme),
    dark(playWell, inReadme),
    light((page) => playWell(page, 9999), inReadme),
  ],
  themes: ['picnic', 'phosphor', 'poster'].map(themed),
  game: [light(playWell), dark(playWell)],
  board: [light(undefined, { width: 280 }), dark(undefined, { width: 280 })],
  daily: [
    light((page) => until(page, 'tm-daily >>> ::-p-text(first attempt)')),
    dark(async (page) => {
      await until(page, 'tm-daily >>> ::-p-text(first attempt)');
      await playOn(page);
      await until(page, 'tm-daily >>> [part=result]');
    }),
  ],
  replay: [light(), dark()],
  puzzles: [
    light(undefined, { width: 360 }),
    dark(
      async (page) => {
        await page.$eval('tm-puzzle', (puzzle) => puzzle.focus());
        await page.keyboard.press('ArrowDown');
        await until(page, 'tm-puzzle >>> .failed');
      },
      { width: 360 },
    ),
  ],
  review: [light((page) => until(page, 'tm-review >>> [part~=example]'), { width: 860 })],
  analysis: [light((page) => until(page, 'tm-analysis >>> ::-p-text(%)'), { width: 860 })],
  'position-editor': [light(), dark()],
  hints: [
    light(async (page) => {
      await playWell(page);
      await press(page, 'tm-hint >>> ::-p-text(Hint)');
      await until(page, 'tile-merge-game >>> [part~=arrow]');
    }),
    dark(async (page) => {
      await playWell(page);
      await press(page, 'tm-hint >>> ::-p-text(Watch)');
      await until(page, 'tm-hint >>> [part=note]');
    }),
  ],
  sound: [
    light(playWell),
    dark(async (page) => {
      await playWell(page);
      await press(page, 'tm-sound >>> button');
    }),
  ],
};

build();
await mkdir(FOLDER, { recursive: true });
const routes = {};
const [browser, site] = await Promise.all([
  launchChromium(),
  serve({ root: join(ROOT, 'dist'), routes }),
]);

const backgroundOf = (scheme) => (scheme === 'dark' ? '#100c1f' : '#fff');

/** One panel, as HTML that holds its screenshot. */
async function panel(name, { scheme, act, width = 400, html }) {
  routes['/'] = `<!doctype html><html lang="en" style="color-scheme: ${scheme}">
    <body style="margin: 0; padding: 16px; font-family: Inter, sans-serif; background: ${backgroundOf(scheme)}">
    ${html ?? samplesIn(`docs/${name}.md`, 'html')[0]}`;
  const { page, problems } = await open(browser, site.url, async (page) => {
    await page.setViewport({ width: width + 32, height: 900, deviceScaleFactor: SCALE });
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await clockAt('2027-03-05T09:00:00Z')(page);
  });
  await untilDrawn(page);
  await act?.(page);
  await page.waitForNetworkIdle();
  await page.mouse.move(0, 0);
  await untilDrawn(page);
  const picture = await (await page.$('body')).screenshot({ encoding: 'base64' });
  await page.browserContext().close();
  if (problems.length > 0) throw new Error(`The picture "${name}" logged: ${problems}`);
  return `<div style="background: ${backgroundOf(scheme)}">
    <img width="${width + 32}" style="display: block" src="data:image/png;base64,${picture}"></div>`;
}

try {
  const named = process.argv.slice(2);
  for (const name of named.length > 0 ? named : Object.keys(PICTURES)) {
    const panels = [];
    for (const each of PICTURES[name]) panels.push(await panel(name, each));
    const { page } = await open(browser, 'about:blank');
    await page.setViewport({ width: 1200, height: 900, deviceScaleFactor: SCALE });
    await page.setContent(`<body style="display: inline-flex; margin: 0">${panels.join('')}`);
    const path = join(FOLDER, `${name}.png`);
    await (await page.$('body')).screenshot({ path });
    console.log(path);
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
