import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { architecture } from './tools/lint/architecture.js';
import { oldestBrowsers } from './tools/lint/oldest-browsers.js';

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
    },
  },
  {
    // chai asserts through properties, as in `expect(x).to.be.true`.
    files: ['test/**'],
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  architecture(import.meta.dirname),
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**', 'src/server/**'],
    plugins: { browsers: { rules: { oldest: oldestBrowsers } } },
    rules: { 'browsers/oldest': 'error' },
  },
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
