import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { inflateSync } from 'node:zlib';
import { build } from 'esbuild';
import fc from 'fast-check';
import { asChatsLeave } from './chat-links.mjs';
import { fragmentOf, fragmentOfText, GOLDEN } from './embed-links.mjs';

const MODULES = [
  'custom-game',
  'design',
  'link',
  'link-warnings',
  'pasted-text',
  'read-design',
  'storage-keys',
];
const { outputFiles } = await build({
  stdin: {
    contents: MODULES.map((name) => `export * from './${name}.ts';`).join(''),
    resolveDir: fileURLToPath(new URL('../../demo/embed', import.meta.url)),
  },
  bundle: true,
  format: 'esm',
  write: false,
});
const embed = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
);
const { claimLinkKey, compactJsonOf, LinkError, readLink, warningsFor, writeLink } = embed;

const PAGE = 'https://example.org/game.html';
const designOf = (fields) => embed.readDesign(fields).design;
const pictureOf = (bytes) => ({
  file: `data:image/png;base64,${randomBytes(bytes).toString('base64')}`,
});
const assertRefused = (promise, cause) =>
  assert.rejects(promise, (error) => error instanceof LinkError && cause.test(error.message));

describe("a design's link", () => {
  const [, { fragment, design }] = GOLDEN;
  const read = async (text) => JSON.parse(compactJsonOf(await readLink(text)));

  it('opens each released link with its design and its saves', async () => {
    for (const golden of GOLDEN) {
      assert.deepEqual(await read(golden.fragment), golden.design);
      assert.equal(claimLinkKey(await readLink(golden.fragment)), golden.storageKey);
    }
  });

  it('never has the saves of another design, and keeps its own', () => {
    // The short hash of any two of these is the same.
    const words = ['AaAa', 'AaBB', 'BBAa', 'BBBB'];
    const keys = () => words.map((name) => claimLinkKey(designOf({ name })));
    const released = [
      'link-3uurv7',
      'link-1ge1p691bptv371wj5wfd0kxhqco',
      'link-1c28zdl1afz7m216pr7um0cofoku',
      'link-04qapft0011r6u03bgnvr1dcry2v',
    ];
    assert.deepEqual([keys(), keys()], [released, released]);
  });

  it('is written as the manual says', async () => {
    const [, data] = /^[^#]+#design=1\.([\w-]+)\.end$/.exec(
      await writeLink(designOf(design), PAGE),
    );
    assert.deepEqual(JSON.parse(inflateSync(Buffer.from(data, 'base64url'))), design);
  });

  it('carries any words unchanged', async () => {
    const words = fc.string({ unit: 'binary', minLength: 1 });
    const carries = fc.asyncProperty(words, words, async (name, word) => {
      const given = designOf({ name, tiles: { 8: { word: `a${word}` } } });
      assert.deepEqual(await readLink(await writeLink(given, PAGE)), given);
    });
    await fc.assert(carries, { seed: 1, numRuns: 40 });
  });

  it('opens from a sentence, from iframe code, and as mail and chat leave it', async () => {
    for (const text of [
      `Try it (${PAGE}${fragment}).`,
      `<iframe src="${PAGE}${fragment}" title="x"></iframe>`,
      fragment.replace(/.{60}/g, '$&\r\n'),
      fragment.replace(/.{60}/g, '$& '),
      `Game #1: https://example.net/?url=${encodeURIComponent(PAGE + fragment)}&id=7`,
      ...asChatsLeave(fragment),
    ]) {
      assert.deepEqual(await read(text), design);
    }
  });

  it('is refused as cut short wherever it is cut', async () => {
    for (let end = '#design='.length; end < fragment.length; end++) {
      await assertRefused(readLink(fragment.slice(0, end)), /cut short/);
    }
  });

  it('never opens another design when a character is changed or lost', async () => {
    for (let at = '#design=1.'.length; at < fragment.length - '.end'.length; at += 5) {
      for (const slip of ['', fragment[at] === 'A' ? 'g' : 'A', '*']) {
        const damaged = fragment.slice(0, at) + slip + fragment.slice(at + 1);
        const outcome = await read(damaged).catch((error) => error.message);
        if (typeof outcome === 'string') assert.match(outcome, /damaged/);
        else assert.deepEqual(outcome, design);
      }
    }
  });

  it('names the cause for no game, a newer version, and data that is no design', async () => {
    await assertRefused(readLink(PAGE), /no game in it/);
    await assertRefused(readLink('#design=2.anything'), /newer/);
    for (const text of ['[]', 'null', '7', '{'])
      await assertRefused(readLink(fragmentOfText(text)), /damaged/);
  });

  it('is neither written nor read past its limits', async () => {
    await assertRefused(readLink(`#design=1.${'A'.repeat(1e6)}.end`), /too large/);
    await assertRefused(readLink(fragmentOf({ name: ' '.repeat(2e7) })), /too large/);
    await assertRefused(writeLink(designOf({ tiles: { 2: pictureOf(8e5) } }), PAGE), /too large/);
    await assertRefused(writeLink({ ...designOf({}), name: ' '.repeat(4e6) }, PAGE), /too large/);
    const long = 'x'.repeat(2.9e6);
    for (const fields of [{ intro: long }, { seed: long }, { tiles: { 2: { url: long } } }]) {
      await assertRefused(readLink(fragmentOf(fields)), /over 10,000 characters/);
    }
  });

  it('takes only what the form offers, so it brings no CSS', async () => {
    for (const [field, fields] of [
      ['accent', { accent: '#ffffff; position: fixed' }],
      ['radius', { radius: '0px; background: url(x)' }],
      ['theme', { theme: '../other' }],
      ['language', { language: 'constructor' }],
      ['size', { size: 5 }],
      ['target', { target: '12' }],
      ['name', { name: { toString: 1 } }],
      ['file', { tiles: { 2: { file: 'javascript:1' } } }],
    ]) {
      await assertRefused(readLink(fragmentOf(fields)), new RegExp(`“${field}”`));
    }
    assert.deepEqual(await read(fragmentOf({ css: '*{}', storageKey: '', tiles: { 3: {} } })), {});
  });

  it('warns of a host that others cannot reach, and of a link too long for chat', async () => {
    const warnings = async (page, fields = design) =>
      warningsFor(await writeLink(designOf(fields), page), designOf(fields)).join();
    assert.equal(await warnings(PAGE), '');
    assert.equal(await warnings('https://10.example.org/'), '');
    for (const page of ['http://localhost:8000/', 'http://[::1]/', 'file:///game.html']) {
      assert.match(await warnings(page), /works for nobody else/);
    }
    assert.match(await warnings('http://192.168.1.9/'), /only on your own network/);
    assert.match(
      await warnings(PAGE, { tiles: { 2: pictureOf(2000) } }),
      /^Your pictures.*chat apps/,
    );
  });
});

