// The play page as a player meets it. What each element does inside is tested with that element.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { movesOf, parseRecord, toRecord, undo } from '../../dist/lib/core/src/index.js';
import { exportFrom, importInto } from './backups.mjs';
import {
  activate,
  allowClipboard,
  closeDialog,
  openDialog,
  clipboardOf,
  clockAt,
  DEMO_PREFIX,
  keyOf,
  linkTo,
  PHONE,
  playedGame,
  playOn,
  pressArrows,
  stateOf,
  textOf,
  textsOf,
  untilGame,
  untilText,
  useSharedWindows,
} from './site.mjs';

const golden = (name) =>
  readFileSync(new URL(`../history/golden-${name}.json`, import.meta.url), 'utf8');
const onMarch5 = clockAt('2027-03-05T12:00Z');
const FRIENDS = playedGame({ seed: 'friend', size: 3 });

const { visit: visitSite, urlOf } = useSharedWindows();

async function visit(path, options) {
  const visited = await visitSite(path, options);
  await visited.page.waitForSelector('.screen');
  return visited;
}

const onScreen = (page, name) => page.waitForSelector(`.${name}-screen`);
const untilAddress = (page, hash) =>
  page.waitForFunction((hash) => location.hash === hash, {}, hash);
const cellsOf = (page, tag) => page.$eval(tag, (element) => [...element.cells]);

const press = (page, name) => activate(page, `>>> :is(a, button)::-p-text(${name})`);

async function totalsOf(page) {
  await activate(page, '[href="#games"]');
  await page.waitForSelector('.recent :is(li, .note:not(:empty))');
  return (await textsOf(page, '.figures dd')).map((text) => Number(text.replace(/\D/g, '')));
}

describe('the first screen', () => {
  it('plays from one script, and says so when no other can be fetched', async (test) => {
    let scripts = 0;
    const refuse = (request) =>
      request.url().endsWith('.js') && scripts++ ? request.abort() : request.continue();
    const prepare = async (page) => {
      await page.setRequestInterception(true);
      page.on('request', refuse);
      test.after(() => page.off('request', refuse).setRequestInterception(false));
    };
    const { page, requests } = await visit('', { prepare });
    await page.keyboard.press('Space');
    await pressArrows(page);
    assert.ok((await stateOf(page)).moves > 0);
    assert.equal(await page.evaluate(() => scrollY), 0);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(urlOf())),
      [],
    );

    await untilText(page, '.notice', 'could not be loaded');
    await activate(page, '.notice .close');
    await activate(page, '[href="#games"]');
    await untilText(page, '.notice', 'could not be loaded');
    assert.equal(page.url(), urlOf());
  });

  it('takes a swipe on the scenery, and leaves a way down to the footer', async () => {
    const { page, problems } = await visit('', { viewport: { ...PHONE, height: 844 } });
    await (await page.waitForSelector('>>> [part~=overlay] button', { visible: true })).tap();
    for (const [dx, dy] of [
      [-90, 0],
      [90, 0],
      [0, -90],
    ]) {
      await page.touchscreen.touchStart(195, 750);
      await page.touchscreen.touchMove(195 + dx, 750 + dy);
      await page.touchscreen.touchEnd();
    }
    await untilGame(page, ({ game }) => game.moves > 1);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.tap('.way-down');
    await page.waitForFunction(() => scrollY > 300);
    assert.deepEqual(problems, []);
  });

  it("gives a hint, and plays Watch outside the player's statistics", async () => {
    const { page, problems } = await visit();
    await press(page, 'Hint');
    await untilGame(page, (game) => game.arrow);
    await press(page, 'Watch');
    await untilGame(page, ({ guest, game }) => guest && game.moves > 1);
    assert.deepEqual(await totalsOf(page), [0, 0, 0, 0]);
    assert.deepEqual(problems, []);
  });

  it("draws nothing in English before the browser's language has come", async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        Object.defineProperty(navigator, 'languages', { value: ['nl', 'ar-EG', 'en'] });
        new MutationObserver(() => {
          const daily = document.querySelector('[href="#daily"]');
          if (daily) window.first ??= [document.dir, daily.textContent];
        }).observe(document, { childList: true, subtree: true });
      });
    const { page } = await visit('', { prepare });
    assert.deepEqual(await page.evaluate(() => window.first), ['rtl', 'يومي']);
  });
});

