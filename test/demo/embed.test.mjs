import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import arabic from '../../dist/lib/element/src/locales/ar.js';
import { ROOT, serve } from '../harness/browser.mjs';
import { fragmentOf, GOLDEN } from './embed-links.mjs';
import { barePage } from './bare-page.mjs';
import { borrowPage, closeBrowser } from './shared-pages.mjs';
import {
  allowClipboard,
  clipboardOf,
  DEMO_PREFIX,
  LAPTOP,
  press,
  pressArrows,
  stateOf,
  textOf,
} from './site.mjs';

const SEED = `"it's" </script> &amp; \\ é😀`;
const WORDS = [`<img src=x onerror="a()">`, `'&lt;\${x}\` 猫`];
const NAME = '<b>Q&A</b> é';
const START = '2 4 8 16\n. . . .\n. . . .\n. . . .';
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>';
const SMALL_PHONE = { width: 320, height: 568, hasTouch: true, isMobile: true };
const POSITION = 'start >>> textarea';
const GAME = '>>> tile-merge-game';

const folder = mkdtempSync(join(tmpdir(), 'tile-merge-embed-'));
after(() => rmSync(folder, { recursive: true }));

function fileWith(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function withControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

async function type(page, id, text) {
  await page.focus(`#${id}`);
  await withControl(page, 'a');
  await page.keyboard.press('Backspace');
  if (text) await page.keyboard.sendCharacter(text);
}

async function paste(page, id, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.focus(`#${id}`);
  await withControl(page, 'a');
  await withControl(page, 'v');
}

async function chooseFiles(page, value, ...files) {
  await page.locator(`#tile-${value}-picture`).click();
  await (await page.$(`#tile-${value}-file`)).uploadFile(...files);
}

async function giveAddress(page, value, address) {
  await page.locator(`#tile-${value}-picture`).click();
  await type(page, `tile-${value}-url`, address);
  await page.keyboard.press('Enter');
}

const untilSays = (page, id, text) =>
  page.waitForFunction(
    (id, text) => document.getElementById(id).innerText.includes(text),
    {},
    id,
    text,
  );

const valueOf = (page, id) => page.$eval(`#${id}`, ({ value }) => value);

const previewOf = (page) =>
  page.$eval(GAME, ({ game, faces, maxMoves }) => ({ ...game.setup, faces, maxMoves }));

/** The text, picture and look of each part that is drawn. Sorted, since tiles are in no fixed order. */
function drawingOf(page) {
  return page.$eval(GAME, async (game) => {
    await game.updateComplete;
    const roots = [game.shadowRoot, game.shadowRoot.querySelector('tm-board').shadowRoot];
    const parts = roots
      .flatMap((root) => [...root.querySelectorAll('[part]')])
      .filter((part) => part.checkVisibility());
    const drawn = parts.map((part) => {
      const { color, background, direction, fontFamily } = getComputedStyle(part);
      const picture = part.part.contains('tile') && part.querySelector('img')?.src;
      const lines = part.innerText.split('\n').sort().join('\n');
      return [part.part.value, lines, picture, color, background, direction, fontFamily];
    });
    return [['host', '', getComputedStyle(game).backgroundColor], ...drawn.sort()];
  });
}

const untilPictures = (page, count) =>
  page.waitForFunction(
    (count) => {
      const root = document.querySelector('#preview-frame')?.shadowRoot ?? document;
      const pictures = root
        .querySelector('tile-merge-game')
        .shadowRoot.querySelector('tm-board')
        .shadowRoot.querySelectorAll('[part~=tile] img');
      return [...pictures].filter(({ naturalWidth }) => naturalWidth).length === count;
    },
    {},
    count,
  );

async function copySnippet(page) {
  // By key: a click could land on the spot of the last, sooner than a person could scroll.
  await (await page.waitForSelector('::-p-aria(Copy the snippet)')).press('Enter');
  await untilSays(page, 'copied', 'Copied.');
  return clipboardOf(page);
}

async function copyWith(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press(page, name);
  await page.waitForFunction(() => navigator.clipboard.readText());
  return clipboardOf(page);
}

/** Double-clicks Download, and returns the path of the one file that arrives. */
async function download(page) {
  const session = await page.browser().target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    browserContextId: page.browserContext().id,
    downloadPath: folder,
    eventsEnabled: true,
  });
  const names = [];
  session.on('Browser.downloadWillBegin', (event) => names.push(event.suggestedFilename));
  const arrived = new Promise((resolve) => {
    session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve());
  });
  await page.locator('#download').click({ count: 2 });
  await untilSays(page, 'downloaded', 'in your downloads');
  await arrived;
  assert.equal(names.length, 1);
  return join(folder, names[0]);
}

