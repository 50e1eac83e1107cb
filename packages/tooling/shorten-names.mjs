// Lets the script-tag build shorten the names of its internal properties, which a minifier cannot
// tell from those that a page, the browser or a string refers to.
import { readdirSync, readFileSync } from 'node:fs';
import { minify } from 'terser';
import ts from 'typescript';

const TYPESCRIPT_LIB = 'node_modules/typescript/lib';

/** Every name that is declared in one of these files is kept. Add any new file of public types. */
const PUBLIC_TYPES = [
  ...['game', 'record', 'setup'].map((file) => `dist/lib/core/src/${file}.d.ts`),
  'dist/lib/solver/src/best-move.d.ts',
  ...['tile-merge-game', 'hint/hint', 'host/events', 'state/rules', 'text/messages'].map(
    (file) => `dist/lib/element/src/${file}.d.ts`,
  ),
  'node_modules/@lit/reactive-element/reactive-element.d.ts',
  'node_modules/@lit/reactive-element/reactive-controller.d.ts',
  'node_modules/lit-element/lit-element.d.ts',
  ...readdirSync(TYPESCRIPT_LIB)
    .filter((file) => /^lib\.(dom|es).*\.d\.ts$/.test(file))
    .map((file) => `${TYPESCRIPT_LIB}/${file}`),
];

/**
 * @param {string} code
 * @param {(node: ts.Node) => void} visit
 */
function walk(code, visit) {
  /** @param {ts.Node} node */
  function descend(node) {
    visit(node);
    ts.forEachChild(node, descend);
  }
  descend(ts.createSourceFile('walked.ts', code, ts.ScriptTarget.Latest, true));
}

/** @param {string} bundle */
function namesToKeep(bundle) {
  /** @type {string[]} */
  const names = [];
  for (const file of PUBLIC_TYPES) {
    walk(readFileSync(file, 'utf8'), (node) => {
      const isMember = ts.isClassElement(node) || ts.isTypeElement(node);
      if (isMember && node.name) names.push(node.name.getText());
    });
  }
  walk(bundle, (node) => {
    if (!ts.isStringLiteral(node) && !ts.isTemplateLiteralToken(node)) return;
    // A whole string can be a key, and so can a message's {placeholder} and a template's .binding=.
    names.push(node.text, ...(node.text.match(/(?<=\{)\w+(?=\})|(?<=\.)\w+(?==)/g) ?? []));
  });
  return names;
}

/**
 * A Rollup plugin that minifies a script, internal property names included.
 * @param {import('terser').MinifyOptions} options
 * @returns {import('rollup').Plugin}
 */
export function minifyWithShortNames(options) {
  return {
    name: 'minify-with-short-names',
    async renderChunk(code) {
      // Names of keys, such as KeyW and k, are looked up by what an event says.
      const properties = { regex: /^[a-z_$].+/, reserved: namesToKeep(code) };
      return (await minify(code, { ...options, mangle: { properties } })).code;
    },
  };
}