describe('a dialog', () => {
  it('stays closed when the page is drawn before its close event', async () => {
    const { page } = await visit();
    await openDialog(page, 'settings');
    const isOpen = await page.$eval('dialog', async (dialog) => {
      dialog.close();
      dispatchEvent(new Event('game-change'));
      await Promise.resolve();
      return dialog.open;
    });
    assert.equal(isOpen, false);
  });

  it('is closed by Back, and leaves no step behind however it is closed', async () => {
    const { page, problems } = await visit('', { prepare: onMarch5 });
    await activate(page, '[href="#games"]');
    await onScreen(page, 'games');
    const back = () => page.evaluate(() => history.back());
    for (const close of [back, closeDialog, () => page.reload()]) {
      await openDialog(page, 'settings');
      await close(page);
      await page.waitForSelector('body:has(.games-screen):not(:has(dialog))');
      assert.equal(page.url(), urlOf('#games'));
    }
    await openDialog(page, 'settings');
    await activate(page, '#size [value="5"]');
    for (const name of ['classic', 'games']) {
      await onScreen(page, name);
      await back();
    }
    await onScreen(page, 'classic');
    assert.deepEqual([await page.$('dialog'), problems], [null, []]);

    await activate(page, '[href="#daily"]');
    await activate(page, '>>> [part~=streak]');
    await page.waitForSelector('>>> dialog[open]', { visible: true });
    await back();
    await page.waitForSelector('tm-daily >>> dialog[open]', { hidden: true });
    await activate(page, '>>> [part~=streak]');
    await activate(page, '>>> [part~=day][value="2027-03-02"]');
    await untilAddress(page, '#daily=2027-03-02');
    await back();
    await untilGame(page, ({ game }) => game.setup.seed === 'daily-2027-03-05');
    await back();
    await onScreen(page, 'classic');
  });
});

