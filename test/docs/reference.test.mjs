import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import * as core from '../../dist/lib/core/src/index.js';
import german from '../../dist/lib/element/src/locales/de.js';
import { filesIn, HAS_DEMO, ROOT } from '../../packages/tooling/setup.mjs';
import { namesUnder, PAGES, read, samplesIn } from './pages.mjs';

/** The texts of these have their element's name as a prefix, and are listed by its type. */
const OTHER_ELEMENTS = /^(habit|replay|puzzle|review|analysis|editor|daily|history|sound)/;

const manifest = JSON.parse(read('custom-elements.json'));
const elements = manifest.modules.flatMap((each) => each.declarations);
const COMMANDS = Object.keys(JSON.parse(read('package.json')).scripts)
  .filter((name) => name !== 'prepare')
  .map((name) => (['start', 'test'].includes(name) ? `npm ${name}` : `npm run ${name}`));

describe('the manual lists exactly what there is', () => {
  for (const [page, heading, names] of [
    ['reference', 'The rules', Object.keys(core)],
    [
      'accessibility',
      'Change any text',
      Object.keys(german).filter((key) => !OTHER_ELEMENTS.test(key)),
    ],
    ['testing', 'Commands', [...COMMANDS, '.ci/run']],
  ]) {
    it(`under ${heading}`, () =>
      assert.deepEqual(namesUnder(`docs/${page}.md`, heading), names.toSorted()));
  }
});

describe('the manifest, and so the reference', () => {
  const source = join(ROOT, 'packages/element/src');
  const sourceText = filesIn(source)
    .map((file) => readFileSync(join(source, file), 'utf8'))
    .join('');

  it('has every tag that an entry registers, but the two private ones', () => {
    const registered = [...sourceText.matchAll(/\bregister\('([\w-]+)'/g)].map(([, tag]) => tag);
    const listed = elements.map(({ tagName }) => tagName);
    assert.deepEqual(new Set([...listed, 'tm-tile', 'tm-overlay']), new Set(registered));
  });

  for (const { path, declarations } of manifest.modules) {
    const [{ name, tagName, attributes }] = declarations;
    it(`has every attribute of <${tagName}>, in a module that can be imported`, async () => {
      const { observedAttributes } = (await import(`tile-merge-game/${path}`))[name];
      const ofFields = attributes.filter(({ fieldName }) => fieldName).map(({ name }) => name);
      assert.deepEqual(ofFields.sort(), observedAttributes.toSorted());

      const section = read('docs/reference.md').split(`\n## \`<${tagName}>\``)[1].split('\n## ')[0];
      for (const attribute of ofFields) assert.ok(section.includes(`\`${attribute}\``), attribute);
    });
  }
});

it('the manual names the Debian packages that the Orca test asks for', () => {
  const [, packages] = /DEBIAN_PACKAGES =\s*'(.*)'/.exec(read('test/screen-reader/run.mjs'));
  assert.ok(samplesIn('docs/testing.md', 'sh').includes(`apt-get install ${packages}\n`));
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
