/**
 * A pupil's level over time, for their report.
 *
 * @module
 */
import { dateOf, DAY_MS } from '../../engine/core/dates';
import { GRADES } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import { levelAt, type Standing } from '../../engine/next/rating';
import { template, type Viewer } from '../viewer';

/** The most dates in the chart. */
const MOST_DATES = 10;

const render = template<{
  game: GameName;
  level: number;
  top: number;
  dates: { date: string; level: number }[];
}>('groups/levels');

/** The level at even intervals of whole days, from the pupil's first rated puzzle to today. */
export function levelsHtml(viewer: Viewer, game: GameName, standing: Standing): string {
  const { now } = viewer;
  const [first] = standing.history;
  if (!first) return '';
  const days = Math.max(0, Math.floor((now - first.time) / DAY_MS));
  const interval = Math.max(1, Math.ceil(days / (MOST_DATES - 1)));
  const today = Date.parse(viewer.today) / DAY_MS;
  const dates = [];
  for (let ago = 0; ago < days + interval; ago += interval) {
    const date = viewer.say({ kind: 'date', date: dateOf(today - ago) });
    dates.unshift({ date, level: ago ? levelAt(standing, now - ago * DAY_MS) : standing.level });
  }
  return render(viewer, { game, level: standing.level, top: GRADES.max, dates });
}
