/**
 * The page of all puzzles, and that of all games in progress.
 * @module
 */
import { type Level, LEVELS } from '../../engine/core/puzzle';
import type { Score } from '../../engine/core/score';
import type { Daily } from '../../engine/core/solver';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { namePack } from '../../engine/names';
import { firstUnsolved, LISTINGS, type Pack, PACKS } from '../../engine/library/packs/packs';
import type { Progress } from '../../engine/progress';
import type { DiagramView } from '../board/diagram';
import { GAME_VIEWS } from '../games';
import { type Link, playUrl } from '../links';
import { puzzleName } from '../names';
import { type Page, template, type Viewer } from '../viewer';
import { type Card, pictureOf, unfinishedCard } from './cards';
import { packUrl } from './links';
import { packProgress, type PackProgress } from './pack';
import { type Prospects, type Suggestion, suggestionsOf } from './suggestions';
import { type DailyCard, dailyCards } from './today';

/** More games in progress than this are on a page of their own. */
const MAX_SHOWN = 6;
const PAGE_SIZE = 42;

/** A pack that has one of these drawings shows it as its cover. Any other shows its middle puzzle. */
const COVERS = ['heart', 'A', '2'];

interface PackCard extends PackProgress {
  id: string;
  title: string;
  idea: string;
  url: string;
  picture: DiagramView;
  /** The next puzzle. Only a game's first pack has one, and any pack that the player has begun. */
  next: Link | undefined;
}

interface OverviewView {
  suggestions: Suggestion[];
  dailies: DailyCard[];
  unfinished: Card[];
  hasMore: boolean;
  /** The packs of each game that has any. */
  shelves: { game: GameName; title: string; packs: PackCard[] }[];
  games: { name: GameName; generatorFields: string; hasEditor: boolean }[];
  levels: readonly Level[];
}

const overview = template<OverviewView>('library/overview');
const inProgress = template<{ cards: Card[]; nextUrl?: string }>('library/in-progress');

function packCard(viewer: Viewer, pack: Pack, results: ReadonlyMap<string, Score>): PackCard {
  const standing = packProgress(viewer, pack, results);
  const { game, listings } = pack;
  const isOn = standing.won > 0 || pack === PACKS.find((each) => each.game === game);
  const next = isOn ? firstUnsolved(listings, results)?.puzzle : undefined;
  const cover =
    listings.find(({ picture, sign }) => COVERS.includes(picture ?? sign ?? '')) ??
    listings[listings.length >> 1];
  return {
    ...standing,
    id: pack.id,
    title: viewer.say(namePack(pack)),
    idea: viewer.t(`idea.${pack.id}`),
    url: packUrl(pack),
    picture: pictureOf(cover.puzzle),
    next: next && { name: puzzleName(viewer, next), url: playUrl(next) },
  };
}

/** Suggestions, the dailies, games in progress and the packs. A daily that could not be made has no picture. */
export async function libraryPage(
  viewer: Viewer,
  progress: Progress,
  dailies: readonly (Daily | undefined)[],
  prospects: Prospects,
): Promise<Page> {
  const { t } = viewer;
  const results = await progress.results.of(LISTINGS);
  const plays = await progress.games.inProgress(MAX_SHOWN + 1);

  const body = overview(viewer, {
    // The unfinished games have a list of their own here.
    suggestions: suggestionsOf(viewer, { ...prospects, unfinished: undefined }),
    dailies: await dailyCards(viewer, progress, dailies),
    unfinished: plays.slice(0, MAX_SHOWN).map((play) => unfinishedCard(viewer, play)),
    hasMore: plays.length > MAX_SHOWN,
    shelves: GAME_NAMES.map((game) => ({
      game,
      title: t(`library.packs.${game}`),
      packs: PACKS.filter((pack) => pack.game === game).map((pack) =>
        packCard(viewer, pack, results),
      ),
    })).filter(({ packs }) => packs.length),
    games: GAME_NAMES.map((name) => ({
      name,
      generatorFields: GAME_VIEWS[name].generatorFields?.(viewer) ?? '',
      hasEditor: GAME_VIEWS[name].editorUrl !== undefined,
    })),
    levels: LEVELS,
  });
  const title = t('nav.puzzles');
  const description = t('library.lead');
  return {
    title,
    description,
    body,
    section: 'puzzles',
    showsProgress: true,
    canonical: '/puzzles',
    files: ['library.css'],
  };
}

/** The unfinished games, newest first, but for the first `skip`. */
export async function inProgressPage(
  viewer: Viewer,
  progress: Progress,
  skip: number,
): Promise<Page> {
  const end = skip + PAGE_SIZE;
  const plays = await progress.games.inProgress(end + 1);
  const body = inProgress(viewer, {
    cards: plays.slice(skip, end).map((play) => unfinishedCard(viewer, play)),
    nextUrl: plays.length > end ? `/puzzles/in-progress?skip=${end}` : undefined,
  });
  return {
    title: viewer.t('library.inProgress'),
    body,
    section: 'puzzles',
    showsProgress: true,
    files: ['library.css'],
  };
}