describe('the settings', () => {
  it('take effect, and outlast a reload', async () => {
    const { page, problems } = await visit('', { scheme: 'dark' });
    const colours = () =>
      page.evaluate(() => [
        getComputedStyle(document.querySelector('#game')).colorScheme,
        ...new Set(
          [...document.querySelectorAll('[name=theme-color]')].map((meta) => meta.content),
        ),
      ]);
    await page.click('#open-settings');
    await page.waitForSelector('dialog[open]');
    await page.click('[value=light]');
    assert.deepEqual(await colours(), ['light', '#d9d2ff']);
    for (const choice of ['[value=phosphor]', '#animation [value=off]', '#undo'])
      await page.click(choice);
    // The keys scroll the dialog, so they come after the clicks in it.
    await pressArrows(page);
    assert.equal((await stateOf(page)).moves, 0, 'a move behind the dialog');
    await page.select('#keys', 'vim');
    await page.select('#language', 'de');
    await page.mouse.click(5, 5);
    await page.waitForSelector('#game:focus');
    await openDialog(page, 'settings');
    await page.click('#size [value="6"]');
    await page.waitForSelector('#game[size="6"]:focus');

    await page.reload();
    await page.waitForSelector('>>> [part~=new-game]::-p-text(Neues Spiel)', { visible: true });
    assert.deepEqual(await colours(), ['dark', '#010704']);
    await page.keyboard.type('hjkl');
    const { size, moves } = await stateOf(page);
    await page.keyboard.press('u');
    assert.deepEqual([size, moves > 0, (await stateOf(page)).moves], [6, true, moves]);
    const duration = (game) => getComputedStyle(game).getPropertyValue('--tm-duration');
    assert.equal(parseFloat(await page.$eval('#game', duration)), 0);
    assert.deepEqual(problems, []);
  });

  it('keep the sound that a player had on, until it is turned off', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        window.contexts = [];
        window.AudioContext = class extends AudioContext {
          constructor() {
            super();
            window.contexts.push(this);
          }
        };
      });
    const { page } = await visit('', { prepare, stored: { sound: 'on' } });
    await openDialog(page, 'settings');
    await page.waitForFunction(() => window.contexts[0]?.state === 'running');
    await page.click('#sound');
    await page.waitForFunction(() => window.contexts[0].state === 'closed');
  });

  it('count moves and time through a reload, and give the time to the win', async () => {
    const winner = parseRecord(JSON.parse(golden('storage')).classic[3].record).game;
    const playTo = (count) =>
      page.$eval(
        '#game',
        (game, moves) => moves.slice(game.game.moves).forEach((each) => game.move(each)),
        movesOf(winner).slice(0, count),
      );
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        window.ahead = 0;
        const now = performance.now.bind(performance);
        performance.now = () => now() + window.ahead;
      });
    const pass = (minutes) => page.evaluate((ms) => (window.ahead += ms), minutes * 60_000);
    const { page, problems } = await visit('', { prepare, stored: { size: '3' } });
    assert.equal(await page.$('.counters'), null);
    await openDialog(page, 'settings');
    await page.click('#moves');
    await page.click('#clock');
    await closeDialog(page);
    await untilText(page, '.counters', '0:00');
    await page.$eval(
      '#game',
      (game, deal) => game.restore(deal).ok,
      toRecord(undo(winner, winner.moves)),
    );

    await playTo(5);
    await pass(2);
    await openDialog(page, 'settings');
    await pass(30);
    await closeDialog(page);
    assert.match(await textOf(page, '.counters'), /^Moves: 5\s+2:[0-4]\d$/);
    await page.reload();
    await untilText(page, '.counters', '2:');
    await playTo(6);
    await pass(1);
    await playTo(winner.moves);
    assert.match(await textOf(page, '.win-time'), /^256 in 3:\d\d$/);
    const [, wins, , , fastest] = await totalsOf(page);
    assert.deepEqual([wins, Math.floor(fastest / 100)], [1, 3]);
    assert.match(await textOf(page, '.recent .badge'), /^256 in 3:\d\d$/);
    assert.deepEqual(problems, []);
  });
});

