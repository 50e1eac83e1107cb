// The history across real navigation in WebKit, which keeps the pages that it leaves, locks and all.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT, serve } from '../harness/browser.mjs';
import { findWebKit } from '../harness/executables.mjs';
import { WebKitLauncher } from '../harness/webkit-launcher.mjs';

const PAGE = `<!doctype html><tile-merge-game id="game" size="3"></tile-merge-game>
  <a id="away" href="/away">Away</a>
  <script type="module" src="/elements/autoload.js"></script>
  <script type="module">
    import { openHistory } from '/elements/history.js';
    const games = openHistory();
    window.opened = customElements.whenDefined('tile-merge-game').then(async () => {
      games.keep(game);
      await games.ready;
      return games;
    });
    window.play = (count, moves) => {
      for (let each = 0; each < count; each++) {
        game.newGame();
        for (let turn = 0; game.phase !== 'over' && game.game.moves < moves; turn++) {
          game.play();
          game.move(['left', 'down', 'right', 'up'][turn % 4]);
        }
      }
    };
    addEventListener('pageshow', ({ persisted }) => (window.wasCached = persisted));
  </script>`;

async function openWebKit(t) {
  const routes = { '/a': PAGE, '/b': PAGE, '/away': '<!doctype html><p>Away</p>' };
  const site = await serve({ root: join(ROOT, 'dist'), routes });
  const browser = new WebKitLauncher();
  t.after(() => Promise.all([browser.stop(), site.close()]));
  return {
    browser,
    async go(path) {
      await browser.startSession('only', site.url + path);
      // The driver may answer before the page's modules have run.
      while (!(await browser.evaluate('return Boolean(window.opened)')));
    },
    run: (body) => browser.evaluate(`return opened.then(async (games) => { ${body} })`),
  };
}

describe('in WebKit', { skip: !findWebKit() }, () => {
  it('every game is there after a link is followed in the middle of play', async (t) => {
    const { browser, go, run } = await openWebKit(t);
    for (const count of [0, 5, 10]) {
      await go('/a');
      assert.deepEqual(await run('return [games.games().length, games.isFailing]'), [count, false]);
      await run('play(4, Infinity); play(1, 9); setTimeout(() => away.click())');
      while (!(await browser.getBrowserUrl()).endsWith('/away'));
    }
  });

  it('a page that comes Back knows of a game that was finished on another', async (t) => {
    const { browser, go, run } = await openWebKit(t);
    await go('/a');
    await run('play(1, Infinity); await games.save()');
    await go('/b');
    await run('play(1, Infinity); await games.save()');
    await browser.back();
    const seen = await run(`
      while (games.games().length < 2) await new Promise((resolve) => games.addEventListener('change', resolve));
      return [wasCached, games.games().map(({ over }) => over)]`);
    assert.deepEqual(seen, [true, [true, true]]);
  });
});
