/**
 * The templates, messages and static files, ready to use.
 * @module
 */
import { createHash } from 'node:crypto';
import { Eta } from 'eta';
import { ENGLISH } from '../engine/games/pegs/board/named';
import type { Resources } from '../resources';
import { holeLabel } from './board/labels';
import { boardStyle } from './board/wood';
import type { Language } from './language/languages';
import { Translator } from './language/translator';
import type { Viewer } from './viewer';

/** What a request tells of its viewer. */
export type Visitor = Omit<Viewer, 't' | 'say' | 'url' | 'asset' | 'partial'>;

/** Templates are indented for reading. A line break next to a tag is nothing; in text, a space. */
function unindent(template: string): string {
  return template.replace(/(?<=>)\n\s*|\n\s*(?=<)/g, '').replace(/\n\s*/g, ' ');
}

/** Renders pages and fragments. */
export class Views {
  /** The static files by path. A path changes whenever its content does. */
  readonly assets = new Map<string, Buffer>();
  /** The same paths, by the plain names of the files. */
  readonly paths: Record<string, string> = {};
  private readonly catalogues = new Map<Language, Translator>();
  // Eta's own `include` copies the caller's data into each partial, which is slow and leaks names.
  private readonly eta = new Eta({
    autoTrim: false,
    functionHeader: 'const { t, url, asset, partial } = options.viewer ?? {};',
  });

  constructor(
    private readonly resources: Pick<Resources, 'templates' | 'files' | 'images' | 'messages'>,
    readonly basePath: string,
  ) {
    const { templates, files, images } = resources;
    for (const [name, text] of Object.entries(templates)) {
      this.eta.loadTemplate(`@${name}`, unindent(text));
    }
    for (const [name, text] of Object.entries(files)) this.addAsset(name, Buffer.from(text));
    for (const [name, data] of Object.entries(images)) {
      this.addAsset(name, Buffer.from(data, 'base64'));
    }
    // Each board's files are made on request. One board's stand for the way that all are drawn.
    const drawing = templates['parts/wood'] + boardStyle(ENGLISH, '');
    for (const name of ['board.css', 'wood.svg']) this.name(name, drawing);
  }

  private name(name: string, content: string | Buffer): string {
    const hash = createHash('sha256').update(content).digest('hex').slice(0, 10);
    return (this.paths[name] = `/static/${name.replace('.', `.${hash}.`)}`);
  }

  private addAsset(name: string, content: Buffer): void {
    this.assets.set(this.name(name, content), content);
  }

  private catalogue(language: Language): Translator {
    let catalogue = this.catalogues.get(language);
    if (!catalogue) {
      const { messages } = this.resources;
      catalogue = new Translator(language, JSON.parse(messages[language]));
      this.catalogues.set(language, catalogue);
    }
    return catalogue;
  }

  /** A template by its name. One that has no words needs no viewer. */
  render(name: string, data: object, viewer?: Viewer): string {
    return this.eta.render(`@${name}`, data, { viewer } as never);
  }

  /** The viewer of one request. */
  viewer(visitor: Visitor): Viewer {
    const catalogue = this.catalogue(visitor.language);
    const viewer: Viewer = {
      ...visitor,
      t: (key, details) => catalogue.message(key, details),
      say: (fact, puzzle) => catalogue.say(fact, puzzle && holeLabel(puzzle, visitor.preferences)),
      url: (path) => this.basePath + path,
      asset: (name) => this.basePath + this.paths[name],
      partial: (name, data) => this.render(name, data, viewer),
    };
    return viewer;
  }
}
