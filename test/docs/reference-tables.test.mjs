// Holds the reference's tables, as they are printed, against the real elements in Chromium.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { RECORD, SAMPLES, untilDrawn, usePages, VISIBLE } from '../family/samples.mjs';
import { read } from './pages.mjs';

const visit = usePages();
const EMPTY_CELLS = Array(16).fill(0);

/** For each default that the reference gives in words: an expression on a new element, and its value. */
const DEFAULTS_IN_WORDS = {
  'tile-merge-game': {
    target: ['[it.game.setup.target, ((it.size = 3), it.game.setup.target)]', [2048, 256]],
    seed: ['it.game.setup.seed === (it.newGame(), it.game.setup.seed)', false],
    start: ['it.game.cells.filter(Boolean).length', 2],
    maxMoves: ['it.shadowRoot.textContent.includes("Moves left")', false],
    game: ['it.game.moves', 0],
    record: ['it.load(it.record).game.moves', 0],
  },
  'tm-board': {
    position: ['it.position', '. . . . / . . . . / . . . . / . . . .'],
    cells: ['it.cells', EMPTY_CELLS],
  },
  'tm-position-editor': {
    position: ['it.shadowRoot.querySelector("tm-board").cells', EMPTY_CELLS],
    cells: ['it.cells', EMPTY_CELLS],
  },
  'tm-hint': { for: ['it.watch(), it.parentElement.guest', true] },
  'tm-replay': {
    from: [`it.record = '${RECORD}', it.move = -1, it.move`, 0],
    to: ['it.move = 1e6, it.move', Number(RECORD.split('-')[3])],
  },
  'tm-review': { habit: ['it.habit', undefined] },
  'tm-analysis': { position: ['it.shadowRoot.querySelector("tm-board").cells', EMPTY_CELLS] },
  'tm-daily': {
    date: ['it.shownDate === new Date().toLocaleDateString("sv")', true],
    series: ['it.firstChild.game.setup.seed.replace(it.shownDate, "")', 'daily-'],
    shareUrl: ['it.resultText.endsWith(`${location.href}#daily=${it.shownDate}`)', true],
    faces: ['it.faces', undefined],
    shownDate: ['it.shownDate === new Date().toLocaleDateString("sv")', true],
    resultText: ['it.resultText.includes("the same for everyone")', true],
  },
};

const sectionOf = (tag) =>
  read('docs/reference.md').split(`\n## \`<${tag}>\``)[1].split('\n## ')[0];

/** The rows of one of an element's tables, each as an object by column. `name` is its first cell. */
function rowsOf(tag, title) {
  const text = sectionOf(tag).split(`\n### ${title}`)[1]?.split('\n### ')[0] ?? '';
  const [columns, , ...rows] = (text.match(/(?<=^\| ).*(?= \|$)/gm) ?? []).map((line) =>
    line.split(' | '),
  );
  return rows.map((cells) => ({
    name: cells[0].replaceAll('`', ''),
    ...Object.fromEntries(columns.map((column, index) => [column, cells[index]])),
  }));
}

const namesOf = (tag, title) => rowsOf(tag, title).map(({ name }) => name);
const codeIn = (cell) => /^`(.*)`$/.exec(cell)?.[1];

/** Opens the markup with only the classic scripts that the reference names for the tag. */
async function show(tag, markup) {
  const scripts = sectionOf(tag).match(/(?<=`dist\/)[\w-]+\.min\.js/g);
  const { page } = await visit(
    markup + scripts.map((src) => `<script src="${src}"></script>`).join(''),
  );
  await untilDrawn(page);
  await page.evaluate(`void (window.it = document.querySelector('${tag}'))`);
  return page;
}

/** The parts that a page can reach in an element, including those that it exports from inside. */
function partsIn(host) {
  const reachable = (element) =>
    [...element.shadowRoot.querySelectorAll('*')].flatMap((node) => {
      const exported = node.getAttribute('exportparts')?.split(',');
      const inner = exported ? reachable(node).filter((part) => exported.includes(part)) : [];
      return [...node.part, ...inner];
    });
  return reachable(host).map((part) => part.replace(/^tile-\d+$/, 'tile-<value>'));
}

for (const [tag, sample] of Object.entries(SAMPLES)) {
  describe(`the reference of <${tag}>`, () => {
    it('has the defaults and the methods of a new element', async () => {
      const page = await show(tag, sample.replace(/ (?!slot)[\w-]+(="[^"]*")?(?=[ >])/g, ''));
      const inWords = [];
      for (const row of [...rowsOf(tag, 'Attributes'), ...rowsOf(tag, 'Properties')]) {
        const property = codeIn(row.Property) ?? row.name;
        const stated = row.Default === 'None' ? 'undefined' : codeIn(row.Default);
        if (!stated) inWords.push(property);
        else
          assert.equal(
            await page.evaluate(`it.${property}`),
            await page.evaluate(stated),
            property,
          );
      }

      const checks = DEFAULTS_IN_WORDS[tag] ?? {};
      assert.deepEqual(inWords, Object.keys(checks));
      for (const [property, [expression, value]] of Object.entries(checks))
        assert.deepEqual(await page.evaluate(expression), value, property);

      for (const signature of namesOf(tag, 'Methods'))
        assert.equal(await page.evaluate(`typeof it.${signature.split('(')[0]}`), 'function');
    });

    it('has every part and slot that the element renders', async () => {
      const page = await show(tag, sample);
      if (tag === 'tm-review') await page.waitForSelector('>>> [part~=example]', VISIBLE);
      const slots = await page.$eval(tag, ({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('slot')].map(({ name }) => name || '(default)'),
      );
      const missing = (found, title) => found.filter((name) => !namesOf(tag, title).includes(name));
      const parts = await page.$eval(tag, partsIn);
      assert.ok(parts.length > 0);
      assert.deepEqual(missing(parts, 'Parts'), []);
      const patterns = slots.map((name) => name.replace(/^habit-.*/, 'habit-<id>'));
      assert.deepEqual(missing(patterns, 'Slots'), []);
    });
  });
}

it('the defaults of the CSS properties are what a game is drawn with, in light and in dark', async () => {
  const tag = 'tile-merge-game';
  const drawnWith = {
    '--tm-accent': ['[part~=new-game]', 'background-color'],
    '--tm-on-accent': ['[part~=new-game]', 'color'],
    '--tm-surface': ['[part=score]', 'background-color'],
    '--tm-text': ['.themed', 'color'],
    '--tm-board': ['[part=board]', 'background-color'],
    '--tm-cell': ['[part=cell]', 'background-color'],
    '--tm-duration': ['.themed', 'transition-duration'],
  };
  const rows = rowsOf(tag, 'CSS properties').filter((row) => codeIn(row.Default));
  for (const scheme of ['light', 'dark']) {
    const page = await show(tag, `<${tag} style="color-scheme: ${scheme}"></${tag}>`);
    for (const { name, Default } of rows) {
      const [selector, property] = drawnWith[name];
      const [drawn, stated] = await page.$eval(
        `>>> ${selector}`,
        (node, property, style) => {
          const sample = document.body.appendChild(document.createElement('i'));
          sample.style.cssText = style;
          return [node, sample].map((each) => getComputedStyle(each)[property]);
        },
        property,
        `color-scheme: ${scheme}; ${property}: ${codeIn(Default)}`,
      );
      assert.equal(drawn, stated, `${name} in ${scheme}`);
    }
  }
});
