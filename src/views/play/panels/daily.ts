/**
 * What the play page of a daily puzzle adds: the streak, days to catch up on, and a result to share.
 * @module
 */
import { dateOf, dayOf } from '../../../engine/core/dates';
import type { Daily } from '../../../engine/core/solver';
import { currentStreak, hasDay, isInTime } from '../../../engine/library/daily/streak';
import { GAME_NAMES, type GameName } from '../../../engine/games/names';
import { currentOutcome, type Play } from '../../../engine/play/play';
import type { Progress } from '../../../engine/progress';
import { archiveUrl, dailyUrl } from '../../library/links';
import { shareText } from '../../library/share-text';
import type { DayTimes } from '../../library/today';
import type { Link } from '../../links';
import { template, type Viewer } from '../../viewer';
import type { Panel } from '../panel';

interface DailyView {
  date: string;
  streak: string;
  links: Link[];
  result: string | undefined;
}

const render = template<DailyView>('play/daily');

const renderWarning = template<{ warning: string | undefined }>('parts/warning');

const renderNewDay = template<{ nextDay: number; path: string }>('library/new-day');
const renderNextDay = template<{ nextDay: number }>('library/next-day');

/** Time zones are up to 26 hours apart, so a day can be in time for this many days after it. */
const MAX_DAYS_LATE = 3;

/** The first of today's puzzles that is still to be won after this one, beginning with this game's. */
async function nextDaily(
  { t, today }: Viewer,
  game: GameName,
  date: string,
  { streaks }: Progress,
): Promise<Link | undefined> {
  for (const each of new Set([game, ...GAME_NAMES])) {
    const isThisOne = each === game && date === today;
    if (isThisOne || hasDay(await streaks.runs(each), today)) continue;
    return { name: t('ending.next', { name: t(`daily.${each}`) }), url: dailyUrl(each, today) };
  }
  return undefined;
}

/** The panel under the controls, and what a win offers. */
export async function dailyPanel(
  viewer: Viewer,
  play: Play,
  date: string,
  daily: Daily,
  progress: Progress,
  { now, nextDay }: DayTimes,
): Promise<Panel> {
  const { t, today } = viewer;
  const { game } = play.puzzle;
  const runs = await progress.streaks.runs(game);
  const streak = t('daily.streak', { count: currentStreak(runs, now) });
  const counts = hasDay(runs, date) || isInTime(date, today, runs, now);
  const warning = counts ? undefined : t(date > today ? 'daily.tooEarly' : 'daily.tooLate');

  const links: DailyView['links'] = [];
  for (let age = MAX_DAYS_LATE; age >= 0; age--) {
    const open = dateOf(dayOf(today) - age);
    if (open === date || hasDay(runs, open) || !isInTime(open, today, runs, now)) continue;
    const missed = t('daily.missed', { date: { kind: 'date', date: open } });
    const name = [t('more.daily'), t('daily.yesterday')][age] ?? missed;
    links.push({ name, url: dailyUrl(game, open) });
  }
  const month = (date < today ? date : today).slice(0, 7);
  links.push({ name: t('daily.calendar'), url: archiveUrl(game, month) });

  const isWon = currentOutcome(play) === 'won';
  const result =
    isWon || hasDay(runs, date) ? await shareText(viewer, daily, date, progress, now) : undefined;
  // The way on is sent ahead of the win, which may be played offline.
  const onward = await nextDaily(viewer, game, date, progress);
  const newDay = date <= today ? renderNewDay(viewer, { nextDay, path: `/${game}/daily` }) : '';
  return {
    slots: {
      daily: render(viewer, { date, streak, links, result }),
      warning: renderWarning(viewer, { warning }) + newDay,
      afterWin: isWon && !onward ? renderNextDay(viewer, { nextDay }) : '',
    },
    heading: { par: daily.par },
    onward,
    canShare: result !== undefined,
  };
}
