/**
 * The calendar of a month's daily puzzles.
 * @module
 */
import { dateOf, dayOf } from '../../engine/core/dates';
import { hasDay, currentStreak } from '../../engine/library/daily/streak';
import { weekdayOf, WEEKLY_PLAN_START } from '../../engine/library/daily/week';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import type { Progress } from '../../engine/progress';
import { GAME_VIEWS } from '../games';
import { localeOf } from '../language/languages';
import { joinNotes, template, type Page, type Viewer } from '../viewer';
import { archiveUrl, dailyUrl } from './links';

interface DayView {
  date: string;
  number: number;
  /** A day that is still to come has none. */
  url?: string;
  label: string;
  isToday: boolean;
  won: boolean;
  /** It was won too late to count for the streak. */
  isLate: boolean;
  /** A short word on the best win. */
  note?: string;
}

interface ArchiveView {
  title: string;
  month: string;
  hasWeeklyPlan: boolean;
  streak: number;
  games: { name: GameName; url: string; isCurrent: boolean }[];
  earlier?: string;
  later?: string;
  weekdays: string[];
  /** Monday to Sunday, with gaps before the first day and after the last. */
  weeks: (DayView | undefined)[][];
}

const render = template<ArchiveView>('library/archive');

/** The days of a month, given as `YYYY-MM`, with the player's results. */
export async function archivePage(
  viewer: Viewer,
  game: GameName,
  month: string,
  progress: Progress,
): Promise<Page> {
  const { t, today } = viewer;
  const runs = await progress.streaks.runs(game);
  const results = await progress.results.ofMonth(game, month);
  const first = dayOf(`${month}-01`);
  const monday = first - weekdayOf(first);
  const write = (day: number, options: Intl.DateTimeFormatOptions): string =>
    new Date(dateOf(day)).toLocaleDateString(localeOf(viewer.language), {
      ...options,
      timeZone: 'UTC',
    });

  function dayView(day: number): DayView | undefined {
    const date = dateOf(day);
    if (!date.startsWith(month)) return undefined;
    const best = date <= today ? results.get(date) : undefined;
    // Format version 1 saved the days of a streak without their scores.
    const won = hasDay(runs, date) || (!!best?.won && date < today);
    const note = won && best ? GAME_VIEWS[game].calendarNote?.(viewer, best) : undefined;
    const isLate = won && !hasDay(runs, date);
    const outcome = won && t(best?.helped ? 'library.wonHelped' : 'library.won');
    return {
      date,
      number: day - first + 1,
      url: date <= today ? dailyUrl(game, date) : undefined,
      label: joinNotes(
        viewer.say({ kind: 'date', date }),
        outcome,
        note,
        isLate && t('daily.late'),
      ),
      isToday: date === today,
      won,
      isLate,
      note,
    };
  }

  const week = (start: number): number[] => Array.from({ length: 7 }, (_, at) => start + at);
  const [before, after] = [first - 1, first + 31].map((day) => dateOf(day).slice(0, 7));
  const view: ArchiveView = {
    title: t(`daily.${game}`),
    month: write(first, { month: 'long', year: 'numeric' }),
    hasWeeklyPlan: `${month}-01` >= WEEKLY_PLAN_START,
    streak: currentStreak(runs, viewer.today),
    games: GAME_NAMES.map((name) => ({
      name,
      url: archiveUrl(name, month),
      isCurrent: name === game,
    })),
    earlier: first > 0 ? archiveUrl(game, before) : undefined,
    later: month < today.slice(0, 7) ? archiveUrl(game, after) : undefined,
    weekdays: week(monday).map((day) => write(day, { weekday: 'short' })),
    weeks: [0, 1, 2, 3, 4, 5]
      .map((at) => week(monday + 7 * at).map(dayView))
      .filter((days) => days.some(Boolean)),
  };
  const title = `${view.title} · ${view.month}`;
  return {
    title,
    body: render(viewer, view),
    section: 'puzzles',
    showsProgress: true,
    files: ['library.css'],
  };
}
