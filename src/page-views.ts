/**
 * Compiles the templates and messages that the page's script uses into JavaScript. The security
 * policy forbids `eval`, so the browser cannot compile them itself.
 *
 * @module
 */

import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module';
import { GAME_VIEWS } from './views/games';
import { type Language, LANGUAGE_CODES, localeOf } from './views/language/languages';
import { BROWSER_MESSAGES, BROWSER_TEMPLATES } from './views/play/browser-views';
import { createEta, unindent, type ViewSources } from './views/views';

const GAME_LISTS = Object.values(GAME_VIEWS).map(({ inBrowser }) => inBrowser);
const TEMPLATES = [...BROWSER_TEMPLATES, ...GAME_LISTS.flatMap(({ templates }) => templates)];
const MESSAGES = new Set<string>(
  [...BROWSER_MESSAGES, ...GAME_LISTS.map(({ messages }) => messages)].flat(),
);

/** The listed templates, and each language's listed messages, as scripts that set global variables. */
export function compilePageViews(sources: ViewSources): {
  templates: string;
  messages: [Language, string][];
} {
  const eta = createEta();
  const functions = TEMPLATES.map(
    (name) => `'${name}'(it, options) {${eta.compileToString(unindent(sources.templates[name]))}}`,
  );
  const messages = LANGUAGE_CODES.map((language): [Language, string] => {
    const listed = Object.entries<string>(JSON.parse(sources.messages[language])).filter(
      ([key]) => MESSAGES.has(key) || MESSAGES.has(key.split('.')[0]),
    );
    const module = compileModule(new MessageFormat(localeOf(language)), Object.fromEntries(listed));
    return [language, module.replace('export default', 'self.compiledMessages =')];
  });
  return { templates: `self.compiledTemplates = {${functions.join()}}`, messages };
}
