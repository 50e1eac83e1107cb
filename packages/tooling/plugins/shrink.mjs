// Minifies the game's script further, so that it keeps to its size limit with no terse source.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, ROOT } from '../setup.mjs';

const SOURCE = join(ROOT, 'packages/element/src');

/** The files whose classes and interfaces are the script's own affair. */
const INNER = /^(board|host|input|saves|state|text|view)\/.*\.ts$/;
/** The types that a page meets, or another script: a board from one may serve the game of another. */
const SHARED =
  /^(tile-merge-game|board\/(board|index|tiles)|host\/events|state\/rules|text\/(faces|localizer|translations))\.ts$/;

/** The names that Lit gives its private members. */
const LIT_PRIVATE = '_\\$[A-Z]\\w';

/**
 * The names of the members of the classes and types in some files.
 * @param {string} folder
 * @param {RegExp} pattern
 */
async function membersIn(folder, pattern) {
  const { default: ts } = await import('typescript');
  /** @type {Set<string>} */
  const names = new Set();
  /** @param {import('typescript').Node} node */
  const visit = (node) => {
    const isMember = ts.isClassElement(node) || ts.isTypeElement(node);
    if (isMember && node.name && ts.isIdentifier(node.name)) names.add(node.name.text);
    ts.forEachChild(node, visit);
  };
  for (const file of filesIn(folder).filter((each) => pattern.test(each))) {
    const text = readFileSync(join(folder, file), 'utf8');
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  }
  return names;
}

/**
 * The members that may be renamed: those that only inner types declare, and that no string could
 * name. The keys of a table are declared by no type, so they stay. Terser spares the DOM's names.
 * @param {string} code
 * @param {string} litCode
 */
async function privateMembers(code, litCode) {
  const { tokenizer, tokTypes } = await import('acorn');
  const strings = [...tokenizer(code, { ecmaVersion: 2022 })]
    .filter(({ type }) => type === tokTypes.string)
    .map(({ start, end }) => code.slice(start + 1, end - 1));
  const { ENGLISH } = await import(`file://${ROOT}/dist/lib/element/src/text/messages.js`);
  const kept = new Set([
    ...(await membersIn(SOURCE, SHARED)),
    ...(await membersIn(join(ROOT, 'packages/core/src'), /\.ts$/)),
    ...strings,
    ...`${Object.entries(ENGLISH)} ${litCode}`.split(/\W+/),
  ]);
  return [...(await membersIn(SOURCE, INNER))].filter((name) => !kept.has(name));
}

/**
 * Shortens the private CSS properties. Slotted elements of other scripts read `--_game-button`.
 * @param {string} code
 */
function withShortProperties(code) {
  const pattern = /--_(?!game-button)[a-z][a-z-]*/g;
  const names = [...new Set(code.match(pattern))];
  return code.replace(pattern, (name) => `--_tm${names.indexOf(name).toString(36)}`);
}

/**
 * Terser takes seconds to save a few percent more than esbuild, which only this script is worth.
 * @type {import('rollup').Plugin}
 */
export const shrink = {
  name: 'shrink',
  // The minifier of the styles leaves these spaces inside functions.
  transform: (code, file) =>
    /\.styles\.[jt]s$/.test(file)
      ? code.replace(/css ?`[^`]*`/g, (styles) => styles.replace(/(?<=,) | ([*/]) /g, '$1'))
      : undefined,
  async renderChunk(code, { modules }) {
    const { minify } = await import('terser');
    const litCode = Object.entries(modules)
      .flatMap(([file, module]) => (file.includes('node_modules') ? module.code : []))
      .join();
    const members = await privateMembers(code, litCode);
    const result = await minify(withShortProperties(code), {
      ecma: 2022,
      compress: {
        passes: 2,
        keep_fargs: false,
        pure_getters: true,
        unsafe: true,
        unsafe_arrows: true,
      },
      mangle: { properties: { regex: new RegExp(`^(${[...members, LIT_PRIVATE].join('|')})$`) } },
      format: { comments: false, ascii_only: true },
    });
    // One keyword compresses better than two.
    return result.code?.replace(/(?<=[;{}(:])const(?=[ {[])/g, 'let');
  },
};
