/** The server's own templates and messages, as it compiled them for this page's language. */

import { createViewer, type Site } from '../../../src/views/create-viewer';
import type { Language } from '../../../src/views/language/languages';
import { type Formatter, Translator } from '../../../src/views/language/translator';
import type { Viewer, ViewerSettings } from '../../../src/views/viewer';

type Template = (it: object, options: { viewer: Viewer }) => string;

declare const compiledMessages: Record<string, Formatter | undefined>;
declare const compiledTemplates: Record<string, Template>;

/** All that a compiled template needs of Eta. */
const ETA = {
  config: {
    escapeFunction: (value: unknown) =>
      String(value).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`),
  },
};

/** A listed message. One that was left off the list is a fault of the program, and must not pass as empty text. */
function formatterOf(key: string): Formatter {
  const formatter = compiledMessages[key];
  if (!formatter) throw new Error(`The message ${key} is not in the list for browsers`);
  return formatter;
}

/** Makes viewers that render in the browser. */
export function viewerFactory(
  language: Language,
  basePath: string,
): (settings: ViewerSettings) => Viewer {
  const translator = new Translator(language, formatterOf);
  const site: Site = {
    basePath,
    assetPaths: {},
    render: (name, data, viewer) => compiledTemplates[name].call(ETA, data, { viewer }),
  };
  return (settings) => createViewer(settings, translator, site);
}
