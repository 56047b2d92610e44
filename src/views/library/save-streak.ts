/**
 * Tells a player who has missed a day how to save their streak.
 *
 * @module
 */
import type { GameName } from '../../engine/games/names';
import { type Runs, streakToSave } from '../../engine/library/daily/streak';
import { localeOf } from '../language/languages';
import type { Link } from '../links';
import type { Viewer } from '../viewer';
import { dailyUrl } from './links';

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
