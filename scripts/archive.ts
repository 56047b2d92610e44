/** Builds dist/pegs-and-tiles.cjs, or the file given: the whole server in one file. */
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { loadResources } from '../src/resources';

const ROOT = join(__dirname, '..');
const FILE = process.argv[2] ?? join(ROOT, 'dist/pegs-and-tiles.cjs');

/** The notices of packages that come without a licence file. */
const NOTICES: Record<string, string> = {
  '@resvg/resvg-wasm': `This package is included unchanged, under the Mozilla Public License 2.0.
The licence: https://mozilla.org/MPL/2.0/
Its source code: https://github.com/yisibl/resvg-js
`,
};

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

/** The licence texts of the bundled packages, which must be distributed with their code. */
function licenceNotices(inputs: string[]): string {
  const folders = inputs.flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  // These packages are part of the resources, so the bundler does not list them.
  const embedded = ['node_modules/htmx.org', dirname(require.resolve('@resvg/resvg-wasm'))];
  const texts = ['.', ...embedded, ...new Set(folders)].map((folder) => {
    const read = (name: string): string => readFileSync(resolve(ROOT, folder, name), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const file = readdirSync(resolve(ROOT, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n${file ? read(file) : (NOTICES[name] ?? '')}`;
  });
  return texts.join('\n').replace(/^/gm, '// ');
}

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
