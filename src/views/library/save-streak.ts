/**
 * A player's streak in words, and how to save it after a missed day.
 *
 * @module
 */
import type { GameName } from '../../engine/games/names';
import {
  currentStreak,
  type Runs,
  streakOn,
  streakToSave,
} from '../../engine/library/daily/streak';
import { localeOf } from '../language/languages';
import type { Link } from '../links';
import type { Viewer } from '../viewer';
import { dailyUrl } from './links';

/**
 * Such as "Streak: 4 days". A win of today's puzzle after a missed day begins a second, shorter run.
 * The text then gives both, since the result to share beside it has only the shorter.
 */
export function streakText({ t, today }: Viewer, runs: Runs): string {
  const count = currentStreak(runs, today);
  const since = streakOn(runs, today);
  const hasGap = since > 0 && since < count;
  return hasGap ? t('daily.streakWithGap', { count, since }) : t('daily.streak', { count });
}

/** A sentence that names the missed day and its deadline, as a link to that day's puzzle. */
export function saveStreakLink(viewer: Viewer, game: GameName, runs: Runs): Link | undefined {
  const streak = streakToSave(runs, viewer.today, viewer.now);
  if (!streak) return undefined;
  const { length, date, deadline, hasMoreGaps } = streak;
  const style = { dateStyle: 'medium', timeStyle: 'short', timeZone: viewer.zone } as const;
  const name = viewer.t('daily.save', {
    count: length,
    date: { kind: 'date', date },
    time: new Intl.DateTimeFormat(localeOf(viewer.language), style).format(deadline),
    more: hasMoreGaps ? 'yes' : 'no',
  });
  return { name, url: dailyUrl(game, date) };
}
