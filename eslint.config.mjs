import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** Imports run one way: main → server → app → routes → (views, sessions, solving) → engine. */
const layer = (files, forbidden, more = []) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `^(\\.\\.?/)+(${forbidden.join('|')})(/|$)` }, ...more] },
    ],
  },
});
const top = ['main', 'server', 'app', 'routes'];

export default defineConfig(
  { ignores: ['dist', 'build'] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { 'no-duplicate-imports': ['error', { allowSeparateTypeImports: true }] } },
  {
    files: ['{src,public,scripts,bench}/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  layer(['src/server.ts'], ['main']),
  layer(['src/app.ts'], ['main', 'server']),
  layer(['src/routes/**'], ['main', 'server', 'app']),
  layer(['src/views/**'], [...top, 'sessions', 'solving']),
  layer(['src/sessions/**'], [...top, 'views', 'solving']),
  layer(['src/solving/**'], [...top, 'views', 'sessions']),
  layer(
    ['src/engine/**'],
    [...top, 'views', 'sessions', 'solving', 'resources', 'settings'],
    [{ regex: '^[^.]', message: 'The engine is pure: no packages and no I/O.' }],
  ),
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'performance', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
    },
  },
);
