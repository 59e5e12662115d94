import css from '@eslint/css';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { depConstraints } from './tools/workspace/boundaries.js';
import { colours } from './tools/lint/colours.js';
import { files } from './tools/lint/files.js';

const CODE = ['**/*.{js,ts,tsx}'];
const TESTS = ['**/*.test.{ts,tsx}', '**/test/**', 'apps/e2e/**', 'libs/testing/server/**'];
const STORIES = ['**/*.stories.tsx'];

// A library's tests may use a fixture that is built on that library.
const boundaries = {
  depConstraints,
  ignoredCircularDependencies: ['testing-web', 'testing-database'].map((name) => [name, `!${name}`]),
};

// One library is linted fastest with its own types. All of them at once would not fit in memory that way.
const serverTypes = process.argv.includes('.')
  ? { project: 'tools/lint/tsconfig.server.json' }
  : { projectService: true };

export default defineConfig(
  globalIgnores(['**/dist', '.nx', '.cache', '.data', 'test-results', 'playwright-report']),
  {
    files: CODE,
    extends: [js.configs.recommended, tseslint.configs.strict],
    languageOptions: { globals: globals.node },
    plugins: { '@nx': nx, files },
    rules: {
      'files/dashed-name': 'error',
      'files/no-import-circle': 'error',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{apps,libs,tools}/**/*.{js,ts,tsx}'],
    rules: { '@nx/enforce-module-boundaries': ['error', boundaries] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: [
      'libs/web/**/*.{ts,tsx}',
      'libs/testing/web/**/*.{ts,tsx}',
      'apps/*/src/**/*.tsx',
      'apps/backoffice/src/**/*.ts',
    ],
    ignores: ['apps/backoffice/src/kit/route-types.ts'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': [
        'error',
        ...['zod', '@pavilion/contract/schemas'].map((name) => ({
          name,
          message:
            'The schema library stays out of the browser: import types and constants from @pavilion/contract.',
        })),
      ],
    },
  },
  {
    files: ['{apps,libs,.storybook}/**/*.css'],
    language: 'css/css',
    languageOptions: { tolerant: true },
    plugins: { css, colours, files },
    rules: {
      'files/dashed-name': 'error',
      'colours/no-literal-in-css': 'error',
      'css/no-empty-blocks': 'error',
    },
  },
  {
    files: ['{apps,libs/web,.storybook}/**/*.tsx', 'libs/web/**/*.ts'],
    ignores: TESTS,
    plugins: { colours },
    rules: { 'colours/no-literal-in-code': 'error' },
  },
  {
    // A forgotten await on the server can move money outside its transaction.
    files: ['libs/server/**/*.ts', 'apps/server/src/**/*.ts'],
    ignores: TESTS,
    languageOptions: {
      parserOptions: { ...serverTypes, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: [...TESTS, ...STORIES],
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          ...boundaries,
          allow: [
            '@pavilion/testing-web',
            '@pavilion/testing-database',
            '@pavilion/testing-server',
            '@pavilion/testing-server/*',
          ],
        },
      ],
    },
  },
  {
    // The test server is the server app itself. And all error codes are one list, though each stands with its domain.
    files: ['libs/testing/server/**', 'libs/shared/contract/core/src/errors.ts'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  {
    files: TESTS,
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-non-null-assertion': 'off', '@typescript-eslint/no-explicit-any': 'off' },
  },
);
