/**
 * What the play page of a daily puzzle adds: the streak, days to catch up on, and a result to share.
 * @module
 */
import { dateOf, dayOf } from '../../../engine/core/dates';
import type { Score } from '../../../engine/core/score';
import type { Daily } from '../../../engine/core/solver';
import { hasDay, isInTime, currentStreak } from '../../../engine/daily/streak';
import { currentOutcome, type Play } from '../../../engine/play/play';
import { starsOf } from '../../../engine/play/score';
import type { Progress } from '../../../engine/progress';
import { viewOf } from '../../games';
import { archiveUrl, dailyUrl } from '../../library/links';
import type { Link } from '../../links';
import { joinNotes, template, type Viewer } from '../../viewer';
import type { Panel } from '../panel';

interface DailyView {
  date: string;
  streak: string;
  links: Link[];
  result: string | undefined;
}

const render = template<DailyView>('play/daily');

const renderWarning = template<{ warning: string | undefined }>('parts/warning');

/** Time zones are up to 26 hours apart, so a day can be in time for this many days after it. */
const MAX_DAYS_LATE = 3;

/** The text to share. Its link names only the day. */
function resultText(
  viewer: Viewer,
  { puzzle, par }: Daily,
  date: string,
  best: Score,
  streak: string,
): string {
  const { t } = viewer;
  const { game } = puzzle;
  const stars = starsOf(game, best, par);
  const result = joinNotes(
    viewOf(puzzle).describeDaily(viewer, best),
    par && t('ending.par', { par: par.turns }),
  );
  return [
    `${t(`daily.${game}`)} · ${viewer.say({ kind: 'date', date })}`,
    `${'★'.repeat(stars)}${'☆'.repeat(3 - stars)} ${result}`,
    streak,
    viewer.origin + viewer.url(dailyUrl(game, date)),
  ].join('\n');
}

/** The panel under the controls. `now` is in milliseconds since 1970. */
export async function dailyPanel(
  viewer: Viewer,
  play: Play,
  date: string,
  daily: Daily,
  progress: Progress,
  now: number,
): Promise<Panel> {
  const { t, today } = viewer;
  const { game, key } = play.puzzle;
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

  const isWon = currentOutcome(play) === 'won' || hasDay(runs, date);
  const best = isWon ? await progress.results.best(key) : undefined;
  const result = best?.won ? resultText(viewer, daily, date, best, streak) : undefined;
  return {
    slots: {
      daily: render(viewer, { date, streak, links, result }),
      warning: renderWarning(viewer, { warning }),
    },
    heading: { par: daily.par },
  };
}
