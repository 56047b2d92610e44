/**
 * What goes around every page: its head, and the navigation.
 * @module
 */
import type { GameName } from '../engine/games/names';
import { boardFile } from './board/wood';
import { directionOf } from './language/languages';
import { template, type Page, type Viewer } from './viewer';

const SECTIONS = ['pegs', 'tiles', 'learn', 'puzzles', 'you', 'help'] as const;

/** What the page's script may have to say. */
const SCRIPT_WORDS = [
  'script.copied',
  'script.selected',
  'script.cookie',
  'script.unconfirmed',
  'script.unshown',
  'script.slow',
  'script.waiting',
  'script.noCoach',
] as const;

interface LayoutView extends Page {
  language: string;
  direction: string;
  theme: string;
  labels: string;
  origin: string;
  today: string;
  links: { name: string; path: string; isCurrent: boolean }[];
  styles: string[];
  scripts: string[];
  words: string;
}

const render = template<LayoutView>('site/layout');

/** A game's link leads to the puzzle last played in it. */
export function lastGameUrl({ lastPlayed }: Viewer, game: GameName): string {
  return `/${lastPlayed[game] ?? game}`;
}

/** A whole document. */
export function layout(viewer: Viewer, page: Page): string {
  const { language, preferences, origin, t, asset } = viewer;
  const files = (ending: string): string[] =>
    (page.files ?? []).filter((name) => name.endsWith(ending)).map(asset);
  const board = page.puzzle ? [boardFile(asset('board.css'), page.puzzle)] : [];
  return render(viewer, {
    ...page,
    description: page.description ?? t('site.description'),
    language,
    direction: directionOf(language),
    theme: preferences.theme,
    labels: preferences.labels,
    origin,
    today: viewer.today,
    links: SECTIONS.map((id) => ({
      name: t(`nav.${id}`),
      path: id === 'pegs' || id === 'tiles' ? lastGameUrl(viewer, id) : `/${id}`,
      isCurrent: id === page.section,
    })),
    styles: [asset('style.css'), ...board, ...files('.css')],
    scripts: [asset('htmx.js'), asset('client.js'), ...files('.js')],
    words: JSON.stringify(Object.fromEntries(SCRIPT_WORDS.map((key) => [key, t(key)]))),
  });
}
