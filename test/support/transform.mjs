import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync, version } from 'esbuild';

/**
 * Large packages, which a worker's test files share. They see no mocks or fake timers. Express is
 * not among them, because it would not recognise the sandbox's promises.
 */
const SHARED = [
  ...['node-sqlite3-wasm', 'pino', 'redis', '@messageformat/core'],
  ...['@axe-core/playwright', 'cheerio/slim', 'esbuild', 'playwright-core', 'supertest'],
];
const SHARED_REQUIRE = new RegExp(`\\brequire(?=\\("(${SHARED.join('|')})"\\))`, 'g');

const OPTIONS = {
  loader: 'ts',
  format: 'cjs',
  target: 'node20',
  sourcemap: 'inline',
  // esbuild makes each export a getter, which is slow in the solver's inner loops.
  footer: 'module.exports = { __esModule: true, ...module.exports };',
};

const ownSource = readFileSync(fileURLToPath(import.meta.url), 'utf8');

/** Compiles TypeScript for Jest with esbuild, as the one-file build does. */
export default {
  process(source, sourcefile) {
    const { code } = transformSync(source, { ...OPTIONS, sourcefile });
    // The global setup runs outside the test environment, and so has no `requireShared`.
    return { code: code.replace(SHARED_REQUIRE, '(globalThis.requireShared ?? require)') };
  },
  getCacheKey: (source, path) =>
    createHash('sha1').update([version, ownSource, path, source].join('\0')).digest('hex'),
};
