// The play page's addresses, settings, texts and chart, which need no browser.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { beforeEach, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { ROOT } from '../../packages/tooling/setup.mjs';
import { asChatsLeave } from './chat-links.mjs';

const MODULES = ['address', 'settings', 'score-chart', 'result-text'].map((name) => `play/${name}`);
const contents = [...MODULES, 'text/languages', 'text/page-text']
  .map((name) => `export * from './${name}.ts';`)
  .concat("export { createGame, move, toRecord } from 'tile-merge-game/core';")
  .concat("export { default as first } from './text/en.ts';")
  .concat("export { default as later } from './text/en-later.ts';")
  .join('\n');
const [bundle] = buildSync({
  stdin: { contents, resolveDir: join(ROOT, 'demo') },
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
}).outputFiles;
const demo = await import(
  `data:text/javascript;base64,${Buffer.from(bundle.text).toString('base64')}`
);
const { addressOf, createGame, move, parseAddress, toRecord } = demo;

const DEAL = createGame({ seed: 'friend' });
const GAME = ['left', 'down', 'right', 'up', 'left', 'down'].reduce(move, DEAL);
const record = toRecord(GAME);

describe('addresses', () => {
  for (const [address, screen] of [
    ['#', { name: 'classic' }],
    ['#games', { name: 'games' }],
    ['#learn', { name: 'learn' }],
    ['#learn=last-cell&step=2', { name: 'learn', lesson: 'last-cell', step: 2 }],
    ['#daily', { name: 'daily' }],
    ['#daily=2027-03-05', { name: 'daily', date: '2027-03-05' }],
    [`#game=${record}`, { name: 'replay', record }],
    [`#game=${record}&move=0`, { name: 'replay', record, move: 0 }],
    [`#review=${record}&move=3`, { name: 'review', record, move: 3 }],
    [
      `#review=${record}&habit=last-cell&move=3`,
      { name: 'review', record, move: 3, habit: 'last-cell' },
    ],
    [`#game=${toRecord(DEAL)}`, { name: 'deal', record: toRecord(DEAL) }],
    ['#analysis=1024-2-0/0-0-0/0-4-0', { name: 'analysis', position: '1024 2 . / . . . / . 4 .' }],
    ['#play=4096-0-0/2-0-0/0-0-0', { name: 'position', position: '4096 . . / 2 . . / . . .' }],
  ]) {
    it(`writes and reads ${address}, also as a chat leaves it`, () => {
      assert.equal(addressOf(screen), address);
      for (const fragment of [address, ...asChatsLeave(address)]) {
        assert.deepEqual(parseAddress(fragment).screen, screen, fragment);
      }
    });
  }

  it('reads a record that mail has wrapped, and drops a move that the game does not have', () => {
    const wrapped = `#game=${record.slice(0, 14)}%0D%0A${record.slice(14)}`;
    for (const end of ['', '&move=99', '&move=-1', '&move=x']) {
      assert.deepEqual(parseAddress(wrapped + end).screen, { name: 'replay', record });
    }
  });

  it('takes no - or _ off a record for punctuation', () => {
    const records = Array.from({ length: 300 }, (_, seed) =>
      toRecord(['left', 'up', 'right', 'down'].reduce(move, createGame({ seed: `${seed}_-` }))),
    );
    for (const record of records) {
      assert.equal(parseAddress(`#game=${record}_-`).screen.record, record);
    }
  });

  it('names what is wrong with a bad link', () => {
    for (const [address, problem] of [
      [`#game=${record.slice(0, -3)}`, 'linkDamaged'],
      [`#review=${record.replace('friend', 'fiend')}`, 'linkDamaged'],
      ['#game=', 'linkDamaged'],
      ['#game%3Dtm1', 'linkDamaged'],
      [`#game=${'!'.repeat(2e6)}a!`, 'linkDamaged'],
      ['#game=%E0%A4%<b>', 'linkDamaged'],
      ['#play=3-0-0/0-0-0/0-0-0', 'linkDamaged'],
      [`#game=${record.replace('tm1', 'tm9')}`, 'linkNewer'],
      [`#game=${record}${'a'.repeat(2_100_000)}`, 'linkTooLong'],
    ]) {
      assert.deepEqual(parseAddress(address), { problem }, address.slice(0, 60));
    }
  });
});

