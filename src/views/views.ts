/**
 * Renders templates in a viewer's language.
 * @module
 */
import MessageFormat from '@messageformat/core';
import { Eta } from 'eta';
import { createViewer } from './create-viewer';
import { type Language, localeOf } from './language/languages';
import { type Formatter, Translator } from './language/translator';
import type { Viewer, ViewerSettings } from './viewer';

/** What pages are made from. */
export interface ViewSources {
  /** Eta templates, by name. */
  templates: Record<string, string>;
  /** Each language's messages as JSON, by its code. */
  messages: Record<string, string>;
}

/** Removes a template's indentation. A line break next to a tag is dropped, and one in text is a space. */
export function unindent(template: string): string {
  return template.replace(/(?<=>)\n\s*|\n\s*(?=<)/g, '').replace(/\n\s*/g, ' ');
}

/** Eta, set up for these templates. */
export function createEta(): Eta {
  // Eta's own `include` copies the caller's data into each partial, which is slow and leaks names.
  return new Eta({
    autoTrim: false,
    functionHeader:
      'const { t, url, asset, partial, playerTag, canSetWork } = options.viewer ?? {};',
  });
}

/** A language's messages, each compiled when it is first used. */
function formattersOf(language: Language, json: string): (key: string) => Formatter | undefined {
  const messages = new Map<string, string>(Object.entries(JSON.parse(json)));
  const compiled = new Map<string, Formatter>();
  const format = new MessageFormat(localeOf(language));
  return (key) => {
    const text = compiled.has(key) ? undefined : messages.get(key);
    if (text) compiled.set(key, format.compile(text));
    return compiled.get(key);
  };
}

/** Renders pages and fragments. */
export class Views {
  private readonly translators = new Map<Language, Translator>();
  private readonly eta = createEta();

  /** @param assetPaths - has the path of each static file, by its plain name. */
  constructor(
    private readonly sources: ViewSources,
    readonly assetPaths: Record<string, string>,
    readonly basePath: string,
  ) {
    for (const [name, text] of Object.entries(sources.templates)) {
      this.eta.loadTemplate(`@${name}`, unindent(text));
    }
  }

  /** A language's messages. */
  translator(language: Language): Translator {
    let translator = this.translators.get(language);
    if (!translator) {
      translator = new Translator(
        language,
        formattersOf(language, this.sources.messages[language]),
      );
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
    return createViewer(settings, this.translator(settings.language), this);
  }
}
