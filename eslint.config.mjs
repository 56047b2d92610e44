import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import compat from 'eslint-plugin-compat';
import { Eta } from 'eta';
import ts from 'typescript-eslint';

const GAMES = readdirSync('src/engine/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** Imports run one way: main → server → app → routes → drawing → (views, players, solving) → engine. */
const layer = (files, forbidden, more = []) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `^(\\.\\.?/)+(${forbidden.join('|')})(/|$)` }, ...more] },
    ],
  },
});
const top = ['main', 'server', 'app', 'routes', 'drawing'];

const pairedDeclaration = {
  selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
  message: 'Write one declaration for each variable.',
};

const slowNormalising = {
  property: 'normalize',
  message: 'Use toNormalForm, which a long run of combining marks cannot slow down.',
};

/**
 * Forbids naming any of `games`: in an import, an address, a message's key or a comparison. The
 * name must stand alone, or between the punctuation of a path or a key, so prose is allowed.
 */
function namingNone(games) {
  const name = `/(^|[\\u002f.])(${games.join('|')})($|[\\u002f.?])/`;
  const message = 'Only a game’s own folders and the registries may name it. Ask its interface.';
  const selectors = [
    `Literal[value=${name}]`,
    `TemplateElement[value.cooked=${name}]`,
    `MemberExpression > Identifier.property[name=${name}]`,
    `Property > Identifier.key[name=${name}]`,
  ];
  const rules = selectors.map((selector) => ({ selector, message }));
  return { 'no-restricted-syntax': ['error', pairedDeclaration, ...rules] };
}

/** Lints a template as the JavaScript that Eta compiles it to. */
const eta = {
  preprocess: (text) => [
    { filename: 'compiled.js', text: `(it, options) => {${new Eta().compileToString(text)}}` },
  ],
  postprocess: ([problems]) => problems.filter(({ ruleId }) => ruleId === 'no-restricted-syntax'),
};

export default defineConfig(
  { ignores: ['dist', 'build'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      'no-duplicate-imports': ['error', { allowSeparateTypeImports: true }],
      'no-restricted-syntax': ['error', pairedDeclaration],
    },
  },
  {
    files: ['{src,public,scripts,bench}/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  // The page's scripts use only what the browsers of `browserslist` in package.json have.
  { files: ['public/script/**/*.ts'], ...compat.configs['flat/recommended'] },
  layer(['src/server.ts'], ['main']),
  layer(['src/app.ts'], ['main', 'server']),
  layer(['src/routes/**'], ['main', 'server', 'app']),
  layer(['src/views/**'], [...top, 'players', 'solving']),
  layer(['src/players/**'], [...top, 'views', 'solving']),
  layer(['src/solving/**'], [...top, 'views', 'players']),
  layer(['src/drawing/**'], [...top, 'players']),
  layer(['src/threads/**'], [...top, 'views', 'players', 'solving']),
  layer(
    ['src/engine/**'],
    [...top, 'views', 'players', 'solving', 'resources', 'settings'],
    [{ regex: '^(?!valibot$)[^.]', message: 'The engine is pure: no I/O, and only valibot.' }],
  ),
  { files: ['src/**/*.ts'], rules: { 'no-restricted-properties': ['error', slowNormalising] } },
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        slowNormalising,
        { object: 'Date', property: 'now' },
        { object: 'performance', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
    },
  },

  // Shared code names no game, and a game names no other. The files in `games` are the registries.
  { files: ['src/**/*.eta'], processor: eta },
  { files: ['src/**/*.{ts,js}'], ignores: ['src/*/games/*.ts'], rules: namingNone(GAMES) },
  GAMES.map((game) => ({
    files: [`src/**/games/${game}/**/*.{ts,js}`],
    rules: namingNone(GAMES.filter((other) => other !== game)),
  })),
);