describe('replay, review and analysis', () => {
  it("follow the address, Back and reload, and leave the player's game alone", async () => {
    const { page, problems } = await visit();
    await pressArrows(page);
    const own = await stateOf(page);
    const link = linkTo(FRIENDS);
    await page.evaluate((link) => (location.hash = link), link);
    await page.waitForSelector('tm-replay:focus');

    // The arrows step, and play no move.
    for (const key of ['Right', 'Right', 'Right', 'Left']) await page.keyboard.press(`Arrow${key}`);
    const { cells } = undo(FRIENDS, FRIENDS.moves - 2);
    assert.deepEqual(await cellsOf(page, 'tm-replay'), cells);
    await untilAddress(page, `${link}&move=2`);
    await page.reload();
    await onScreen(page, 'replay');
    assert.deepEqual(await cellsOf(page, 'tm-replay'), cells);

    await press(page, 'Analyse');
    await onScreen(page, 'analysis');
    const rows = [0, 3, 6].map((at) => cells.slice(at, at + 3).join('-'));
    await untilAddress(page, `#analysis=${rows.join('/')}`);
    await press(page, 'Play from here');
    await onScreen(page, 'position');
    assert.deepEqual((await stateOf(page)).cells, cells);
    await pressArrows(page);
    const unranked = await stateOf(page);
    await page.reload();
    await onScreen(page, 'position');
    assert.deepEqual([unranked.moves > 0, (await stateOf(page)).record], [true, unranked.record]);

    await page.goBack();
    await onScreen(page, 'analysis');
    await page.keyboard.press('Escape');
    await onScreen(page, 'replay');
    assert.deepEqual(await cellsOf(page, 'tm-replay'), cells);
    await press(page, 'Try this deal');
    await onScreen(page, 'deal');
    await page.keyboard.press(keyOf(movesOf(FRIENDS)[0]));
    assert.deepEqual((await stateOf(page)).cells, undo(FRIENDS, FRIENDS.moves - 1).cells);
    await page.goBack();
    await onScreen(page, 'replay');
    await activate(page, '#back');
    await onScreen(page, 'classic');
    assert.equal((await stateOf(page)).record, own.record);
    assert.equal((await totalsOf(page))[0], 1);
    await press(page, '3×3');
    await untilText(page, '.recent', 'No games');
    assert.deepEqual(problems, []);
  });

  it('review a finished game, which no double click, retry or Share cuts short', async () => {
    const { page, problems } = await visit('', { viewport: PHONE, stored: { size: '3' } });
    await allowClipboard(page, urlOf());
    await page.$eval('#game', (game, record) => game.restore(record).ok, toRecord(FRIENDS));
    const review = await page.waitForSelector('a::-p-text(Review)', { visible: true });
    await page.evaluate(async () => {
      window.presses = 0;
      document.addEventListener('pointerdown', () => window.presses++, true);
      await Promise.all(
        document
          .querySelector('#game')
          .shadowRoot.getAnimations()
          .map((each) => each.finish()),
      );
    });
    const { x, y } = await review.clickablePoint();
    // The time stamps make it a double click, however slow the machine is.
    const input = await page.createCDPSession();
    const began = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      for (const type of ['mousePressed', 'mouseReleased']) {
        const timestamp = began + clickCount / 10;
        await input.send('Input.dispatchMouseEvent', {
          type,
          x,
          y,
          button: 'left',
          clickCount,
          timestamp,
        });
      }
      await page.waitForSelector('tm-review:focus');
    }
    assert.equal(await page.evaluate(() => window.presses), 1);

    await activate(page, 'tm-review >>> [part~=example]');
    await press(page, 'Try again');
    await pressArrows(page, 60);
    await page.keyboard.press('Enter');
    await openDialog(page, 'share');
    await press(page, 'Copy replay link');
    await untilText(page, '#share-status', 'Copied');
    const move = await page.$eval('tm-review', (review) => review.move);
    assert.equal(await clipboardOf(page), urlOf(`${linkTo(FRIENDS)}&move=${move}`));
    await closeDialog(page);

    await page.goBack();
    await onScreen(page, 'classic');
    const { record, phase } = await stateOf(page);
    assert.deepEqual([record, phase, problems], [toRecord(FRIENDS), 'over', []]);
  });

  it("do not open today's daily before the attempt, and send its deal to the game that counts", async () => {
    const friends = playedGame({ seed: 'daily-2027-03-05' }, 12);
    const { page, problems } = await visit(`#review=${toRecord(friends)}`, { prepare: onMarch5 });
    await untilText(page, '.notice', 'Finish this daily game');
    assert.deepEqual(await textsOf(page, 'tm-replay > *'), ['Try this deal']);
    await press(page, 'Try this deal');
    await untilAddress(page, '#daily=2027-03-05');
    await untilGame(page, ({ game }) => game.setup.seed === 'daily-2027-03-05');
    assert.equal(await page.$('tm-hint, #analyse'), null);

    await playOn(page);
    const attempt = (await stateOf(page)).record;
    await page.waitForSelector(`tm-daily > [href="#review=${attempt}"]`, { visible: true });
    await page.$eval('#game', (game) => game.newGame());
    await playOn(page, 3);
    await allowClipboard(page, urlOf());
    await openDialog(page, 'share');
    await press(page, 'Copy replay link');
    await untilText(page, '#share-status', 'Copied');
    assert.equal(await clipboardOf(page), urlOf(`#game=${attempt}`));

    await closeDialog(page);
    await page.goBack();
    await untilText(page, 'tm-replay', 'Review');
    assert.deepEqual(problems, []);
  });

  it("leave the start screen as it was, and share a day under the game's name", async () => {
    const { page, problems } = await visit('?from=ada#daily=2027-03-04', {
      prepare: onMarch5,
      stored: { theme: 'poster' },
    });
    await untilGame(page, ({ game }) => game.setup.seed === 'daily-2027-03-04');
    const lines = (await page.$eval('tm-daily', (daily) => daily.resultText)).split('\n');
    assert.deepEqual(
      [lines[0], lines.at(-1)],
      ['Tile Merge · March 4, 2027', urlOf('#daily=2027-03-04')],
    );
    await page.goto(urlOf());
    await onScreen(page, 'classic');
    assert.deepEqual(problems, []);
  });

  it("say what is wrong with a link, once, and show the visitor's own game", async () => {
    const { page, problems } = await visit(linkTo(FRIENDS).slice(0, -3), { viewport: PHONE });
    await untilText(page, '.notice', 'cut short or altered');
    await page.reload();
    await onScreen(page, 'classic');
    assert.deepEqual([await textOf(page, '.notice'), page.url(), problems], ['', urlOf(), []]);
  });
});

