/** Builds dist/pegs-and-tiles.cjs, or the file given: the whole server in one file. */
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { loadResources } from '../src/resources';
import { licenceNotices } from './licences';

const ROOT = join(__dirname, '..');
const FILE = process.argv[2] ?? join(ROOT, 'dist/pegs-and-tiles.cjs');

const inlineFiles: Plugin = {
  name: 'inline-files',
  setup(builder) {
    builder.onLoad({ filter: /src[\\/]resources\.ts$/ }, () => ({
      contents: `export const loadResources = () => (${JSON.stringify(loadResources())});`,
    }));
    builder.onLoad({ filter: /node-sqlite3-wasm\.js$/ }, ({ path }) => {
      const wasm = readFileSync(path.replace(/js$/, 'wasm'), 'base64');
      const source = readFileSync(path, 'utf8');
      const reading = 'return readBinary(file)';
      if (!source.includes(reading))
        throw new Error('SQLite no longer reads its .wasm as expected');
      return { contents: source.replace(reading, `return Buffer.from("${wasm}", "base64")`) };
    });
  },
};

/** Node keeps the source in memory, and one non-ASCII character can double its size there. */
function escapeNonAscii(code: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[\u0080-\uffff]/g, escape);
}

async function main(): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/main.ts'],
    bundle: true,
    platform: 'node',
    // Without a target, esbuild uses functions that Node 20 lacks.
    target: 'node20',
    banner: { js: '#!/usr/bin/env node' },
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    write: false,
    plugins: [inlineFiles],
  });
  mkdirSync(dirname(FILE), { recursive: true });
  writeFileSync(
    FILE,
    escapeNonAscii(`${outputFiles[0].text}\n${licenceNotices(Object.keys(metafile.inputs))}\n`),
  );
  chmodSync(FILE, 0o755);
}

void main();
