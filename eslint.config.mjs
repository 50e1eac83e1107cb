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

const EXPORTED_LET = {
  selector: 'ExportNamedDeclaration > VariableDeclaration[kind=let]',
  message: "The demo's later chunks would keep its first value: see plugins/inline-script.mjs.",
};

const restrictImports = (files, ...patterns) => ({
  files: [files].flat(),
  rules: { 'no-restricted-imports': ['error', { patterns: [UNSAFE_DIRECTIVES, ...patterns] }] },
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
  { files: ['packages/*/src/**'], rules: { 'no-restricted-syntax': ['error', EXPORTED_LET] } },
  {
    // The rule above does not see `import()`.
    files: ['demo/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        EXPORTED_LET,
        {
          selector: 'ImportExpression[source.value=/packages|dist/]',
          message: PUBLIC_NAMES,
        },
      ],
    },
  },
  {
    files: ['packages/element/src/elements/game/state/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage'] },
  },
  {
    files: ['**/*.{js,cjs,mjs,jsx}'],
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