describe('the form', () => {
  const notesOf = (fields) => embed.makeGame(designOf(fields), {}).notes;
  const START = '2 4 8 16 / . . . . / . . . . / . . . .';

  it('opens a design as the first release stored it', () => {
    const stored = {
      ...{ name: 'Hens', intro: 'Hatch them.', size: '3', target: '16', maxMoves: ' 1,000 ' },
      ...{ seed: 'a', start: '2 4 .\n. . .\n. . 8', theme: 'picnic', language: 'de' },
      ...{ accent: '#00aa55', radius: '24px', hints: true, noUndo: true, globalKeys: true },
      noStorage: false,
      tiles: {
        2: { word: 'Egg', file: 'data:image/svg+xml;base64,PHN2Zy8+', url: '' },
        4: { word: '', file: '', url: 'example.org/chick.png' },
      },
    };
    assert.deepEqual(embed.readDesign(stored), { design: stored, refused: [] });
  });

  it('names each mistake at its field', () => {
    for (const [fields, at, text] of [
      [{ start: '2 2 4 8 16 . . . 2' }, ['start'], /9 cells, but a 4 × 4 board has 16/],
      [{ start: '2 3' }, ['start'], /cannot be read/],
      [{ start: START, target: '16' }, ['start', 'target'], /already has a 16, but.*won at 16/],
      [{ size: '3', target: '2048' }, ['target'], /too small/],
      [{ maxMoves: '0' }, ['maxMoves'], /whole number from 1/],
      [{ seed: 'x'.repeat(101) }, ['seed'], /at most 100/],
      [{ name: 'x'.repeat(201) }, ['name'], /at most 200/],
      [{ intro: 'x'.repeat(2001) }, ['intro'], /at most 2000/],
      [{ tiles: { 4: { word: 'x'.repeat(501) } } }, ['tile-4'], /at most 500/],
      [{ tiles: { 4: { url: 'javascript:1' } } }, ['tile-4'], /whole address/],
    ]) {
      const mistakes = notesOf(fields).filter(({ kind }) => kind === 'mistake');
      assert.deepEqual(
        mistakes.map(({ field }) => field),
        at,
      );
      assert.match(mistakes[0].text, text);
    }
  });

  it('gives designs with no name and other tiles other saves', () => {
    const keyOf = (word) =>
      embed.makeGame(designOf({ tiles: { 2: { word } } }), {}).markup.attributes.get('storage-key');
    embed.claimStorageKey(designOf({ tiles: { 2: { word: 'Aa' } } }));
    assert.deepEqual(['Aa', 'BB'].map(keyOf), [
      'game-1dz0zxf',
      'game-1cexj4w0ecg3uq0sa7c590xtqvs1',
    ]);
  });

  it('takes a word for a list by its commas, but not those of a number', () => {
    const spread = (word) => {
      const tiles = notesOf({ tiles: { 2: { word } } })[0]?.fix.change.tiles;
      return tiles && Object.values(tiles).map((tile) => tile.word);
    };
    for (const list of ['cat,dog,hen', 'cat; dog;hen;', 'cat、dog、hen']) {
      assert.deepEqual(spread(list), ['cat', 'dog', 'hen']);
    }
    assert.deepEqual(spread('1,000,000'), undefined);
  });

  it('mends a tile above the winning one with the button that it offers', () => {
    const fields = { start: START, target: '8' };
    assert.deepEqual(notesOf({ ...fields, ...notesOf(fields)[0].fix.change }), []);
  });

  it('takes a list as a spreadsheet or a document has it', () => {
    for (const [text, words] of [
      ['Value\tWord\r\n2\tEgg\r\n4\tChick\r\n', { 2: 'Egg', 4: 'Chick' }],
      ['4\tChick\r\n1,024\tHen\r\n', { 4: 'Chick', 1024: 'Hen' }],
      ['2\tEgg\r\n', { 2: 'Egg' }],
      ['"Frog\nspawn"\r\n\r\n"A ""big"" frog"\r\n', { 2: 'Frog spawn', 4: '', 8: 'A "big" frog' }],
      ['1.\tEgg\n\n2.\tChick', { 2: 'Egg', 4: 'Chick' }],
      ['• Egg\n• Chick', { 2: 'Egg', 4: 'Chick' }],
      ['4\n8\n16', { 2: '4', 4: '8', 8: '16' }],
      ['4\t8\t16', { 2: '4', 4: '8', 8: '16' }],
    ]) {
      assert.deepEqual(Object.fromEntries(embed.readWordList(text, 2)), words, text);
    }
  });
});
