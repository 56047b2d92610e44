/**
 * Puts a viewer together.
 *
 * @module
 */
import { cellNamer } from './language/cells';
import { Translator } from './language/translator';
import type { Viewer, ViewerSettings } from './viewer';

/** Where a site's pages and files are, and how its templates are rendered. */
export interface Site {
  basePath: string;
  /** The path of each static file, by its plain name. */
  assetPaths: Record<string, string>;
  /** Renders the template of that name to HTML. */
  render(name: string, data: object, viewer: Viewer): string;
}

/** A viewer, on the server or in the browser. */
export function createViewer(settings: ViewerSettings, translator: Translator, site: Site): Viewer {
  const viewer: Viewer = {
    t: (key, details) => translator.message(key, details),
    say: (message, puzzle) =>
      translator.say(message, puzzle && cellNamer(settings.preferences, puzzle)),
    url: (path) => site.basePath + path,
    asset: (name) => site.basePath + site.assetPaths[name],
    partial: (name, data) => site.render(name, data, viewer),
    ...settings,
  };
  return viewer;
}
