// Holds the reference in docs/history.md to the built module and its types.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import * as built from '../../dist/lib/element/src/history/index.js';
import { ROOT } from '../../packages/tooling/setup.mjs';
import { read } from './pages.mjs';

const FOLDER = 'dist/lib/element/src/history';
const PAGE = read('docs/history.md');

const entry = join(ROOT, FOLDER, 'index.d.ts');
const program = ts.createProgram([entry], {
  module: ts.ModuleKind.NodeNext,
  strict: true,
  types: [],
});
const checker = program.getTypeChecker();
const exported = new Map(
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .map((alias) => [alias.name, checker.getAliasedSymbol(alias)]),
);
const typeNames = [...exported.keys()].filter((name) => !(name in built));

const typeOf = (name) => checker.getDeclaredTypeOfSymbol(exported.get(name));
const variantsOf = (type) => (type.isUnion() ? type.types : [type]);
const isInternal = (member) => member.getJsDocTags().some(({ name }) => name === 'internal');

/** A type's public members, without those of a base type that is the DOM's or has its own entry. */
function membersOf(name) {
  const type = typeOf(name);
  const inherited = (type.getBaseTypes() ?? [])
    .filter(({ symbol }) => symbol.name === 'EventTarget' || exported.has(symbol.name))
    .flatMap((base) => base.getProperties().map((member) => member.name));
  return variantsOf(type)
    .flatMap((variant) => variant.getProperties())
    .filter((member) => !isInternal(member) && !member.name.startsWith('#'))
    .filter((member) => !inherited.includes(member.name));
}

const typesOfField = (type, name) =>
  variantsOf(type)
    .flatMap((variant) => variant.getProperty(name) ?? [])
    .map((field) => checker.getTypeOfSymbol(field));

/** The text under a heading, as far as the next one of the same level. */
const under = (marks, heading) =>
  PAGE.split(`\n${marks} `).find((text) => text.startsWith(`${heading}\n`)) ?? '';

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
const entriesUnder = (heading) => namesIn(under('##', heading), /^### `(\w+).*`\n\n[^#]/gm);
const rowsIn = (text) => namesIn(text.split('\n## ')[0], /^\| `([\w-]+)/gm);
const sorted = (names) => [...new Set(names)].sort();

describe("the history's page has an entry for exactly", () => {
  it('the exports', () => assert.deepEqual(entriesUnder('Exports'), sorted(Object.keys(built))));

  it('the exported types', () => assert.deepEqual(entriesUnder('Types'), sorted(typeNames)));

  it('the public members of a history', () => {
    const names = membersOf('GameHistory').map(({ name }) => name);
    assert.deepEqual(entriesUnder('Members of a history'), sorted(names));
  });

  it('the events', () => {
    const fired = namesIn(read(`${FOLDER}/history.js`), /new \w*Event\(['"]([\w-]+)/g);
    assert.deepEqual(entriesUnder('Events'), sorted(fired));
  });

  for (const type of typeNames) {
    it(`the fields of ${type}`, () => {
      const names = membersOf(type).map(({ name }) => name);
      assert.deepEqual(rowsIn(under('###', `\`${type}\``)), sorted(names));
    });
  }

  it('the error codes', () => {
    const codes = typeNames
      .flatMap((name) => typesOfField(typeOf(name), 'error'))
      .flatMap((error) => typesOfField(error, 'code'))
      .flatMap(variantsOf)
      .map(({ value }) => value);
    assert.deepEqual(rowsIn(under('##', 'Error codes')), sorted(codes));
  });
});
