import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const BABYLON = { group: ['@babylonjs/*'], message: 'Babylon belongs to the view.' };
const BABYLON_INDEX = {
  regex: '^@babylonjs/(core|gui|loaders)$',
  message: 'Import Babylon by deep path, or the whole engine is bundled.',
};
const PACKAGES = { regex: '^[^.]', message: 'The model imports nothing.' };
const NODE = { group: ['node:*'], message: 'This layer also runs in the browser.' };
const layers = (...names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})(/|$)`,
  message: 'That layer is out of reach from here: see docs/architecture.md.',
});
const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const OUTSIDE_WORLD = [
  ...['window', 'document', 'navigator', 'location', 'localStorage', 'indexedDB', 'fetch'],
  ...['performance', 'setTimeout', 'setInterval', 'requestAnimationFrame', 'process'],
];
// Every other member of Math is random, or rounds differently from one engine to the next.
const EXACT_MATH = 'sqrt|abs|min|max|floor|ceil|round|trunc|sign|imul|fround|PI|SQRT2|SQRT1_2';

export default defineConfig(
  { ignores: ['dist', 'build', '.cache', 'test/fixtures'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.ts', 'tools/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: 'error',
      ...forbidImports(BABYLON_INDEX),
    },
  },
  {
    // chai asserts through properties, as in `expect(x).to.be.true`.
    files: ['test/**'],
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  {
    files: ['src/model/**'],
    rules: forbidImports(PACKAGES, layers('control', 'view', 'io', 'page', 'cli')),
  },
  {
    files: ['src/control/**'],
    rules: forbidImports(BABYLON, NODE, layers('view', 'io', 'page', 'cli')),
  },
  {
    files: ['src/view/**'],
    rules: forbidImports(BABYLON_INDEX, NODE, layers('io', 'page', 'cli')),
  },
  { files: ['src/io/**'], rules: forbidImports(BABYLON_INDEX, layers('view', 'page', 'cli')) },
  {
    files: ['src/model/**', 'src/control/**'],
    rules: {
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    files: ['src/model/**', 'src/control/bots/**'],
    rules: {
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD, 'Date'],
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[object.name='Math'][property.name!=/^(${EXACT_MATH})$/]`,
          message: 'This differs between JavaScript engines, so matches would too.',
        },
        {
          selector: "BinaryExpression[operator='**'], AssignmentExpression[operator='**=']",
          message: 'Powers differ between JavaScript engines: multiply.',
        },
      ],
    },
  },
);
