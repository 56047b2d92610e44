/**
 * Everything that the server needs besides its own code. Run from source, this module reads and
 * compiles the files; in the one-file build it is replaced by what it returned then.
 * @module
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, buildSync } from 'esbuild';
import { compilePageViews } from './page-views';
import type { ViewSources } from './views/views';

/** Text only, so that the build can write it as JSON. */
export interface Resources {
  version: string;
  /** Eta templates, by name. */
  templates: Record<string, string>;
  /** Static files, by name: text as it is, and images in base64. */
  files: Record<string, string>;
  images: Record<string, string>;
  /** Each language's messages as JSON, by its code. */
  messages: Record<string, string>;
  /** The code of a solver thread. */
  worker: string;
  /** The code of the thread that checks an imported file. */
  importWorker: string;
  /** The code of the thread that draws pictures. */
  pictureWorker: string;
  /** The WebAssembly of resvg, gzipped and in base64. Only that thread unpacks it. */
  rasteriser: string;
  /** The games' precomputed tables in base64, by name. */
  tables: Record<string, string>;
}

const ROOT = join(__dirname, '..');

function read(path: string, encoding: BufferEncoding = 'utf8'): string {
  return readFileSync(join(ROOT, path), encoding);
}

/** The oldest browsers, from `browserslist` in package.json. esbuild rewrites newer syntax for them, or fails. */
const OLDEST_BROWSERS: string[] = JSON.parse(read('package.json')).browserslist.map(
  (query: string) => query.replace(/(_saf)? >= /, ''),
);

const BROWSER: BuildOptions = { target: OLDEST_BROWSERS, charset: 'utf8' };

function bundle(options: BuildOptions): string {
  return buildSync({ bundle: true, minify: true, ...options, write: false }).outputFiles[0].text;
}

function compile(path: string, options: BuildOptions): string {
  return bundle({ entryPoints: [join(ROOT, path)], ...options });
}

/** The script for instant play, with its templates, and for each language the messages that it needs. */
function compileInstantPlay(sources: ViewSources): Record<string, string> {
  const script = compile('public/script/instant.ts', BROWSER);
  const { templates, messages } = compilePageViews(sources);
  const bundleText = (contents: string): string =>
    bundle({ ...BROWSER, stdin: { contents, resolveDir: ROOT } });
  const languages = messages.map(([language, code]) => [
    `messages-${language}.js`,
    bundleText(code),
  ]);
  return { 'instant.js': bundleText(templates) + script, ...Object.fromEntries(languages) };
}

/** Loads each file under `folder` that has this ending, by its path there without the ending. */
function loadAll(
  folder: string,
  ending: string,
  load: (path: string) => string,
  newEnding: string = '',
): Record<string, string> {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names
      .filter((name) => name.endsWith(ending))
      .map((name) => name.replaceAll('\\', '/'))
      .map((name) => [name.slice(0, -ending.length) + newEnding, load(`${folder}/${name}`)]),
  );
}

/** Each language's messages as JSON, by its code. */
export function loadMessages(): Record<string, string> {
  return loadAll('data/messages', '.json', read);
}

/** The Eta templates, by name. */
export function loadTemplates(): Record<string, string> {
  return loadAll('src/views', '.eta', read);
}

/** Reads the resources from the source tree. */
export function loadResources(): Resources {
  const script = (path: string): string => compile(path, BROWSER);
  const sources = { templates: loadTemplates(), messages: loadMessages() };
  const style = (path: string): string => compile(path, { target: OLDEST_BROWSERS });
  return {
    version: JSON.parse(read('package.json')).version,
    ...sources,
    files: {
      'htmx.js': readFileSync(require.resolve('htmx.org/dist/htmx.min.js'), 'utf8'),
      'early.js': script('public/script/early.ts'),
      'client.js': script('public/script/client.ts'),
      'background.js': script('public/script/background.ts'),
      'service-worker.js': script('public/script/offline/service-worker.ts'),
      ...compileInstantPlay(sources),
      'style.css': style('public/style/style.css'),
      ...loadAll('public/script/pages', '.ts', script, '.js'),
      ...loadAll('public/style/pages', '.css', style, '.css'),
      ...loadAll('public/icons', '.svg', read, '.svg'),
    },
    images: loadAll('public/icons', '.png', (path) => read(path, 'base64'), '.png'),
    // Compiled here, because ts-node in every thread would load TypeScript in each of them.
    worker: compile('src/solving/worker.ts', { platform: 'node', target: 'node20' }),
    importWorker: compile('src/players/import/worker.ts', { platform: 'node', target: 'node20' }),
    pictureWorker: compile('src/drawing/worker.ts', { platform: 'node', target: 'node20' }),
    rasteriser: gzipSync(readFileSync(require.resolve('@resvg/resvg-wasm/index_bg.wasm'))).toString(
      'base64',
    ),
    tables: loadAll('data', '.bin', (path) => read(path, 'base64')),
  };
}
