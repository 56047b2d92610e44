/**
 * Everything that the server needs besides its own code. Run from source, this module reads and
 * compiles the files; in the one-file build it is replaced by what it returned then.
 * @module
 */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync, type BuildOptions } from 'esbuild';

/** Text only, so that the build can write it as JSON. */
export interface Resources {
  version: string;
  /** Eta templates, by name. */
  templates: Record<string, string>;
  /** Static files, by name. */
  files: Record<string, string>;
  /** The code of a solver thread. */
  worker: string;
  /** The central game's table, in base64. */
  centralTable: string;
}

const ROOT = join(__dirname, '..');

function read(path: string, encoding: BufferEncoding = 'utf8'): string {
  return readFileSync(join(ROOT, path), encoding);
}

function compile(path: string, options: BuildOptions): string {
  const entryPoints = [join(ROOT, path)];
  const built = buildSync({ entryPoints, bundle: true, minify: true, ...options, write: false });
  return built.outputFiles[0].text;
}

/** Reads the resources from the source tree. */
export function loadResources(): Resources {
  const folder = 'src/views/templates';
  return {
    version: JSON.parse(read('package.json')).version,
    templates: Object.fromEntries(
      readdirSync(join(ROOT, folder)).map((name) => [
        basename(name, '.eta'),
        read(`${folder}/${name}`),
      ]),
    ),
    files: {
      'htmx.js': readFileSync(require.resolve('htmx.org/dist/htmx.min.js'), 'utf8'),
      'client.js': compile('public/script/client.ts', { target: 'es2022' }),
      'style.css': compile('public/style/style.css', { target: ['chrome111', 'safari16.4'] }),
      'icon.svg': read('public/icon.svg'),
    },
    // Compiled here, because ts-node in every thread would load TypeScript in each of them.
    worker: compile('src/solving/worker.ts', { platform: 'node', target: 'node20' }),
    centralTable: read('data/central.bin', 'base64'),
  };
}
