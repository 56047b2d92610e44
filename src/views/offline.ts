/**
 * The page that is shown with no connection. The script caches every game that it links to.
 *
 * @module
 */
import { dateOf, dayOf } from '../engine/core/dates';
import type { Puzzle } from '../engine/core/puzzle';
import { GAME_NAMES } from '../engine/games/names';
import { dailyUrl } from './library/links';
import { type Link, playUrl } from './links';
import { puzzleName } from './names';
import { joinNotes, type Page, template, type Viewer } from './viewer';

const render = template<{ groups: { title: string; links: Link[] }[] }>('site/offline');

/** Lists today's and tomorrow's daily puzzles, the games last played, and the next ones of a pack. */
export function offlinePage(
  viewer: Viewer,
  recent: readonly Puzzle[],
  next: readonly Puzzle[],
): Page {
  const { t, today } = viewer;
  const linkTo = (puzzle: Puzzle): Link => ({
    name: puzzleName(viewer, puzzle),
    url: playUrl(puzzle),
  });
  const dailies = [today, dateOf(dayOf(today) + 1)].flatMap((date) =>
    GAME_NAMES.map((game) => ({
      name: joinNotes(t(`daily.${game}`), viewer.say({ kind: 'date', date })),
      url: dailyUrl(game, date),
    })),
  );
  const groups = [
    { title: t('offline.recent'), links: recent.map(linkTo) },
    { title: t('offline.dailies'), links: dailies },
    { title: t('offline.next'), links: next.map(linkTo) },
  ];
  const body = render(viewer, { groups: groups.filter(({ links }) => links.length) });
  return { title: t('offline.title'), body };
}
