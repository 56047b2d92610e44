/**
 * The text with which a player shares a won daily puzzle. It gives no move away.
 *
 * @module
 */
import type { BestScore, Effort } from '../../engine/core/score';
import type { Daily } from '../../engine/core/solver';
import { type Runs, streakOn } from '../../engine/library/daily/streak';
import { starsOf } from '../../engine/play/score';
import { liveViewOf } from '../games/live';
import { joinNotes, type Viewer } from '../viewer';
import { dailyUrl } from './links';

/** The picture has at most this many of one symbol, so that it fits on a line. */
const MAX_SYMBOLS = 6;

/** A square for each try, an arrow for each take-back, a bulb for help and a clipboard for pasting. */
function effortPicture({ tries, takeBacks, sawHelp, pasted }: Effort): string {
  const repeated = (symbol: string, count: number): string =>
    count > MAX_SYMBOLS ? `${symbol}×${count}` : symbol.repeat(Math.max(count, 0));
  const parts = [
    `${repeated('🟧', tries - 1)}🟩`,
    repeated('↩️', takeBacks),
    sawHelp && '💡',
    pasted && '📋',
  ];
  return parts.filter(Boolean).join(' ');
}

function describeEffort({ t }: Viewer, { tries, takeBacks, sawHelp, pasted }: Effort): string {
  return joinNotes(
    t('effort.try', { number: `${tries}` }),
    takeBacks > 0 && t('effort.takeBacks', { count: takeBacks }),
    sawHelp && t('effort.sawHelp'),
    pasted && t('effort.pasted'),
    !takeBacks && !sawHelp && !pasted && t('ending.clean'),
  );
}

/**
 * The text for a date, if the player has won its puzzle. Its streak is the run that holds that
 * date, and its link names only the day.
 */
export function shareText(
  viewer: Viewer,
  { puzzle, par }: Daily,
  date: string,
  best: BestScore | undefined,
  runs: Runs,
): string | undefined {
  const { t } = viewer;
  const { game } = puzzle;
  if (!best?.won) return undefined;
  const { firstWin } = best;
  const streak = streakOn(runs, date);
  const stars = starsOf(game, best, par);
  const result = joinNotes(
    liveViewOf(puzzle).describeDaily(viewer, best),
    par && t('ending.par', { par: par.turns }),
  );
  return [
    `${t(`daily.${game}`)} · ${viewer.say({ kind: 'date', date })}`,
    `${'★'.repeat(stars)}${'☆'.repeat(3 - stars)} ${result}`,
    ...(firstWin ? [effortPicture(firstWin), describeEffort(viewer, firstWin)] : []),
    ...(streak ? [t('daily.streak', { count: streak })] : []),
    viewer.origin + viewer.url(dailyUrl(game, date)),
  ].join('\n');
}
