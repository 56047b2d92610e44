/**
 * The whole play page: the live part, with the ways to other puzzles in its fold.
 * @module
 */
import type { Analysis } from '../../engine/core/analysis';
import { LEVELS, type Puzzle } from '../../engine/core/puzzle';
import { backendOf, defaultPuzzle } from '../../engine/games';
import { lessonStepOf } from '../../engine/lessons/lessons';
import { listingOf, type Listing } from '../../engine/library/packs/packs';
import { viewOf } from '../games';
import type { LessonFacts } from '../lessons/panel';
import { dailyUrl, packUrl } from '../library/links';
import { generatedUrl, pageUrl, playUrl, type Link } from '../links';
import { titleOf } from '../names';
import { template, type Page, type Viewer } from '../viewer';
import { liveHtml, postingHtml } from './live';
import type { PlayPageData } from './page-data';
import { factsHtml, type Snapshot, snapshotHtml } from './snapshot';
import { triesHtml } from './tries';

const render = template<{
  title: string;
  /** The link above the board. */
  aside: Link | undefined;
  live: string;
  belowGame: string;
}>('play/page');

const renderExtras = template<{
  steps: LessonFacts['steps'];
  othersTitle: string;
  current: string;
  extras: { links: Link[]; otherStarts: Link[]; afterLists: string };
  levels: Link[];
  freshAddress: string;
}>('play/extras');

function sharedLinks({ t }: Viewer, puzzle: Puzzle, listing?: Listing): Link[] {
  const editorUrl = viewOf(puzzle).editorUrl?.(puzzle);
  return [
    { name: t('more.daily'), url: `/${puzzle.game}/daily` },
    ...(listing ? [{ name: t('more.pack'), url: packUrl(listing.pack) }] : []),
    ...(editorUrl ? [{ name: t('more.edit'), url: editorUrl }] : []),
  ];
}

/**
 * The play page. The home page keeps the game's own title. `start` is the
 * analysis of the start, in a game whose view asks for it.
 */
export function playPage(
  viewer: Viewer,
  data: PlayPageData,
  snapshot: Snapshot,
  isHome: boolean,
  start?: Analysis,
): Page {
  const { t } = viewer;
  const { puzzle } = data.play;
  const title = isHome ? t(`title.${puzzle.game}`) : titleOf(viewer, puzzle);
  const isLesson = lessonStepOf(puzzle) !== undefined;
  const listing = listingOf(puzzle.key);
  const extras = viewOf(puzzle).extras(viewer, puzzle, start);
  const links = [...(extras.links ?? []), ...sharedLinks(viewer, puzzle, listing)];
  const posting = postingHtml(viewer, data.play);
  const fixed = {
    tries: `<div id="tries">${triesHtml(viewer, data.play, posting)}</div>`,
    extras: renderExtras(viewer, {
      steps: data.facts.lesson?.steps ?? [],
      othersTitle: t(`others.${puzzle.game}`),
      current: playUrl(puzzle),
      extras: {
        links,
        otherStarts: extras.otherStarts,
        afterLists: extras.afterLists ?? '',
      },
      levels: LEVELS.map((level) => ({
        name: t(`level.${level}`),
        url: generatedUrl(puzzle, level),
      })),
      freshAddress: viewer.origin + viewer.url(pageUrl(puzzle, 'new')),
    }),
  };
  const body = render(viewer, {
    title,
    aside: puzzle.query === defaultPuzzle(puzzle.game).query ? extras.onHome : undefined,
    live: liveHtml(viewer, data, posting, fixed) + snapshotHtml(snapshot),
    belowGame: extras.belowGame ?? '',
  });
  return {
    title,
    body: body + factsHtml(viewer, puzzle, data.facts),
    puzzle,
    laterScripts: [`messages-${viewer.language}.js`, 'instant.js'],
    section: isLesson ? 'learn' : puzzle.game,
    // There are endless puzzles, so search engines are given only the listed ones.
    canonical: isHome ? '/' : listing && playUrl(listing.puzzle),
    shared: puzzle.daily ? dailyUrl(puzzle.game, puzzle.daily) : playUrl(puzzle),
    description: isHome ? undefined : viewer.say(backendOf(puzzle).instruction(puzzle), puzzle),
    files: [
      ...(isLesson ? ['learn.css'] : []),
      ...(puzzle.daily ? ['library.css', 'daily.js'] : []),
    ],
  };
}
