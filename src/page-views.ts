/**
 * Compiles the templates and messages that the page's script uses into JavaScript. The security
 * policy forbids `eval`, so the browser cannot compile them itself.
 *
 * @module
 */

import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module';
import { type Language, LANGUAGE_CODES, localeOf } from './views/language/languages';
import { createEta, unindent, type ViewSources } from './views/views';

/** The script's code names these, but only the server can come to say them. */
const SERVER_MESSAGES =
  /^(address|grid|hint|name|board|figure|request|rescue|review|shape|sheet|verdict)\.(?!thinking|lost|why)/;

/** The templates that `code` names, and those that they name in turn. */
function templatesIn(
  code: string,
  templates: Record<string, string>,
  found: Set<string> = new Set(),
): Set<string> {
  for (const [name, text] of Object.entries(templates)) {
    if (found.has(name) || !new RegExp(`['"]${name}['"]`).test(code)) continue;
    templatesIn(text, templates, found.add(name));
  }
  return found;
}

/** Whether code names a message's key in full, or builds it from a start such as `` `cell.${…}` ``. */
function namedIn(code: string): (key: string) => boolean {
  const names = new Set(code.match(/(?<=['"])\w+\.[\w.-]+(?=['"])/g));
  const starts = code.match(/(?<=`)\w+\.[\w.]*(?=\$\{)/g) ?? [];
  return (key) => names.has(key) || starts.some((start) => key.startsWith(start));
}

/** The templates and the messages that `script` needs, as modules that set global variables. */
export function compilePageViews(
  script: string,
  sources: ViewSources,
): { templates: string; messages: [Language, string][] } {
  const eta = createEta();
  const names = [...templatesIn(script, sources.templates)];
  const functions = names.map(
    (name) => `'${name}'(it, options) {${eta.compileToString(unindent(sources.templates[name]))}}`,
  );
  const isNamed = namedIn(script + names.map((name) => sources.templates[name]).join());
  const messages = LANGUAGE_CODES.map((language): [Language, string] => {
    const needed = Object.entries<string>(JSON.parse(sources.messages[language])).filter(
      ([key]) => isNamed(key) && !SERVER_MESSAGES.test(key),
    );
    const module = compileModule(new MessageFormat(localeOf(language)), Object.fromEntries(needed));
    return [language, module.replace('export default', 'self.compiledMessages =')];
  });
  return { templates: `self.compiledTemplates = {${functions.join()}}`, messages };
}
