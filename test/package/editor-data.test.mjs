// The editor data. VS Code's is put to the language service that VS Code itself runs.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import htmlService from 'vscode-html-languageservice';
import { read, samplesIn } from '../docs/pages.mjs';

const { getLanguageService, newHTMLDataProvider, TextDocument } = htmlService;

const TAGS = JSON.parse(read('custom-elements.json')).modules.flatMap((each) => each.declarations);
const namesOf = (items = []) => items.map(({ name }) => name);

describe('VS Code, with the setting from the manual', () => {
  const [path] = JSON.parse(samplesIn('docs/frameworks.md', 'json')[0])['html.customData'];
  const data = JSON.parse(read(path.replace('./node_modules/tile-merge-game/', '')));
  const service = getLanguageService({
    useDefaultDataProvider: false,
    customDataProviders: [newHTMLDataProvider('tile-merge', data)],
  });

  /** Calls the service with the cursor where `html` has a bar. */
  function ask(method, html) {
    const page = TextDocument.create('file:///page.html', 'html', 1, html.replace('|', ''));
    return service[method](
      page,
      page.positionAt(html.indexOf('|')),
      service.parseHTMLDocument(page),
    );
  }
  // The service offers a doctype and `data-` by itself.
  const offers = (html) =>
    ask('doComplete', html).items.filter(({ label }) => !/^(!DOCTYPE|data-)$/.test(label));
  const labels = (html) => offers(html).map(({ label }) => label);

  it('offers every tag, and their attributes', () => {
    assert.deepEqual(labels('<|').sort(), TAGS.map(({ tagName }) => tagName).sort());
    for (const { tagName, attributes } of TAGS) {
      assert.deepEqual(labels(`<${tagName} |>`), namesOf(attributes));
    }
  });

  it('writes a boolean attribute with no value', () => {
    const typed = (name) =>
      offers('<tile-merge-game |>').find(({ label }) => label === name).textEdit.newText;
    assert.deepEqual(['paused', 'max-moves'].map(typed), ['paused', 'max-moves="$1"']);
  });

  it('offers the values of keys', () => {
    assert.deepEqual(labels('<tile-merge-game keys="|">'), ['wasd', 'vim', 'arrows']);
  });

  it('explains a tag and an attribute on hover', () => {
    assert.match(ask('doHover', '<tm-h|int></tm-hint>').contents.value, /Hint/);
    assert.match(ask('doHover', '<tile-merge-game si|ze="4">').contents.value, /3 to 8/);
  });
});

it("JetBrains' web-types have this version's tags, attributes, slots and events", () => {
  const { name, version, contributions } = JSON.parse(read('dist/web-types.json'));
  const packageJson = JSON.parse(read('package.json'));
  assert.deepEqual([name, version], [packageJson.name, packageJson.version]);
  assert.deepEqual(
    contributions.html.elements.map((tag) => [
      tag.name,
      ...[tag.attributes, tag.slots, tag.js.events].map(namesOf),
    ]),
    TAGS.map((tag) => [tag.tagName, ...[tag.attributes, tag.slots, tag.events].map(namesOf)]),
  );
});
