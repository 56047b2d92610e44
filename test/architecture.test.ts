import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { load } from 'cheerio/slim';
import { GAME_NAMES } from '../src/engine/games/names';
import { loadMessages, loadTemplates } from '../src/resources';
import { Views } from '../src/views/views';
import { missingFields, strictTemplates } from './support/strict-templates';

test('no module imports itself by way of others, even for a type', () => {
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']*)'/g)]
      .map(([, name]) => join(dirname(file), name))
      .flatMap((path) => [`${path}.ts`, `${path}/index.ts`].filter(existsSync));
  const cycles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const next of importsOf(file)) visit(next, [...path, file]);
      done.add(file);
    }
  }
  for (const name of readdirSync('src', { recursive: true })) {
    if (name.endsWith('.ts')) visit(join('src', name), []);
  }
  expect(done.size).toBeGreaterThan(100);
  expect(cycles).toEqual([]);
});

describe('the play code, bundled for a browser', () => {
  const { metafile, outputFiles } = buildSync({
    stdin: {
      resolveDir: 'src',
      contents: `
        export { parseCommand } from './engine/play/command';
        export { reduce } from './engine/play/reduce';
        export { newPlay } from './engine/play/play';
        export { defaultPuzzle } from './engine/games';
        export { liveHtml } from './views/play/live';
        export { Views } from './views/views';`,
    },
    bundle: true,
    platform: 'browser',
    // This is Eta without its loader of files.
    alias: { eta: 'eta/core' },
    globalName: 'bundle',
    metafile: true,
    write: false,
  });

  test('has no packs, lessons or solver', () => {
    const heavy =
      /^data\/|\/packs\/|lessons\/lessons|\/solvers?[./]|\/search|\/generator\/|solving/;
    const inputs = Object.keys(metafile.inputs).filter((name) => !name.includes('node_modules'));
    expect(inputs).toContain('src/engine/games/pegs/rules.ts');
    expect(inputs.filter((name) => heavy.test(name))).toEqual([]);
  });

  test.each(GAME_NAMES)('plays a move of %s and renders it, with nothing of Node’s', (game) => {
    const bundle = runInNewContext(`${outputFiles[0].text}; bundle`);
    const puzzle = bundle.defaultPuzzle(game);
    const [move] = puzzle.rules.moves(puzzle.start);
    const field = { name: 'cell', value: `${move.to}`, from: `${move.from}` };
    const command = bundle.parseCommand(puzzle, field).value;
    const { play } = bundle.reduce(bundle.newPlay(puzzle), command);
    const views = new bundle.Views(
      { templates: loadTemplates(), messages: loadMessages() },
      {},
      '',
    );
    const viewer = views.viewer({ language: 'en', preferences: {} });
    const $ = load(
      bundle.liveHtml(viewer, { play, facts: { caption: '', onward: [] }, notes: {} }),
    );
    expect($(`[data-cell=${move.from}]`).attr('data-state')).toBe('empty');
    expect([$('#moves li').length, $('#status').attr('data-outcome')]).toEqual([1, 'playing']);
    expect($('#message').text()).not.toBe('');
  });
});

test('a template that reads a field that its data lacks is noticed', () => {
  const templates = strictTemplates({ page: '<% if (it.card.nmae || it.card.note) { %>x<% } %>' });
  new Views({ templates }, {}, '').render('page', { card: { name: 'a', note: undefined } });
  expect(missingFields.splice(0)).toEqual(['page: it.card.nmae']);
});
