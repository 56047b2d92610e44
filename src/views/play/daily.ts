/**
 * What the play page of a daily puzzle adds: the streak, days to catch up on, and a result to share.
 * @module
 */
import { dateOf, dayOf } from '../../engine/core/dates';
import { nextDayIn } from '../../engine/core/zones';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { hasDay, isInTime, type Runs } from '../../engine/library/daily/streak';
import { currentOutcome } from '../../engine/play/play';
import { archiveUrl, dailyUrl } from '../library/links';
import { saveStreakLink, streakText } from '../library/save-streak';
import { shareText } from '../library/share-text';
import type { Link } from '../links';
import type { Viewer } from '../viewer';
import type { DailyProgress, PlayPageData } from './page-data';

/** The data of `play/daily`, and what a daily puzzle adds to other parts of the page. */
export interface DailyView {
  date: string;
  streak: string;
  saveStreak: Link | undefined;
  links: Link[];
  /** The text to share, once the puzzle is won. */
  result: string | undefined;
  /** Says that a win would not count for the streak. */
  warning: string | undefined;
  onward: Link | undefined;
  /** The data of `library/new-day`, unless the puzzle's day is still to come. */
  newDay: { nextDay: number; path: string } | undefined;
}

/** Time zones are up to 26 hours apart, so a day can be in time for this many days after it. */
const MAX_DAYS_LATE = 3;

/** The first of today's puzzles that is still to be won after this one, beginning with this game's. */
function nextDaily(
  { t, today }: Viewer,
  game: GameName,
  date: string,
  { runs }: DailyProgress,
): Link | undefined {
  const next = [game, ...GAME_NAMES].find(
    (each) => !(each === game && date === today) && !hasDay(runs[each], today),
  );
  return (
    next && { name: t('ending.next', { name: t(`daily.${next}`) }), url: dailyUrl(next, today) }
  );
}

/** Links to the other days that can still count for the streak, and to the calendar. */
function linksToDays({ t, today, now }: Viewer, game: GameName, date: string, runs: Runs): Link[] {
  const links: Link[] = [];
  for (let age = MAX_DAYS_LATE; age >= 0; age--) {
    const open = dateOf(dayOf(today) - age);
    if (open === date || hasDay(runs, open) || !isInTime(open, today, runs, now)) continue;
    const missed = t('daily.missed', { date: { kind: 'date', date: open } });
    const name = [t('more.daily'), t('daily.yesterday')][age] ?? missed;
    links.push({ name, url: dailyUrl(game, open) });
  }
  const month = (date < today ? date : today).slice(0, 7);
  return [...links, { name: t('daily.calendar'), url: archiveUrl(game, month) }];
}

/** The view of a game, if it is of a daily puzzle. */
export function dailyView(
  viewer: Viewer,
  { play, facts, daily }: PlayPageData,
): DailyView | undefined {
  const { t, today, now } = viewer;
  const { puzzle } = play;
  const { game, daily: date } = puzzle;
  if (!daily || !date) return undefined;
  const runs = daily.runs[game];
  const counts = hasDay(runs, date) || isInTime(date, today, runs, now);
  const hasWon = currentOutcome(play) === 'won' || hasDay(runs, date);
  return {
    date,
    streak: streakText(viewer, runs),
    saveStreak: saveStreakLink(viewer, game, runs),
    links: linksToDays(viewer, game, date, runs),
    result: hasWon
      ? shareText(viewer, { puzzle, par: facts.par }, date, daily.best, runs)
      : undefined,
    warning: counts ? undefined : t(date > today ? 'daily.tooEarly' : 'daily.tooLate'),
    onward: nextDaily(viewer, game, date, daily),
    newDay:
      date <= today ? { nextDay: nextDayIn(viewer.zone, now), path: `/${game}/daily` } : undefined,
  };
}
