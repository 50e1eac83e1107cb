// Runs the manual's samples as printed. Those for frameworks and the games page run in test/package.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { mergeBackups } from '../../dist/lib/element/src/history/index.js';
import { playOn } from '../demo/site.mjs';
import { open, ROOT, serve, sharedChromium } from '../harness/browser.mjs';
import { PAGES, samplesIn, read } from './pages.mjs';

const SCRIPT = '<script src="tile-merge-game.min.js"></script>';
const AUTOLOAD = '<script type="module" src="elements/autoload.js"></script>';
const GAME = '<tile-merge-game></tile-merge-game>';
const WITH_BOARDS =
  'tile-merge-game, tm-board, tm-puzzle, tm-replay, tm-review, tm-analysis, tm-position-editor';
const routes = {
  '/games/account-4711': mergeBackups().backup,
  '/bloom.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>',
};

let browser, site;
before(async () => {
  [browser, site] = await Promise.all([
    sharedChromium(),
    serve({ root: join(ROOT, 'dist'), routes }),
  ]);
});
after(() => Promise.all([browser.close(), site.close()]));

function visit(body) {
  routes['/'] = `<!doctype html><meta charset="utf-8">${body}`;
  return open(browser, site.url);
}

/** The page must define every tag, draw tiles on every board and, if it has a game, play. */
async function expectToWork(body) {
  const { page, problems } = await visit(body);
  await page.waitForFunction(() => !document.querySelector(':not(:defined)'));
  const shown = await page.$$(`:is(${WITH_BOARDS}):not([hidden])`);
  assert.ok(shown.length > 0);
  for (const element of shown) {
    const isEmpty = await element.evaluate((each) =>
      each.matches('tm-position-editor:not([position])'),
    );
    await element.waitForSelector(`>>> [part~=${isEmpty ? 'cell' : 'tile'}]`, { visible: true });
  }

  if (await page.$('tile-merge-game')) {
    await page.$eval('tile-merge-game', (game) => game.focus());
    for (const key of 'asd') await page.keyboard.press(key);
    assert.ok(await page.$eval('tile-merge-game', ({ game }) => game.moves > 0));
  }
  assert.deepEqual(problems, []);
  await page.browserContext().close();
}

/** A sample that loads no script leaves that to an earlier one. */
const withScripts = (code) => (/\.min\.js|autoload\.js/.test(code) ? code : code + AUTOLOAD);

async function runScript(code) {
  if (!code.includes('document')) {
    const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
      cwd: ROOT,
      input: code,
      encoding: 'utf8',
    });
    assert.deepEqual([status, stderr], [0, '']);
    return assert.match(stdout, /^\d+/);
  }
  const options = { stdin: { contents: code, resolveDir: ROOT }, bundle: true, write: false };
  routes['/sample.js'] = (await build(options)).outputFiles[0].text;
  const importsGame = /import .*'tile-merge-game'/.test(code);
  await expectToWork(`${GAME}${importsGame ? '' : SCRIPT}<script src="sample.js"></script>`);
}

async function runStyles(code) {
  const { page } = await visit(`<style>${code}</style>`);
  const declared = await page.evaluate(
    '[...document.styleSheets[0].cssRules].map((rule) => rule.style.cssText).join("")',
  );
  assert.equal(declared.split(';').length, code.split(';').length);
}

const RUNNERS = {
  html: (code) => expectToWork(withScripts(code)),
  js: runScript,
  css: runStyles,
};

for (const page of PAGES.filter((name) => !/frameworks|games-page/.test(name))) {
  describe(page, () => {
    for (const [language, run] of Object.entries(RUNNERS)) {
      for (const [index, code] of samplesIn(page, language).entries()) {
        it(`${language} sample ${index + 1} works`, () => run(code));
      }
    }
  });
}

