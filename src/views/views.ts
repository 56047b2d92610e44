/**
 * Renders templates in a viewer's language.
 * @module
 */
import { Eta } from 'eta';
import { cellNamer } from './language/cells';
import type { Language } from './language/languages';
import { Translator } from './language/translator';
import type { Viewer } from './viewer';

/** What a request tells about its viewer. */
export type ViewerSettings = Omit<Viewer, 't' | 'say' | 'url' | 'asset' | 'partial'>;

/** What pages are made from. */
export interface ViewSources {
  /** Eta templates, by name. */
  templates: Record<string, string>;
  /** Each language's messages as JSON, by its code. */
  messages: Record<string, string>;
}

/** Removes a template's indentation. A line break next to a tag is dropped, and one in text is a space. */
function unindent(template: string): string {
  return template.replace(/(?<=>)\n\s*|\n\s*(?=<)/g, '').replace(/\n\s*/g, ' ');
}

/** Renders pages and fragments. */
export class Views {
  private readonly translators = new Map<Language, Translator>();
  // Eta's own `include` copies the caller's data into each partial, which is slow and leaks names.
  private readonly eta = new Eta({
    autoTrim: false,
    functionHeader: 'const { t, url, asset, partial, playerTag } = options.viewer ?? {};',
  });

  /** @param assetPaths - has the path of each static file, by its plain name. */
  constructor(
    private readonly sources: ViewSources,
    private readonly assetPaths: Record<string, string>,
    readonly basePath: string,
  ) {
    for (const [name, text] of Object.entries(sources.templates)) {
      this.eta.loadTemplate(`@${name}`, unindent(text));
    }
  }

  private translator(language: Language): Translator {
    let translator = this.translators.get(language);
    if (!translator) {
      translator = new Translator(language, JSON.parse(this.sources.messages[language]));
      this.translators.set(language, translator);
    }
    return translator;
  }

  /** A template by its name. One that has no words needs no viewer. */
  render(name: string, data: object, viewer?: Viewer): string {
    return this.eta.render(`@${name}`, data, { viewer } as never);
  }

  /** The viewer of one request. */
  viewer(settings: ViewerSettings): Viewer {
    const translator = this.translator(settings.language);
    const viewer: Viewer = {
      ...settings,
      t: (key, details) => translator.message(key, details),
      say: (message, puzzle) =>
        translator.say(message, puzzle && cellNamer(settings.preferences, puzzle)),
      url: (path) => this.basePath + path,
      asset: (name) => this.basePath + this.assetPaths[name],
      partial: (name, data) => this.render(name, data, viewer),
    };
    return viewer;
  }
}
