/**
 * The templates and static files, ready to use.
 * @module
 */
import { createHash } from 'node:crypto';
import { Eta } from 'eta';
import { GAMES } from '../engine/games';
import type { Resources } from '../resources';
import { BOARD_IDS, boardStyle, woodView } from './art';
import { skinOf } from './skins';

const SECTIONS = [
  ...GAMES.map((game) => ({ id: game.name, name: skinOf(game).label })),
  { id: 'puzzles', name: 'Puzzles' },
  { id: 'help', name: 'Help' },
];

/** Templates are indented for reading. A line break next to a tag is nothing; in text, a space. */
function unindent(template: string): string {
  return template.replace(/(?<=>)\n\s*|\n\s*(?=<)/g, '').replace(/\n\s*/g, ' ');
}

/** Renders pages and fragments. */
export class Views {
  /** The static files by address. An address changes whenever its content does. */
  readonly assets = new Map<string, string>();
  /** The same addresses, by the plain names of the files. */
  readonly urls: Record<string, string> = {};
  // Eta's own `include` copies the caller's data into each partial, which is slow and leaks names.
  private readonly eta = new Eta({
    autoTrim: false,
    functionHeader: 'const partial = (name, data) => this.render(`@${name}`, data);',
  });

  constructor({ templates, files }: Pick<Resources, 'templates' | 'files'>) {
    for (const [name, text] of Object.entries(templates)) {
      this.eta.loadTemplate(`@${name}`, unindent(text));
    }
    const boards = BOARD_IDS.map((id) =>
      boardStyle(id, this.addAsset(`${id}.svg`, this.render('wood', woodView(id)))),
    );
    const styled = { ...files, 'style.css': files['style.css'] + boards.join('') };
    for (const [name, text] of Object.entries(styled)) this.addAsset(name, text);
  }

  private addAsset(name: string, text: string): string {
    const hash = createHash('sha256').update(text).digest('hex').slice(0, 10);
    const url = `/static/${name.replace('.', `.${hash}.`)}`;
    this.assets.set(url, text);
    return (this.urls[name] = url);
  }

  /** One template by itself. */
  render(template: string, data: object): string {
    return this.eta.render(`@${template}`, data);
  }

  /** One template as a whole page. `data` gives its `title`, and its `section` of the navigation. */
  page(template: string, data: object): string {
    const body = this.render(template, data);
    return this.render('layout', { ...data, body, urls: this.urls, sections: SECTIONS });
  }
}
