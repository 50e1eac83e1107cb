import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import * as core from '../../dist/lib/core/src/index.js';
import german from '../../dist/lib/element/src/locales/de.js';
import * as helpers from '../../dist/lib/element/src/page.js';
import { filesIn, HAS_DEMO, ROOT } from '../../packages/tooling/setup.mjs';
import { deadLinks, namesUnder, PAGES, read, samplesIn } from './pages.mjs';

const manifest = JSON.parse(read('custom-elements.json'));
const elements = manifest.modules.flatMap((each) => each.declarations);
const COMMANDS = Object.keys(JSON.parse(read('package.json')).scripts)
  .filter((name) => name !== 'prepare')
  .map((name) => (['start', 'test'].includes(name) ? `npm ${name}` : `npm run ${name}`));

/** These come from `HTMLElement` or Lit, and need no entry. */
const STANDARD_MEMBERS = ['constructor', 'blur', 'connectedCallback', 'disconnectedCallback'];

/** The public members in a class's declaration file, and in those of the classes that it extends. */
function publicMembersIn(file) {
  // An internal member is a comment with `@internal`, and the line after it.
  const types = read(file).replace(/@internal[^]*?\*\/\n.*/g, '');
  const [, base, body] = /class \w+ extends (\w+) \{(.*)/s.exec(types);
  const own = body.match(/(?<=^ {4}(?:[gs]et |readonly )?)\w+(?=[?:(])/gm) ?? [];
  const [, from] = new RegExp(`import .*\\b${base}\\b.* from '(.*)'`).exec(types);
  const inherited =
    from === 'lit' ? [] : publicMembersIn(join(dirname(file), from.replace(/js$/, 'd.ts')));
  return new Set([...own, ...inherited].filter((name) => !STANDARD_MEMBERS.includes(name)));
}

describe('the manual lists exactly what there is', () => {
  for (const [page, heading, names] of [
    ['reference', 'The rules', Object.keys(core)],
    ['reference', 'Helpers for a page', Object.keys(helpers)],
    ['testing', 'Commands', [...COMMANDS, '.ci/run']],
  ]) {
    it(`under ${heading}`, () =>
      assert.deepEqual(namesUnder(`docs/${page}.md`, heading), names.toSorted()));
  }

  it('among the message keys', () => {
    const listed = read('docs/messages.md').match(/(?<=^\| `)\w+/gm);
    assert.deepEqual(new Set(listed), new Set(Object.keys(german)));
  });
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
    const [element] = declarations;
    const { name, tagName, attributes, members, events = [] } = element;
    it(`has every attribute of <${tagName}>, in a module that can be imported`, async () => {
      const { observedAttributes } = (await import(`tile-merge-game/${path}`))[name];
      const ofFields = attributes.filter(({ fieldName }) => fieldName).map(({ name }) => name);
      assert.deepEqual(ofFields.sort(), observedAttributes.toSorted());
    });

    it(`has every public member of <${tagName}>, inherited ones too`, () => {
      const own = path.replace(/([\w-]+)\/index\.js$/, '$1/$1.d.ts');
      assert.deepEqual(new Set(members.map(({ name }) => name)), publicMembersIn(own));
    });

    it(`gives everything of <${tagName}> a description, and a type that is explained`, () => {
      const explained = [...namesUnder('docs/reference.md', 'Types'), 'Promise', 'FocusOptions'];
      for (const item of Object.values(element).filter(Array.isArray).flat())
        assert.match(item.description ?? '', /\w.*[.`"]$/s, item.name);

      const parameters = members.flatMap((member) => member.parameters ?? []);
      for (const item of [...attributes, ...members, ...parameters, ...events]) {
        const { text } = item.type ?? item.return.type;
        assert.doesNotMatch(text, /\b(any|unknown)\b/, item.name);
        // The keys of `messages` have a page of their own.
        if (item.name === 'messages') continue;
        for (const type of text.match(/\b(?!CustomEvent)[A-Z]\w+/g) ?? [])
          assert.ok(explained.includes(type), `${item.name}: ${type}`);
      }
    });
  }
});

it('the manual names the Debian packages that the Orca test asks for', () => {
  const [, packages] = /DEBIAN_PACKAGES =\s*'(.*)'/.exec(read('test/screen-reader/run.mjs'));
  assert.ok(samplesIn('docs/testing.md', 'sh').includes(`apt-get install ${packages}\n`));
});

it('every link in the manual leads to a file, and to a heading in it', () => {
  const dead = deadLinks(ROOT, [...PAGES, 'CHANGELOG.md']);
  assert.deepEqual(
    dead.filter((link) => HAS_DEMO || !link.includes('../demo/')),
    [],
  );
});