describe('sharing', () => {
  it('uses the share sheet, shows what it cannot copy, and warns of a long link', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        delete Navigator.prototype.clipboard;
        navigator.share = async ({ text }) => {
          window.sent = text;
          throw new DOMException('Cancelled', 'AbortError');
        };
      });
    const { page } = await visit('', { prepare });
    await openDialog(page, 'share');
    await press(page, 'Copy link');
    const field = await page.waitForSelector('textarea:focus');
    const { record } = await stateOf(page);
    assert.equal(await field.evaluate(({ value }) => value), urlOf(`#game=${record}`));
    await closeDialog(page);

    await pressArrows(page);
    await openDialog(page, 'share');
    await press(page, 'Share result');
    const lines = (await page.evaluate(() => window.sent)).split('\n');
    assert.deepEqual([lines[0], lines.length, lines.at(-1)], ['Tile Merge · 4×4', 7, urlOf()]);
    assert.equal(await textOf(page, '#share-status'), '');

    await page.$eval(
      '#game',
      (game, record) => game.load(record).ok,
      toRecord(playedGame({ seed: 'long', size: 8 }, 6000)),
    );
    await untilText(page, '.warning', 'may cut it');
  });
});

describe('your games', () => {
  it('open all that the first release stored, and continue a game', async () => {
    const { storage, classic, daily } = JSON.parse(golden('storage'));
    const { page, problems } = await visit('', { storage, prepare: clockAt('2026-12-05T09:00Z') });
    await untilAddress(page, '#daily');
    await untilGame(page, (game, record) => game.record === record, daily['2026-12-04'].record);
    assert.deepEqual(await totalsOf(page), [1, 0, classic[6].best, 512]);

    await press(page, '4×4');
    await page.waitForSelector('.chart rect');
    const board = await page.waitForSelector(`.recent li:has([href="#game=${classic[4].record}"])`);
    const cells = await board.$eval('tm-board', (board) => [...board.cells]);
    await (await board.$('button')).press('Enter');
    await onScreen(page, 'classic');
    const shown = await stateOf(page);
    assert.deepEqual([shown.record, shown.cells, problems], [classic[4].record, cells, []]);
  });

  it('say that storage is failing, and still go to a new device in an export', async () => {
    const block = (page) =>
      page.evaluateOnNewDocument(() => {
        for (const name of ['localStorage', 'indexedDB']) {
          Object.defineProperty(window, name, {
            get() {
              throw new DOMException('Blocked', 'SecurityError');
            },
          });
        }
      });
    const { page } = await visitSite('', { prepare: block });
    await openDialog(page, 'settings');
    await page.click('#size [value="5"]');
    await page.waitForSelector('#game[size="5"]');
    await playOn(page, 30);
    const { record } = await stateOf(page);
    await untilText(page, '.notice', 'full or blocked');
    assert.equal((await totalsOf(page))[0], 1);
    await page.goBack();
    await onScreen(page, 'classic');
    assert.equal((await stateOf(page)).record, record);
    const file = await exportFrom(page, '.notice');

    const installed = (page) => page.evaluateOnNewDocument(() => (navigator.standalone = true));
    const { page: app, problems } = await visit('', { prepare: installed });
    await activate(app, '.notice button::-p-text(Import)');
    await importInto(app, '{"name":"a package"}', 'not a Tile Merge export');
    await importInto(app, file.slice(0, -9), 'cut short');
    await importInto(app, file, 'Imported');
    await activate(app, '#back');
    await onScreen(app, 'classic');
    await untilGame(app, (game, record) => game.record === record, record);
    assert.deepEqual(problems, []);
  });

  it('list other endings, and can be deleted one by one or all, after a question', async () => {
    const { page, problems } = await visit('', { stored: { size: '3' } });
    await playOn(page);
    await page.$eval('tile-merge-game', (game) => game.undo());
    await activate(page, '>>> [part~=new-game]');
    await playOn(page, 6);
    assert.equal((await totalsOf(page))[0], 2);
    assert.match(
      (await textsOf(page, '.other-lines li')).join(),
      /^[\d,]+ Finished Replay Review$/,
    );

    const answer = async (button, reply) => {
      await activate(page, button);
      await page.waitForSelector('dialog[open] ::-p-text(Export)');
      await activate(page, `dialog button::-p-text(${reply})`);
      await page.waitForFunction(
        () => !document.querySelector('dialog') && !history.state.isDialog,
      );
      return page.$$eval('.recent ol > li', (cards) => cards.length);
    };
    assert.deepEqual(
      [await answer('.delete', 'Cancel'), await answer('.delete', 'Delete')],
      [2, 1],
    );
    assert.notEqual(await page.evaluate(() => document.activeElement.localName), 'body');
    await page.evaluate(() => (localStorage['tile-merge:1:best:["unranked",4,2048,"a",null]'] = 9));
    assert.equal(await answer('#delete-all', 'Delete'), 0);
    assert.doesNotMatch(
      await page.evaluate(() => Object.keys(localStorage).join()),
      /tile-merge:1/,
    );
    await page.goBack();
    await onScreen(page, 'classic');
    await page.reload();
    await untilGame(page, ({ game, best }) => game.moves === 0 && best === 0);
    assert.deepEqual([(await totalsOf(page))[0], problems], [0, []]);
  });

  it('stay, with their saves, when storage refuses to delete them', async () => {
    const { page } = await visit('', { stored: { size: '3' } });
    await playOn(page, 6);
    assert.equal((await totalsOf(page))[0], 1);
    await page.evaluate(() => {
      IDBObjectStore.prototype.clear = () => {
        window.couldCancel = !document.querySelector('dialog .buttons').inert;
        throw new DOMException('Blocked', 'UnknownError');
      };
    });
    await activate(page, '#delete-all');
    await activate(page, '#confirm-delete');
    await untilText(page, 'dialog', 'Nothing was deleted');
    assert.equal(await page.$$eval('.recent ol > li', (cards) => cards.length), 1);
    assert.match(await page.evaluate(() => Object.keys(localStorage).join()), /tile-merge:1:game/);
    await page.waitForSelector('dialog button:focus');
    assert.equal(await page.evaluate('couldCancel'), false);
  });

  it('are offered for export before Safari installs, and made persistent at a game over', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        navigator.standalone = false;
        window.asked = 0;
        navigator.storage.persist = async () => window.asked++;
      });
    const { page } = await visit('', { prepare, stored: { theme: 'dark' } });
    await playOn(page, 5);
    await openDialog(page, 'settings');
    assert.deepEqual(JSON.parse(await exportFrom(page, '#install')).settings, { theme: 'dark' });
    await closeDialog(page);
    assert.equal(await page.evaluate(() => window.asked), 0);
    await playOn(page);
    assert.equal(await page.evaluate(() => window.asked), 1);
    assert.ok(await page.evaluate((key) => localStorage[key], `${DEMO_PREFIX}persistence-asked`));
  });
});
