/**
 * The page that is shown with no connection. The script caches every game that it links to.
 *
 * @module
 */
import { dateOf, dayOf } from '../../engine/core/dates';
import { gameIdOf, type Puzzle } from '../../engine/core/puzzle';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { lessonStepOf } from '../../engine/lessons/lessons';
import { dailyUrl } from '../library/links';
import { type Link, playUrl } from '../links';
import { puzzleName } from '../names';
import { joinNotes, type Page, template, type Viewer } from '../viewer';

/** `nextId` is the id of a suggested game, by which the script tells whether it is over. */
type OfflineLink = Link & { nextId: string | undefined };

const render = template<{ groups: { title: string; links: OfflineLink[] }[] }>('offline/page');

function dailyName(viewer: Viewer, game: GameName, date: string): string {
  return joinNotes(viewer.t(`daily.${game}`), viewer.say({ kind: 'date', date }));
}

/** A name that tells a day's two puzzles apart, and the steps of a lesson too. */
function distinctName(viewer: Viewer, puzzle: Puzzle): string {
  if (puzzle.daily) return dailyName(viewer, puzzle.game, puzzle.daily);
  const name = puzzleName(viewer, puzzle);
  const step = lessonStepOf(puzzle);
  if (!step) return name;
  const { steps } = step.lesson;
  return joinNotes(
    name,
    viewer.t('learn.step', { number: steps.indexOf(step) + 1, total: steps.length }),
  );
}

/** Lists today's and tomorrow's daily puzzles, the games last played, the suggested puzzles, and the next ones of groups, a pack and the lessons. */
export function offlinePage(
  viewer: Viewer,
  recent: readonly Puzzle[],
  next: Record<'suggested' | 'tasks' | 'pack' | 'lessons', readonly Puzzle[]>,
): Page {
  const { t, today } = viewer;
  const linkTo = (puzzle: Puzzle): OfflineLink => ({
    nextId: undefined,
    name: distinctName(viewer, puzzle),
    url: playUrl(puzzle),
  });
  const dailies = [today, dateOf(dayOf(today) + 1)].flatMap((date) =>
    GAME_NAMES.map((game) => ({
      name: dailyName(viewer, game, date),
      url: dailyUrl(game, date),
      nextId: undefined,
    })),
  );
  const suggested = next.suggested.map((puzzle) => ({
    name: joinNotes(
      puzzleName(viewer, puzzle),
      t(`nav.${puzzle.game}`),
      t('library.grade', { grade: puzzle.grade }),
    ),
    url: playUrl(puzzle),
    nextId: gameIdOf(puzzle),
  }));
  const groups = [
    { title: t('offline.dailies'), links: dailies },
    { title: t('groups.title'), links: next.tasks.map(linkTo) },
    { title: t('offline.recent'), links: recent.map(linkTo) },
    { title: t('next.play'), links: suggested },
    { title: t('offline.next'), links: next.pack.map(linkTo) },
    { title: t('learn.title'), links: next.lessons.map(linkTo) },
  ];
  const body = render(viewer, { groups: groups.filter(({ links }) => links.length) });
  return { title: t('offline.title'), body };
}