describe("each element's page", () => {
  const pages = read('docs/reference.md').matchAll(/Guide: \[Using `<([\w-]+)>`\]\((.+)\)/g);
  const pageOf = Object.fromEntries([...pages].map(([, tag, page]) => [tag, `docs/${page}`]));

  for (const { declarations } of JSON.parse(read('custom-elements.json')).modules) {
    const [{ tagName }] = declarations;
    it(`opens with a picture of <${tagName}>, and an example that needs nothing else`, () => {
      const [opening] = read(pageOf[tagName]).split('\n## ');
      assert.match(opening, /^!\[.+\]\(pictures\/.+\)\n\n```html\n/m);
      const [example] = samplesIn(pageOf[tagName], 'html');
      assert.ok(example.includes(AUTOLOAD) && example.includes(`<${tagName}`), example);
    });
  }
});

it("the review's sample reviews the game that has just ended", async () => {
  const { page } = await visit(withScripts(samplesIn('docs/review.md', 'html')[1]));
  await page.waitForSelector('tile-merge-game:defined');
  await playOn(page);
  await page.waitForSelector('tm-review >>> [part~=summary]', { visible: true });
  await page.browserContext().close();
});

describe("the history's sync sample", () => {
  async function signIn() {
    const code = samplesIn('docs/history.md', 'js').find((each) => each.includes('signOut'));
    const stdin = { contents: `${code} export { game, history, trySync };`, resolveDir: ROOT };
    const options = { stdin, bundle: true, write: false, globalName: 'sample' };
    routes['/sample.js'] = (await build(options)).outputFiles[0].text;
    const seeded = '<tile-merge-game seed="sync"></tile-merge-game>';
    const { page } = await visit(`${seeded}${SCRIPT}<script src="sample.js"></script>`);
    await page.evaluate('sample.game.move("left"), sample.game.move("right"), sample.trySync()');
    return page;
  }

  const signOut = (page) =>
    page.evaluate(`sample.signOut(() => undefined).then(() => 'out', () => 'in')
      .then((state) => [state, sample.history.games().length])`);

  it("erases a reader's games only once they are sent", async () => {
    const page = await signIn();
    await page.setOfflineMode(true);
    await page.evaluate('sample.game.move("up"), sample.game.move("down")');
    assert.deepEqual(await signOut(page), ['in', 1]);
    await page.setOfflineMode(false);
    assert.deepEqual(await signOut(page), ['out', 0]);
    await page.browserContext().close();
  });

  it('sends the moves that are made while it signs out', async () => {
    const page = await signIn();
    await page.evaluate(`sample.game.move('left'), sample.game.move('right');
    window.fetch = async (address, { body }) => {
      if (body) window.sent = JSON.parse(await body.text()).games[0].lines[0].moves;
      window.played ??= (['up', 'down'].forEach((way) => sample.game.move(way)), sample.game.game.moves);
      return new Response(${JSON.stringify(mergeBackups().backup)});
    }`);
    await signOut(page);
    const [sent, played] = await page.evaluate('[window.sent, window.played]');
    assert.ok(played > 0 && sent === played, `${sent} of ${played} moves were sent`);
    await page.browserContext().close();
  });

  it('signs out on a double click, though the server refuses a sync after the first', async () => {
    const page = await signIn();
    const results = await page.evaluate(async () => {
      const endSession = () => (window.fetch = async () => new Response('', { status: 401 }));
      const clicks = await Promise.allSettled([1, 2].map(() => window.sample.signOut(endSession)));
      return clicks.map(({ status }) => status);
    });
    assert.deepEqual(results, ['fulfilled', 'fulfilled']);
    await page.browserContext().close();
  });

  it('can be tried again after a lost answer, though the server then refuses a sync', async () => {
    const page = await signIn();
    await page.evaluate('sample.signOut(() => Promise.reject(new Error())).catch(() => undefined)');
    await page.evaluate('void (window.fetch = async () => new Response("", { status: 401 }))');
    await playOn(page);
    assert.deepEqual(await signOut(page), ['out', 0]);
    await page.browserContext().close();
  });

  it('adds no play to the account while the session is being ended, in any tab', async () => {
    const page = await signIn();
    const other = await page.browserContext().newPage();
    await other.goto(page.url());
    await page.evaluate('new Promise((asked) => sample.signOut(() => new Promise(asked)))');
    for (const tab of [other, page]) {
      await tab.waitForFunction('!sample.game.storageKey', { polling: 20 });
      await playOn(tab);
    }
    const keys = await page.evaluate('Object.keys(localStorage)');
    assert.ok(keys.length > 0);
    assert.doesNotMatch(keys.join(), /account/);
    await page.browserContext().close();
  });

  it("leaves no game from another tab's late answer", async () => {
    const page = await signIn();
    const other = await page.browserContext().newPage();
    await other.goto(page.url());
    await other.evaluate(async () => {
      const { history, trySync } = window.sample;
      await trySync();
      const { file } = await history.exportChanges();
      await new Promise((onAsked) => {
        window.fetch = () =>
          new Promise((resolve) => onAsked((window.answer = () => resolve(new Response(file)))));
        window.syncing = trySync();
      });
    });
    const out = signOut(page);
    const isWaiting = async () => (await navigator.locks.query()).pending.length > 0;
    await other.waitForFunction(isWaiting, { polling: 20 });
    await other.evaluate('answer(), syncing');
    await out;
    const left = 'sample.history.save().then(() => sample.history.games().length)';
    assert.equal(await other.evaluate(left), 0);
    await page.browserContext().close();
  });
});

it("the editor's sample puts the position in its form", async () => {
  const { page } = await visit(withScripts(samplesIn('docs/position-editor.md', 'html')[1]));
  await (await page.waitForSelector('>>> [role=gridcell]', { visible: true })).click();
  const sent = await page.$eval('form', (form) => new FormData(form).get('position'));
  assert.equal(sent, '2 . . . / . . . . / . . . . / . . . .');
  await page.browserContext().close();
});

it('placeholders.css reserves what the game then takes', async () => {
  const line = read('dist/elements/placeholders.css');
  const columns = [350, 700].map((width) => `<div style="width: ${width}px">${GAME}</div>`);
  const { page } = await visit(
    `<style>* { box-sizing: border-box } ${line}</style>${columns.join('')}`,
  );
  const sizes = () =>
    page.$$eval('tile-merge-game', (games) =>
      games.map((game) => [game.offsetWidth, game.offsetHeight]),
    );
  const reserved = await sizes();
  await page.addScriptTag({ url: 'tile-merge-game.min.js' });
  assert.deepEqual(
    [reserved, await sizes()],
    [
      [
        [350, 462],
        [480, 592],
      ],
      reserved,
    ],
  );
});