describe('settings', () => {
  const stored = new Map();
  const store = (settings) =>
    Object.entries(settings).forEach(([name, text]) =>
      stored.set(`tile-merge-demo:1:${name}`, text),
    );
  globalThis.localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  };
  beforeEach(() => stored.clear());

  it('keeps every choice of the earlier releases, and starts the new ones off', () => {
    const released = {
      size: '6',
      theme: 'poster',
      language: 'ja',
      keys: 'vim',
      sound: 'on',
      vibration: 'on',
    };
    store({ ...released, mode: '2026-12-04' });
    const added = { animation: 'normal', undo: 'on', moves: 'off', clock: 'off' };
    assert.deepEqual(demo.readSettings(['de']), { ...released, ...added });
    assert.equal(demo.wasPlayingDaily(), true);
  });

  it("passes over values that it does not know, and then speaks the browser's language", () => {
    store({ size: '12', theme: 'constructor', language: '__proto__', mode: '{' });
    const { size, theme, language } = demo.readSettings(['nl', 'ar-EG', 'en']);
    assert.deepEqual([size, theme, language, demo.wasPlayingDaily()], ['4', 'system', 'ar', false]);
    assert.equal(stored.get('tile-merge-demo:1:size'), '12');
  });

  it("takes a backup's settings only where the player has chosen none", () => {
    store({ theme: 'dark' });
    demo.adoptSettings({ theme: 'picnic', size: '5', mode: 'daily' });
    assert.deepEqual(demo.chosenSettings(), { theme: 'dark', size: '5' });
    assert.equal(stored.size, 2);
  });
});

describe('texts', () => {
  const load = async (code) => (await demo.LANGUAGES[code].load()).default.texts;

  it('has the same blanks to fill in every language', async () => {
    const blanksOf = (texts) =>
      new Map(Object.entries(texts).map(([key, text]) => [key, text.match(/{\w+}/g)?.sort()]));
    for (const code of Object.keys(demo.LANGUAGES).filter((each) => each !== 'en')) {
      assert.deepEqual(
        blanksOf(await load(code)),
        blanksOf({ ...demo.first, ...demo.later }),
        code,
      );
    }
  });

  it('writes a time as a clock does', () => {
    const times = [0, 59_999, 754_000, 3_605_000].map(demo.formatTime);
    assert.deepEqual(times, ['0:00', '0:59', '12:34', '1:00:05']);
  });

  it('writes a result with the board and no moves, which Arabic does not mirror', async () => {
    const game = createGame({ start: '2048 8 . / . . . / . . 2' });
    const lines = ['Tile Merge · 3×3', 'Score 0 so far · Tile 2048', '2048 in 9:00'];
    const board = ['🌟🟨⬛', '⬛⬛⬛', '⬛⬛⬜'];
    const text = demo.resultText(game, 'LINK', '2048 in 9:00');
    assert.deepEqual(text.split('\n'), [...lines, ...board, 'LINK']);

    demo.setLanguage('ar', await load('ar'));
    const arabic = demo.resultText(game, 'LINK').split('\n');
    demo.setLanguage('en', await load('en'));
    assert.deepEqual([arabic[0][0], arabic[2]], ['\u200f', `\u200e${board[0]}`]);
  });
});

describe('the chart of scores', () => {
  const gamesOf = (scores) => scores.map((score) => ({ score, won: score >= 900 }));

  it('gives each of a few games a bar, under the best score so far', () => {
    assert.deepEqual(demo.barsOf(gamesOf([300, 900, 100])).bars, [
      { score: 300, best: 300, hasWin: false },
      { score: 900, best: 900, hasWin: true },
      { score: 100, best: 900, hasWin: false },
    ]);
  });

  it('averages many games, and leaves none out', () => {
    const { bars, gamesPerBar } = demo.barsOf(gamesOf(Array.from({ length: 20_001 }, (_, n) => n)));
    assert.deepEqual([bars.length, gamesPerBar], [40, 501]);
    assert.deepEqual([bars[0].best, bars.at(-1).score, bars.at(-1).best], [461, 19_750, 20_000]);
  });
});
