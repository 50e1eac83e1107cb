import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const UNSAFE_DIRECTIVES = { group: ['lit/directives/unsafe-*'], message: 'Text stays text.' };
const CORE_INSIDES = {
  regex: '/core/src/(?!(index|internal)\\.js$)',
  message: "Import core's index.js, or its internal.js.",
};

const PUBLIC_NAMES = 'The demo imports the package by its public names, as any site would.';

/** The element's folders. Each may import only from those in earlier rows. */
const ELEMENT_LAYERS = [
  ['state', 'worker'],
  ['saves'],
  ['host'],
  ['input'],
  ['text'],
  ['board', 'view'],
  ['hint', 'position-editor', 'replay', 'history', 'sound', 'themes'],
  ['analysis', 'review', 'daily'],
  ['locales'],
];

const restrictImports = (files, ...patterns) => ({
  files: [files].flat(),
  rules: { 'no-restricted-imports': ['error', { patterns: [UNSAFE_DIRECTIVES, ...patterns] }] },
});

const layers = ELEMENT_LAYERS.slice(0, -1).map((row, at) => {
  const later = ELEMENT_LAYERS.slice(at + 1).flat();
  return restrictImports(
    row.map((folder) => `packages/element/src/${folder}/**`),
    CORE_INSIDES,
    {
      regex: `^(\\.\\./)+(${later.join('|')})/`,
      message: `A file in ${row.join(' or ')} may not import from ${later.join(', ')}.`,
    },
  );
});

export default defineConfig(
  globalIgnores(['**/dist/']),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-restricted-properties': ['error', { property: 'innerHTML', message: 'Text stays text.' }],
    },
  },
  restrictImports('**/*.{js,mjs,jsx,ts,tsx}'),
  restrictImports('packages/**/*.ts', CORE_INSIDES),
  restrictImports('demo/**', {
    regex: '(^|/)(packages|dist)/',
    message: PUBLIC_NAMES,
  }),
  {
    // The rule above does not see `import()`.
    files: ['demo/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportExpression[source.value=/packages|dist/]',
          message: PUBLIC_NAMES,
        },
      ],
    },
  },
  layers,
  {
    files: ['packages/element/src/state/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage'] },
  },
  {
    files: ['**/*.{js,mjs,jsx}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [
      typescript.configs.strict,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
      litA11y.configs.recommended,
    ],
  },
  {
    files: ['{packages,demo}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
);
