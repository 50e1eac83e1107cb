import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import * as core from '../../dist/lib/core/src/index.js';
import german from '../../dist/lib/element/src/locales/de.js';
import { HAS_DEMO, ROOT } from '../../packages/tooling/setup.mjs';
import { namesUnder, PAGES, read, samplesIn } from './pages.mjs';

const elements = JSON.parse(read('custom-elements.json')).modules.flatMap(
  (each) => each.declarations,
);
const [game, hint] = ['tile-merge-game', 'tm-hint'].map((tag) =>
  elements.find((each) => each.tagName === tag),
);
const namesOf = (items) => items.map(({ name }) => name);
const COMMANDS = Object.keys(JSON.parse(read('package.json')).scripts)
  .filter((name) => name !== 'prepare')
  .map((name) => (['start', 'test'].includes(name) ? `npm ${name}` : `npm run ${name}`));

describe('the manual lists exactly what there is', () => {
  for (const [page, heading, names] of [
    ['reference', 'Attributes', namesOf(game.attributes)],
    ['reference', 'Read-only properties', namesOf(game.members.filter(({ readonly }) => readonly))],
    ['reference', 'Methods', namesOf(game.members.filter(({ kind }) => kind === 'method'))],
    ['reference', 'Events', namesOf(game.events)],
    ['reference', '`<tm-hint>`', namesOf(hint.members)],
    ['reference', 'The rules', Object.keys(core)],
    ['theming', 'Set colours with CSS variables', namesOf(game.cssProperties)],
    ['theming', 'Style a part with `::part()`', namesOf(game.cssParts)],
    ['theming', 'Add your own content with slots', namesOf(game.slots)],
    ['accessibility', 'Change any text', Object.keys(german)],
    ['architecture', 'Build and test', [...COMMANDS, '.ci/run']],
  ]) {
    it(`under ${heading}`, () =>
      assert.deepEqual(namesUnder(`docs/${page}.md`, heading), names.toSorted()));
  }
});

it('the manual names the Debian packages that the Orca test asks for', () => {
  const [, packages] = /DEBIAN_PACKAGES =\s*'(.*)'/.exec(read('test/screen-reader/run.mjs'));
  assert.ok(samplesIn('docs/architecture.md', 'sh').includes(`apt-get install ${packages}\n`));
});

it('every link in the manual leads to a file, and to a heading in it', () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, '')
      .replaceAll(' ', '-');
  for (const page of PAGES) {
    for (const [link, path, anchor] of read(page).matchAll(/\]\(([^)#:]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      if (!HAS_DEMO && target.startsWith('demo')) continue;
      assert.ok(existsSync(join(ROOT, target)), `${page}: ${link}`);
      if (anchor)
        assert.ok(
          read(target)
            .match(/^#+ .*/gm)
            .map(anchorOf)
            .includes(anchor),
          `${page}: ${link}`,
        );
    }
  }
});
