// Leaves out of the game's script the parts of Lit that our elements replace with their own. An
// edit that stops applying breaks nothing, and the test of the script's size tells of it.

/** `BaseElement` makes the style sheets, from plain text. */
const STYLES = `
  export const css = (texts, ...values) => String.raw({ raw: texts }, ...values);
  export const unsafeCSS = (text) => text;
  export let CSSResult, supportsAdoptingStyleSheets, getCompatibleStyle, adoptStyles;`;

/** @type {[RegExp, string][]} */
const EDITS = [
  [
    /this\.elementStyles=this\.finalizeStyles\(this\.styles\)\}static finalizeStyles.*?return \w\}/,
    '}',
  ],
  // Every attribute that is not text has a converter of ours.
  [
    /\{toAttribute\(\w,\w\)\{switch.*?return \w\}\}/,
    '{toAttribute:(value)=>value,fromAttribute:(text)=>text}',
  ],
  // We use no decorators, and no browser that we support needs a polyfill.
  [/const \w=this\[Symbol\.metadata\];.*?\}(?=this)/, ''],
  [/\w\.\w+PolyfillSupport/, 'undefined'],
];

/** @type {import('rollup').Plugin} */
export const leanLit = {
  name: 'lean-lit',
  transform(code, file) {
    if (!file.includes('node_modules')) return undefined;
    if (file.endsWith('css-tag.js')) return STYLES;
    return EDITS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), code);
  },
};
