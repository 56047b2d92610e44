/** The server's own templates and messages, as it compiled them for this page's language. */

import { createViewer } from '../../../src/views/create-viewer';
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

/** A viewer that renders in the browser. */
export function browserViewer(settings: ViewerSettings, basePath: string): Viewer {
  const translator = new Translator(settings.language, (key) => compiledMessages[key]);
  return createViewer(settings, translator, {
    basePath,
    assetPaths: {},
    render: (name, data, viewer) => compiledTemplates[name].call(ETA, data, { viewer }),
  });
}