describe('the configurator', () => {
  const routes = { '/dot.svg': DOT };
  let server;
  /** The test that is running, which the pages are borrowed for. */
  let test;
  before(async () => (server = await serve({ root: join(ROOT, 'dist'), routes })));
  beforeEach((t) => void (test = t));
  after(() => Promise.all([closeBrowser(), server.close()]));

  const urlOf = (path = '') => new URL(path, `${server.url}/site/`).href;

  /** `design` is the text in storage when the first page loads. */
  function visit(path, { viewport = LAPTOP, scheme, design } = {}) {
    // The service worker would fetch the whole site.
    const scripts = ['delete Navigator.prototype.serviceWorker'];
    if (design) scripts.push(`localStorage['${DEMO_PREFIX}design'] ??= ${JSON.stringify(design)}`);
    return borrowPage(test, urlOf(path), { viewport, scheme, scripts });
  }

  async function openForm(options) {
    const opened = await visit('embed.html', options);
    await allowClipboard(opened.page, urlOf());
    return opened;
  }

  function visitSnippet(snippet, options) {
    routes['/site/bare.html'] = barePage(snippet);
    return visit('bare.html', options);
  }

  async function designAwkwardGame(page) {
    await type(page, 'seed', SEED);
    await type(page, 'name', NAME);
    await paste(page, 'tile-2', WORDS.join('\r\n'));
    await type(page, POSITION, START);
    await type(page, 'maxMoves', ' 1,000 ');
    await page.locator('#hints').click();
    await page.locator('#globalKeys').click();
  }

  async function assertPlaysAwkwardGame({ page, problems }) {
    const { seed, start } = await stateOf(page);
    assert.deepEqual([seed, start], [SEED, START.replaceAll('\n', ' / ')]);
    assert.equal((await previewOf(page)).maxMoves, 1000);
    await page.waitForSelector('::-p-aria(Watch)');
    const drawn = (await drawingOf(page)).map(([, text]) => text).join('\n');
    for (const text of [NAME, ...WORDS]) assert.ok(drawn.includes(text), text);
    await pressArrows(page);
    assert.ok((await stateOf(page)).moves > 0);
    assert.deepEqual(problems, []);
  }

  it('gives a script-tag snippet that plays on a bare page, awkward text and all', async () => {
    const { page, problems } = await openForm();
    await designAwkwardGame(page);
    await assertPlaysAwkwardGame(await visitSnippet(await copySnippet(page)));
    assert.deepEqual(problems, []);
  });

  it('gives an npm snippet that plays once it is bundled', async () => {
    const { page } = await openForm();
    await designAwkwardGame(page);
    await press(page, 'npm');
    const snippet = await copySnippet(page);
    const [script, contents] = /<script type="module">(.*?)<\/script>/s.exec(snippet);
    // Inside the checkout, the package's name resolves through its own `exports`.
    const options = { stdin: { contents, resolveDir: ROOT }, bundle: true, write: false };
    routes['/app.js'] = (await build(options)).outputFiles[0].text;
    await assertPlaysAwkwardGame(
      await visitSnippet(snippet.replace(script, '<script src="/app.js"></script>')),
    );
  });

  for (const [theme, language, scheme, pictures] of [
    ['light', 'en', 'dark', 0],
    ['dark', 'ar', 'light', 0],
    ['picnic', 'de', 'dark', 4],
    ['phosphor', 'en', 'light', 0],
    ['poster', 'ja', 'dark', 0],
  ]) {
    it(`pastes ${theme} in ${language} as it was previewed, on a ${scheme} page`, async () => {
      const { page } = await openForm({ scheme });
      await type(page, POSITION, START);
      await page.select('#theme', theme);
      await page.select('#language', language);
      const snippet = await copySnippet(page);
      const savesName = { picnic: 'Picnic', phosphor: 'Phosphor', poster: 'Poster' }[theme];
      assert.equal(/storage-key="(.*?)"/.exec(snippet)?.[1], savesName);
      const width = await page.$eval(GAME, ({ offsetWidth }) => offsetWidth);
      const pasted = await visitSnippet(
        `<body style="color-scheme: ${scheme}; width: ${width}px">${snippet}`,
        { scheme },
      );
      await Promise.all([page, pasted.page].map((each) => untilPictures(each, pictures)));
      const drawing = await drawingOf(pasted.page);
      assert.deepEqual(drawing, await drawingOf(page));
      assert.equal(JSON.stringify(drawing).includes(arabic.newGame), language === 'ar');
      const colours = await pasted.page.$eval(GAME, (game) => getComputedStyle(game).colorScheme);
      assert.equal(colours, ['dark', 'phosphor'].includes(theme) ? 'dark' : 'light');
      assert.deepEqual(pasted.problems, []);
    });
  }

  it('keeps the saves of two games apart, by their names or else their tiles', async () => {
    const { page } = await openForm();
    const snippets = [];
    for (const [name, word] of [
      ['Fruit', ''],
      ['Verbs', ''],
      ['', 'Egg'],
      ['', 'Seed'],
    ]) {
      await type(page, 'name', name);
      await type(page, 'tile-2', word);
      snippets.push(await copySnippet(page));
    }
    const host = (await visitSnippet(snippets.join(''))).page;
    for (const index of [0, 2]) {
      const game = (await host.$$('tile-merge-game'))[index];
      await game.evaluate((element) => element.scrollIntoView());
      await (await game.$('>>> [part~=overlay] button')).click();
      await pressArrows(host);
    }
    await host.reload();
    const played = await host.$$eval('tile-merge-game', (all) =>
      all.map(({ game }) => game.moves > 0),
    );
    assert.deepEqual(played, [true, false, true, false]);
  });

  it('downloads one file that plays from disk with no request, from a small phone', async () => {
    const { page, problems } = await openForm({ viewport: SMALL_PHONE });
    await designAwkwardGame(page);
    await page.select('#theme', 'picnic');
    await chooseFiles(page, 8, join(ROOT, 'docs/pictures/themes.png'));
    await giveAddress(page, 16, urlOf('/dot.svg'));
    const file = await download(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    assert.equal(await page.$eval(GAME, ({ offsetWidth }) => offsetWidth), 320);
    assert.match(await copySnippet(page), /"src":"http:[^"]+\/dot\.svg"/);
    assert.deepEqual(problems, []);

    const opened = await visit(pathToFileURL(file).href);
    await untilPictures(opened.page, 2);
    assert.equal(await opened.page.title(), NAME);
    assert.equal(
      await opened.page.$eval('>>> [part~=tile-8] img', (image) => image.naturalWidth),
      256,
    );
    const [header, board] = await Promise.all(
      ['header', 'board'].map(async (name) =>
        (await opened.page.$(`>>> [part~=${name}]`)).boundingBox(),
      ),
    );
    assert.ok(
      header.y + header.height <= board.y,
      'On a laptop it stands upright, like the preview',
    );
    await assertPlaysAwkwardGame(opened);
    assert.deepEqual(opened.requests, [pathToFileURL(file).href]);
  });

  it('keeps the design over a reload, a visit to an example and in a second tab', async () => {
    const { page } = await openForm();
    await designAwkwardGame(page);
    await chooseFiles(page, 8, fileWith('b10.svg', DOT), join(ROOT, 'docs/pictures/readme.png'));
    await page.select('#theme', 'dark');
    const snippet = await copySnippet(page);
    assert.match(snippet, /"8":{"src":"data:image\/svg.*"16":{"src":"data:image\/(jpeg|webp)/);

    await page.reload();
    assert.equal(await textOf(page, '#snippet'), snippet);
    await Promise.all([page.waitForNavigation(), page.locator('#examples a').click()]);
    await Promise.all([page.waitForNavigation(), press(page, 'All examples')]);
    assert.deepEqual(
      [await textOf(page, '#snippet'), await valueOf(page, 'theme')],
      [snippet, 'dark'],
    );

    const other = await page.browserContext().newPage();
    await other.goto(urlOf('embed.html'));
    await type(other, 'name', 'Newer');
    await page.bringToFront();
    await untilSays(page, 'snippet', 'Newer');
  });

  it('fills the rows from two spreadsheet columns, and suggests only a target that can win', async () => {
    const { page } = await openForm();
    await paste(page, 'tile-2', '2\tEgg\r\n4\tChick\r\n8\tHen\r\n');
    assert.deepEqual((await previewOf(page)).faces, { 2: 'Egg', 4: 'Chick', 8: 'Hen' });
    assert.match(await textOf(page, '#design'), /Win at 8/);
    await type(page, POSITION, START);
    assert.doesNotMatch(await textOf(page, '#design'), /Win at/);
  });

  it('offers to spread a list that is all on one tile', async () => {
    const { page } = await openForm();
    await paste(page, 'tile-4', 'Egg, Chick, Hen');
    await press(page, 'Give each a tile');
    assert.deepEqual((await previewOf(page)).faces, { 4: 'Egg', 8: 'Chick', 16: 'Hen' });
  });

  it("shows and takes a position in the tiles' own words, typed or pasted", async () => {
    const { page } = await openForm();
    await paste(page, 'tile-2', 'Egg\nChick');
    await paste(page, POSITION, 'Egg\tchick \t\r\n\t1,024\t\r\n\t\t8\r\n');
    assert.equal((await previewOf(page)).start, '2 4 . / . 1024 . / . . 8');
    await type(page, POSITION, 'chick . . / . hen . / . . egg');
    await type(page, 'tile-8', 'Hen');
    await untilSays(page, 'snippet', 'start="4 . . / . 8 . / . . 2"');
    const drawn = await page.$$eval('#start >>> tm-board >>> [part~=tile]', (tiles) =>
      tiles.filter((tile) => tile.getBoundingClientRect().width).map((tile) => tile.innerText),
    );
    assert.deepEqual(drawn.sort(), ['Chick', 'Egg', 'Hen']);
  });

  it('asks before it starts over, and brings the design back even after a reload', async () => {
    const { page } = await openForm();
    await type(page, 'tile-4', 'Chick');
    await page.select('#size', '5');
    const form = () => Promise.all(['tile-4', 'size'].map((id) => valueOf(page, id)));
    await press(page, 'Start over');
    const { x, y } = await (await page.$('#question-yes')).clickablePoint();
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.ok(await page.$('dialog[open]'), 'The second half of a double click is no answer');
    await page.keyboard.press('Escape');
    assert.deepEqual(await form(), ['Chick', '5']);
    await press(page, 'Start over');
    await press(page, 'Yes, start over');
    await untilSays(page, 'design', 'Bring my design back');
    await page.reload();
    assert.deepEqual(await form(), ['', '4']);
    await press(page, 'Bring my design back');
    assert.deepEqual(await form(), ['Chick', '5']);
  });

  it("brings the preview's title back, with instructions of several lines", async () => {
    const { page } = await openForm();
    const phase = () => page.$eval(GAME, (game) => game.phase);
    await page.locator('>>> [part~=overlay] button').click();
    assert.equal(await phase(), 'playing');
    await press(page, 'Show the title again');
    assert.equal(await phase(), 'title');
    await page.locator('>>> [part~=overlay] button').click();
    await type(page, 'intro', 'One.');
    await page.keyboard.press('Enter');
    await page.keyboard.type('Two.');
    await page.waitForFunction(
      (overlay) => overlay.innerText.includes('One.\nTwo.'),
      {},
      await page.waitForSelector('>>> [part~=overlay]', { visible: true }),
    );
  });

  it('gives a link and an iframe that are only that game, with saves of their own', async () => {
    const { page } = await openForm();
    await designAwkwardGame(page);
    await page.select('#theme', 'picnic');
    const link = await copyWith(page, 'Copy link');
    assert.match(
      await textOf(page, '#link-warnings'),
      /^A link to 127.0.0.1 works for nobody else/,
    );
    const frameCode = await copyWith(page, 'Copy iframe');

    const opened = await visit(link);
    await opened.page.waitForSelector('tile-merge-game.picnic');
    assert.equal(await opened.page.title(), NAME);
    await assertPlaysAwkwardGame(opened);
    const keys = await opened.page.evaluate(() => Object.keys(localStorage));
    assert.ok(keys.length > 1 && keys.every((key) => /:(\[")?link-/.test(key)), `${keys}`);

    const host = (await visitSnippet(frameCode)).page;
    const frame = await (await host.$('iframe')).contentFrame();
    const start = await frame.waitForSelector('>>> [part~=overlay] button', { visible: true });
    assert.equal(await start.evaluate(({ innerText }) => innerText.trim()), 'Click to start');
    assert.equal(await host.evaluate(() => document.activeElement.localName), 'body');
    for (const [width, height] of [
      [480, 660],
      [300, 250],
      [900, 300],
      [300, 900],
    ]) {
      await host.$eval('iframe', (each, size) => void Object.assign(each, size), { width, height });
      await frame.waitForFunction(
        (width, height) => innerWidth === width && innerHeight === height,
        {},
        width,
        height,
      );
      const fits = await frame.$eval('>>> [part~=overlay] button', (button) => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const { bottom } = button.getBoundingClientRect();
        return scrollWidth <= innerWidth && Math.max(scrollHeight, bottom) <= innerHeight;
      });
      assert.ok(fits, `${width} by ${height}`);
    }
  });

  it('says why a link does not open, and shows no game', async () => {
    const { page, problems } = await visit(`game.html${GOLDEN[1].fragment.slice(0, -20)}`);
    await untilSays(page, 'cause', 'cut short');
    await page.goto(urlOf(`game.html${fragmentOf({ maxMoves: '<i>' })}`));
    await untilSays(page, 'cause', 'whole number from 1');
    assert.deepEqual([await page.$('tile-merge-game'), problems], [null, []]);
  });

  it('opens a link to be changed, and keeps the design that was there', async () => {
    const [, { fragment, design }] = GOLDEN;
    const { page } = await visit(`embed.html${fragment}`, {
      design: '{"name":"Mine"}',
    });
    await press(page, 'Open it');
    await untilSays(page, 'opened', 'Opened');
    assert.equal(await valueOf(page, 'name'), design.name);
    await type(page, 'name', 'Changed');
    await page.reload();
    assert.equal(await valueOf(page, 'name'), 'Changed');
    await press(page, 'Swap with my earlier design');
    assert.equal(await valueOf(page, 'name'), 'Mine');

    await page.click('#open-link summary');
    await type(page, 'given-link', fragment.slice(0, -9));
    await page.keyboard.press('Enter');
    await untilSays(page, 'opened', 'cut short');
  });

  it('refuses a link with millions of characters, and cuts a stored design short', async () => {
    const design = { name: 'Kept', intro: 'x '.repeat(1.45e6) };
    const { page } = await visit(`embed.html${fragmentOf(design)}`);
    await untilSays(page, 'opened', '“intro” is over 10,000 characters');
    await page.evaluate(
      (key, text) => localStorage.setItem(key, text),
      `${DEMO_PREFIX}design`,
      JSON.stringify(design),
    );
    await page.reload();
    assert.equal(await valueOf(page, 'name'), 'Kept');
    assert.equal((await valueOf(page, 'intro')).length, 10_000);
  });

  it('goes to a word that is too long, and not to its picture', async () => {
    const { page } = await openForm();
    await type(page, 'tile-4', 'x'.repeat(501));
    await press(page, 'Copy the snippet');
    await untilSays(page, 'copied', 'Not copied.');
    assert.equal(await page.evaluate(() => document.activeElement.id), 'tile-4');
  });

  it('gives a snippet that fits a phone, and like itself sends no referrer for a picture', async (t) => {
    const referrers = [];
    const picture = ({ headers }, response) => {
      referrers.push(headers.referer);
      response.writeHead(200, { 'content-type': 'image/svg+xml', 'cache-control': 'no-store' });
      response.end(DOT);
    };
    const otherSite = await serve({ routes: { '/dot.svg': picture } });
    t.after(() => otherSite.close());
    const design = { start: START, tiles: { 2: { url: `${otherSite.url}/dot.svg` } } };
    const { page } = await openForm({ design: JSON.stringify(design) });
    const snippet = await copySnippet(page);
    assert.deepEqual(new Set(referrers.splice(0)), new Set([undefined]));
    const pasted = await visitSnippet(snippet, { viewport: SMALL_PHONE });
    await untilPictures(pasted.page, 1);
    assert.deepEqual(new Set(referrers), new Set([undefined]));
    assert.equal(await pasted.page.evaluate(() => innerWidth), SMALL_PHONE.width);
  });

  it('opens with a damaged design, and says so when storage is full', async () => {
    const design = '{"name":"Kept","size":5,"theme":"toString","tiles":{"2":{"word":7},"4":1}}';
    const { page, problems } = await openForm({ design });
    assert.equal(await valueOf(page, 'name'), 'Kept');
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await type(page, 'name', 'Not kept');
    await untilSays(page, 'design', 'cannot keep your design');
    assert.match(await copySnippet(page), /Not kept/);
    assert.deepEqual(problems, []);
  });

  it('sets the position on the board, or takes it from a spreadsheet', async () => {
    const { page } = await openForm();
    await page.locator('#start >>> input[aria-label="8"]').click();
    await page.locator('#start >>> [aria-label="empty, row 2, column 3"]').click();
    assert.equal((await previewOf(page)).start, '. . . . / . . 8 . / . . . . / . . . .');
    await page.select('#size', '3');
    assert.equal((await previewOf(page)).start, '. . . / . . 8 / . . .');

    await paste(page, POSITION, '\t\t\t\r\n2\t4\t8\t\r\n2\t4\t8\t\r\n\t2\t4\t16\r\n');
    assert.equal((await previewOf(page)).start, '. . . . / 2 4 8 . / 2 4 8 . / . 2 4 16');
    assert.equal(await valueOf(page, 'size'), '4');
    await page.select('#size', '3');
    assert.match(await textOf(page, '#start-notes'), /16 cells, but a 3 × 3 board has 9/);
    await press(page, 'Use a 4 × 4 board');
    assert.match((await previewOf(page)).start, /16$/);
    await press(page, 'Clear');
    assert.equal((await previewOf(page)).start, undefined);
  });

  it('shows each mistake at its field, applies the rest, and hands nothing over', async () => {
    const { page, problems } = await openForm();
    await page.evaluate(() => navigator.clipboard.writeText('untouched'));
    for (const [field, text, id, note] of [
      [POSITION, '2 3', 'start', /“3” is not a tile/],
      ['maxMoves', '2.5', 'maxMoves', /whole number from 1/],
    ]) {
      await type(page, field, text);
      await type(page, 'tile-2', id);
      const shown = field === POSITION ? '#start >>> [part=notice]' : `#${id}-notes`;
      assert.match(await textOf(page, shown), note);
      assert.equal((await previewOf(page)).faces[2], id);
      for (const [name, status] of [
        ['Copy the snippet', 'copied'],
        ['Copy link', 'link-copied'],
      ]) {
        await press(page, name);
        await untilSays(page, status, 'Not copied.');
        assert.equal(await page.evaluate(() => document.activeElement.id), id);
      }
      await type(page, field, '');
    }
    await type(page, POSITION, START);
    await page.select('#target', '16');
    for (const id of ['start', 'target'])
      assert.match(await textOf(page, `#${id}-notes`), /already has a 16/);
    assert.equal((await previewOf(page)).start, START.replaceAll('\n', ' / '));
    await press(page, 'Download my game');
    await untilSays(page, 'downloaded', 'Not downloaded.');
    assert.doesNotMatch(await textOf(page, '#snippet'), /tile-merge-game/);
    assert.equal(await clipboardOf(page), 'untouched');
    assert.deepEqual(problems, []);
  });

  it('warns of a finished position and of two tiles with one label, and still copies', async () => {
    const { page } = await openForm();
    await paste(page, POSITION, '2 4 2 / 4 2 4 / 2 4 2');
    await paste(page, 'tile-2', 'Egg\tHen\tegg \t32');
    assert.match(await textOf(page, '#start-notes'), /over before it begins/);
    assert.match(await textOf(page, '#tile-8-notes'), /Tiles 2 and 8 are both “egg”/);
    assert.match(await textOf(page, '#tile-16-notes'), /Tiles 16 and 32 are both “32”/);
    await press(page, 'Win at 16');
    assert.match(await copySnippet(page), /target="16"/);
  });

  it('says what is wrong with a picture', async (t) => {
    const otherSite = await serve({ routes });
    t.after(() => otherSite.close());
    const { page } = await openForm();
    await chooseFiles(page, 2, fileWith('notes.png', 'Not a picture'));
    await untilSays(page, 'tile-2-notes', '“notes.png” was not used');

    const hugeSvg = (name, viewBox) =>
      fileWith(
        name,
        `<svg xmlns="http://www.w3.org/2000/svg" width="400000" height="400000" ${viewBox}><rect width="9" height="9" fill="red"/><!--${'-x'.repeat(20_000)}--></svg>`,
      );
    await chooseFiles(page, 8, hugeSvg('a.svg', 'viewBox="0 0 9 9"'), hugeSvg('speck.svg', ''));
    await untilSays(page, 'tile-16-notes', '“speck.svg” was not used: it comes out blank');
    const [red, green, , alpha] = await page.$eval('#tile-8-picture img', async (image) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      await image.decode();
      context.drawImage(image, 0, 0, 1, 1);
      return [...context.getImageData(0, 0, 1, 1).data];
    });
    assert.ok(red > 240 && green < 15 && alpha === 255);
    await type(page, 'tile-8', 'Red');
    await untilSays(page, 'design', 'The picture hides this word');

    await giveAddress(page, 4, 'C:\\pictures\\cat.png');
    await untilSays(page, 'tile-4-notes', 'whole address');
    await paste(page, 'tile-4-url', urlOf('/missing.png'));
    await untilSays(page, 'tile-4-notes', 'No picture was found');
    await press(page, 'Copy the snippet');
    await untilSays(page, 'copied', 'Not copied.');

    // That site lets pages show its picture, but not read it.
    await paste(page, 'tile-4-url', ` ${otherSite.url}/dot.svg `);
    assert.ok((await copySnippet(page)).includes(`"${otherSite.url}/dot.svg"`));
    await press(page, 'Download my game');
    await untilSays(page, 'downloaded', 'save the picture and choose its file');
    await press(page, 'Remove');
    assert.equal(await textOf(page, '#tile-4-notes'), '');
  });

  it("logs the preview's events, and saves no game", async () => {
    const { page } = await openForm();
    await paste(page, POSITION, '4 4 . / . . . / . . .');
    await page.select('#target', '8');
    await page.locator('>>> [part~=overlay] button').click();
    await page.keyboard.press('ArrowLeft');
    assert.match(await textOf(page, '#log li'), /^game-won.*"score": 8/);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), [
      'tile-merge-demo:1:design',
    ]);
  });

  it('passes axe, as an example does', async () => {
    const { page } = await openForm();
    async function violations() {
      await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
      const results = await page.evaluate('axe.run()');
      return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    }
    await type(page, POSITION, '2');
    await giveAddress(page, 2, 'cat');
    assert.deepEqual(await violations(), []);
    await page.goto(urlOf(`game.html${GOLDEN[1].fragment}`));
    await page.waitForSelector('>>> [part~=overlay]', { visible: true });
    assert.deepEqual(await violations(), []);
    await page.goto(urlOf('examples/methods.html'));
    await page.waitForSelector('#code');
    assert.deepEqual(await violations(), []);
  });

  it('offers the built files as downloads', async () => {
    const { page } = await visit('embed.html');
    const links = await page.$$eval('a[download]', (all) => all.map(({ href }) => href));
    const names = ['tile-merge-game.min.js', 'tm-hint.min.js', 'tile-merge.html'];
    assert.deepEqual(links, names.map(urlOf));
    for (const name of names) {
      const served = await (await fetch(urlOf(name))).text();
      assert.ok(served === readFileSync(join(ROOT, 'dist', name), 'utf8'), name);
    }
  });
});
