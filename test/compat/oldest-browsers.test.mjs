// Holds what is built to the oldest browsers in support.mjs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { filesIn, HAS_DEMO, ROOT } from '../../packages/tooling/setup.mjs';
import { lintFiles } from './lint-files.mjs';

/** Features that may be used with no fallback that the lint can see, and why. */
const EXCEPTIONS = {
  capture: "Lit reads an event listener's option, and not the file input's member of that name.",
  createPolicy: 'Called only where `trustedTypes` exists.',
  emptyScript: 'Lit reads it only where `trustedTypes` exists.',
  states: 'Used inside a try. Without custom states, only a theme that names one differs.',
  'text-wrap': 'Without it, lines break in the usual places.',
  'scrollbar-width': 'It is there for Firefox, and elsewhere the usual scroll bar will do.',
  'print-color-adjust: exact': 'It stands beside its -webkit- form, which older Chrome reads.',
  'forced-color-adjust': 'Safari has no forced colours to adjust.',
};

const CODE = /\.(js|css|html)$/;
const built = filesIn(join(ROOT, 'dist')).filter((file) => CODE.test(file));
const SCRIPTS = built.filter((file) => !/^(lib|site)\//.test(file));

const read = (file) => [file, readFileSync(join(ROOT, 'dist', file), 'utf8')];

function assertPasses(files) {
  const findings = lintFiles(files).filter(({ feature }) => !Object.hasOwn(EXCEPTIONS, feature));
  const lines = findings.map(
    ({ file, feature, browsers, where }) => `${file}: ${feature} fails in ${browsers}: ${where}`,
  );
  assert.deepEqual(lines, []);
}

describe('Chrome 111, Firefox 115 and Safari 16.4 can run', () => {
  it('the scripts, the themes and the single file', () => assertPasses(SCRIPTS.map(read)));

  it('the site', { skip: !HAS_DEMO }, () => {
    // The site has a copy of each script.
    const own = built.filter(
      (file) => file.startsWith('site/') && !SCRIPTS.includes(file.slice(5)),
    );
    assertPasses(own.map(read));
  });
});

describe('the lint for those browsers', () => {
  const featuresIn = (file, text) => lintFiles([[file, text]]).map(({ feature }) => feature);
  const DARK = 'light-dark(red,blue)';

  it('fails a built script when something newer gets into its CSS, its code or its worker', () => {
    for (const [script, from, to, feature] of [
      ['tile-merge-game.min.js', ':host{', ':host:has(b){', /:has fails in firefox/],
      ['tile-merge-game.min.js', 'Object.freeze', 'Object.groupBy', /groupBy fails in chrome/],
      ['tm-hint.min.js', /Float\d+Array/, 'Float16Array', /Float16Array fails/],
    ]) {
      const [, code] = read(script);
      assert.throws(() => assertPasses([[script, code.replace(from, to)]]), feature);
    }
  });

  const SAMPLES = {
    'a.css': {
      [`a{color:${DARK}}`]: ['light-dark()'],
      [`a{color:red;color:${DARK}}`]: [],
      [`a{color:${DARK};color:red}`]: ['light-dark()'],
      [`a{color:red;color:var(--a,${DARK})}`]: ['light-dark()'],
      [`a{--a:red;--a:${DARK}}`]: ['light-dark()'],
      [`@supports (color:${DARK}){a{--a:${DARK}}}`]: [],
      [`@supports (display:grid){a{--a:${DARK}}}`]: ['light-dark()'],
      [`@supports not (color:${DARK}){a{--a:${DARK}}}`]: ['light-dark()'],
      [`a{--a:${DARK}}@supports not (color:${DARK}){a{--a:red}}`]: [],
      [`a{--a:${DARK}}@supports not (color:${DARK}){b{--a:red}}`]: ['light-dark()'],
      'a:state(b),a:dir(rtl){top:0}': [':state', ':dir'],
      '@supports selector(:has(a)){a:has(b){top:0}}': [],
      'a{& b{top:0}}': ['nesting', 'nesting'],
      'a{b{top:0}}': ['nesting'],
      'a{height:2lh}': ['unit lh'],
      'a{color:rgb(from red r g b)}': ['rgb(from)'],
      'a{align-content:center}': ['align-content on a block'],
      'a{display:grid;align-content:center}': [],
      'a{display:flex}p a{align-content:center}': [],
      'a{display:flex}a p{align-content:center}': ['align-content on a block'],
      'a{user-select:none}': ['user-select'],
      'a{user-select:none;-webkit-user-select:none}': [],
      'a{grid-template-rows:subgrid}': ['grid-template-rows: subgrid'],
      '@starting-style{a{top:0}}': ['@starting-style'],
      '@media (scripting:none){a{top:0}}': ['@media (scripting)'],
    },
    'a.js': {
      'a.checkVisibility()': ['checkVisibility'],
      'a.checkVisibility?.()': [],
      'a?.checkVisibility()': ['checkVisibility'],
      'if(a.showPopover)a.showPopover()': [],
      'if(a.showPopover);a.showPopover()': ['showPopover'],
      '"share"in navigator&&navigator.share()': [],
      'Promise.withResolvers();AbortSignal.any([]);Promise.any([])': ['withResolvers', 'any'],
      'requestIdleCallback(a)': ['requestIdleCallback'],
      'a.union(b)': ['union'],
      'a={union(){}};a.union(b)': [],
      '/a/v': ['syntax after ES2022'],
      'c`a{width:${b}px;height:1lh}`': ['unit lh'],
    },
    'a.html': {
      '<style>a{top:1lh}</style><script>URL.canParse(a)</script>': ['unit lh', 'canParse'],
      '<p style="top:1lh">': ['unit lh'],
    },
  };
  for (const [file, samples] of Object.entries(SAMPLES)) {
    it(`tells a guarded use from a bare one in ${file}`, () => {
      const found = Object.keys(samples).map((text) => [text, featuresIn(file, text)]);
      assert.deepEqual(Object.fromEntries(found), samples);
    });
  }
});
