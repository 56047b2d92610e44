/**
 * What goes around every page: its head, and the navigation.
 * @module
 */
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { boardFileQuery } from '../board/style';
import { directionOf, type Language, LANGUAGE_CODES } from '../language/languages';
import { CARD, previewUrl } from '../links';
import { type Page, template, type Viewer } from '../viewer';

/** The links of the navigation that follow those of the games. */
const SECTIONS = ['learn', 'puzzles', 'you', 'help'] as const;

/** The messages that the page's script may show. */
const SCRIPT_WORDS = [
  'script.copied',
  'script.selected',
  'script.cookie',
  'script.unconfirmed',
  'script.unshown',
  'script.slow',
  'script.waiting',
  'script.noCoach',
  'offline.unsaved',
] as const;

interface LayoutView {
  title: string;
  description: string;
  body: string;
  canonical: string | undefined;
  shared: string | undefined;
  /** The page's address in each language, for search engines. */
  alternates: { language: string; path: string }[];
  hasBoard: boolean;
  isBare: boolean;
  /** The picture in a link's preview, if that is not the app's icon. */
  preview: { path: string; width: number; height: number } | undefined;
  refresh: Page['refresh'];
  language: string;
  direction: string;
  theme: string;
  labels: string;
  origin: string;
  today: string;
  links: { name: string; path: string; isCurrent: boolean; player?: string }[];
  styles: string[];
  scripts: string[];
  laterScripts: string;
  /** The viewer's settings as JSON, for the device's store. */
  settings: string;
  showsProgress: boolean;
  /** The query of the puzzle whose board is on the page. */
  puzzle: string | undefined;
  words: string;
}

const render = template<LayoutView>('site/layout');

/** A game's link leads to the puzzle last played in it. */
export function lastGameUrl({ lastPlayed }: Viewer, game: GameName): string {
  return `/${lastPlayed[game] ?? game}`;
}

function inLanguage(path: string, language?: Language): string {
  return language ? `${path}${path.includes('?') ? '&' : '?'}lang=${language}` : path;
}

function alternatesOf(path: string): LayoutView['alternates'] {
  return [
    { language: 'x-default', path },
    ...LANGUAGE_CODES.map((language) => ({ language, path: inLanguage(path, language) })),
  ];
}

/** A whole document. `askedFor` is the language that its address names, if it names one. */
export function layout(viewer: Viewer, page: Page, askedFor?: Language): string {
  const { language, preferences, origin, t, asset } = viewer;
  const files = (ending: string): string[] =>
    (page.files ?? []).filter((name) => name.endsWith(ending)).map(asset);
  const board = page.puzzle ? [`${asset('board.css')}?${boardFileQuery(page.puzzle)}`] : [];
  const previewed = page.preview ?? page.puzzle;
  const link = (id: NonNullable<Page['section']>, path: string): LayoutView['links'][number] => ({
    name: t(id === 'today' ? 'library.today' : `nav.${id}`),
    path,
    isCurrent: id === page.section,
    player:
      id === 'you' && viewer.playerName !== undefined
        ? viewer.playerName || t('players.unnamed')
        : undefined,
  });
  return render(viewer, {
    title: page.title,
    body: page.body,
    // Search engines ignore a translation whose canonical address is that of another language.
    canonical: page.canonical && inLanguage(page.canonical, askedFor),
    shared: page.shared,
    alternates: page.canonical ? alternatesOf(page.canonical) : [],
    isBare: page.isBare ?? false,
    hasBoard: page.puzzle !== undefined,
    preview: previewed && { path: previewUrl(previewed), ...CARD },
    refresh: page.refresh,
    description: page.description ?? t('site.description'),
    language,
    direction: directionOf(language),
    theme: preferences.theme,
    labels: preferences.labels,
    origin,
    today: viewer.today,
    links: [
      link('today', '/today'),
      ...GAME_NAMES.map((game) => link(game, lastGameUrl(viewer, game))),
      ...SECTIONS.map((id) => link(id, `/${id}`)),
    ],
    styles: [asset('style.css'), ...board, ...files('.css')],
    scripts: [asset('htmx.js'), asset('client.js'), ...files('.js')],
    laterScripts: (page.laterScripts ?? ['background.js']).map(asset).join(' '),
    settings: JSON.stringify({ ...viewer, lastPlayed: {} }),
    puzzle: page.puzzle?.query,
    showsProgress: page.showsProgress ?? false,
    words: JSON.stringify(Object.fromEntries(SCRIPT_WORDS.map((key) => [key, t(key)]))),
  });
}
